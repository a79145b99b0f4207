//! The minimum and maximum of statistics as values that compare and print by their column's type.

use chrono::{DateTime, NaiveTime, TimeDelta};
use tightwire::parquet::{ConvertedType, LogicalType, Node, Statistics, TimeUnit, Type};
use tightwire::thrift::Uuid;

use crate::table;

#[derive(Clone, PartialEq, PartialOrd)]
pub enum Bound {
    Bool(bool),
    Integer(i128),
    Single(f32),
    Double(f64),
    /// Ordered as unsigned bytes.
    Bytes(Vec<u8>),
    /// Of a length or in an order that this tool does not know.
    Opaque(Vec<u8>),
}

/// How one column's bounds are read.
pub struct Format<'t> {
    stored: Type,
    logical: Option<LogicalType<'t>>,
    is_interval: bool,
}

impl<'t> Format<'t> {
    pub fn of(leaf: Node<'t>) -> Self {
        Self {
            stored: leaf.physical_type().unwrap_or(Type::BYTE_ARRAY),
            logical: leaf.logical_type(),
            is_interval: leaf.element().converted_type == Some(ConvertedType::INTERVAL),
        }
    }

    fn is_unsigned(&self) -> bool {
        matches!(&self.logical, Some(LogicalType::Integer(integer)) if !integer.is_signed)
    }

    /// The minimum and the maximum. The older fields count only where signed comparison, which
    /// their writers used for everything, is right for the type.
    pub fn bounds(&self, statistics: Option<&Statistics<'_>>) -> Option<[Bound; 2]> {
        let Statistics {
            min,
            max,
            min_value,
            max_value,
            ..
        } = statistics?;
        let numbers = [
            Type::BOOLEAN,
            Type::INT32,
            Type::INT64,
            Type::FLOAT,
            Type::DOUBLE,
        ];
        let is_signed = numbers.contains(&self.stored) && !self.is_unsigned();
        let older = min
            .as_ref()
            .zip(max.as_ref())
            .filter(|_| is_signed || min == max);
        let (min, max) = min_value.as_ref().zip(max_value.as_ref()).or(older)?;
        Some([min, max].map(|bytes| {
            self.parse(bytes)
                .unwrap_or_else(|| Bound::Opaque(bytes.to_vec()))
        }))
    }

    fn parse(&self, bytes: &[u8]) -> Option<Bound> {
        Some(match (self.stored, &self.logical) {
            (Type::BOOLEAN, _) => Bound::Bool(u8::from_le_bytes(array(bytes)?) != 0),
            (Type::INT32, _) if self.is_unsigned() => {
                Bound::Integer(u32::from_le_bytes(array(bytes)?).into())
            }
            (Type::INT64, _) if self.is_unsigned() => {
                Bound::Integer(u64::from_le_bytes(array(bytes)?).into())
            }
            (Type::INT32, _) => Bound::Integer(i32::from_le_bytes(array(bytes)?).into()),
            (Type::INT64, _) => Bound::Integer(i64::from_le_bytes(array(bytes)?).into()),
            (Type::FLOAT, _) => Bound::Single(f32::from_le_bytes(array(bytes)?)),
            (Type::DOUBLE, _) => Bound::Double(f64::from_le_bytes(array(bytes)?)),
            (_, Some(LogicalType::Float16(_))) => {
                Bound::Single(half::f16::from_le_bytes(array(bytes)?).to_f32())
            }
            (_, Some(LogicalType::Decimal(_))) => {
                let (&first, rest) = bytes.split_first()?;
                let append =
                    |value: i128, &byte| value.checked_mul(256)?.checked_add(i128::from(byte));
                Bound::Integer(rest.iter().try_fold(first.cast_signed().into(), append)?)
            }
            (Type::INT96, _) | (_, Some(LogicalType::Unknown(_))) => return None,
            _ if self.is_interval => return None,
            _ => Bound::Bytes(bytes.into()),
        })
    }

    /// Both bounds, or dashes.
    pub fn cells(&self, bounds: Option<&[Bound; 2]>) -> [String; 2] {
        [0, 1].map(|end| table::or_dash(bounds.map(|bounds| self.show(&bounds[end]))))
    }

    fn show(&self, bound: &Bound) -> String {
        match (bound, &self.logical) {
            (Bound::Bool(value), _) => value.to_string(),
            (Bound::Integer(value), _) => self
                .show_integer(*value)
                .unwrap_or_else(|| value.to_string()),
            (Bound::Single(value), _) => format!("{value:?}"),
            (Bound::Double(value), _) => format!("{value:?}"),
            (Bound::Bytes(bytes), Some(LogicalType::Uuid(_))) => {
                array(bytes).map_or_else(|| table::binary(bytes), |bytes| Uuid(bytes).to_string())
            }
            (Bound::Bytes(bytes), _) if self.stored == Type::BYTE_ARRAY => table::text(bytes),
            (Bound::Bytes(bytes) | Bound::Opaque(bytes), _) => table::binary(bytes),
        }
    }

    fn show_integer(&self, value: i128) -> Option<String> {
        let ticks = i64::try_from(value).ok();
        let span = |unit: &TimeUnit| match unit {
            TimeUnit::Millis(_) => TimeDelta::try_milliseconds(ticks?),
            TimeUnit::Micros(_) => ticks.map(TimeDelta::microseconds),
            TimeUnit::Nanos(_) => ticks.map(TimeDelta::nanoseconds),
            TimeUnit::Unknown(_) => None,
        };
        let after_1970 = |span| DateTime::UNIX_EPOCH.naive_utc().checked_add_signed(span);
        Some(match self.logical.as_ref()? {
            LogicalType::Decimal(decimal) => {
                let scale = u32::try_from(decimal.scale)
                    .ok()
                    .filter(|&scale| scale > 0)?;
                let (unit, digits) = (10_u128.checked_pow(scale)?, value.unsigned_abs());
                let sign = if value < 0 { "-" } else { "" };
                format!(
                    "{sign}{}.{:0width$}",
                    digits / unit,
                    digits % unit,
                    width = scale as usize
                )
            }
            LogicalType::Date(_) => after_1970(TimeDelta::try_days(ticks?)?)?.date().to_string(),
            LogicalType::Time(time) => {
                match NaiveTime::MIN.overflowing_add_signed(span(&time.unit)?) {
                    (time, 0) => time.to_string(),
                    _ => return None,
                }
            }
            LogicalType::Timestamp(time) => {
                format!(
                    "{:?}{}",
                    after_1970(span(&time.unit)?)?,
                    if time.is_adjusted_to_utc { "Z" } else { "" }
                )
            }
            _ => return None,
        })
    }
}

fn array<const N: usize>(bytes: &[u8]) -> Option<[u8; N]> {
    bytes.try_into().ok()
}

/// Bounds that cover both, if they can be compared.
pub fn widen(first: [Bound; 2], second: [Bound; 2]) -> Option<[Bound; 2]> {
    let ([min, max], [other_min, other_max]) = (first, second);
    if [&min, &max, &other_min, &other_max]
        .iter()
        .any(|bound| matches!(bound, Bound::Opaque(_)))
    {
        return None;
    }
    let (keep_min, keep_max) = (
        min.partial_cmp(&other_min)?.is_le(),
        max.partial_cmp(&other_max)?.is_ge(),
    );
    Some([
        if keep_min { min } else { other_min },
        if keep_max { max } else { other_max },
    ])
}
