use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
#[thrift(rename_all = "camelCase")]
struct Point {
    #[thrift(tag = 1)]
    x: i32,
    #[thrift(id = 2, optional)]
    y: i32,
}

fn main() {}
