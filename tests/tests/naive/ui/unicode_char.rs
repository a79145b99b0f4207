use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer {
    letter: char,
}

fn main() {}
