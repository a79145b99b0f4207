fn main() -> Result<(), tightwire_idl::Error> {
    tightwire_idl::Builder::new().compile(&["calculator.thrift"])
}
