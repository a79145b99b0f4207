use std::collections::{BTreeMap, BTreeSet, HashMap};

use tightwire_schemas::{borrowed, hashed, lean, owned};
use wire::thrift;

use crate::shop::order;

#[test]
fn unknown_fields_are_kept_unless_dropped() {
    let bytes = [0x15, 2, 0x85, 6, 0];
    let kept: owned::awkward::P = thrift::from_slice(&bytes).unwrap();
    assert_eq!(thrift::to_vec(&kept).unwrap(), bytes);
    let dropped: lean::awkward::P = thrift::from_slice(&bytes).unwrap();
    let copies = [dropped; 2];
    assert_eq!(copies[1], lean::awkward::P { x: 1, y: None });
}

#[test]
fn std_collections_are_used_where_the_key_allows() {
    let bytes = thrift::to_vec(&order()).unwrap();
    let lean: lean::shop::Order = thrift::from_slice(&bytes).unwrap();
    assert_eq!(lean.counts, Some(BTreeMap::from([("tea".into(), 2)])));
    assert_eq!(
        lean.odd,
        Some(thrift::Map::from([(
            f64::NEG_INFINITY,
            BTreeSet::from([vec![0xff]])
        )]))
    );
    let hashed: hashed::shop::Order = thrift::from_slice(&bytes).unwrap();
    assert_eq!(hashed.counts, Some(HashMap::from([("tea".into(), 2)])));
}

#[test]
fn options_reach_what_their_paths_select() {
    use hashed::shop::{Customer, Order, Payment, Reading, Status};

    let bytes = thrift::to_vec(&order()).unwrap();
    let order: Order = thrift::from_slice(&bytes).unwrap();
    assert_eq!(
        order.payment,
        Some(Payment::Cash(borrowed::money::Money::new(250)))
    );
    assert_eq!(
        order.customer,
        Box::<Customer>::new(serde_json::from_str(r#"{"called": "Ada"}"#).unwrap())
    );
    assert!(Reading::new(1, 0.5) < Reading::new(1, 0.75));
    assert_eq!(align_of::<Status>(), 16);
}
