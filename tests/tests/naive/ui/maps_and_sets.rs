use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer {
    attributes: std::collections::HashMap<String, i32>,
    ordered: std::collections::BTreeMap<String, i32>,
    tags: std::collections::BTreeSet<String>,
}

fn main() {}
