//! Strings are checked in blocks of several sizes, which have to agree with the standard library.

use tightwire::{ErrorKind, thrift};

#[test]
fn a_string_is_accepted_exactly_if_it_is_utf8() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        let mut text = "a".repeat(rng.usize(..150));
        for _ in 0..rng.usize(..3) {
            let boundaries: Vec<_> = (0..=text.len())
                .filter(|&at| text.is_char_boundary(at))
                .collect();
            text.insert(
                rng.choice(boundaries).unwrap(),
                rng.choice(['é', '注', '📦']).unwrap(),
            );
        }
        let mut input = text.into_bytes();
        let (len, place) = (input.len(), rng.usize(..=input.len()));
        // What follows may complete a character that was cut, and must not count.
        let len = if rng.bool() { place } else { len };
        if let Some(byte) = input.get_mut(place).filter(|_| rng.u8(..4) == 0) {
            *byte = rng.u8(..);
        }
        let mut message = thrift::to_vec(&input[..len]).unwrap();
        message.extend(&input[len..]);
        message.resize(message.len() + rng.usize(..80), rng.u8(..));

        let found = thrift::from_prefix::<&str>(&message).map(|(text, _)| text);
        let expected = str::from_utf8(&input[..len]).map_err(|_| ErrorKind::InvalidUtf8);
        assert_eq!(found.map_err(|error| error.kind()), expected);
    }
}
