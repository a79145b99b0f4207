fn main() -> Result<(), tightwire_idl::Error> {
    tightwire_idl::Builder::new()
        .borrowed(true)
        .compile(&["footer.thrift"])
}
