use tightwire::ThriftCompact;

#[derive(ThriftCompact)]
union Bits {
    integer: i64,
    real: f64,
}

fn main() {}
