use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
enum Attribute {
    Absent,
    Int(i32),
    Range { start: i32, end: i32 },
}

// The type's users add no errors of their own.
#[derive(NaiveBuffer)]
struct Layer {
    attributes: Vec<Attribute>,
}

fn main() {}
