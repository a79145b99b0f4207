use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Record {
    #[thrift(unknown)]
    rest: Vec<u8>,
    #[thrift(unknown, id = 2)]
    more: tightwire::thrift::UnknownFields,
}

fn main() {}
