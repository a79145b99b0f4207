use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Point {
    #[thrift(id = 1)]
    x: i32,
    #[thrift(id = 1)]
    y: i32,
}

fn main() {}
