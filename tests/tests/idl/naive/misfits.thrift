typedef map<string, i32> Table

struct Types {
  1: optional i32 maybe
  2: list<i16> shorts
  3: set<i32> unique
  4: Table table
  5: uuid id
}

struct Order {
  2: i32 first
  1: i32 second
}

struct Annotations {
  1: i64 wide (naive.type = "u32")
  2: i32 odd (naive.type = "u16")
  3: i32 misspelt (naive.typ = "u32")
  4: i32 negative = -1 (naive.type = "u32")
}

struct Endless {
  1: Endless next
}

union Either { 1: i32 number }

service Store { void put(1: i32 key) }
