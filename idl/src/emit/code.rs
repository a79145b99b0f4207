//! Indented lines of Rust.

use std::fmt::Display;

const INDENT: &str = "    ";

/// How long a list may be before it takes a line for each item.
const MAX_LIST_WIDTH: usize = 90;

/// Adds formatted lines to a [`Code`].
macro_rules! emit {
    ($code:expr, $($format:tt)*) => {
        $code.lines(&format!($($format)*))
    };
}
pub(super) use emit;

#[derive(Default)]
pub struct Code {
    text: String,
    depth: usize,
}

impl Code {
    pub fn lines(&mut self, lines: &str) {
        for line in lines.lines() {
            self.text
                .extend(std::iter::repeat_n(INDENT, self.depth).chain([line, "\n"]));
        }
    }

    /// An empty line, unless one is there or a block has just opened.
    pub fn blank(&mut self) {
        let opens = |text: &str| {
            text.rsplit('\n')
                .next()
                .is_some_and(|line| line.ends_with('{') && !line.contains("///"))
        };
        if self
            .text
            .strip_suffix('\n')
            .is_some_and(|text| !text.ends_with('\n') && !opens(text))
        {
            self.text.push('\n');
        }
    }

    pub fn block(&mut self, head: impl Display, body: impl FnOnce(&mut Self)) {
        emit!(self, "{head} {{");
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.lines("}");
    }

    pub fn append(&mut self, other: Self) {
        self.text.push_str(&other.text);
    }

    pub fn finish(mut self) -> String {
        self.text.truncate(self.text.trim_end().len());
        self.text + "\n"
    }
}

/// Items between brackets, on one line if they are short.
pub fn list(open: &str, items: Vec<String>, close: &str) -> String {
    let width: usize = items.iter().map(|item| item.len() + 2).sum();
    if open.len() + width <= MAX_LIST_WIDTH && !items.iter().any(|item| item.contains('\n')) {
        let pad = if open.ends_with(" {") && !items.is_empty() {
            " "
        } else {
            ""
        };
        return format!("{open}{pad}{}{pad}{close}", items.join(", "));
    }
    let mut code = Code::default();
    code.lines(open);
    code.depth = 1;
    items.iter().for_each(|item| emit!(code, "{item},"));
    code.text + close
}
