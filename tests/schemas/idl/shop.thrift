include "money.thrift"

namespace * shop

enum Status { NEW, PAID = 5, SHIPPED, SETTLED = 5 }

typedef binary Photo
typedef list<Photo> Album

struct Customer {
  1: required string name
  2: optional bool newsletter = true
  3: optional string language = "en"
  4: optional binary token = "\t"
  5: optional list<i16> sizes = [38, 40]
}

struct Reading {
  1: required i32 at
  2: required double value
}

union Payment {
  1: string cardNumber
  2: money.Money cash
  3: double points = 0.5
}

struct Order {
  1: required uuid id
  2: required Customer customer
  3: Status status = Status.PAID
  4: optional Payment payment
  5: optional Album album
  6: optional map<string, i32> counts
  7: optional set<Status> history
  8: optional map<double, set<binary>> odd
  9: optional string remark (rust.text = "bytes")
  10: optional list<Reading> readings (rust.list = "indexed")
  11: optional list<i64> totals (rust.list = "vec")
  12: optional map<i32, binary> blobs (rust.lazy)
  13: optional double weight (rust.box, rust.name = "kilos")
}

exception OutOfStock {
  1: required string item
  2: optional i32 left
  3: optional string hint
}

service Base {
  oneway void ping()
}

service Shop extends Base {
  /** Takes an order. */
  money.Money placeOrder(1: Order order, 2: required bool gift) throws (1: OutOfStock success)
  void close()
}
