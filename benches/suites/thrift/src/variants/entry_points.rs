//! Readers, writers and reuse, on Jaeger batches.

use std::io::{BufReader, Cursor, Seek};

use harness::{Bencher, Case, Done};
use pilota::thrift::Message;
use pilota::thrift::compact::TCompactOutputProtocol;
use tightwire::thrift;

use crate::generated;
use crate::inputs::Inputs;
use crate::libraries::{self, Library, all_three, case, decode, encode_reusing};
use crate::schemas::SHARED_STRINGS;

type Ours = libraries::Ours<generated::owned::jaeger::Batch>;
type Apache = libraries::Apache<generated::apache::jaeger::Batch>;
type Pilota = libraries::Pilota<generated::pilota::jaeger::Batch>;

pub fn cases(size: &str, inputs: Inputs) -> Vec<Case> {
    let named = |name| case(format!("{name}, {size}"), inputs);
    vec![
        named("from_reader")
            .ours(move |b| {
                let read = |input: &Vec<_>| thrift::from_reader(&input[..]).unwrap();
                b.run(&inputs(), read, Ours::digest)
            })
            .peer("thrift", decode::<Apache>(inputs)),
        named("from_buf_reader")
            .ours(in_a_row::<Ours>(inputs, |reader| {
                thrift::from_buf_reader(reader).unwrap()
            }))
            .peer("thrift", in_a_row::<Apache>(inputs, |r| Apache::read(r))),
        named("from_slice_into")
            .note(format!("the peers cannot reuse a value; {SHARED_STRINGS}"))
            .ours(move |b| {
                b.run_with(
                    None,
                    &inputs(),
                    |slot, input| _ = thrift::from_slice_into(input, slot).unwrap(),
                    |slot, ()| Ours::digest(slot.as_ref().unwrap()),
                )
            })
            .peer("thrift", decode::<Apache>(inputs))
            .peer("pilota", decode::<Pilota>(inputs)),
        named("to_writer")
            .ours(move |b| {
                let write = |writer: &mut Vec<u8>, batch| {
                    writer.clear();
                    thrift::to_writer(batch, writer).unwrap()
                };
                let digest = |bytes: &Vec<u8>, _: &_| Ours::digest_encoded(bytes);
                b.run_with(Vec::new(), &Ours::decoded(inputs), write, digest)
            })
            .peer("thrift", encode_reusing::<Apache>(inputs)),
        all_three!(
            format!("append_to_vec, {size}"),
            encode_reusing,
            jaeger::Batch,
            inputs
        ),
        named("encoded_len")
            .ours(move |b| {
                let len = |batch| thrift::encoded_len(batch).unwrap();
                b.run(&Ours::decoded(inputs), len, harness::digest)
            })
            .peer("pilota", move |b| {
                let len = |batch| Message::size(batch, &mut TCompactOutputProtocol::new((), false));
                b.run(&Pilota::decoded(inputs), len, harness::digest)
            }),
    ]
}

type Stream = BufReader<Cursor<Vec<u8>>>;

/// Reads the messages one after another through one `BufReader`.
fn in_a_row<L: Library>(
    inputs: Inputs,
    read: impl Fn(&mut Stream) -> L::Message,
) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        let messages = inputs();
        let next = |stream: &mut Stream, &index: &usize| {
            if index == 0 {
                stream.rewind().unwrap();
            }
            read(stream)
        };
        let stream = BufReader::new(Cursor::new(messages.concat()));
        let indexes = Vec::from_iter(0..messages.len());
        b.run_with(stream, &indexes, next, |_, message| L::digest(message))
    }
}
