//! The peers' calls.

use wincode::config::Configuration;
use wincode::{SchemaRead, SchemaWrite};

/// wincode's defaults, without the limit that refuses lists of more than 4 MiB.
pub type Config = Configuration<true, { wincode::config::PREALLOCATION_SIZE_LIMIT_DISABLED }>;

pub fn wincode_decode<'de, T: SchemaRead<'de, Config, Dst = T>>(bytes: &'de [u8]) -> T {
    wincode::config::deserialize_exact(bytes, Config::new()).unwrap()
}

pub fn wincode_encode<T: SchemaWrite<Config, Src = T>>(value: &T) -> Vec<u8> {
    wincode::config::serialize(value, Config::new()).unwrap()
}

pub fn bincode_decode<'de, T: serde::Deserialize<'de>>(bytes: &'de [u8]) -> T {
    bincode::deserialize(bytes).unwrap()
}

pub fn bincode_encode<T: serde::Serialize>(value: &T) -> Vec<u8> {
    bincode::serialize(value).unwrap()
}

/// What an owned value needs for every contender to take it.
pub trait Owned:
    tightwire::naive::Encode
    + tightwire::naive::DecodeOwned
    + serde::Serialize
    + serde::de::DeserializeOwned
    + SchemaWrite<Config, Src = Self>
    + for<'de> SchemaRead<'de, Config, Dst = Self>
    + 'static
{
}

impl Owned for crate::schema::owned::ProgramDesc {}
impl Owned for Vec<crate::schema::owned::ParamDesc> {}
