use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Point {
    #[thrift(id = 32768)]
    x: i32,
    #[thrift(id = -32769)]
    y: i32,
    #[thrift(id = "3")]
    z: i32,
}

fn main() {}
