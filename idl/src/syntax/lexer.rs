//! Splits a file into tokens. Comments stay in the gaps between them.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till, take_until, take_while, take_while1};
use nom::character::complete::{
    anychar, char, digit0, digit1, hex_digit1, multispace1, one_of, satisfy,
};
use nom::combinator::{opt, recognize, rest};
use nom::multi::many0_count;
use nom::{IResult, Parser};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::source::{Source, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// An identifier or keyword, dots included.
    Word,
    Integer(i64),
    Double(f64),
    String(String),
    Symbol,
    /// Text that has been reported already.
    Invalid,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

type Lexed<'a> = IResult<&'a str, &'a str, ()>;

/// The last token is always `End`.
pub fn tokenize(file: usize, source: &Source, diagnostics: &mut Diagnostics) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut input = source.text.as_str();
    loop {
        input = many0_count(alt((multispace1, comment)))
            .parse(input)
            .map_or(input, |(rest, _)| rest);
        let start = source.text.len() - input.len();
        let Ok((rest, (text, class))) = token(input) else {
            // At the last token, so that a message about the end shows a line with text in it.
            let end = tokens.last().map_or(0, |last| last.span.end);
            tokens.push(Token {
                kind: Kind::End,
                span: Span {
                    file,
                    start: end,
                    end,
                },
            });
            return tokens;
        };
        input = rest;
        let span = Span {
            file,
            start,
            end: start + text.len(),
        };
        let kind = match class {
            Class::Word => Ok(Kind::Word),
            Class::Symbol => Ok(Kind::Symbol),
            Class::Number => number_value(text, span),
            Class::String if !source.is_utf8(span) => {
                Err(Diagnostic::error("this string is not UTF-8")
                    .at(span, "")
                    .help("save the file as UTF-8"))
            }
            Class::String => string_value(text, span),
            Class::OpenComment => Err(Diagnostic::error("this comment never ends")
                .at(
                    Span {
                        end: start + 2,
                        ..span
                    },
                    "opened here",
                )
                .help("close it with `*/`")),
            Class::Other => Err(unexpected(text, span)),
        };
        let kind = kind
            .map_err(|error| diagnostics.push(error))
            .unwrap_or(Kind::Invalid);
        tokens.push(Token { kind, span });
    }
}

enum Class {
    Word,
    Number,
    String,
    Symbol,
    OpenComment,
    Other,
}

fn token(input: &str) -> IResult<&str, (&str, Class), ()> {
    alt((
        word.map(|text| (text, Class::Word)),
        recognize(one_of(":;,{}()=<>[]*&")).map(|text| (text, Class::Symbol)),
        number.map(|text| (text, Class::Number)),
        alt((string('"', "\"\\\n"), string('\'', "'\\\n"))).map(|text| (text, Class::String)),
        recognize((tag("/*"), rest)).map(|text| (text, Class::OpenComment)),
        alt((take_while1(|c: char| !c.is_ascii()), recognize(anychar)))
            .map(|text| (text, Class::Other)),
    ))
    .parse(input)
}

pub fn comment(input: &str) -> Lexed<'_> {
    alt((
        recognize((alt((tag("//"), tag("#"))), take_till(|c| c == '\n'))),
        recognize((tag("/*"), take_until("*/"), tag("*/"))),
    ))
    .parse(input)
}

fn word(input: &str) -> Lexed<'_> {
    let is_inner = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let first = satisfy(|c| c.is_ascii_alphabetic() || c == '_');
    recognize((
        first,
        take_while(is_inner),
        many0_count((char('.'), take_while1(is_inner))),
    ))
    .parse(input)
}

fn number(input: &str) -> Lexed<'_> {
    let sign = || opt(one_of("+-"));
    let mantissa = alt((recognize((digit0, char('.'), digit1)), digit1));
    let digits = alt((
        recognize((tag("0x"), hex_digit1)),
        recognize((tag("0b"), take_while1(|c| c == '0' || c == '1'))),
        recognize((mantissa, opt((one_of("eE"), sign(), digit1)))),
    ));
    recognize((sign(), digits)).parse(input)
}

/// A string up to its closing quote, or to the end of the line if it has none.
fn string<'a>(
    quote: char,
    special: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    let escape = recognize((char('\\'), satisfy(|c| c != '\n')));
    recognize((
        char(quote),
        many0_count(alt((is_not(special), escape))),
        opt(char(quote)),
    ))
}

fn number_value(text: &str, span: Span) -> Result<Kind, Diagnostic> {
    let integer = if text.contains('x') {
        i64::from_str_radix(&text.replacen("0x", "", 1), 16)
    } else if text.contains('b') {
        i64::from_str_radix(&text.replacen("0b", "", 1), 2)
    } else if text.contains(['.', 'e', 'E']) {
        let double = text.parse().ok().filter(|double: &f64| double.is_finite());
        let error =
            || Diagnostic::error("this number is too large").at(span, "does not fit a `double`");
        return double.map(Kind::Double).ok_or_else(error);
    } else {
        text.parse()
    };
    integer.map(Kind::Integer).map_err(|_| {
        Diagnostic::error("this integer is too large")
            .at(span, "does not fit an `i64`")
            .help(format!("integers run from {} to {}", i64::MIN, i64::MAX))
    })
}

fn string_value(text: &str, span: Span) -> Result<Kind, Diagnostic> {
    let quote = &text[..1];
    let mut value = String::new();
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        value.push(match character {
            _ if quote.starts_with(character) => return Ok(Kind::String(value)),
            '\\' => match characters.next().map_or('\\', |(_, escaped)| escaped) {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                escaped @ ('"' | '\'' | '\\') => escaped,
                other => {
                    let start = span.start + at;
                    return Err(Diagnostic::error(format!("unknown escape `\\{other}`"))
                        .at(
                            Span {
                                start,
                                end: start + 1 + other.len_utf8(),
                                ..span
                            },
                            "",
                        )
                        .help(r#"the escapes are `\n`, `\r`, `\t`, `\"`, `\'` and `\\`"#));
                }
            },
            _ => character,
        });
    }
    Err(Diagnostic::error("this string never ends")
        .at(span, "")
        .help(format!("close it with `{quote}` on the same line")))
}

fn unexpected(text: &str, span: Span) -> Diagnostic {
    let first = text.chars().next().unwrap_or_default();
    let code = u32::from(first);
    let error =
        Diagnostic::error(format!("unexpected character `{first}` (U+{code:04X})")).at(span, "");
    if text.is_ascii() {
        error
    } else {
        error.help("outside comments and strings, a schema is ASCII")
    }
}
