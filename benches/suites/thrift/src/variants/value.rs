//! `Value`, beside the same tree read and written through Apache's protocol.

use harness::Case;
use thrift::protocol::{
    TFieldIdentifier, TInputProtocol, TListIdentifier, TOutputProtocol, TSerializable,
    TStructIdentifier, TType,
};
use tightwire::thrift::{Value, WireType};

use crate::inputs::Inputs;
use crate::libraries::{Apache, Ours, case, decode, encode};

pub fn cases(size: &str, inputs: Inputs) -> Vec<Case> {
    vec![
        case(format!("Value, {size}, decode"), inputs)
            .ours(decode::<Ours<Value>>(inputs))
            .peer("thrift's protocol", decode::<Apache<Tree>>(inputs)),
        case(format!("Value, {size}, encode"), inputs)
            .ours(encode::<Ours<Value>>(inputs))
            .peer("thrift's protocol", encode::<Apache<Tree>>(inputs)),
    ]
}

/// A struct with the types that a Jaeger batch has.
struct Tree(Value);

impl TSerializable for Tree {
    fn read_from_in_protocol(input: &mut dyn TInputProtocol) -> thrift::Result<Self> {
        read(input, TType::Struct).map(Self)
    }

    fn write_to_out_protocol(&self, out: &mut dyn TOutputProtocol) -> thrift::Result<()> {
        write(out, &self.0)
    }
}

fn read(input: &mut dyn TInputProtocol, ty: TType) -> thrift::Result<Value> {
    Ok(match ty {
        TType::Bool => Value::Bool(input.read_bool()?),
        TType::I32 => Value::I32(input.read_i32()?),
        TType::I64 => Value::I64(input.read_i64()?),
        TType::Double => Value::Double(input.read_double()?),
        TType::String => Value::Binary(input.read_bytes()?),
        TType::List => {
            let list = input.read_list_begin()?;
            let mut items = Vec::with_capacity(list.size as usize);
            for _ in 0..list.size {
                items.push(read(input, list.element_type)?);
            }
            Value::List(Some(WireType::Struct), items)
        }
        _ => {
            input.read_struct_begin()?;
            let mut fields = Vec::new();
            while let TFieldIdentifier {
                id: Some(id),
                field_type,
                ..
            } = input.read_field_begin()?
            {
                fields.push((id, read(input, field_type)?));
            }
            input.read_struct_end()?;
            Value::Struct(fields)
        }
    })
}

fn write(out: &mut dyn TOutputProtocol, value: &Value) -> thrift::Result<()> {
    match value {
        Value::Bool(value) => out.write_bool(*value),
        Value::I32(value) => out.write_i32(*value),
        Value::I64(value) => out.write_i64(*value),
        Value::Double(value) => out.write_double(*value),
        Value::Binary(value) => out.write_bytes(value),
        Value::List(_, items) => {
            out.write_list_begin(&TListIdentifier::new(TType::Struct, items.len() as i32))?;
            items.iter().try_for_each(|item| write(out, item))
        }
        Value::Struct(fields) => {
            out.write_struct_begin(&TStructIdentifier::new(""))?;
            for (id, value) in fields {
                let field = TFieldIdentifier::new::<_, String, _>(None, type_of(value), *id);
                out.write_field_begin(&field)?;
                write(out, value)?;
            }
            out.write_field_stop()?;
            out.write_struct_end()
        }
        _ => unreachable!("no batch has this type"),
    }
}

fn type_of(value: &Value) -> TType {
    match value {
        Value::Bool(_) => TType::Bool,
        Value::I32(_) => TType::I32,
        Value::I64(_) => TType::I64,
        Value::Double(_) => TType::Double,
        Value::Binary(_) => TType::String,
        Value::List(..) => TType::List,
        _ => TType::Struct,
    }
}
