typedef B A
typedef list<A> B
typedef C C
struct S { 1: A a = [] }
