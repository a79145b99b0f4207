//! Decoding. Unless a row says otherwise, our side is the ready-made structs of `paddle`.

use std::hint::black_box;
use std::io::{BufReader, Cursor};

use harness::{Bencher, Case, Done, digest};
use tightwire::naive::{self, Encode};
use tightwire::paddle::{ParamDesc, ProgramDesc};

use crate::data::Shape;
use crate::peers::{Config, Owned, bincode_decode, wincode_decode};
use crate::schema::{Total, borrowed};

type Graph<'a> = borrowed::ProgramDesc<'a>;
type Tensors<'a> = Vec<borrowed::ParamDesc<'a>>;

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

fn total(value: impl Total) -> u64 {
    value.total::<false>()
}

/// A contender that adds up every field of each input.
fn reading(shape: Shape, work: fn(&[u8]) -> u64) -> impl FnOnce(Bencher) -> Done {
    on!(shape, |bytes| work(bytes), digest)
}

pub fn open(shape: Shape) -> Case {
    let ours = on!(shape, |bytes| decode::<ProgramDesc>(bytes), bytes_of);
    let wincode = on!(shape, |bytes| wincode_decode::<Graph>(bytes), bytes_of);
    let bincode = on!(shape, |bytes| bincode_decode::<Graph>(bytes), bytes_of);
    let note = "ours validates everything but leaves most lists in the input";
    let case = shape.case("").note(note).ours(ours);
    case.peer("wincode", wincode).peer("bincode", bincode)
}

pub fn read(shape: Shape) -> Case {
    let ours = reading(shape, |bytes| total(decode::<ProgramDesc>(bytes)));
    let wincode = reading(shape, |bytes| total(wincode_decode::<Graph>(bytes)));
    let bincode = reading(shape, |bytes| total(bincode_decode::<Graph>(bytes)));
    let loops = reading(shape, |bytes| decode::<ProgramDesc>(bytes).total::<true>());
    let eager = reading(shape, |bytes| total(decode::<Graph>(bytes)));
    (shape.case("").ours(ours))
        .peer("wincode", wincode)
        .peer("bincode", bincode)
        .reference("ours, for loops", loops)
        .reference("ours, Vec lists", eager)
}

pub fn open_tensors(shape: Shape) -> Case {
    let ours = reading(shape, |bytes| total(decode::<Vec<ParamDesc>>(bytes)));
    let wincode = reading(shape, |bytes| total(wincode_decode::<Tensors>(bytes)));
    let bincode = reading(shape, |bytes| total(bincode_decode::<Tensors>(bytes)));
    let case = shape.case("borrowed, ").ours(ours);
    case.peer("wincode", wincode).peer("bincode", bincode)
}

/// Each tensor as a `Vec<f32>`, beside a plain copy of its bytes.
pub fn tensor_values(shape: Shape) -> Case {
    let ours = reading(shape, |bytes| {
        let copy = |param: &ParamDesc| {
            let values = param.tensor().unwrap().values::<f32>().unwrap();
            4 * black_box(values.to_vec()).len() as u64
        };
        decode::<Vec<ParamDesc>>(bytes).iter().map(copy).sum()
    });
    let wincode = reading(shape, |bytes| {
        let copy = |param: &borrowed::ParamDesc| black_box(param.data.to_vec()).len() as u64;
        wincode_decode::<Tensors>(bytes).iter().map(copy).sum()
    });
    let case = shape.case("Scalars::to_vec, ").ours(ours);
    case.note("the peer only copies the bytes")
        .peer("wincode", wincode)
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

fn beside_streaming_peers<T: Owned>(prefix: &str, shape: Shape, ours: fn(&[u8]) -> T) -> Case {
    let run = |work: fn(&[u8]) -> T| on!(shape, |bytes| work(bytes), bytes_of);
    let wincode = run(|bytes| {
        wincode::config::deserialize_from(BufReader::new(bytes), Config::new()).unwrap()
    });
    let bincode = run(|bytes| bincode::deserialize_from(BufReader::new(bytes)).unwrap());
    let case = shape.case(prefix).ours(run(ours));
    case.peer("wincode", wincode).peer("bincode", bincode)
}

pub fn from_reader<T: Owned>(shape: Shape) -> Case {
    beside_streaming_peers::<T>("from_buf_reader, ", shape, |bytes| {
        naive::from_buf_reader(BufReader::new(bytes)).unwrap()
    })
}

pub fn from_file_range<T: Owned>(shape: Shape) -> Case {
    beside_streaming_peers::<T>("from_file_range, ", shape, |bytes| {
        naive::from_file_range(Cursor::new(bytes), 0..bytes.len() as u64).unwrap()
    })
}
