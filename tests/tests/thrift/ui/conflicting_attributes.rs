use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Point {
    #[thrift(id = 1, skip)]
    a: i32,
    #[thrift(id = 2, default = Some(1))]
    b: Option<i32>,
}

#[derive(ThriftCompact)]
struct Meters(#[thrift(default)] i32);

fn main() {}
