use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer {
    #[naive(id = 1)]
    first: i32,
    #[naive(default = 3)]
    second: i32,
}

#[derive(NaiveBuffer)]
enum Kind {
    Known,
    #[naive(unknown)]
    Other(u8),
}

fn main() {}
