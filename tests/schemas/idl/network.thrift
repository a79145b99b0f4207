// Everything that NaiveBuffer can hold.

typedef i64 Count (naive.type = "u64")
typedef list<double> Weights (naive.type = "f32")

const i8 OPAQUE = 255 (naive.type = "u8")
const Weights EXTREMES = [1, 0.1, 1e300]
const map<string, list<i32>> UNSENT = {"a": [1]}

enum Kind { DENSE = 1, SPARSE = 5 }

struct Empty {}

struct Layer {
  1: string layerName
  2: required Kind type
  4: Weights weights (rust.lazy)
  5: list<list<Count>> shapes
  6: i32 seed = 4000000000 (naive.type = "u32", rust.box)
  7: list<i8> mask (naive.type = "u8")
  9: list<Layer> layers
}

struct Rest {
  1: bool flag = true
  2: i8 small
  3: i64 large
  4: double exact
  5: double rough = 0.1 (naive.type = "f32")
  6: binary blob
  7: list<string> notes (rust.text = "bytes", rust.list = "vec")
  8: Empty nothing (rust.lazy)
}

struct List { 1: list<List> NaiveBuffer }
