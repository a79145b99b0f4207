struct S { 40000: i32 a }
enum E { A = 2147483647, B, C = -2147483649 }
