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

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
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
