//! Reads a schema-less value by a schema, under the rules that generated code follows.

use anyhow::anyhow;
use serde::{Serialize, Serializer};
use tightwire::__private::forms::{As, Float, Hex, write_enum};
use tightwire::ByteText;
use tightwire::thrift::{Uuid, Value};
use tightwire_idl::model::{
    DefinitionId, EnumValue, Requiredness, Schema, Struct, StructKind, Text, Type,
};

use super::index::{Index, Step};

/// A value that has been checked, so that no JSON is printed for one that is wrong.
pub enum Json<'a> {
    Bool(bool),
    Integer(i64),
    Unsigned(u64),
    Double(f64),
    Single(f32),
    Text(&'a [u8]),
    Binary(&'a [u8]),
    Uuid(Uuid),
    Enum(i32, Option<&'a str>),
    Array(Vec<Json<'a>>),
    Object(Vec<(&'a str, Json<'a>)>),
    Unknown(Vec<&'a (i16, Value)>),
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => value.serialize(serializer),
            Self::Integer(value) => value.serialize(serializer),
            Self::Double(value) => As::<Float>::serialize(value, serializer),
            Self::Unsigned(value) => value.serialize(serializer),
            Self::Single(value) => As::<Float>::serialize(value, serializer),
            Self::Text(bytes) => ByteText(bytes).serialize(serializer),
            Self::Binary(bytes) => As::<Hex>::serialize(bytes, serializer),
            Self::Uuid(value) => value.serialize(serializer),
            Self::Enum(value, name) => write_enum(*value, *name, serializer),
            Self::Array(items) => items.serialize(serializer),
            Self::Object(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
            }
            Self::Unknown(fields) => {
                serializer.collect_map(fields.iter().map(|(id, value)| (id, value)))
            }
        }
    }
}

struct Fault<'a> {
    message: String,
    /// Innermost first.
    path: Vec<Step<'a>>,
    /// The field in hand has another type, so it is an unknown field unless it is required.
    is_other_type: bool,
}

impl<'a> Fault<'a> {
    fn new(message: String) -> Box<Self> {
        Box::new(Self {
            message,
            path: Vec::new(),
            is_other_type: false,
        })
    }

    fn within(mut self: Box<Self>, step: Step<'a>) -> Box<Self> {
        self.is_other_type &= matches!(step, Step::Element(_));
        self.path.push(step);
        self
    }
}

type Checked<'a, T = Json<'a>> = Result<T, Box<Fault<'a>>>;

pub fn conform<'a>(index: &'a Index, ty: &'a Type, value: &'a Value) -> anyhow::Result<Json<'a>> {
    convert(index, ty, value).map_err(|fault| {
        let path: String = fault.path.iter().rev().map(Step::to_string).collect();
        anyhow!("{}{path}: {}", index.describe(ty), fault.message)
    })
}

fn convert<'a>(index: &'a Index, ty: &'a Type, value: &'a Value) -> Checked<'a> {
    let ty = index.peel(ty);
    let converted = match (ty, value) {
        (_, &Value::I8(number)) => integer(index, ty, number.into()),
        (_, &Value::I16(number)) => integer(index, ty, number.into()),
        (_, &Value::I32(number)) => integer(index, ty, number.into()),
        (_, &Value::I64(number)) => integer(index, ty, number),
        (Type::Bool, &Value::Bool(value)) => Some(Ok(Json::Bool(value))),
        (Type::Double, &Value::Double(value)) => Some(Ok(Json::Double(value))),
        (Type::Uuid, &Value::Uuid(value)) => Some(Ok(Json::Uuid(value))),
        (Type::Binary, Value::Binary(bytes)) => Some(Ok(Json::Binary(bytes))),
        (Type::String(Text::Utf8), Value::Binary(bytes)) if str::from_utf8(bytes).is_err() => {
            Some(Err(Fault::new(
                "the string is not UTF-8; `(rust.text = \"bytes\")` allows that".into(),
            )))
        }
        (Type::String(_), Value::Binary(bytes)) => Some(Ok(Json::Text(bytes))),
        (Type::List(element, _), Value::List(_, items))
        | (Type::Set(element), Value::Set(_, items)) => {
            Some(array(items, |item| convert(index, element, item)))
        }
        (Type::Map(key_type, value_type), Value::Map(_, entries)) => {
            Some(array(entries, |(key, value)| {
                Ok(Json::Array(vec![
                    convert(index, key_type, key)?,
                    convert(index, value_type, value)?,
                ]))
            }))
        }
        (_, Value::Struct(fields)) => index
            .as_struct(ty)
            .map(|(id, body)| object(index, id, body, fields)),
        _ => None,
    };
    converted.unwrap_or_else(|| {
        let message = format!(
            "expected {}, found {}",
            index.wire_type(ty),
            value.wire_type()
        );
        Err(Box::new(Fault {
            is_other_type: true,
            ..*Fault::new(message)
        }))
    })
}

