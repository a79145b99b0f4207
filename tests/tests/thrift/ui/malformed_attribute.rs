use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
#[thrift(id = 1)]
struct Point {
    #[thrift(1)]
    a: i32,
    #[thrift(id)]
    b: i32,
    #[thrift(id = 3, id = 4)]
    c: i32,
    #[thrift(id = 5, with = "Codec")]
    d: i32,
    #[thrift(skip = true)]
    e: i32,
    #[thrift]
    f: i32,
}

fn main() {}
