//! Refuses types that NaiveBuffer plainly lacks, in better words than a missing trait would.

use syn::Type;

use crate::errors::Errors;
use crate::types::{bare, name_and_arguments};

/// Types whose arguments are on the wire too. A type of the user's own may do anything with its.
const CONTAINERS: &[&str] = &["Arc", "Box", "Cow", "List", "Scalars", "Vec"];

pub fn check(ty: &Type, errors: &mut Errors) {
    if let Some(advice) = advice(ty) {
        return errors.add(ty, advice);
    }
    match bare(ty) {
        Type::Reference(reference) => check(&reference.elem, errors),
        Type::Slice(slice) => check(&slice.elem, errors),
        Type::Array(array) => check(&array.elem, errors),
        _ => {
            if let Some((name, arguments)) = name_and_arguments(ty)
                && CONTAINERS.contains(&name.as_str())
            {
                arguments.into_iter().for_each(|ty| check(ty, errors));
            }
        }
    }
}

fn advice(ty: &Type) -> Option<String> {
    let (lacking, instead) = match bare(ty) {
        Type::Tuple(_) => ("tuples", "a struct that derives `NaiveBuffer`"),
        Type::Reference(reference) if reference.mutability.is_some() => {
            return Some("the input cannot be borrowed mutably; use `&` or an owned type".into());
        }
        _ => {
            let (name, arguments) = name_and_arguments(ty)?;
            match (name.as_str(), arguments.len()) {
                ("i16", 0) => ("16-bit integers", "`i32`"),
                ("u16", 0) => ("16-bit integers", "`u32`"),
                ("i128" | "u128", 0) => ("128-bit integers", "`[u8; 16]`"),
                ("isize", 0) => ("integers whose size depends on the host", "`i64`"),
                ("usize", 0) => ("integers whose size depends on the host", "`u64`"),
                ("char", 0) => ("Unicode `char`", "`u8` for a one-byte char, or `String`"),
                ("Option", 1) => (
                    "optional values",
                    "a `Vec` of at most one, or a `bool` beside the value",
                ),
                ("HashMap" | "BTreeMap", 2..) => ("maps", "a `Vec` of key-value structs"),
                ("HashSet" | "BTreeSet", 1..) => ("sets", "a `Vec`"),
                _ => return None,
            }
        }
    };
    Some(format!("NaiveBuffer has no {lacking}; use {instead}"))
}
