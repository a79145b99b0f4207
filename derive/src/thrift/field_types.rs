//! Refuses types that Thrift plainly lacks, in better words than a missing trait would.

use syn::Type;

use crate::errors::Errors;
use crate::types::{bare, name_and_arguments, single_word};

/// Types whose arguments are on the wire too. A type of the user's own may do anything with its.
const CONTAINERS: &[&str] = &[
    "Arc", "BTreeMap", "BTreeSet", "Box", "Cow", "HashMap", "HashSet", "Lazy", "LazyList", "List",
    "Map", "Set", "Vec",
];

pub fn check(ty: &Type, errors: &mut Errors) {
    if let Some(advice) = advice(ty) {
        return errors.add(ty, advice);
    }
    match bare(ty) {
        Type::Reference(reference) => check(&reference.elem, errors),
        Type::Slice(slice) => check_element(&slice.elem, errors),
        Type::Array(array) => check_element(&array.elem, errors),
        _ => match name_and_arguments(ty) {
            Some((name, arguments)) if CONTAINERS.contains(&name.as_str()) => {
                let check = if name == "Vec" { check_element } else { check };
                arguments
                    .into_iter()
                    .for_each(|argument| check(argument, errors));
            }
            _ => {}
        },
    }
}

/// A run of `u8` is a binary.
fn check_element(ty: &Type, errors: &mut Errors) {
    if single_word(ty).as_deref() != Some("u8") {
        check(ty, errors);
    }
}

fn advice(ty: &Type) -> Option<String> {
    const CODEC: &str = "or convert it with `#[thrift(with = MyCodec)]`";
    let lacks =
        |name: &str, instead: &str| Some(format!("Thrift has no `{name}`; use {instead}, {CODEC}"));
    match (bare(ty), single_word(ty).as_deref()) {
        (_, Some("u8")) => lacks("u8", "`i8` or `i16` (`Vec<u8>` and `&[u8]` are binaries)"),
        (_, Some("u16")) => lacks("u16", "`i32`"),
        (_, Some(name @ ("u32" | "u64" | "usize" | "isize"))) => lacks(name, "`i64`"),
        (_, Some(name @ ("i128" | "u128"))) => lacks(name, "`[u8; 16]`"),
        (_, Some("f32")) => lacks("f32", "`f64`"),
        (_, Some("char")) => lacks("char", "`String` or `i32`"),
        (Type::Tuple(_), _) => {
            Some("Thrift has no tuples; use a struct that derives `ThriftCompact`".into())
        }
        (Type::Reference(reference), _) if reference.mutability.is_some() => {
            Some("the input cannot be borrowed mutably; use `&` or an owned type".into())
        }
        _ => crate::types::inside("Option", ty)
            .map(|_| "only a struct's field can be absent; remove this `Option`".into()),
    }
}
