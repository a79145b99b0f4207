//! The logical type of a node from a writer that knew only converted types.

use super::{
    ConvertedType, DecimalType, IntType, LogicalType, SchemaElement, TimeType, TimeUnit,
    TimestampType,
};
use crate::thrift::UnknownFields;

impl<'a> SchemaElement<'a> {
    /// `logical_type` if it is set, or else the one that `converted_type` stands for.
    ///
    /// `INTERVAL` and `MAP_KEY_VALUE` stand for none.
    pub fn resolved_logical_type(&self) -> Option<LogicalType<'a>> {
        match &self.logical_type {
            Some(LogicalType::Unknown(member)) if member.is_empty() => {
                self.converted_logical_type()
            }
            Some(logical_type) => Some(logical_type.clone()),
            None => self.converted_logical_type(),
        }
    }

    fn converted_logical_type(&self) -> Option<LogicalType<'a>> {
        use ConvertedType as C;

        let unknown_fields = UnknownFields::new;
        let integer = |bit_width, is_signed| {
            LogicalType::Integer(IntType {
                bit_width,
                is_signed,
                unknown_fields: unknown_fields(),
            })
        };
        let time = |unit| {
            LogicalType::Time(TimeType {
                is_adjusted_to_utc: true,
                unit,
                unknown_fields: unknown_fields(),
            })
        };
        let timestamp = |unit| {
            LogicalType::Timestamp(TimestampType {
                is_adjusted_to_utc: true,
                unit,
                unknown_fields: unknown_fields(),
            })
        };
        Some(match self.converted_type? {
            C::UTF8 => LogicalType::String(Default::default()),
            C::MAP => LogicalType::Map(Default::default()),
            C::LIST => LogicalType::List(Default::default()),
            C::ENUM => LogicalType::Enum(Default::default()),
            C::DATE => LogicalType::Date(Default::default()),
            C::JSON => LogicalType::Json(Default::default()),
            C::BSON => LogicalType::Bson(Default::default()),
            C::DECIMAL => LogicalType::Decimal(DecimalType {
                scale: self.scale.unwrap_or(0),
                precision: self.precision?,
                unknown_fields: unknown_fields(),
            }),
            C::TIME_MILLIS => time(TimeUnit::Millis(Default::default())),
            C::TIME_MICROS => time(TimeUnit::Micros(Default::default())),
            C::TIMESTAMP_MILLIS => timestamp(TimeUnit::Millis(Default::default())),
            C::TIMESTAMP_MICROS => timestamp(TimeUnit::Micros(Default::default())),
            C::UINT_8 => integer(8, false),
            C::UINT_16 => integer(16, false),
            C::UINT_32 => integer(32, false),
            C::UINT_64 => integer(64, false),
            C::INT_8 => integer(8, true),
            C::INT_16 => integer(16, true),
            C::INT_32 => integer(32, true),
            C::INT_64 => integer(64, true),
            _ => return None,
        })
    }
}
