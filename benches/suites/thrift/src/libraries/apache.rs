//! Apache's `thrift` crate, straight on a slice or a `Vec`, with no transport in between.

use std::io::{Read, Write};
use std::marker::PhantomData;

use thrift::protocol::{TCompactInputProtocol, TCompactOutputProtocol, TSerializable};

use super::{FIRST_CAPACITY, Library};

pub struct Apache<T>(PhantomData<T>);

impl<T: TSerializable> Apache<T> {
    pub fn read(reader: impl Read) -> T {
        T::read_from_in_protocol(&mut TCompactInputProtocol::new(reader)).unwrap()
    }

    pub fn write(message: &T, writer: impl Write) {
        let mut protocol = TCompactOutputProtocol::new(writer);
        message.write_to_out_protocol(&mut protocol).unwrap();
    }
}

impl<T: TSerializable + 'static> Library for Apache<T> {
    type Message = T;
    type Input = Vec<u8>;
    type Buffer = Vec<u8>;

    fn prepare(message: Vec<u8>) -> Vec<u8> {
        message
    }

    fn decode(input: &Vec<u8>) -> T {
        Self::read(&input[..])
    }

    fn encode(message: &T) -> Vec<u8> {
        let mut buffer = Vec::with_capacity(FIRST_CAPACITY);
        Self::write(message, &mut buffer);
        buffer
    }

    fn encode_into(message: &T, buffer: &mut Vec<u8>) {
        buffer.clear();
        Self::write(message, buffer);
    }
}
