//! A checked schema, with every name resolved and every value typed.
//!
//! The emitter and the command read this and nothing earlier. It is not a stable interface.

#![allow(missing_docs)]

use std::ops::Index;
use std::path::{Path, PathBuf};

pub use crate::diagnostic::{Diagnostic, Diagnostics, closest};
use crate::diagnostic::{Error, Report};
pub use crate::load::Input;
use crate::options::Format;
pub use crate::source::{Source, Span};

#[derive(Debug)]
pub struct Schema {
    /// The files asked for, then those that they include.
    pub sources: Vec<Source>,
    /// File by file in the order written, then the argument and result structs of functions.
    pub definitions: Vec<Definition>,
}

impl Schema {
    /// Reads and checks files. The report holds the warnings.
    pub fn load(
        paths: &[impl AsRef<Path>],
        include_dirs: &[PathBuf],
    ) -> Result<(Self, Report), Error> {
        Self::from_inputs(&Input::paths(paths), include_dirs)
    }

    pub fn from_inputs(
        inputs: &[Input],
        include_dirs: &[PathBuf],
    ) -> Result<(Self, Report), Error> {
        Self::for_format(inputs, include_dirs, Format::Thrift)
    }

    /// With NaiveBuffer, the `naive.type` annotations apply and what it cannot hold is an error.
    pub fn for_format(
        inputs: &[Input],
        include_dirs: &[PathBuf],
        format: Format,
    ) -> Result<(Self, Report), Error> {
        let mut diagnostics = Diagnostics::default();
        let files = crate::load::load(inputs, include_dirs, &mut diagnostics);
        // What is missing from a broken file would be reported again as unknown.
        let schema = if diagnostics.has_errors() {
            Self {
                sources: files.sources,
                definitions: Vec::new(),
            }
        } else {
            crate::resolve::resolve(files, format, &mut diagnostics)
        };
        let warnings = diagnostics.finish(&schema.sources)?;
        Ok((schema, warnings))
    }

    pub fn iter(&self) -> impl Iterator<Item = (DefinitionId, &Definition)> {
        self.definitions
            .iter()
            .enumerate()
            .map(|(index, definition)| (DefinitionId(index), definition))
    }

    /// Looks through typedefs.
    pub fn peel<'a>(&'a self, mut ty: &'a Type) -> &'a Type {
        while let Type::Named(id) = ty
            && let Body::Typedef(target) = &self[*id].body
        {
            ty = target;
        }
        ty
    }

    /// Looks through typedefs and lists.
    pub fn innermost<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match self.peel(ty) {
            Type::List(element, _) => self.innermost(element),
            other => other,
        }
    }

    /// The struct, union or exception that `ty` stands for.
    pub fn as_struct(&self, ty: &Type) -> Option<(DefinitionId, &Struct)> {
        let &Type::Named(id) = self.peel(ty) else {
            return None;
        };
        match &self[id].body {
            Body::Struct(body) => Some((id, body)),
            _ => None,
        }
    }

    /// The values of the enum that `ty` stands for.
    pub fn as_enum(&self, ty: &Type) -> Option<(DefinitionId, &[EnumValue])> {
        let &Type::Named(id) = self.peel(ty) else {
            return None;
        };
        match &self[id].body {
            Body::Enum(values) => Some((id, values)),
            _ => None,
        }
    }

    /// A type as a schema would write it.
    pub fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Named(id) => self[*id].item.name.clone(),
            Type::List(element, _) => format!("list<{}>", self.describe(element)),
            Type::Set(element) => format!("set<{}>", self.describe(element)),
            Type::Map(key, value) => {
                format!("map<{}, {}>", self.describe(key), self.describe(value))
            }
            Type::String(_) => "string".into(),
            Type::Naive(number) => number.name().into(),
            base => BASE_TYPES
                .iter()
                .find(|(_, ty)| ty == base)
                .map_or("", |(name, _)| name)
                .into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DefinitionId(pub usize);

impl Index<DefinitionId> for Schema {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        &self.definitions[id.0]
    }
}

/// What everything with a name has.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    /// Of the name.
    pub span: Span,
    pub doc: String,
    /// From `rust.name`.
    pub rust_name: Option<String>,
}

#[derive(Debug)]
pub struct Definition {
    pub item: Item,
    pub body: Body,
}

impl Definition {
    pub fn file(&self) -> usize {
        self.item.span.file
    }

    /// The fields of a struct, union or exception; none otherwise.
    pub fn fields(&self) -> &[Field] {
        match &self.body {
            Body::Struct(body) => &body.fields,
            _ => &[],
        }
    }
}

#[derive(Debug)]
pub enum Body {
    Typedef(Type),
    Enum(Vec<EnumValue>),
    Struct(Struct),
    Const(Type, Value),
    Service(Service),
}

#[derive(Debug)]
pub struct EnumValue {
    pub item: Item,
    pub value: i32,
}

impl EnumValue {
    /// The value of an enum that nothing sets: zero if it is declared, else the first.
    pub fn default_of(values: &[Self]) -> i32 {
        let chosen = values
            .iter()
            .find(|value| value.value == 0)
            .or(values.first());
        chosen.map_or(0, |value| value.value)
    }
}

#[derive(Debug)]
pub struct Struct {
    pub kind: StructKind,
    pub fields: Vec<Field>,
}

