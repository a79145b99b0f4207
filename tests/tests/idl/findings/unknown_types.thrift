include "parts/shared.thrift"

struct Customer {}
service Shop {}
service Outlet extends Shopp {}
service Kiosk extends Customer {}

struct Order {
  1: Custmer customer = {"no": "second error"}
  2: strng name
  3: float weight
  4: Money price
  5: shared.Mony discount
  6: Shop shop
  7: list<deep.Hidden> hidden
  8: Nothing nothing
}
