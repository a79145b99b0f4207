use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer<'a> {
    size: (i32, i32),
    data: &'a mut [u8],
}

fn main() {}
