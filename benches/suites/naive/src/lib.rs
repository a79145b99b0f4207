//! NaiveBuffer beside wincode and bincode 1, whose bytes are the same for Paddle-Lite's schema.

mod data;
mod decode;
mod encode;
mod peers;
mod schema;

use data::{GRAPHS, ONE_OP, Shape, TENSORS};
use harness::{Case, Group};
use peers::Owned;
use schema::owned::{ParamDesc, ProgramDesc};

type Params = Vec<ParamDesc>;

fn variants<T: Owned>(shape: Shape) -> [Case; 5] {
    [
        decode::reused::<T>(shape),
        decode::from_reader::<T>(shape),
        decode::from_file_range::<T>(shape),
        encode::append::<T>(shape),
        encode::to_writer::<T>(shape),
    ]
}

pub fn groups() -> Vec<Group> {
    let encodes = GRAPHS.map(|shape| encode::to_vec::<ProgramDesc>("", shape));
    let copies = (GRAPHS.map(decode::owned::<ProgramDesc>).into_iter())
        .chain(TENSORS.map(decode::owned::<Params>))
        .chain(TENSORS.map(|shape| encode::to_vec::<Params>("encode, ", shape)));
    let graphs = [ONE_OP, GRAPHS[3]];
    let variants = (graphs.into_iter().flat_map(variants::<ProgramDesc>))
        .chain(TENSORS.into_iter().flat_map(variants::<Params>))
        .chain(graphs.map(encode::edited))
        .chain(TENSORS.map(decode::open_tensors))
        .chain(TENSORS.map(decode::tensor_values));
    vec![
        Group::new("naive-open", GRAPHS.map(decode::open)).target(5.0, 3.0),
        Group::new("naive-read", GRAPHS.map(decode::read)).target(2.0, 1.5),
        Group::new("naive-encode", encodes).target(2.0, 1.5),
        Group::new("naive-copy", copies).target(1.0, 0.9),
        Group::new("naive-variants", variants),
    ]
}
