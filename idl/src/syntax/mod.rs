//! From text to a syntax tree.

pub mod ast;
mod comments;
mod cursor;
mod grammar;
mod lexer;

use crate::diagnostic::Diagnostics;
use crate::source::Source;

/// How deep types and values may nest, counting each typedef and constant on the way.
pub const MAX_DEPTH: usize = 32;

/// Parses one file, going on after an error so as to report the next.
pub fn parse(file: usize, source: &Source, diagnostics: &mut Diagnostics) -> ast::Document {
    let tokens = lexer::tokenize(file, source, diagnostics);
    cursor::Cursor::new(&source.text, tokens, diagnostics).document()
}
