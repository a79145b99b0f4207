use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Sample<'a> {
    #[thrift(id = 1)]
    byte: u8,
    #[thrift(id = 2)]
    single: Option<f32>,
    #[thrift(id = 3)]
    counts: Vec<u64>,
    #[thrift(id = 4)]
    letter: char,
    #[thrift(id = 5)]
    pair: (i32, i32),
    #[thrift(id = 6)]
    gaps: Vec<Option<i32>>,
    #[thrift(id = 7)]
    buffer: &'a mut [u8],
}

fn main() {}
