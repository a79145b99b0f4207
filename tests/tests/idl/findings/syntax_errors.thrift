struct Order {
  1: i32
  2: string name
  3 bool paid
  4: list<i32 items
  5: i64 total = ,
}

strcut Item {}

enum Color { RED = one }

service Shop {
  void buy(1: i32)
  void sell(1: i32 id) throws 1: Oops oops
}
