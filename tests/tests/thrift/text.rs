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

#[test]
fn a_list_of_strings_is_accepted_exactly_if_each_is_utf8() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut texts: Vec<Vec<u8>> = (0..rng.usize(2..30))
            .map(|_| {
                let times = if rng.u8(..20) == 0 {
                    70
                } else {
                    rng.usize(..4)
                };
                rng.choice(["a", "é", "注", "📦"])
                    .unwrap()
                    .repeat(times)
                    .into()
            })
            .collect();
        if rng.bool() {
            // Together, two strings can be UTF-8 although neither is.
            let at = rng.usize(1..texts.len());
            let moved = texts[at - 1].pop();
            texts[at].splice(..0, moved);
        }
        let input = thrift::to_vec(&texts).unwrap();
        let found = thrift::from_slice::<Vec<String>>(&input);
        match texts.iter().position(|text| str::from_utf8(text).is_err()) {
            None => {
                assert!(found.unwrap().iter().map(String::as_bytes).eq(&texts));
                accepted += 1;
            }
            Some(index) => {
                let error = found.unwrap_err();
                assert_eq!(error.kind(), ErrorKind::InvalidUtf8);
                assert!(error.to_string().contains(&format!("[{index}]")), "{error}");
            }
        }
    }
    assert!((1500..2800).contains(&accepted));
}
