struct A {
  1: i32 a
  1: i32 b
  2: i32 a
}
enum A { X, X }
const i32 C = 1
const i32 C = 2
service S { void f() void f() }