/// `None` if `ty` is no integer or enum.
fn integer<'a>(index: &'a Index, ty: &Type, number: i64) -> Option<Checked<'a>> {
    let as_enum = index.as_enum(ty);
    if !(if as_enum.is_some() { &Type::I32 } else { ty })
        .integer_range()?
        .contains(&number)
    {
        return Some(Err(Fault::new(format!(
            "{number} does not fit an {}",
            index.wire_type(ty)
        ))));
    }
    Some(Ok(as_enum.map_or(Json::Integer(number), |(id, values)| {
        enum_value(index, id, values, number as i32)
    })))
}

pub fn enum_value<'a>(
    index: &Index,
    id: DefinitionId,
    values: &'a [EnumValue],
    number: i32,
) -> Json<'a> {
    let position = index.members(id).by_number.get(&number);
    Json::Enum(
        number,
        position.map(|&position| values[position].item.name.as_str()),
    )
}

fn array<'a, T>(items: &'a [T], convert: impl Fn(&'a T) -> Checked<'a>) -> Checked<'a> {
    let mut converted = Vec::with_capacity(items.len());
    for (position, item) in items.iter().enumerate() {
        converted.push(convert(item).map_err(|fault| fault.within(Step::Element(position)))?);
    }
    Ok(Json::Array(converted))
}

fn object<'a>(
    index: &'a Index,
    id: DefinitionId,
    body: &'a Struct,
    fields: &'a [(i16, Value)],
) -> Checked<'a> {
    if body.kind == StructKind::Union
        && let Some(pair) = fields.windows(2).find(|pair| pair[0].0 != pair[1].0)
    {
        return Err(Fault::new(format!(
            "a union holds one member, not both {} and {}",
            pair[0].0, pair[1].0
        )));
    }
    let members = index.members(id);
    let (mut known, mut unknown) = (Vec::with_capacity(fields.len()), Vec::new());
    for entry @ (field_id, value) in fields {
        let Some(&position) = members.by_number.get(&i32::from(*field_id)) else {
            unknown.push(entry);
            continue;
        };
        let field = &body.fields[position];
        match convert(index, &field.ty, value) {
            Ok(json) => known.push((position, json)),
            Err(fault) if fault.is_other_type && field.requiredness != Requiredness::Required => {
                unknown.push(entry)
            }
            Err(fault) => return Err(fault.within(Step::Field(&field.item.name))),
        }
    }
    // In the schema's order; of a field that comes twice, the last wins.
    if !known.is_sorted_by(|(one, _), (next, _)| one < next) {
        known.reverse();
        known.sort_by_key(|&(position, _)| position);
        known.dedup_by_key(|&mut (position, _)| position);
    }
    let is_absent = |position: &&usize| {
        known
            .binary_search_by_key(*position, |&(position, _)| position)
            .is_err()
    };
    if let Some(&missing) = members.required.iter().find(is_absent) {
        let field = &body.fields[missing];
        return Err(
            Fault::new(format!("required field {} is missing", field.id))
                .within(Step::Field(&field.item.name)),
        );
    }
    let mut object: Vec<_> = known
        .into_iter()
        .map(|(position, json)| (body.fields[position].item.name.as_str(), json))
        .collect();
    if !unknown.is_empty() {
        object.push((&members.unknown_key, Json::Unknown(unknown)));
    }
    Ok(Json::Object(object))
}

/// Puts the schema's names for the ids in the path of a schema-less error, as far as it has them.
pub fn name_path(schema: &Schema, root: &Type, path: &str) -> String {
    let mut named = schema.describe(root);
    let mut ty = Some(root);
    for step in path.split('.').filter(|step| !step.is_empty()) {
        let (id, indexes) = step.split_at(step.find('[').unwrap_or(step.len()));
        let number = id.trim_start_matches('#').parse().ok();
        let fields = ty
            .and_then(|ty| schema.as_struct(ty))
            .map(|(_, body)| &body.fields);
        let field = fields.and_then(|fields| fields.iter().find(|field| Some(field.id) == number));
        named += &format!(".{}{indexes}", field.map_or(id, |field| &field.item.name));
        // An index does not say whether a map's key or its value is meant.
        let element = |ty: Option<_>, _| match schema.peel(ty?) {
            Type::Map(key, _)
                if matches!(schema.peel(key), Type::Named(_)) && schema.as_enum(key).is_none() =>
            {
                None
            }
            container => container.elements().last(),
        };
        ty = indexes
            .matches('[')
            .fold(field.map(|field| &field.ty), element);
    }
    named
}
