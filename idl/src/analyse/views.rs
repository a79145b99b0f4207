//! Replaces the views that a format lacks.
//!
//! A view holds the bytes of one format, so with both every list is a `Vec`. NaiveBuffer has the
//! plain list view alone.

use crate::model::{Body, ListStyle, Schema, Storage, Type};
use crate::options::Format;

pub fn settle(schema: &mut Schema, format: Format) {
    let view = match format {
        Format::Thrift => return,
        Format::NaiveBuffer => ListStyle::View,
        Format::Both => ListStyle::Vec,
    };
    for definition in &mut schema.definitions {
        match &mut definition.body {
            Body::Typedef(ty) | Body::Const(ty, _) => restyle(ty, view),
            Body::Struct(body) => {
                for field in &mut body.fields {
                    restyle(&mut field.ty, view);
                    if field.storage == Storage::Lazy {
                        field.storage = Storage::Inline;
                    }
                }
            }
            Body::Enum(_) | Body::Service(_) => {}
        }
    }
}

fn restyle(ty: &mut Type, view: ListStyle) {
    match ty {
        Type::List(element, style) => {
            if *style != ListStyle::Vec {
                *style = view;
            }
            restyle(element, view);
        }
        Type::Set(element) => restyle(element, view),
        Type::Map(key, value) => {
            restyle(key, view);
            restyle(value, view);
        }
        _ => {}
    }
}
