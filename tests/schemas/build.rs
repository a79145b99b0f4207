use tightwire_idl::{Builder, Collections, Error};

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
