//! The language of Apache Thrift's compiler.

use super::ast::*;
use super::cursor::{Cursor, Parsed};
use super::lexer::Kind;
use crate::diagnostic::Diagnostic;
use crate::model::{Requiredness, StructKind, Type as ModelType};

/// The words that begin a line at the top of a file.
const OPENERS: [&str; 10] = [
    "const",
    "cpp_include",
    "enum",
    "exception",
    "include",
    "namespace",
    "service",
    "struct",
    "typedef",
    "union",
];

/// The other words that cannot name a definition, base types aside.
const KEYWORDS: [&str; 11] = [
    "extends", "false", "list", "map", "oneway", "optional", "required", "set", "throws", "true",
    "void",
];

impl Cursor<'_> {
    pub fn document(mut self) -> Document {
        let mut document = Document::default();
        while !self.at_end() {
            let start = self.position;
            if self.top_level(&mut document).is_err() {
                while !self.at_end() && (self.position == start || !self.at_definition()) {
                    self.advance();
                }
            }
        }
        document
    }

    /// A field may be called `struct`, but no word follows it on a line that it begins.
    fn at_definition(&self) -> bool {
        let has_subject = matches!(self.kind_ahead(1), Kind::Word | Kind::String(_));
        OPENERS.contains(&self.peek()) && has_subject && self.at_line_start()
    }

    fn top_level(&mut self, document: &mut Document) -> Parsed<()> {
        if self.eat("include") {
            document
                .includes
                .push(self.string("a file name in quotes")?);
        } else if self.eat("cpp_include") {
            self.string("a file name in quotes")?;
        } else if self.eat("namespace") {
            if !self.eat("*") {
                self.word("a language or `*`")?;
            }
            self.word("a namespace")?;
            self.annotations()?;
        } else {
            document.definitions.push(self.definition()?);
        }
        self.separator();
        Ok(())
    }

    fn definition(&mut self) -> Parsed<Definition> {
        let start = self.position;
        let keyword = self.peek();
        if !OPENERS.contains(&keyword) {
            let error = self
                .expected("a definition")
                .help("a definition begins with `struct`, `union`, `exception`, `enum`, `typedef`, `const` or `service`")
                .suggest(keyword, OPENERS);
            return self.fail(error);
        }
        self.advance();
        let ty = matches!(keyword, "typedef" | "const")
            .then(|| self.ty())
            .transpose()?;
        let name = self.definition_name()?;
        let body = match (keyword, ty) {
            ("typedef", Some(ty)) => Body::Typedef(ty),
            (_, Some(ty)) => {
                self.expect("=")?;
                Body::Const(ty, self.literal()?)
            }
            ("enum", _) => Body::Enum(self.members("{", "}", Self::enum_value)?),
            ("service", _) => Body::Service {
                extends: self
                    .eat("extends")
                    .then(|| self.word("a service"))
                    .transpose()?,
                functions: self.members("{", "}", Self::function)?,
            },
            _ => {
                let kind = match keyword {
                    "union" => StructKind::Union,
                    "exception" => StructKind::Exception,
                    _ => StructKind::Struct,
                };
                self.eat("xsd_all");
                Body::Struct(kind, self.members("{", "}", Self::field)?)
            }
        };
        Ok(Definition {
            header: self.header(start, name)?,
            body,
        })
    }

    /// Ends the item that began at token `start`.
    fn header(&mut self, start: usize, name: Name) -> Parsed<Header> {
        let annotations = self.annotations()?;
        self.separator();
        Ok(Header {
            name,
            doc: self.doc(start),
            annotations,
        })
    }

    fn separator(&mut self) {
        let _ = self.eat(",") || self.eat(";");
    }

    fn simple_name(&mut self, what: &str) -> Parsed<Name> {
        if *self.kind() == Kind::Word && self.peek().contains('.') {
            let help = format!("write `{}`", self.peek().replace('.', "_"));
            return self.fail(
                Diagnostic::error("a new name cannot contain a dot")
                    .at(self.span(), "")
                    .help(help),
            );
        }
        self.word(what)
    }

    fn definition_name(&mut self) -> Parsed<Name> {
        let word = self.peek();
        if OPENERS.contains(&word) || KEYWORDS.contains(&word) || ModelType::base(word).is_some() {
            return self.fail(
                self.expected("a name")
                    .help(format!("`{word}` is a keyword")),
            );
        }
        self.simple_name("a name")
    }

    /// Items between brackets. After a bad one, parsing resumes on the next line.
    fn members<T>(
        &mut self,
        open: &str,
        close: &str,
        member: fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let opened = self.span();
        self.expect(open)?;
        let mut members = Vec::new();
        let mut is_damaged = false;
        while !self.eat(close) {
            if self.at_end() || self.at_definition() || self.peek() == "}" {
                if is_damaged {
                    break;
                }
                let error = Diagnostic::error(format!("this `{open}` is never closed"))
                    .at(opened, "opened here")
                    .at(
                        self.previous_span(),
                        format!("expected `{close}` after this"),
                    );
                return self.fail(error);
            }
            let start = self.position;
            match member(self) {
                Ok(member) => members.push(member),
                Err(_) => {
                    is_damaged = true;
                    self.skip_member(start, close);
                }
            }
        }
        Ok(members)
    }

    /// Skips to the first line, or `close`, outside the brackets of the member at token `start`.
    fn skip_member(&mut self, start: usize, close: &str) {
        let failed_at = self.position.max(start + 1);
        self.position = start;
        let mut open = 0_usize;
        while !self.at_end() {
            let is_outside = open == 0 && (self.peek() == close || self.at_line_start());
            if self.position >= failed_at && (is_outside || self.at_definition()) {
                return;
            }
            match self.peek() {
                "{" | "(" | "[" => open += 1,
                "}" | ")" | "]" => open = open.saturating_sub(1),
                _ => {}
            }
            self.advance();
        }
    }

    fn enum_value(&mut self) -> Parsed<EnumValue> {
        let start = self.position;
        let name = self.word("the name of an enum value")?;
        let mut value = None;
        if self.eat("=") {
            value = self.integer();
            if value.is_none() {
                return self.fail(self.expected("an integer"));
            }
        }
        Ok(EnumValue {
            header: self.header(start, name)?,
            value,
        })
    }

    fn field(&mut self) -> Parsed<Field> {
        let start = self.position;
        let id = self.integer();
        if id.is_some() {
            self.expect(":")?;
        }
        let requiredness = if self.eat("required") {
            Requiredness::Required
        } else if self.eat("optional") {
            Requiredness::Optional
        } else {
            Requiredness::Plain
        };
        let ty = self.ty()?;
        let is_reference = self.eat("&");
        let name = self.simple_name("a field name")?;
        let default = self.eat("=").then(|| self.literal()).transpose()?;
        self.eat("xsd_optional");
        self.eat("xsd_nillable");
        if self.eat("xsd_attrs") {
            self.nested(|cursor| cursor.members("{", "}", Self::field))?;
        }
        Ok(Field {
            header: self.header(start, name)?,
            id,
            requiredness,
            ty,
            is_reference,
            default,
        })
    }

    fn function(&mut self) -> Parsed<Function> {
        let start = self.position;
        let oneway = self.eat("oneway") || self.eat("async");
        let returns = (!self.eat("void")).then(|| self.ty()).transpose()?;
        let name = self.simple_name("a function name")?;
        let arguments = self.members("(", ")", Self::field)?;
        let throws = if self.eat("throws") {
            self.members("(", ")", Self::field)?
        } else {
            Vec::new()
        };
        Ok(Function {
            header: self.header(start, name)?,
            oneway,
            returns,
            arguments,
            throws,
        })
    }

    fn ty(&mut self) -> Parsed<Type> {
        let word = self.peek();
        let is_container = matches!(word, "list" | "set" | "map");
        if !is_container && (OPENERS.contains(&word) || KEYWORDS.contains(&word)) {
            return self.fail(
                self.expected("a type")
                    .help(format!("`{word}` is a keyword")),
            );
        }
        let name = self.word("a type")?;
        let kind = if is_container {
            self.nested(|cursor| cursor.container(word))?
        } else {
            TypeKind::Named(name.text)
        };
        let span = name.span.to(self.previous_span());
        // `f(` after a return type is a function whose type or name is missing.
        let is_annotated = *self.kind_ahead(1) == Kind::Word || self.peek_ahead(1) == ")";
        let annotations = if is_annotated {
            self.annotations()?
        } else {
            Vec::new()
        };
        Ok(Type {
            kind,
            span,
            annotations,
        })
    }

    fn container(&mut self, word: &str) -> Parsed<TypeKind> {
        self.cpp_type()?;
        self.expect("<")?;
        let first = Box::new(self.ty()?);
        let kind = match word {
            "list" => TypeKind::List(first),
            "set" => TypeKind::Set(first),
            _ => {
                self.expect(",")?;
                TypeKind::Map(first, Box::new(self.ty()?))
            }
        };
        self.expect(">")?;
        self.cpp_type()?;
        Ok(kind)
    }

    fn cpp_type(&mut self) -> Parsed<()> {
        if self.eat("cpp_type") {
            self.string("a C++ type in quotes")?;
        }
        Ok(())
    }

    fn annotations(&mut self) -> Parsed<Vec<Annotation>> {
        if !self.eat("(") {
            return Ok(Vec::new());
        }
        self.until(")", |cursor| {
            let key = cursor.word("an annotation or `)`")?;
            let value = cursor
                .eat("=")
                .then(|| cursor.string("a value in quotes"))
                .transpose()?;
            Ok(Annotation { key, value })
        })
    }

    /// Items up to `close`, each with an optional separator.
    fn until<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(item(self)?);
            self.separator();
        }
        Ok(items)
    }

    fn literal(&mut self) -> Parsed<Literal> {
        let start = self.span();
        let kind = if let Some((value, _)) = self.integer() {
            LiteralKind::Integer(value)
        } else if self.eat("[") {
            LiteralKind::List(self.nested(|cursor| cursor.until("]", Self::literal))?)
        } else if self.eat("{") {
            LiteralKind::Map(self.nested(|cursor| cursor.until("}", Self::entry))?)
        } else {
            let kind = match self.kind() {
                &Kind::Double(value) => LiteralKind::Double(value),
                Kind::String(text) => LiteralKind::String(text.clone()),
                Kind::Word if !self.at_definition() => LiteralKind::Named(self.peek().into()),
                _ => return self.fail(self.expected("a value")),
            };
            self.advance();
            kind
        };
        Ok(Literal {
            kind,
            span: start.to(self.previous_span()),
        })
    }

    fn entry(&mut self) -> Parsed<(Literal, Literal)> {
        let key = self.literal()?;
        self.expect(":")?;
        Ok((key, self.literal()?))
    }
}
