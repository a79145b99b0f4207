//! A file as it is written, with no name looked up yet.

use crate::model::StructKind;
use crate::source::Span;

#[derive(Debug, Default)]
pub struct Document {
    pub includes: Vec<Name>,
    pub definitions: Vec<Definition>,
}

/// An identifier, or the contents of a string literal.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

/// What a definition, field, enum value and function have in common.
#[derive(Debug)]
pub struct Header {
    pub name: Name,
    pub doc: String,
    pub annotations: Vec<Annotation>,
}

#[derive(Debug)]
pub struct Annotation {
    pub key: Name,
    pub value: Option<Name>,
}

#[derive(Debug)]
pub struct Definition {
    pub header: Header,
    pub body: Body,
}

#[derive(Debug)]
pub enum Body {
    Typedef(Type),
    Enum(Vec<EnumValue>),
    Struct(StructKind, Vec<Field>),
    Const(Type, Literal),
    Service {
        extends: Option<Name>,
        functions: Vec<Function>,
    },
}

#[derive(Debug)]
pub struct EnumValue {
    pub header: Header,
    pub value: Option<(i64, Span)>,
}

#[derive(Debug)]
pub struct Field {
    pub header: Header,
    pub id: Option<(i64, Span)>,
    pub requiredness: crate::model::Requiredness,
    pub ty: Type,
    /// Written with `&`.
    pub is_reference: bool,
    pub default: Option<Literal>,
}

#[derive(Debug)]
pub struct Function {
    pub header: Header,
    pub oneway: bool,
    /// `None` for `void`.
    pub returns: Option<Type>,
    pub arguments: Vec<Field>,
    pub throws: Vec<Field>,
}

#[derive(Debug)]
pub struct Type {
    pub kind: TypeKind,
    pub span: Span,
    pub annotations: Vec<Annotation>,
}

#[derive(Debug)]
pub enum TypeKind {
    /// A base type or a definition.
    Named(String),
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>, Box<Type>),
}

#[derive(Debug)]
pub struct Literal {
    pub kind: LiteralKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum LiteralKind {
    Integer(i64),
    Double(f64),
    String(String),
    /// A constant or an enum value.
    Named(String),
    List(Vec<Literal>),
    Map(Vec<(Literal, Literal)>),
}
