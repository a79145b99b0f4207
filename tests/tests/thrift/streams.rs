//! Readers, writers and the message envelope.

use std::io::{self, BufReader, Read};

use tightwire::ErrorKind;
use tightwire::thrift::message::{self, ApplicationException, Header, Kind};
use tightwire::thrift::{self, Decoder};

use crate::{One, bytes, one};

type Rows = One<Vec<One<String>>>;

/// Gives a byte at a time with an interruption between, and then its error.
struct Awkward<'a>(&'a [u8], bool);

impl Read for Awkward<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        match self {
            Self(_, true) => Err(io::ErrorKind::Interrupted.into()),
            Self([], _) => Err(io::ErrorKind::TimedOut.into()),
            Self(rest, _) => rest.read(&mut buffer[..1]),
        }
    }
}

fn values() -> (Vec<Rows>, Vec<u8>) {
    let values = Vec::from(
        [0, 1, 20, 700].map(|rows| one((0..rows).map(|len| one("é".repeat(len))).collect())),
    );
    let mut stream = Vec::new();
    for value in &values {
        assert_eq!(
            thrift::to_writer(value, &mut stream).unwrap(),
            thrift::encoded_len(value).unwrap()
        );
    }
    (values, stream)
}

#[test]
fn a_reader_is_left_just_after_each_value() {
    let (values, stream) = values();
    let (mut plain, mut awkward) = (&stream[..], Awkward(&stream, false));
    let mut buffered =
        [1, 7, 300, 1 << 20].map(|capacity| BufReader::with_capacity(capacity, &stream[..]));
    let (mut awkward_buffered, mut framed) = (BufReader::new(Awkward(&stream, false)), &stream[..]);
    let mut frame = Vec::new();
    for value in &values {
        assert_eq!(thrift::from_reader::<Rows>(&mut plain).unwrap(), *value);
        assert_eq!(thrift::from_reader::<Rows>(&mut awkward).unwrap(), *value);
        assert_eq!(
            thrift::from_buf_reader::<Rows>(&mut awkward_buffered).unwrap(),
            *value
        );
        for reader in &mut buffered {
            assert_eq!(thrift::from_buf_reader::<Rows>(reader).unwrap(), *value);
        }
        Decoder::default().frame(&mut framed, &mut frame).unwrap();
        assert_eq!(frame, thrift::to_vec(value).unwrap());
    }
    assert!(plain.is_empty() && framed.is_empty());
}

#[test]
fn a_stream_that_stops_is_told_from_one_that_fails() {
    let cut = bytes("19 1c 18 05 61");
    let ended = thrift::from_reader::<Rows>(cut).unwrap_err();
    assert_eq!(
        (ended.kind(), ended.path()),
        (ErrorKind::EndsEarly, "One.value[0].value".into())
    );
    assert_eq!(io::Error::from(ended).kind(), io::ErrorKind::UnexpectedEof);
    let failed = thrift::from_reader::<Rows>(Awkward(cut, false)).unwrap_err();
    assert_eq!((failed.kind(), failed.offset()), (ErrorKind::Io, Some(4)));
    assert_eq!(io::Error::from(failed).kind(), io::ErrorKind::TimedOut);
    assert_eq!(
        thrift::to_writer(&one(1), &mut [0][..]).unwrap_err().kind(),
        ErrorKind::Io
    );
}

#[test]
fn messages_follow_one_another_on_a_stream() {
    let header = Header::new(Kind::Exception, "nope", -1);
    let body = ApplicationException {
        message: "no".into(),
        code: ApplicationException::UNKNOWN_METHOD,
    };
    let mut stream = Vec::new();
    message::write(&mut stream, &header, &body).unwrap();
    assert_eq!(
        stream,
        bytes("82 61 ff ff ff ff 0f 04 6e 6f 70 65 18 02 6e 6f 15 02 00")
    );
    stream.extend_from_within(..);

    let (mut reader, mut buffer) = (BufReader::with_capacity(5, &stream[..]), Vec::new());
    for _ in 0..2 {
        let (read, rest) = message::read(&mut reader, &mut buffer).unwrap().unwrap();
        assert_eq!(
            (read, thrift::from_slice(rest).ok()),
            (header, Some(body.clone()))
        );
    }
    assert_eq!(message::read(&mut reader, &mut buffer).unwrap(), None);
    for len in 1..19 {
        assert_eq!(
            message::read(&stream[..len], &mut buffer)
                .unwrap_err()
                .kind(),
            ErrorKind::EndsEarly
        );
    }
}

#[test]
fn another_protocol_is_named() {
    let message = |input| message::split(bytes(input)).unwrap_err().to_string();
    assert!(message("80 01 00 01").contains("binary protocol"));
    assert!(message("00 00 00 11").contains("framed transport"));
    assert_eq!(
        message("82 22"),
        "protocol version 2 is not known (at byte 1)"
    );
    assert_eq!(message("82 a1"), "message type 5 is not known (at byte 1)");
}
