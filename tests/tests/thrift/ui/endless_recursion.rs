use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
struct Chain {
    #[thrift(id = 1)]
    next: Box<Chain>,
}

fn main() {}
