//! A schema node's type in words.

use example_support::printable;
use tightwire::parquet::{LogicalType, Node, TimeUnit, Type};

/// The stored type, such as `FIXED_LEN_BYTE_ARRAY(16)`.
pub fn physical(node: Node<'_>) -> String {
    match (node.physical_type(), node.element().type_length) {
        (None, _) => "group".into(),
        (Some(fixed @ Type::FIXED_LEN_BYTE_ARRAY), Some(len)) => format!("{fixed:?}({len})"),
        (Some(stored), _) => format!("{stored:?}"),
    }
}

/// What the values mean, such as `DECIMAL(9,2)`; empty if the file does not say.
pub fn logical(node: Node<'_>) -> String {
    let Some(logical_type) = node.logical_type() else {
        return node
            .element()
            .converted_type
            .map(|converted| format!("{converted:?}"))
            .unwrap_or_default();
    };
    let clock = |name: &str, unit: &TimeUnit, is_utc: bool| {
        let unit = match unit {
            TimeUnit::Millis(_) => "ms",
            TimeUnit::Micros(_) => "us",
            TimeUnit::Nanos(_) => "ns",
            TimeUnit::Unknown(_) => "?",
        };
        format!("{name}({unit},{})", if is_utc { "UTC" } else { "local" })
    };
    let with_crs = |name: &str, crs: Option<&str>| match crs {
        Some(crs) => format!(
            "{name}({})",
            printable(&crs.chars().take(40).collect::<String>())
        ),
        None => name.into(),
    };
    match &logical_type {
        LogicalType::Decimal(decimal) => {
            format!("DECIMAL({},{})", decimal.precision, decimal.scale)
        }
        LogicalType::Integer(int) => format!(
            "{}INT{}",
            if int.is_signed { "" } else { "U" },
            int.bit_width
        ),
        LogicalType::Time(time) => clock("TIME", &time.unit, time.is_adjusted_to_utc),
        LogicalType::Timestamp(time) => clock("TIMESTAMP", &time.unit, time.is_adjusted_to_utc),
        LogicalType::Geometry(shapes) => with_crs("GEOMETRY", shapes.crs.as_deref()),
        LogicalType::Geography(shapes) => with_crs("GEOGRAPHY", shapes.crs.as_deref()),
        LogicalType::Unknown(members) => members
            .iter()
            .map(|member| format!("UNKNOWN(#{})", member.id()))
            .collect(),
        LogicalType::String(_) => "STRING".into(),
        LogicalType::Map(_) => "MAP".into(),
        LogicalType::List(_) => "LIST".into(),
        LogicalType::Enum(_) => "ENUM".into(),
        LogicalType::Date(_) => "DATE".into(),
        LogicalType::Null(_) => "NULL".into(),
        LogicalType::Json(_) => "JSON".into(),
        LogicalType::Bson(_) => "BSON".into(),
        LogicalType::Uuid(_) => "UUID".into(),
        LogicalType::Float16(_) => "FLOAT16".into(),
        LogicalType::Variant(_) => "VARIANT".into(),
        LogicalType::File(_) => "FILE".into(),
    }
}
