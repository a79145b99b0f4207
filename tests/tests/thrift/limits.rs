//! Depth and memory.

use tightwire::thrift::{self, Decode, Decoder, Lazy, Value};
use tightwire::{ErrorKind, Limits, ThriftCompact};

#[derive(ThriftCompact)]
struct Chain {
    #[thrift(id = 1)]
    _next: Option<Box<Chain>>,
}

#[derive(ThriftCompact)]
struct Nest(Vec<Nest>);

#[derive(ThriftCompact)]
struct Empty;

#[derive(ThriftCompact)]
struct Large {
    #[thrift(id = 1)]
    _bytes: Option<[u8; 4000]>,
}

fn kind<'a, T: Decode<'a>>(decoder: Decoder, input: &'a [u8]) -> Option<ErrorKind> {
    decoder.slice::<T>(input).err().map(|error| error.kind())
}

fn chain(levels: usize) -> Vec<u8> {
    [vec![0x1c; levels - 1], vec![0; levels]].concat()
}

#[test]
fn depth_is_limited_however_it_is_read() {
    let (default, raised) = (
        Decoder::default(),
        Decoder::new(Limits::new().max_depth(65)),
    );
    let too_deep = Some(ErrorKind::DepthLimit);
    for (decoder, levels, expected) in [
        (default, 64, None),
        (default, 65, too_deep),
        (raised, 65, None),
        (raised, 1 << 20, too_deep),
    ] {
        let input = &chain(levels)[..];
        assert_eq!(kind::<Chain>(decoder, input), expected);
        assert_eq!(kind::<Lazy<Chain>>(decoder, input), expected);
        assert_eq!(kind::<Empty>(decoder, input), expected);
        assert_eq!(kind::<Value>(decoder, input), expected);
        assert_eq!(
            decoder
                .reader::<Empty>(input)
                .err()
                .map(|error| error.kind()),
            expected
        );
    }
    let error = thrift::from_slice::<Empty>(&chain(65)).err().unwrap();
    assert!(
        error
            .message()
            .contains("more than 64 levels deep; raise `Limits::max_depth`")
    );
}

#[test]
fn containers_alone_cannot_nest_without_end() {
    let lists = vec![0x19; 1 << 20];
    let maps = [&[0x1b][..], &[0x01, 0xbb].repeat(1 << 20)].concat();
    assert_eq!(
        kind::<Nest>(Decoder::default(), &lists),
        Some(ErrorKind::DepthLimit)
    );
    for input in [&lists, &maps] {
        assert_eq!(
            kind::<Empty>(Decoder::default(), input),
            Some(ErrorKind::DepthLimit)
        );
        assert_eq!(
            kind::<Value>(Decoder::default(), input),
            Some(ErrorKind::DepthLimit)
        );
    }
}

#[test]
fn one_byte_cannot_claim_memory_without_bound() {
    let input = thrift::to_vec(&Vec::from_iter((0..1000).map(|_| Empty))).unwrap();
    let tight = Decoder::new(Limits::new().memory(1 << 20, 16));
    assert_eq!(kind::<Vec<Large>>(Decoder::default(), &input), None);
    let allocated = allocation_counter::measure(|| {
        assert_eq!(
            kind::<Vec<Large>>(tight, &input),
            Some(ErrorKind::MemoryLimit)
        );
        assert_eq!(
            kind::<Vec<Box<Large>>>(tight, &input),
            Some(ErrorKind::MemoryLimit)
        );
        assert_eq!(
            kind::<Lazy<Vec<Large>>>(tight, &input),
            Some(ErrorKind::MemoryLimit)
        );
    });
    assert!(allocated.bytes_max < 4 << 20);
}

#[test]
fn a_list_that_cannot_fit_is_refused_before_it_is_built() {
    let input = thrift::to_vec(&Vec::from_iter((0..100_000).map(|_| Empty))).unwrap();
    let allocated = allocation_counter::measure(|| {
        assert_eq!(
            kind::<Vec<Large>>(Decoder::default(), &input),
            Some(ErrorKind::MemoryLimit)
        );
        let unfinished = [&input[..input.len() - 1], &[0x15]].concat();
        assert_eq!(
            kind::<Vec<Large>>(Decoder::default(), &unfinished),
            Some(ErrorKind::EndsEarly)
        );
    });
    assert!(allocated.bytes_max < 2 * input.len() as u64);
}

#[test]
fn a_count_is_checked_before_anything_is_allocated() {
    let allocated = allocation_counter::measure(|| {
        let input = [0xfc, 0xff, 0xff, 0xff, 0xff, 0x07, 0x00];
        assert_eq!(
            kind::<Vec<Large>>(Decoder::default(), &input),
            Some(ErrorKind::EndsEarly)
        );
        let error = thrift::from_reader::<Vec<u8>>(&input[1..]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::EndsEarly);
    });
    assert!(allocated.bytes_max < 20_000);
}

#[test]
fn the_densest_valid_lists_pass_the_defaults() {
    let input = thrift::to_vec(&vec![""; 4 << 20]).unwrap();
    assert_eq!(
        thrift::from_slice::<Vec<String>>(&input).unwrap().len(),
        4 << 20
    );
}
