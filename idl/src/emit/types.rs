//! The Rust spelling of a schema's types.

use super::code::{Code, emit};
use super::docs;
use super::module::Module;
use crate::model::*;
use crate::options::Collections;

impl Module<'_> {
    pub fn typedef(&self, code: &mut Code, id: DefinitionId, ty: &Type) {
        docs::write(code, &self.schema[id].item.doc);
        emit!(
            code,
            "pub type {}{} = {};",
            self.name(id),
            self.generics(id, "'a"),
            self.ty(ty, "'a")
        );
    }

    pub fn ty(&self, ty: &Type, lifetime: &str) -> String {
        let borrowed = self.options.borrowed;
        match ty {
            Type::Bool | Type::I8 | Type::I16 | Type::I32 | Type::I64 | Type::Naive(_) => {
                self.schema.describe(ty)
            }
            Type::Double => "f64".into(),
            Type::Uuid => self.thrift("Uuid"),
            Type::String(Text::Utf8) if borrowed => format!("{}<{lifetime}, str>", self.cow()),
            Type::String(Text::Utf8) => self.alloc("string", "String"),
            Type::String(Text::Bytes) if borrowed => {
                format!("{}<{lifetime}>", self.runtime("ByteStr"))
            }
            Type::String(Text::Bytes) => self.runtime("ByteString"),
            Type::Binary if borrowed => format!("{}<{lifetime}, [u8]>", self.cow()),
            Type::Binary => format!("{}<u8>", self.vec()),
            Type::Named(id) => self.path(*id) + &self.generics(*id, lifetime),
            Type::List(..) | Type::Set(_) | Type::Map(..) => {
                let is_view =
                    borrowed && matches!(ty, Type::List(_, ListStyle::View | ListStyle::Indexed));
                let elements = ty.elements().map(|element| self.ty(element, lifetime));
                let arguments: Vec<_> = is_view
                    .then(|| lifetime.into())
                    .into_iter()
                    .chain(elements)
                    .collect();
                format!("{}<{}>", self.container(ty), arguments.join(", "))
            }
        }
    }

    /// The name of a list, set or map type, without its arguments.
    pub fn container(&self, ty: &Type) -> String {
        let choose =
            |key, [wire_order, tree, hash]: [&'static str; 3]| match self.traits.collection(key) {
                Collections::WireOrder => self.thrift(wire_order),
                Collections::BTree => self.alloc("collections", tree),
                Collections::Hash => self.import("::std::collections", hash),
            };
        match ty {
            Type::Set(key) => choose(key, ["Set", "BTreeSet", "HashSet"]),
            Type::Map(key, _) => choose(key, ["Map", "BTreeMap", "HashMap"]),
            Type::List(_, ListStyle::View) if self.options.borrowed => self.list_view(),
            Type::List(_, ListStyle::Indexed) if self.options.borrowed => self.thrift("LazyList"),
            _ => self.vec(),
        }
    }

    /// A field's type with its box, but without any `Option`.
    pub fn stored_type(&self, field: &Field) -> String {
        let ty = self.ty(&field.ty, "'a");
        match field.storage {
            Storage::Inline => ty,
            Storage::Boxed => format!("{}<{ty}>", self.boxed()),
            Storage::Lazy => format!("{}<'a, {ty}>", self.thrift("Lazy")),
        }
    }

    pub fn option(&self) -> &str {
        self.prelude("::core::option::Option")
    }

    pub fn some(&self) -> &str {
        self.prelude("::core::option::Option::Some")
    }

    pub fn none(&self) -> &str {
        self.prelude("::core::option::Option::None")
    }

    pub fn vec(&self) -> String {
        self.alloc("vec", "Vec")
    }

    pub fn cow(&self) -> String {
        self.alloc("borrow", "Cow")
    }

    pub fn boxed(&self) -> String {
        self.alloc("boxed", "Box")
    }
}
