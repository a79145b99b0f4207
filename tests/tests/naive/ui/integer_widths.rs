use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer {
    short: i16,
    halves: Vec<u16>,
    len: usize,
    step: isize,
    id: u128,
}

fn main() {}