impl Struct {
    /// The key that JSON and serde keep unknown fields under.
    pub fn unknown_key(&self) -> String {
        unused_name("_unknown", &self.fields)
    }
}

/// `name`, with underscores added until no field has it.
pub(crate) fn unused_name(name: &str, fields: &[Field]) -> String {
    let mut name = name.to_owned();
    while fields.iter().any(|field| field.item.name == name) {
        name.push('_');
    }
    name
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StructKind {
    Struct,
    Union,
    Exception,
    /// The arguments of a function, named `Service.function_args`.
    Arguments,
    /// The outcome of a function, named `Service.function_result`.
    Result,
}

#[derive(Debug)]
pub struct Field {
    pub item: Item,
    pub id: i16,
    pub requiredness: Requiredness,
    pub ty: Type,
    pub default: Option<Value>,
    pub storage: Storage,
}

impl Field {
    /// Whether a decoded struct can be without this field.
    pub fn may_be_absent(&self) -> bool {
        match self.requiredness {
            Requiredness::Required => false,
            Requiredness::Optional => true,
            Requiredness::Plain => self.default.is_none(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requiredness {
    Required,
    Optional,
    /// Neither keyword.
    Plain,
}

/// Where a field's value is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Inline,
    Boxed,
    /// Left encoded until it is read.
    Lazy,
}

#[derive(Debug, Default)]
pub struct Service {
    pub extends: Option<DefinitionId>,
    pub functions: Vec<Function>,
}

#[derive(Debug)]
pub struct Function {
    pub item: Item,
    pub arguments: DefinitionId,
    /// `None` if the function is `oneway`.
    pub result: Option<DefinitionId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    I8,
    I16,
    I32,
    I64,
    Double,
    /// Only in a schema that was read for NaiveBuffer.
    Naive(NaiveNumber),
    String(Text),
    Binary,
    Uuid,
    List(Box<Type>, ListStyle),
    Set(Box<Type>),
    Map(Box<Type>, Box<Type>),
    /// A typedef, enum, struct, union or exception.
    Named(DefinitionId),
}

pub(crate) const BASE_TYPES: [(&str, Type); 10] = [
    ("bool", Type::Bool),
    ("i8", Type::I8),
    ("byte", Type::I8),
    ("i16", Type::I16),
    ("i32", Type::I32),
    ("i64", Type::I64),
    ("double", Type::Double),
    ("string", Type::String(Text::Utf8)),
    ("binary", Type::Binary),
    ("uuid", Type::Uuid),
];

impl Type {
    pub(crate) fn base(name: &str) -> Option<Self> {
        BASE_TYPES
            .into_iter()
            .find(|(base, _)| *base == name)
            .map(|(_, ty)| ty)
    }

    pub fn is_float(&self) -> bool {
        matches!(self, Self::Double | Self::Naive(NaiveNumber::F32))
    }

    /// The values of an integer type.
    pub fn integer_range(&self) -> Option<std::ops::RangeInclusive<i64>> {
        let bits = match self {
            Self::I8 => 8,
            Self::I16 => 16,
            Self::I32 => 32,
            Self::I64 => 64,
            Self::Naive(NaiveNumber::U8) => return Some(0..=u8::MAX.into()),
            Self::Naive(NaiveNumber::U32) => return Some(0..=u32::MAX.into()),
            // No literal is larger.
            Self::Naive(NaiveNumber::U64) => return Some(0..=i64::MAX),
            _ => return None,
        };
        Some(i64::MIN >> (64 - bits)..=i64::MAX >> (64 - bits))
    }

    /// Calls `visit` on this type and on each written inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.elements().for_each(|element| element.walk(visit));
    }

    /// The types between the angle brackets.
    pub fn elements(&self) -> impl Iterator<Item = &Self> {
        let (first, second) = match self {
            Self::List(element, _) | Self::Set(element) => (Some(element), None),
            Self::Map(key, value) => (Some(key), Some(value)),
            _ => (None, None),
        };
        first.into_iter().chain(second).map(Box::as_ref)
    }
}

/// A number that NaiveBuffer has and Thrift lacks, from `naive.type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NaiveNumber {
    U8,
    U32,
    U64,
    F32,
}

impl NaiveNumber {
    pub const ALL: [Self; 4] = [Self::U8, Self::U32, Self::U64, Self::F32];

    pub fn name(self) -> &'static str {
        match self {
            Self::U8 => "u8",
            Self::U32 => "u32",
            Self::U64 => "u64",
            Self::F32 => "f32",
        }
    }

    /// What the schema writes for it, and Thrift stores it as.
    pub fn base(self) -> Type {
        match self {
            Self::U8 => Type::I8,
            Self::U32 => Type::I32,
            Self::U64 => Type::I64,
            Self::F32 => Type::Double,
        }
    }
}

/// What a `string` may hold, from `rust.text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    Utf8,
    Bytes,
}

/// How borrowed output holds a list, from `rust.list`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListStyle {
    View,
    Vec,
    Indexed,
}

/// A constant or default, which fits the type that it comes with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Bool(bool),
    /// Of an integer type or an enum.
    Integer(i64),
    /// The bits of a finite double.
    Double(u64),
    /// Of `string` or `binary`.
    String(String),
    Uuid([u8; 16]),
    /// Of a list or a set.
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
    /// The fields that are present, by ascending index; one at most in a union.
    Struct(Vec<(usize, Value)>),
}
