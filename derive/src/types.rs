//! What can be told of a type from how it is written.

use syn::{Expr, ExprLit, ExprUnary, GenericArgument, Lit, PathArguments, Type, UnOp};

/// `ty` without the parentheses and invisible groups that macros add.
pub fn bare(ty: &Type) -> &Type {
    match ty {
        Type::Group(group) => bare(&group.elem),
        Type::Paren(paren) => bare(&paren.elem),
        _ => ty,
    }
}

/// The last name of a path type, and its type arguments.
pub fn name_and_arguments(ty: &Type) -> Option<(String, Vec<&Type>)> {
    let Type::Path(path) = bare(ty) else {
        return None;
    };
    let segment = path.path.segments.last()?;
    let mut arguments = Vec::new();
    if let PathArguments::AngleBracketed(angled) = &segment.arguments {
        arguments.extend(angled.args.iter().filter_map(|argument| match argument {
            GenericArgument::Type(ty) => Some(ty),
            _ => None,
        }));
    }
    Some((segment.ident.to_string(), arguments))
}

/// The name of a type that is a single word, as the primitive ones are.
pub fn single_word(ty: &Type) -> Option<String> {
    match bare(ty) {
        Type::Path(path) => path.path.get_ident().map(ToString::to_string),
        _ => None,
    }
}

/// Whether `ty` is the type called `name`, or has it among its arguments at any depth.
pub fn mentions(ty: &Type, name: &str) -> bool {
    name_and_arguments(ty).is_some_and(|(own, arguments)| {
        own == name || arguments.iter().any(|argument| mentions(argument, name))
    })
}

/// `T`, if `ty` is `wrapper<T>`.
pub fn inside<'a>(wrapper: &str, ty: &'a Type) -> Option<&'a Type> {
    match name_and_arguments(ty)? {
        (name, arguments) if name == wrapper && arguments.len() == 1 => Some(arguments[0]),
        _ => None,
    }
}

/// Whether `ty` is the type called `name` behind a pointer, so that each value holds another.
pub fn points_to_self(ty: &Type, name: &syn::Ident) -> bool {
    let Some(Type::Path(target)) = inside("Box", ty).or_else(|| inside("Arc", ty)).map(bare) else {
        return false;
    };
    let segments = &target.path.segments;
    segments.len() == 1 && (segments[0].ident == *name || segments[0].ident == "Self")
}

/// The value of an integer literal, with its sign.
pub fn integer_literal(expr: &Expr) -> Option<i128> {
    match expr {
        Expr::Lit(ExprLit {
            lit: Lit::Int(literal),
            ..
        }) => literal.base10_parse().ok(),
        Expr::Unary(ExprUnary {
            op: UnOp::Neg(_),
            expr,
            ..
        }) => integer_literal(expr).map(|n| -n),
        Expr::Group(group) => integer_literal(&group.expr),
        _ => None,
    }
}
