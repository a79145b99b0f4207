struct S {
  1: i32 a (rust.lazy)
  2: list<i32> b (rust.list = "array")
  3: i32 c (rust.text = "bytes")
  4: i32 d (rust.boxx)
  5: i32 e (rust.name = "1st")
} (rust.box, rust.name = "lower")
