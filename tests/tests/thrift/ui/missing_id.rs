use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Point {
    #[thrift(id = 1)]
    x: i32,
    y: i32,
    z: i32,
}

// Using the type adds no errors of its own.
fn encode(point: &Point) -> Vec<u8> {
    tightwire::thrift::to_vec(point).unwrap()
}

fn main() {}
