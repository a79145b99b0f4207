use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
enum Shape {
    #[thrift(id = 1)]
    Pair(i32, i32),
    #[thrift(id = 2)]
    Named { radius: f64 },
    NoId(i32),
    Misplaced(#[thrift(id = 4)] i32),
    #[thrift(unknown)]
    Other,
}

fn main() {}
