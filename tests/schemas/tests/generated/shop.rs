use tightwire_schemas::borrowed;
use tightwire_schemas::owned::money::{Currency, Money};
use tightwire_schemas::owned::shop::*;
use wire::thrift::{self, Map, Set, Uuid};
use wire::IntoStatic;

/// An order with every field set.
pub fn order() -> Order {
    Order {
        payment: Some(Payment::Cash(Money::new(250))),
        album: Some(vec![vec![0xab, 0x01], vec![]]),
        counts: Some(Map::from([("tea".into(), 2)])),
        history: Some(Set::from([Status::NEW, Status(99)])),
        odd: Some(Map::from([(f64::NEG_INFINITY, Set::from([vec![0xff]]))])),
        remark: Some(b"caf\xe9".to_vec().into()),
        readings: Some(vec![Reading::new(1, -0.0)]),
        totals: Some(vec![i64::MIN]),
        blobs: Some(Map::from([(7, vec![0x10])])),
        kilos: Some(Box::new(1.5)),
        ..Order::new(Uuid([0x11; 16]), Customer::new("Ada".into()))
    }
}

#[test]
fn enums_have_names_both_ways_and_keep_other_values() {
    assert_eq!(Status::SHIPPED, Status(6));
    assert_eq!(Status::SETTLED.name(), Some("PAID"));
    assert_eq!(Status::from_name("SETTLED"), Some(Status::PAID));
    assert_eq!((Status::from_name("new"), Status(99).name()), (None, None));
    assert_eq!(
        format!("{0:?} {0} {1:?} {1}", Status::NEW, Status(99)),
        "NEW NEW Status(99) 99"
    );
    assert_eq!(Currency::values(), [Currency::EUR, Currency::USD]);
    assert_eq!(
        (Status::default(), Currency::default()),
        (Status::NEW, Currency::EUR)
    );
    assert_eq!(i32::from(Status::from(6)), 6);
}

#[test]
fn an_optional_field_stays_absent_and_its_accessor_applies_the_default() {
    let mut customer = Customer::new("Ada".into());
    assert_eq!(customer.newsletter, None);
    assert!(customer.newsletter_or_default());
    assert_eq!(
        (customer.language_or_default(), customer.token_or_default()),
        ("en", &b"\t"[..])
    );
    assert_eq!(customer.sizes_or_default(), [38, 40]);
    (customer.newsletter, customer.language, customer.sizes) =
        (Some(false), Some("fr".into()), Some(vec![]));
    assert!(!customer.newsletter_or_default() && customer.sizes_or_default().is_empty());
    assert_eq!(customer.language_or_default(), "fr");
    assert_eq!(Payment::default(), Payment::Points(0.5));
}

#[test]
fn errors_use_the_names_of_the_schema() {
    let error = thrift::from_slice::<Payment>(&[0x18, 1, 0xff, 0]).unwrap_err();
    assert_eq!(error.path(), "Payment.cardNumber");
}

#[test]
fn an_exception_is_an_error() {
    let error: Box<dyn std::error::Error> = Box::new(OutOfStock {
        left: Some(0),
        ..OutOfStock::new("tea".into())
    });
    assert_eq!(error.to_string(), r#"OutOfStock, item: "tea", left: 0"#);
}

#[test]
fn a_function_has_arguments_and_a_result() {
    assert_eq!((Shop::PLACE_ORDER, Base::PING), ("placeOrder", "ping"));
    assert_eq!(
        thrift::to_vec(&ShopPlaceOrderArgs::new(true)).unwrap(),
        [0x21, 0]
    );
    // The exception took the name `success`, and the return value is still field 0.
    let result = ShopPlaceOrderResult {
        success_2: Some(Money::new(1)),
        ..Default::default()
    };
    assert_eq!(thrift::to_vec(&result).unwrap()[..2], [0x0c, 0]);
    assert_eq!(thrift::to_vec(&ShopCloseResult::default()).unwrap(), [0]);
}

#[test]
fn a_borrowed_value_points_into_the_input_and_can_outlive_it() {
    let bytes = thrift::to_vec(&order()).unwrap();
    let kept = {
        let input = bytes.clone();
        let order: borrowed::shop::Order = thrift::from_slice(&input).unwrap();
        assert!(input
            .as_ptr_range()
            .contains(&order.customer.get().name.as_ptr()));
        assert_eq!(order.readings.as_ref().unwrap().get(0).unwrap().at, 1);
        order.into_static()
    };
    assert_eq!(thrift::to_vec(&kept).unwrap(), bytes);
}
