enum A { X }
enum B { X }
struct P { 1: required i32 x }
const bool TWO = 2
const A MIXED = B.X
const P PARTIAL = {}
