//! Inputs that claim more than they hold, or than the limits allow.

use tightwire::naive::{self, Decode, Decoder, List, Scalars};
use tightwire::{ErrorKind, Limits, NaiveBuffer};

#[derive(Clone, Debug, PartialEq, NaiveBuffer)]
struct Empty;

#[derive(Debug, NaiveBuffer)]
struct Chain(Vec<Chain>);

#[derive(Clone, Debug, NaiveBuffer)]
struct ChainView<'a>(List<'a, ChainView<'a>>);

fn chain(levels: usize) -> Vec<u8> {
    [1u64.to_le_bytes().repeat(levels - 1), vec![0; 8]].concat()
}

fn refusal<'de, T: Decode<'de>>(decoder: Decoder, bytes: &'de [u8]) -> Option<ErrorKind> {
    decoder.slice::<T>(bytes).err().map(|error| error.kind())
}

#[test]
fn a_huge_count_is_refused_before_allocating() {
    let decoder = Decoder::default();
    for count in [1 << 20, 1 << 32, 1 << 61, (1 << 61) + 1, u64::MAX] {
        let bytes = [&count.to_le_bytes()[..], &[0; 64]].concat();
        let nested = [&1u64.to_le_bytes()[..], &bytes].concat();
        let heap = allocation_counter::measure(|| {
            let streamed = naive::from_reader::<Vec<u64>>(&bytes[..]).unwrap_err();
            for kind in [
                refusal::<String>(decoder, &bytes),
                refusal::<Vec<u64>>(decoder, &bytes),
                refusal::<Vec<String>>(decoder, &bytes),
                refusal::<Scalars<f64>>(decoder, &bytes),
                refusal::<List<List<u64>>>(decoder, &nested),
                Some(streamed.kind()),
            ] {
                assert_eq!(kind, Some(ErrorKind::EndsEarly));
            }
        });
        assert!(heap.bytes_max < 100_000, "{heap:?}");
    }
}

#[test]
fn a_list_of_empty_elements_cannot_loop() {
    let (decoder, endless) = (Decoder::default(), u64::MAX.to_le_bytes());
    let nested = [1u64.to_le_bytes(), endless].concat();
    let streamed = naive::from_reader::<Vec<[String; 0]>>(&endless[..]).unwrap_err();
    for kind in [
        refusal::<Vec<Empty>>(decoder, &endless),
        refusal::<Vec<Box<Empty>>>(decoder, &endless),
        refusal::<List<Empty>>(decoder, &endless),
        refusal::<List<List<Empty>>>(decoder, &nested),
        Some(streamed.kind()),
    ] {
        assert_eq!(kind, Some(ErrorKind::MemoryLimit));
    }

    let three = naive::to_vec(&vec![vec![Empty; 3]]);
    let view: List<List<Empty>> = naive::from_slice(&three).unwrap();
    assert_eq!(view.get(0).unwrap().into_vec(), [Empty, Empty, Empty]);
}

#[test]
fn depth_is_limited_alike_everywhere() {
    for (decoder, limit) in [
        (Decoder::default(), 64),
        (Decoder::new(Limits::new().max_depth(100)), 100),
    ] {
        let too_deep = Some(ErrorKind::DepthLimit);
        for (levels, expected) in [(limit, None), (limit + 1, too_deep), (500_000, too_deep)] {
            let bytes = chain(levels);
            assert_eq!(refusal::<Chain>(decoder, &bytes), expected);
            assert_eq!(refusal::<ChainView>(decoder, &bytes), expected);
            let streamed = decoder.reader::<Chain>(&bytes[..]);
            assert_eq!(streamed.err().map(|error| error.kind()), expected);
        }
    }
}

#[test]
fn memory_is_budgeted_also_for_what_a_view_defers() {
    let bytes = naive::to_vec(&vec![vec![String::new(); 100]]);
    for (base, expected) in [(1000, Some(ErrorKind::MemoryLimit)), (3000, None)] {
        let decoder = Decoder::new(Limits::new().memory(base, 0));
        assert_eq!(refusal::<Vec<Vec<String>>>(decoder, &bytes), expected);
        assert_eq!(refusal::<List<Vec<String>>>(decoder, &bytes), expected);
        assert_eq!(refusal::<List<List<&str>>>(decoder, &bytes), None);
    }
}

#[test]
fn no_fixed_cap_refuses_a_large_value() {
    let bytes = naive::to_vec(&vec![7u8; 100 << 20]);
    let decoded: Vec<u8> = naive::from_slice(&bytes).unwrap();
    assert!(decoded == bytes[8..]);
}
