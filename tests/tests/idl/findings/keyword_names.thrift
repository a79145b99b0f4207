struct list {}
struct a.b {}
struct C { 1: void c }
