use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
#[repr(i64)]
enum Level {
    Huge = 2147483648,
    #[thrift(unknown)]
    Other(i64),
    #[thrift(unknown)]
    Another(i32),
}

#[derive(ThriftCompact)]
enum Never {}

fn main() {}
