//! Writes a value that was read from JSON by the same schema.

use tightwire::naive::append_to_vec as put;
use tightwire::thrift::Value;
use tightwire_idl::model::{self, NaiveNumber, Schema, Type};

pub fn write(schema: &Schema, ty: &Type, value: &Value, out: &mut Vec<u8>) {
    match (value, schema.peel(ty)) {
        (Value::Bool(value), _) => put(value, out),
        (Value::I8(value), _) => put(value, out),
        (Value::I32(value), _) => put(value, out),
        (Value::I64(value), _) => put(value, out),
        (&Value::Double(value), Type::Naive(_)) => put(&(value as f32), out),
        (Value::Double(value), _) => put(value, out),
        (Value::Binary(bytes), _) => put(bytes, out),
        (Value::List(_, elements), Type::List(ty, _)) => {
            put(&(elements.len() as u64), out);
            elements
                .iter()
                .for_each(|element| write(schema, ty, element, out));
        }
        (Value::Struct(given), &Type::Named(id)) => {
            let mut given = given.iter().peekable();
            for field in schema[id].fields() {
                match (given.next_if(|(id, _)| *id == field.id), &field.default) {
                    (Some((_, value)), _) => write(schema, &field.ty, value, out),
                    (None, Some(default)) => write(
                        schema,
                        &field.ty,
                        &from_default(schema, &field.ty, default),
                        out,
                    ),
                    (None, None) => unreachable!("a field without a default is required"),
                }
            }
        }
        _ => unreachable!("the schema was checked for NaiveBuffer"),
    }
}

/// A default as if it had been given in the JSON.
fn from_default(schema: &Schema, ty: &Type, default: &model::Value) -> Value {
    match (default, schema.peel(ty)) {
        (&model::Value::Bool(value), _) => Value::Bool(value),
        (&model::Value::Integer(value), Type::I8 | Type::Naive(NaiveNumber::U8)) => {
            Value::I8(value as i8)
        }
        (&model::Value::Integer(value), Type::I64 | Type::Naive(NaiveNumber::U64)) => {
            Value::I64(value)
        }
        (&model::Value::Integer(value), _) => Value::I32(value as i32),
        (&model::Value::Double(bits), _) => Value::Double(f64::from_bits(bits)),
        (model::Value::String(text), _) => Value::Binary(text.clone().into()),
        (model::Value::List(elements), Type::List(ty, _)) => {
            let elements = elements
                .iter()
                .map(|element| from_default(schema, ty, element));
            Value::List(None, elements.collect())
        }
        (model::Value::Struct(present), &Type::Named(id)) => {
            let fields = present.iter().map(|(position, value)| {
                let field = &schema[id].fields()[*position];
                (field.id, from_default(schema, &field.ty, value))
            });
            Value::Struct(fields.collect())
        }
        _ => unreachable!("a value fits its type"),
    }
}
