//! `List`, `LazyList` and `Lazy`.

use std::borrow::Cow;

use tightwire::thrift::{self, Detachable, Lazy, LazyList, List};
use tightwire::{IntoStatic, ThriftCompact};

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
    let stop_at_8 = |value: &One<i64>| match value.value {
        ..8 => Ok(()),
        number => Err(number),
    };
    macro_rules! check {
        ($list:expr) => {
            let list = $list;
            let mut lent = Vec::new();
            list.for_each(|value| lent.push(value.clone()));
            assert_eq!(lent, values);
            assert_eq!((list.len(), list.iter().len()), (3000, 3000));
            assert_eq!(Vec::from_iter(&list), values);
            let got = [0, 77, 2999, 3000].map(|index| list.get(index));
            assert_eq!(got, [0, 77, 2999, 3000].map(|at| values.get(at).cloned()));
            assert_eq!(list.try_for_each(stop_at_8), Err(8));
            let mut taken = list.clone().into_iter();
            assert_eq!((taken.nth(77), taken.len()), (got[1].clone(), 2922));
            assert_eq!((taken.nth(2922), taken.len()), (None, 0));
            assert_eq!(list, values.clone().into());
            assert_eq!(list.into_vec(), values);
        };
    }
    let indexed: LazyList<One<i64>> = thrift::from_slice(&input).unwrap();
    for list in [
        indexed.clone(),
        indexed.into_static(),
        values.clone().into(),
    ] {
        let lent = (0..).map_while(|index| list.with(index, One::clone));
        assert_eq!(Vec::from_iter(lent), values);
        let got = (0..=3000).map_while(|index| list.get(index));
        assert_eq!(Vec::from_iter(got), values);
        check!(list);
    }
    let plain: List<One<i64>> = thrift::from_slice(&input).unwrap();
    for list in [plain, values.clone().into()] {
        check!(list);
    }
}

#[derive(Clone, Debug, PartialEq, ThriftCompact, IntoStatic)]
struct Shelf<'a> {
    #[thrift(id = 1)]
    books: LazyList<'a, One<Cow<'a, str>>>,
    #[thrift(id = 2)]
    label: Lazy<'a, Cow<'a, str>>,
}

/// The books `a`, with a long header, and `b`; the label `c`.
const SHELF: &str = "19 2c 08 02 01 61 00 18 01 62 00 18 01 63 00";

fn static_shelf() -> Shelf<'static> {
    let mut input = bytes(SHELF).to_vec();
    let shelf = thrift::from_slice::<Shelf>(&input).unwrap().into_static();
    input.fill(0);
    shelf
}

#[test]
fn a_static_lazy_field_is_copied_until_it_is_edited() {
    let mut shelf = static_shelf().into_static();
    assert_encodes(&shelf, SHELF);
    assert_eq!(shelf, decode(SHELF).unwrap());
    shelf.books.to_mut().pop();
    shelf.label.to_mut().to_mut().push('d');
    assert_encodes(&shelf.into_static(), "19 1c 18 01 61 00 18 02 63 64 00");
}

#[test]
fn a_static_lazy_field_lends_its_bytes() {
    let shelf = static_shelf();
    let allocated = allocation_counter::measure(|| {
        assert!(shelf.books.iter().map(|book| book.value).eq(["a", "b"]));
        shelf.books.for_each(|book| assert_eq!(book.value.len(), 1));
        assert_eq!(shelf.books.with(1, |book| book.value == "b"), Some(true));
        assert!(shelf.label.with(|label| label == "c"));
    });
    assert_eq!(allocated.count_total, 0);
}

#[test]
fn what_is_taken_from_a_static_lazy_field_outlives_it() {
    let got = static_shelf().books.get(1).unwrap().value;
    let taken = static_shelf().books.into_iter().next().unwrap().value;
    let label = static_shelf().label.get();
    let sent = std::thread::spawn(move || [taken, got, label]);
    assert_eq!(sent.join().unwrap(), ["a", "b", "c"]);
}

#[test]
fn generic_code_makes_a_lazy_list_static() {
    #[derive(IntoStatic)]
    struct Holder<'a, T: Detachable>(LazyList<'a, T>);

    // The elements are `i16` on the wire, which only the list's header says.
    let holder = Holder(decode::<LazyList<i64>>("24 02 d7 04").unwrap());
    assert_eq!(holder.into_static().0.into_vec(), [1, -300]);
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
