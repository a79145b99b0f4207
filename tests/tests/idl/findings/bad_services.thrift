struct Plain {}
exception Oops {}
service A extends B {}
service B extends A {
  void f() throws (1: Plain plain)
  oneway void g() throws (1: Oops oops)
  oneway i32 h()
}
