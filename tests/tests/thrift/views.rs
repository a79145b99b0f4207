//! `List`, `LazyList` and `Lazy`.

use tightwire::thrift::{self, Lazy, LazyList, List};

use crate::{One, assert_encodes, bytes, decode, one, round_trip};

/// Two structs, the first with a long header and a padded varint.
const IRREGULAR: &str = "2c 05 02 82 00 00 15 04 00";

#[test]
fn a_view_is_copied_until_it_is_edited() {
    let mut list: List<One<i32>> = round_trip(IRREGULAR);
    let mut indexed: LazyList<One<i32>> = round_trip(IRREGULAR);
    let mut lazy: Lazy<Vec<One<i32>>> = round_trip(IRREGULAR);
    assert_eq!(list, List::from([one(1), one(2)]));
    assert_eq!(format!("{indexed:?}"), format!("{lazy:?}"));
    list.to_mut().pop();
    indexed.to_mut().pop();
    lazy.to_mut().pop();
    assert_encodes(&list, "1c 15 02 00");
    assert_encodes(&indexed, "1c 15 02 00");
    assert_encodes(&lazy, "1c 15 02 00");
    assert_eq!((indexed.get(0), indexed.get(1)), (Some(one(1)), None));
}

#[test]
fn every_way_to_read_a_list_agrees() {
    let values: Vec<_> = (0..3000_i64).map(|n| one(n * n * n)).collect();
    let input = thrift::to_vec(&values).unwrap();
    for list in [
        thrift::from_slice::<LazyList<One<i64>>>(&input).unwrap(),
        values.clone().into(),
    ] {
        let mut lent = Vec::new();
        list.for_each(|value| lent.push(value.clone()));
        assert_eq!(lent, values);
        assert_eq!((list.len(), list.iter().len()), (3000, 3000));
        assert_eq!(Vec::from_iter(&list), values);
        assert_eq!(
            (0..=3000)
                .map_while(|index| list.get(index))
                .collect::<Vec<_>>(),
            values
        );
        assert_eq!(List::get(&list, 77), Some(values[77].clone()));
        assert_eq!(
            list.try_for_each(|value| if value.value < 8 {
                Ok(())
            } else {
                Err(value.value)
            }),
            Err(8)
        );
        assert_eq!(list.into_vec(), values);
    }
}

#[test]
fn a_view_allocates_nothing() {
    let input = bytes(IRREGULAR);
    let allocated = allocation_counter::measure(|| {
        let list: List<One<i32>> = thrift::from_slice(input).unwrap();
        assert_eq!(list.iter().map(|one| one.value).sum::<i32>(), 3);
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn a_lazy_scalar_keeps_what_its_header_said() {
    assert!(round_trip::<One<Lazy<bool>>>("11 00").value.get());
    assert_encodes(&decode::<One<Lazy<i64>>>("13 ff 00").unwrap(), "16 01 00");
}
