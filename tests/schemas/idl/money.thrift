enum Currency { EUR = 978, USD = 840 }

struct Money {
  1: required i64 cents
  2: Currency currency = Currency.EUR
  3: optional string note
}
