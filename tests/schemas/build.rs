use tightwire_idl::{Builder, Collections, Error, Format};

fn main() -> Result<(), Error> {
    let all = [
        "idl/awkward.thrift",
        "idl/comments.thrift",
        "idl/shop.thrift",
    ];
    let named = |name| Builder::new().runtime_path("::wire").quiet(true).name(name);

    named("owned").serde(true).compile(&all)?;
    named("borrowed")
        .borrowed(true)
        .serde_feature("json")
        .lazy("Order.customer")
        .compile(&all)?;
    named("lean")
        .unknown_fields(false)
        .collections(Collections::BTree)
        .serde_feature("json")
        .compile(&all)?;
    for (name, format, borrowed) in [
        ("naive_owned", Format::NaiveBuffer, false),
        ("naive_borrowed", Format::NaiveBuffer, true),
        ("both", Format::Both, false),
        ("both_borrowed", Format::Both, true),
    ] {
        let builder = named(name).format(format).borrowed(borrowed).serde(true);
        builder.compile(&["idl/network.thrift"])?;
    }
    named("hashed")
        .borrowed(true)
        .serde(true)
        .collections(Collections::Hash)
        .extern_path("money", "crate::borrowed::money")
        .boxed("shop.Order.customer")
        .derive("Reading", "PartialOrd, Clone")
        .type_attribute("Status", "#[repr(align(16))]")
        .field_attribute("Customer.name", "#[serde(alias = \"called\")]")
        .compile(&["idl/shop.thrift"])
}
