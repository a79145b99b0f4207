//! NaiveBuffer: owned values, views and streams agree with each other and with bincode.

#![no_main]

use bincode::Options;
use serde::Deserialize;
use tightwire::naive::{self, Decoder, List, Scalars};
use tightwire::{Error, ErrorKind, Limits, NaiveBuffer};

#[derive(Clone, Copy, Debug, NaiveBuffer, Deserialize)]
enum Kind {
    First,
    Second,
}

#[derive(Clone, Debug, NaiveBuffer, Deserialize)]
struct Fixed(bool, [u8; 3], Kind);

#[derive(Debug, NaiveBuffer, Deserialize)]
struct Node {
    name: String,
    fixed: Vec<Fixed>,
    floats: Vec<f32>,
    grid: Vec<Vec<u8>>,
    labels: Vec<Vec<String>>,
    children: Vec<Node>,
    last: i32,
}

/// The same layout and the same names.
mod view {
    use super::*;

    #[derive(Clone, Debug, NaiveBuffer)]
    pub struct Node<'a> {
        name: &'a str,
        fixed: List<'a, Fixed>,
        floats: Scalars<'a, f32>,
        grid: List<'a, &'a [u8]>,
        labels: List<'a, Vec<&'a str>>,
        children: List<'a, Node<'a>>,
        last: i32,
    }
}

#[derive(Clone, Debug, NaiveBuffer)]
struct Empty;

/// Printing reads every view to its end.
fn shown(result: &Result<impl std::fmt::Debug, Error>) -> String {
    format!("{result:?}")
}

fn place(error: &Error) -> (ErrorKind, String, Option<usize>) {
    (error.kind(), error.path(), error.offset())
}

/// Turns the first few bytes 0xFD and 0xFE into long lists of bytes and of floats, which a stream
/// reads straight into their `Vec`.
fn inflated(input: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &byte in input {
        let (count, element_len) = match byte {
            0xFD if bytes.len() < 30_000 => (3001, 1),
            0xFE if bytes.len() < 30_000 => (4500, 4),
            _ => {
                bytes.push(byte);
                continue;
            }
        };
        bytes.extend((count as u64).to_le_bytes());
        let end = bytes.len() + count * element_len;
        while bytes.len() < end {
            bytes.extend_from_slice(input);
        }
        bytes.truncate(end);
    }
    bytes
}

fn streams_agree_with_a_slice(input: &[u8], decoder: Decoder) {
    let outcome = |result: Result<Node, Error>| {
        let encoded = result.map(|node| naive::to_vec(&node));
        encoded.map_err(|error| place(&error))
    };
    let ranged = decoder.file_range(std::io::Cursor::new(input), 0..input.len() as u64);
    assert_eq!(outcome(ranged), outcome(decoder.slice(input)));

    let mut unread = input;
    let streamed = outcome(decoder.reader(&mut unread));
    // The budget follows the bytes that were read, so the slice is given only these.
    let read = &input[..input.len() - unread.len()];
    assert_eq!(streamed, outcome(decoder.slice(read)));
    assert!(streamed.is_err() || streamed.is_ok_and(|bytes| bytes == read));
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let long = inflated(input);
    let cut = usize::from(input.last().copied().unwrap_or(0)) * long.len() / 256;
    streams_agree_with_a_slice(&long, Decoder::default());
    streams_agree_with_a_slice(&long[..cut], Decoder::default());
    streams_agree_with_a_slice(&long, Decoder::new(Limits::new().memory(cut, 0)));

    let owned = naive::from_prefix::<Node>(input);
    assert_eq!(
        shown(&owned),
        shown(&naive::from_prefix::<view::Node>(input))
    );

    let mut unread = input;
    match (&owned, naive::from_reader::<Node>(&mut unread)) {
        // After an impossible count a stream is not read to its end, so the shortfall can differ.
        (Err(error), Err(streamed)) => assert_eq!(place(error), place(&streamed)),
        (_, streamed) => {
            let with_len = streamed.map(|node| (node, input.len() - unread.len()));
            assert_eq!(shown(&owned), shown(&with_len));
        }
    }

    if !owned
        .as_ref()
        .is_err_and(|error| error.kind() == ErrorKind::DepthLimit)
    {
        let options = bincode::options()
            .with_fixint_encoding()
            .allow_trailing_bytes();
        let theirs = options.deserialize::<Node>(input).ok();
        let ours = owned.as_ref().ok().map(|(node, _)| node);
        assert_eq!(format!("{ours:?}"), format!("{theirs:?}"));
    }

    if let Ok((node, len)) = owned {
        assert_eq!(naive::to_vec(&node), input[..len]);
        let mut appended = Vec::with_capacity(input.len() / 2);
        naive::append_to_vec(&node, &mut appended);
        assert_eq!(appended, input[..len]);
    }

    let tight = Decoder::new(Limits::new().memory(1000, 1));
    if let Ok((lists, _)) = tight.prefix::<List<List<Empty>>>(input) {
        assert!(lists.iter().flatten().count() <= 1000 + input.len());
    }
});
