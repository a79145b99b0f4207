use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer {
    next: Box<Layer>,
}

fn main() {}
