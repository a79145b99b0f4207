//! A call with a tiny body, so that the envelope is most of the work.

use harness::{Case, digest};
use pilota::thrift::compact as pilotas;
use pilota::thrift::{Message, TInputProtocol as _, TOutputProtocol as _};
use pilota::{Bytes, BytesMut, FastStr};
use thrift::protocol::{self as apaches, TInputProtocol as _, TOutputProtocol as _, TSerializable};
use tightwire::thrift::from_slice;
use tightwire::thrift::message::{self, Header, Kind};

use crate::generated::{apache, owned};
use crate::inputs::{Messages, shapes};
use crate::libraries::{Apache, Library, Ours, Pilota, case};

type OurBody = owned::shapes::Tiny;
type ApacheBody = apache::shapes::Tiny;
type PilotaBody = crate::generated::pilota::shapes::Tiny;

const NAME: &str = "get_partitions";

fn our_call(body: &OurBody) -> Vec<u8> {
    message::to_vec(&Header::new(Kind::Call, NAME, body.id), body).unwrap()
}

fn calls() -> Messages {
    let bodies = Ours::decoded(shapes::tiny);
    bodies.iter().map(our_call).collect()
}

/// What every contender takes from a call: the name's length, the sequence number and the body.
type Call = (usize, i32, i32, bool);

fn our_parts((header, body): (Header<'_>, &[u8])) -> Call {
    let body: OurBody = from_slice(body).unwrap();
    (header.name.len(), header.sequence, body.id, body.active)
}

fn apache_read(input: &impl AsRef<[u8]>) -> Call {
    let mut protocol = apaches::TCompactInputProtocol::new(input.as_ref());
    let header = protocol.read_message_begin().unwrap();
    let body = ApacheBody::read_from_in_protocol(&mut protocol).unwrap();
    (
        header.name.len(),
        header.sequence_number,
        body.id,
        body.active,
    )
}

fn pilota_read(input: &Bytes) -> Call {
    let mut input = input.clone();
    let mut protocol = pilotas::TCompactInputProtocol::new(&mut input);
    let header = protocol.read_message_begin().unwrap();
    let body = PilotaBody::decode(&mut protocol).unwrap();
    (
        header.name.len(),
        header.sequence_number,
        body.id,
        body.active,
    )
}

fn apache_call(body: &ApacheBody) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(256);
    let mut protocol = apaches::TCompactOutputProtocol::new(&mut bytes);
    let header = apaches::TMessageIdentifier::new(NAME, apaches::TMessageType::Call, body.id);
    protocol.write_message_begin(&header).unwrap();
    body.write_to_out_protocol(&mut protocol).unwrap();
    bytes
}

fn pilota_call(body: &PilotaBody) -> BytesMut {
    use pilota::thrift::{TMessageIdentifier, TMessageType};
    let mut bytes = BytesMut::with_capacity(256);
    let mut protocol = pilotas::TCompactOutputProtocol::new(&mut bytes, false);
    let name = FastStr::from_static_str(NAME);
    let header = TMessageIdentifier::new(name, TMessageType::Call, body.id);
    protocol.write_message_begin(&header).unwrap();
    body.encode(&mut protocol).unwrap();
    bytes
}

pub fn cases() -> [Case; 3] {
    [
        case("envelope, split", calls)
            .ours(|b| {
                b.run(
                    &calls(),
                    |call| our_parts(message::split(call).unwrap()),
                    digest,
                )
            })
            .peer("thrift", |b| b.run(&calls(), apache_read, digest))
            .peer("pilota", |b| {
                let calls: Vec<_> = calls().into_iter().map(Bytes::from).collect();
                b.run(&calls, pilota_read, digest)
            }),
        case("envelope, read", calls)
            .ours(|b| {
                let read = |buffer: &mut Vec<u8>, call: &Vec<u8>| {
                    our_parts(message::read(&call[..], buffer).unwrap().unwrap())
                };
                b.run_with(Vec::new(), &calls(), read, |_, call| digest(call))
            })
            .peer("thrift", |b| b.run(&calls(), apache_read, digest)),
        case("envelope, to_vec", calls)
            .ours(|b| b.run(&Ours::decoded(shapes::tiny), our_call, digest))
            .peer("thrift", |b| {
                b.run(&Apache::decoded(shapes::tiny), apache_call, digest)
            })
            .peer("pilota", |b| {
                b.run(&Pilota::decoded(shapes::tiny), pilota_call, digest)
            }),
    ]
}
