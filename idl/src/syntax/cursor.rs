//! A position among the tokens, with the steps that the grammar is written in.

use super::ast::Name;
use super::lexer::{Kind, Token};
use super::{MAX_DEPTH, comments};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::Span;

/// The error is in the diagnostics.
pub struct Reported;

pub type Parsed<T> = Result<T, Reported>;

pub struct Cursor<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    pub position: usize,
    depth: usize,
    /// The token last complained about, so that one mistake gives one error.
    blamed: Option<usize>,
    diagnostics: &'a mut Diagnostics,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tokens: Vec<Token>, diagnostics: &'a mut Diagnostics) -> Self {
        Self {
            text,
            tokens,
            position: 0,
            depth: 0,
            blamed: None,
            diagnostics,
        }
    }

    fn token(&self, position: usize) -> &Token {
        &self.tokens[position.min(self.tokens.len() - 1)]
    }

    pub fn kind(&self) -> &Kind {
        self.kind_ahead(0)
    }

    pub fn kind_ahead(&self, distance: usize) -> &Kind {
        &self.token(self.position + distance).kind
    }

    pub fn span(&self) -> Span {
        self.token(self.position).span
    }

    pub fn previous_span(&self) -> Span {
        self.token(self.position.saturating_sub(1)).span
    }

    /// The next token as it is written.
    pub fn peek(&self) -> &'a str {
        self.peek_ahead(0)
    }

    pub fn peek_ahead(&self, distance: usize) -> &'a str {
        &self.text[self.token(self.position + distance).span.range()]
    }

    pub fn at_end(&self) -> bool {
        *self.kind() == Kind::End
    }

    pub fn at_line_start(&self) -> bool {
        self.gap_before(self.position).contains('\n')
    }

    pub fn advance(&mut self) -> Span {
        let span = self.span();
        self.position += usize::from(!self.at_end());
        span
    }

    /// Takes the next token if it is this keyword or symbol.
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        self.position += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) {
            Ok(())
        } else {
            self.fail(self.expected(&format!("`{text}`")))
        }
    }

    pub fn word(&mut self, what: &str) -> Parsed<Name> {
        match self.kind() {
            Kind::Word => Ok(Name {
                text: self.peek().into(),
                span: self.advance(),
            }),
            _ => self.fail(self.expected(what)),
        }
    }

    pub fn string(&mut self, what: &str) -> Parsed<Name> {
        match self.kind() {
            Kind::String(text) => Ok(Name {
                text: text.clone(),
                span: self.advance(),
            }),
            _ => self.fail(self.expected(what)),
        }
    }

    pub fn integer(&mut self) -> Option<(i64, Span)> {
        let value = match (self.kind(), self.peek()) {
            (&Kind::Integer(value), _) => value,
            (_, "true") => 1,
            (_, "false") => 0,
            _ => return None,
        };
        Some((value, self.advance()))
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        let found = match self.kind() {
            Kind::End => "the end of the file".into(),
            Kind::String(_) => "a string".into(),
            _ => format!("`{}`", self.peek()),
        };
        let error = Diagnostic::error(format!("expected {what}, found {found}"))
            .at(self.span(), format!("expected {what}"));
        let follows_a_line = self.position > 0
            && self.at_line_start()
            && !self.at_end()
            && &self.text[self.previous_span().range()] != "}";
        if follows_a_line {
            error.at(self.previous_span(), "after this")
        } else {
            error
        }
    }

    pub fn fail<T>(&mut self, error: Diagnostic) -> Parsed<T> {
        let after_invalid =
            self.at_end() && self.token(self.position.saturating_sub(1)).kind == Kind::Invalid;
        if *self.kind() != Kind::Invalid && !after_invalid && self.blamed != Some(self.position) {
            self.diagnostics.push(error);
        }
        self.blamed = Some(self.position);
        Err(Reported)
    }

    /// Runs `parse` one level deeper.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_DEPTH {
            let title = format!("this nests more than {MAX_DEPTH} levels deep");
            return self.fail(Diagnostic::error(title).at(self.span(), "the limit is passed here"));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn gap_before(&self, position: usize) -> &'a str {
        let start = position
            .checked_sub(1)
            .map_or(0, |previous| self.token(previous).span.end);
        let token = self.token(position);
        &self.text[start..if token.kind == Kind::End {
            self.text.len()
        } else {
            token.span.start
        }]
    }

    /// The comment on the item that began at token `start` and has just ended.
    pub fn doc(&self, start: usize) -> String {
        comments::describe(
            self.gap_before(start),
            start == 0,
            self.gap_before(self.position),
        )
    }
}
