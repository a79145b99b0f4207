const i32 A = B
const i32 B = A
struct N { 1: N next = {} }
