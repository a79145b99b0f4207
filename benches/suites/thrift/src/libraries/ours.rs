use std::marker::PhantomData;

use tightwire::thrift::{self, DecodeOwned, Encode};

use super::Library;

pub struct Ours<T>(PhantomData<T>);

impl<T: Encode + DecodeOwned + 'static> Library for Ours<T> {
    type Message = T;
    type Input = Vec<u8>;
    type Buffer = Vec<u8>;

    fn prepare(message: Vec<u8>) -> Vec<u8> {
        message
    }

    fn decode(input: &Vec<u8>) -> T {
        thrift::from_slice(input).unwrap()
    }

    fn encode(message: &T) -> Vec<u8> {
        thrift::to_vec(message).unwrap()
    }

    fn encode_into(message: &T, buffer: &mut Vec<u8>) {
        buffer.clear();
        thrift::append_to_vec(message, buffer).unwrap();
    }
}
