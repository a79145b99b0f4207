//! Decoding. Unless a row says otherwise, our side is the ready-made structs of `paddle`.

use std::io::BufReader;

use harness::{Bencher, Case, Done, digest};
use tightwire::naive::{self, Encode};
use tightwire::paddle;

use crate::data::Shape;
use crate::peers::{Config, Owned, bincode_decode, wincode_decode};
use crate::schema::{Total, borrowed};

fn decode<'de, T: naive::Decode<'de>>(bytes: &'de [u8]) -> T {
    naive::from_slice(bytes).unwrap()
}

fn bytes_of(value: &impl Encode) -> u64 {
    digest(&naive::to_vec(value))
}

/// A contender that runs `$work` on each encoded input of `$shape`.
macro_rules! on {
    ($shape:ident, |$bytes:ident| $work:expr, $digest:expr) => {
        move |b: Bencher| -> Done { b.run(&$shape.encoded(), |$bytes| $work, $digest) }
    };
}

pub fn open(shape: Shape) -> Case {
    type Peers<'a> = borrowed::ProgramDesc<'a>;
    shape
        .case("")
        .note(
            "ours validates everything and leaves most lists in the input; the peers have no views",
        )
        .ours(on!(
            shape,
            |bytes| decode::<paddle::ProgramDesc>(bytes),
            bytes_of
        ))
        .peer(
            "wincode",
            on!(shape, |bytes| wincode_decode::<Peers>(bytes), bytes_of),
        )
        .peer(
            "bincode",
            on!(shape, |bytes| bincode_decode::<Peers>(bytes), bytes_of),
        )
}

pub fn read(shape: Shape) -> Case {
    type Peers<'a> = borrowed::ProgramDesc<'a>;
    shape
        .case("")
        .ours(on!(
            shape,
            |bytes| decode::<paddle::ProgramDesc>(bytes).total::<false>(),
            digest
        ))
        .peer(
            "wincode",
            on!(
                shape,
                |bytes| wincode_decode::<Peers>(bytes).total::<false>(),
                digest
            ),
        )
        .peer(
            "bincode",
            on!(
                shape,
                |bytes| bincode_decode::<Peers>(bytes).total::<false>(),
                digest
            ),
        )
        .reference(
            "ours, for loops",
            on!(
                shape,
                |bytes| decode::<paddle::ProgramDesc>(bytes).total::<true>(),
                digest
            ),
        )
        .reference(
            "ours, Vec lists",
            on!(
                shape,
                |bytes| decode::<Peers>(bytes).total::<false>(),
                digest
            ),
        )
}

pub fn open_tensors(shape: Shape) -> Case {
    type Peers<'a> = Vec<borrowed::ParamDesc<'a>>;
    shape
        .case("borrowed, ")
        .ours(on!(
            shape,
            |bytes| decode::<Vec<paddle::ParamDesc>>(bytes).total::<false>(),
            digest
        ))
        .peer(
            "wincode",
            on!(
                shape,
                |bytes| wincode_decode::<Peers>(bytes).total::<false>(),
                digest
            ),
        )
        .peer(
            "bincode",
            on!(
                shape,
                |bytes| bincode_decode::<Peers>(bytes).total::<false>(),
                digest
            ),
        )
}

fn beside_owned_peers<T: Owned>(case: Case, shape: Shape) -> Case {
    case.peer(
        "wincode",
        on!(shape, |bytes| wincode_decode::<T>(bytes), bytes_of),
    )
    .peer(
        "bincode",
        on!(shape, |bytes| bincode_decode::<T>(bytes), bytes_of),
    )
}

pub fn owned<T: Owned>(shape: Shape) -> Case {
    let case = shape.case("owned decode, ");
    beside_owned_peers::<T>(
        case.ours(on!(shape, |bytes| decode::<T>(bytes), bytes_of)),
        shape,
    )
}

pub fn reused<T: Owned>(shape: Shape) -> Case {
    let case = shape
        .case("from_slice_into, ")
        .note("the peers decode afresh");
    let case = case.ours(move |b| {
        let work = |slot: &mut Option<T>, bytes: &Vec<u8>| {
            naive::from_slice_into(bytes, slot).unwrap();
        };
        let result = |slot: &Option<T>, (): &()| bytes_of(slot.as_ref().unwrap());
        b.run_with(None, &shape.encoded(), work, result)
    });
    beside_owned_peers::<T>(case, shape)
}

pub fn from_reader<T: Owned>(shape: Shape) -> Case {
    fn reader(bytes: &[u8]) -> BufReader<&[u8]> {
        BufReader::new(bytes)
    }
    fn wincode<T: Owned>(bytes: &[u8]) -> T {
        wincode::config::deserialize_from(reader(bytes), Config::new()).unwrap()
    }
    fn bincode<T: Owned>(bytes: &[u8]) -> T {
        bincode::deserialize_from(reader(bytes)).unwrap()
    }
    shape
        .case("from_buf_reader, ")
        .ours(on!(
            shape,
            |bytes| naive::from_buf_reader::<T>(reader(bytes)).unwrap(),
            bytes_of
        ))
        .peer("wincode", on!(shape, |bytes| wincode::<T>(bytes), bytes_of))
        .peer("bincode", on!(shape, |bytes| bincode::<T>(bytes), bytes_of))
}
