//! Encoding values that hold no encoded bytes.

use std::io::BufWriter;

use harness::{Bencher, Case, Done, digest};
use tightwire::{IntoStatic, naive, paddle};

use crate::data::Shape;
use crate::peers::{Config, Owned, bincode_encode, wincode_decode, wincode_encode};
use crate::schema::owned::ProgramDesc;

fn values<T: Owned>(shape: Shape) -> Vec<T> {
    let encoded = shape.encoded();
    encoded.iter().map(|bytes| wincode_decode(bytes)).collect()
}

fn on<T: Owned>(shape: Shape, work: fn(&T) -> Vec<u8>) -> impl FnOnce(Bencher) -> Done {
    move |b| b.run(&values(shape), work, digest)
}

fn beside_peers<T: Owned>(case: Case, shape: Shape) -> Case {
    case.peer("wincode", on::<T>(shape, wincode_encode))
        .peer("bincode", on::<T>(shape, bincode_encode))
}

pub fn to_vec<T: Owned>(prefix: &str, shape: Shape) -> Case {
    beside_peers::<T>(
        shape.case(prefix).ours(on::<T>(shape, naive::to_vec)),
        shape,
    )
}

/// The ready-made structs, with every list decoded as if it had been edited.
pub fn edited(shape: Shape) -> Case {
    let case = shape.case("encode edited views, ").ours(move |b| {
        let decode = |bytes: &Vec<u8>| {
            let program: paddle::ProgramDesc = naive::from_slice(bytes).unwrap();
            program.into_static()
        };
        let programs: Vec<_> = shape.encoded().iter().map(decode).collect();
        b.run(&programs, naive::to_vec, digest)
    });
    beside_peers::<ProgramDesc>(case, shape)
}

/// A contender that fills a reused buffer.
fn filling<T: Owned>(shape: Shape, fill: fn(&T, &mut Vec<u8>)) -> impl FnOnce(Bencher) -> Done {
    let work = move |buffer: &mut Vec<u8>, value: &T| {
        buffer.clear();
        fill(value, buffer);
    };
    move |b| {
        b.run_with(Vec::new(), &values(shape), work, |buffer, ()| {
            digest(buffer)
        })
    }
}

pub fn append<T: Owned>(shape: Shape) -> Case {
    let wincode = |value: &T, buffer: &mut Vec<u8>| {
        wincode::config::serialize_into(buffer, value, Config::new()).unwrap();
    };
    let bincode = |value: &T, buffer: &mut Vec<u8>| bincode::serialize_into(buffer, value).unwrap();
    shape
        .case("append_to_vec, ")
        .ours(filling::<T>(shape, naive::append_to_vec))
        .peer("wincode", filling(shape, wincode))
        .peer("bincode", filling(shape, bincode))
}

pub fn to_writer<T: Owned>(shape: Shape) -> Case {
    let ours = |value: &T, buffer: &mut Vec<u8>| _ = naive::to_writer(value, buffer).unwrap();
    let wincode = |value: &T, buffer: &mut Vec<u8>| {
        wincode::config::serialize_into(BufWriter::new(buffer), value, Config::new()).unwrap();
    };
    let bincode = |value: &T, buffer: &mut Vec<u8>| {
        bincode::serialize_into(BufWriter::new(buffer), value).unwrap();
    };
    shape
        .case("to_writer, ")
        .note("a Vec stands in for a file; ours buffers by itself, and the peers get a BufWriter")
        .ours(filling(shape, ours))
        .peer("wincode", filling(shape, wincode))
        .peer("bincode", filling(shape, bincode))
}
