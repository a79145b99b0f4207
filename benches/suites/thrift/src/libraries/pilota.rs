//! pilota, whose strings and binaries share the input's `Bytes`, with no check for UTF-8.
//!
//! Version 0.13 has faults in the compact protocol, which are made up for outside the timing. It
//! writes doubles big-endian; after reading a nested struct it counts on from that struct's last
//! field id; and its decoders panic on a bool field until `peer_code.py` has trimmed them.

use std::marker::PhantomData;

use pilota::thrift::Message;
use pilota::thrift::compact::{TCompactInputProtocol, TCompactOutputProtocol};
use pilota::{Bytes, BytesMut};
use tightwire::thrift::{self, Value};

use super::{FIRST_CAPACITY, Library, digest_value};
use crate::inputs::change_all;

pub struct Pilota<T>(PhantomData<T>);

impl<T: Message + 'static> Library for Pilota<T> {
    type Message = T;
    type Input = Bytes;
    type Buffer = BytesMut;

    fn prepare(message: Vec<u8>) -> Bytes {
        let mut readable = Vec::new();
        let value = thrift::from_slice(&message).unwrap();
        write_readably(&value, &mut 0, &mut readable);
        readable.into()
    }

    fn decode(input: &Bytes) -> T {
        T::decode(&mut TCompactInputProtocol::new(&mut input.clone())).unwrap()
    }

    fn encode(message: &T) -> BytesMut {
        let mut buffer = BytesMut::with_capacity(FIRST_CAPACITY);
        Self::encode_into(message, &mut buffer);
        buffer
    }

    fn encode_into(message: &T, buffer: &mut BytesMut) {
        buffer.clear();
        let mut protocol = TCompactOutputProtocol::new(buffer, false);
        message.encode(&mut protocol).unwrap();
    }

    fn digest_encoded(bytes: &[u8]) -> u64 {
        let mut value = thrift::from_slice(bytes).unwrap();
        change_all(&mut value, &|value| {
            if let Value::Double(double) = value {
                *double = f64::from_bits(double.to_bits().swap_bytes());
            }
        });
        digest_value(value)
    }
}

/// Writes valid Thrift that has a long field header, one byte more, wherever pilota would misread
/// a short one. `pilotas_id` is the id from which pilota counts on.
fn write_readably(value: &Value, pilotas_id: &mut i16, out: &mut Vec<u8>) {
    let canonical = value.to_vec().unwrap();
    let parts: Vec<_> = match value {
        Value::List(_, items) | Value::Set(_, items) => items.iter().collect(),
        Value::Map(_, entries) => entries.iter().flat_map(|(k, v)| [k, v]).collect(),
        Value::Struct(fields) => return write_fields(fields, pilotas_id, out),
        _ => Vec::new(),
    };
    let parts_len: usize = parts.iter().map(|part| part.to_vec().unwrap().len()).sum();
    out.extend(&canonical[..canonical.len() - parts_len]);
    for part in parts {
        write_readably(part, pilotas_id, out);
    }
}

fn write_fields(fields: &[(i16, Value)], pilotas_id: &mut i16, out: &mut Vec<u8>) {
    let mut last_id = 0;
    *pilotas_id = 0;
    for (id, value) in fields {
        let code = value.wire_type() as u8 + u8::from(*value == Value::Bool(false));
        match id - last_id {
            delta @ 1..=15 if *pilotas_id == last_id => out.push((delta as u8) << 4 | code),
            _ => {
                out.push(code);
                out.extend(thrift::to_vec(id).unwrap());
            }
        }
        (last_id, *pilotas_id) = (*id, *id);
        if !matches!(value, Value::Bool(_)) {
            write_readably(value, pilotas_id, out);
        }
    }
    out.push(0);
}
