struct S {i32 a, i32 b, 0: i32 c, -9: i32 d}
