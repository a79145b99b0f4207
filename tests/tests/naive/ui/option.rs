use tightwire::NaiveBuffer;

#[derive(NaiveBuffer)]
struct Layer {
    bias: Option<f32>,
    scales: Vec<Option<f32>>,
}

fn main() {}
