//! Reads bytes by a schema. The runtime decodes each leaf.

use anyhow::anyhow;
use tightwire::naive::{self, Decode};
use tightwire_idl::model::{NaiveNumber, Text, Type};

use crate::json::decode::{Json, enum_value};
use crate::json::encode::MAX_DEPTH;
use crate::json::index::{Index, Step};

/// No input bounds a list of empty structs, so there is a budget: this many values, and more for
/// each byte.
const BASE_VALUES: usize = 1 << 20;
const VALUES_PER_BYTE: usize = 8;

pub fn read<'a>(index: &'a Index, ty: &'a Type, input: &'a [u8]) -> anyhow::Result<Json<'a>> {
    let mut reader = Reader {
        index,
        input,
        offset: 0,
        path: Vec::new(),
        values_left: BASE_VALUES.saturating_add(input.len().saturating_mul(VALUES_PER_BYTE)),
    };
    let json = reader
        .value(ty)
        .and_then(|json| match input.len() - reader.offset {
            0 => Ok(json),
            1 => Err("1 byte follows the value".into()),
            left => Err(format!("{left} bytes follow the value")),
        });
    json.map_err(|message| {
        let path: String = reader.path.iter().take(32).map(Step::to_string).collect();
        anyhow!(
            "{}{path}: {message} (at byte {})",
            index.describe(ty),
            reader.offset
        )
    })
}

/// After an error, `offset` and `path` are those of the fault.
struct Reader<'a> {
    index: &'a Index<'a>,
    input: &'a [u8],
    offset: usize,
    path: Vec<Step<'a>>,
    values_left: usize,
}

impl<'a> Reader<'a> {
    fn leaf<T: Decode<'a>>(&mut self) -> Result<T, String> {
        let (value, len) = naive::from_prefix(&self.input[self.offset..]).map_err(|error| {
            self.offset += error.offset().unwrap_or(0);
            error.message().to_owned()
        })?;
        self.offset += len;
        Ok(value)
    }

    fn value(&mut self, ty: &'a Type) -> Result<Json<'a>, String> {
        let index = self.index;
        Ok(match index.peel(ty) {
            Type::Bool => Json::Bool(self.leaf()?),
            Type::I8 => Json::Integer(self.leaf::<i8>()?.into()),
            Type::I32 => Json::Integer(self.leaf::<i32>()?.into()),
            Type::I64 => Json::Integer(self.leaf()?),
            Type::Double => Json::Double(self.leaf()?),
            Type::Naive(NaiveNumber::U8) => Json::Unsigned(self.leaf::<u8>()?.into()),
            Type::Naive(NaiveNumber::U32) => Json::Unsigned(self.leaf::<u32>()?.into()),
            Type::Naive(NaiveNumber::U64) => Json::Unsigned(self.leaf()?),
            Type::Naive(NaiveNumber::F32) => Json::Single(self.leaf()?),
            Type::String(Text::Utf8) => Json::Text(self.leaf::<&str>()?.as_bytes()),
            Type::String(Text::Bytes) => Json::Text(self.leaf()?),
            Type::Binary => Json::Binary(self.leaf()?),
            Type::List(element, _) => {
                let count: u64 = self.leaf()?;
                let positions = 0..usize::try_from(count).unwrap_or(usize::MAX);
                // Collecting a `Result` does not take the count as a capacity.
                let elements =
                    positions.map(|position| self.part(Step::Element(position), element));
                Json::Array(elements.collect::<Result<_, _>>()?)
            }
            &Type::Named(id) => match index.as_enum(ty) {
                Some((id, values)) => enum_value(index, id, values, self.leaf()?),
                None => {
                    let fields = index[id].fields().iter().map(|field| {
                        let name = field.item.name.as_str();
                        self.part(Step::Field(name), &field.ty)
                            .map(|json| (name, json))
                    });
                    Json::Object(fields.collect::<Result<_, _>>()?)
                }
            },
            Type::I16 | Type::Uuid | Type::Set(_) | Type::Map(..) => {
                unreachable!("the schema was checked for NaiveBuffer")
            }
        })
    }

    fn part(&mut self, step: Step<'a>, ty: &'a Type) -> Result<Json<'a>, String> {
        if self.path.len() == MAX_DEPTH {
            return Err(format!("the value nests more than {MAX_DEPTH} levels deep"));
        }
        self.values_left = (self.values_left.checked_sub(1))
            .ok_or("the input claims far more values than it has bytes")?;
        self.path.push(step);
        let json = self.value(ty)?;
        self.path.pop();
        Ok(json)
    }
}
