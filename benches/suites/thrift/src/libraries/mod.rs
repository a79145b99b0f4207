//! The three libraries behind one trait, and the contenders that any of them can be.

mod apache;
mod ours;
mod pilota;

use harness::{Bencher, Case, Done, Unit};
use tightwire::thrift::{self, Value};

pub use self::apache::Apache;
pub use self::ours::Ours;
pub use self::pilota::Pilota;
use crate::inputs::{Inputs, change_all};

/// Fields from this id on are in no schema that they are added to, and peers drop them.
pub const FIRST_UNKNOWN_ID: i16 = 201;

/// A peer's new buffer starts with the room that `to_vec` starts with.
const FIRST_CAPACITY: usize = 256;

/// A library's codec for one of its generated types.
pub trait Library: 'static {
    type Message;
    type Input;
    type Buffer: AsRef<[u8]> + Default;

    /// Puts a message in the form that the library reads best. This is not timed.
    fn prepare(message: Vec<u8>) -> Self::Input;
    fn decode(input: &Self::Input) -> Self::Message;
    fn encode(message: &Self::Message) -> Self::Buffer;
    /// Replaces the content of `buffer`.
    fn encode_into(message: &Self::Message, buffer: &mut Self::Buffer);

    /// The digest of a message that this library wrote.
    fn digest_encoded(bytes: &[u8]) -> u64 {
        digest_value(thrift::from_slice(bytes).unwrap())
    }

    fn digest(message: &Self::Message) -> u64 {
        Self::digest_encoded(Self::encode(message).as_ref())
    }

    fn prepared(inputs: Inputs) -> Vec<Self::Input> {
        inputs().into_iter().map(Self::prepare).collect()
    }

    fn decoded(inputs: Inputs) -> Vec<Self::Message> {
        Self::prepared(inputs).iter().map(Self::decode).collect()
    }
}

/// A digest of every known field, whatever the order of fields and of entries.
pub fn digest_value(mut value: Value) -> u64 {
    change_all(&mut value, &|value| match value {
        Value::Set(_, items) => items.sort_by_cached_key(|item| item.to_vec().unwrap()),
        Value::Map(_, entries) => entries.sort_by_cached_key(|entry| entry.0.to_vec().unwrap()),
        Value::Struct(fields) => {
            fields.retain(|field| field.0 < FIRST_UNKNOWN_ID);
            fields.sort_by_key(|field| field.0);
        }
        _ => {}
    });
    harness::digest(&value.to_vec().unwrap())
}

pub fn decode<L: Library>(inputs: Inputs) -> impl FnOnce(Bencher) -> Done {
    move |b| b.run(&L::prepared(inputs), L::decode, L::digest)
}

pub fn encode<L: Library>(inputs: Inputs) -> impl FnOnce(Bencher) -> Done {
    let digest = |bytes: &L::Buffer| L::digest_encoded(bytes.as_ref());
    move |b| b.run(&L::decoded(inputs), L::encode, digest)
}

pub fn encode_reusing<L: Library>(inputs: Inputs) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        b.run_with(
            L::Buffer::default(),
            &L::decoded(inputs),
            |buffer, message| L::encode_into(message, buffer),
            |buffer, ()| L::digest_encoded(buffer.as_ref()),
        )
    }
}

/// A case whose time is also shown as a rate of these messages' bytes.
pub fn case(name: impl Into<String>, inputs: Inputs) -> Case {
    Case::new(name).units(Unit::Bytes, move || {
        let messages = inputs();
        messages.iter().map(Vec::len).sum::<usize>() / messages.len()
    })
}

/// A [`case`] in which each library is the `$contender` for its own type `$schema::$ty`.
macro_rules! all_three {
    ($name:expr, $contender:ident, $schema:ident::$ty:ident, $inputs:expr) => {{
        use $crate::generated::{apache, owned, pilota};
        use $crate::libraries::{Apache, Ours, Pilota, case, $contender};
        case($name, $inputs)
            .ours($contender::<Ours<owned::$schema::$ty>>($inputs))
            .peer(
                "thrift",
                $contender::<Apache<apache::$schema::$ty>>($inputs),
            )
            .peer(
                "pilota",
                $contender::<Pilota<pilota::$schema::$ty>>($inputs),
            )
    }};
}
pub(crate) use all_three;
