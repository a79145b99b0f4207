//! Lists that stay in the input.

use std::borrow::Cow;

use tightwire::naive::{self, List, Scalars};
use tightwire::{IntoStatic, NaiveBuffer};

use crate::oracle::{View, node};

#[test]
fn opening_allocates_nothing() {
    let bytes = naive::to_vec(&node(&mut fastrand::Rng::with_seed(6), 4));
    let heap = allocation_counter::measure(|| drop(naive::from_slice::<View>(&bytes).unwrap()));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn numbers_are_read_at_every_alignment() {
    let values: Vec<f64> = (0..50).map(f64::from).collect();
    for padding in 0..8 {
        let mut bytes = vec![0; padding];
        naive::append_to_vec(&values, &mut bytes);
        let scalars: Scalars<f64> = naive::from_slice(&bytes[padding..]).unwrap();
        let list: List<f64> = naive::from_slice(&bytes[padding..]).unwrap();
        assert!(std::ptr::eq(scalars.as_bytes(), &bytes[padding + 8..]));
        assert_eq!((scalars.get(49), scalars.get(50)), (Some(49.0), None));
        assert_eq!((list.get(49), list.get(50)), (Some(49.0), None));
        assert_eq!(list.get(usize::MAX), None);
        assert!(scalars.iter().rev().eq(values.iter().copied().rev()));

        let mut copies = [[0.0; 50]; 2];
        scalars.copy_to_slice(&mut copies[0]);
        list.copy_to_slice(&mut copies[1]);
        assert_eq!(copies, [&values[..]; 2]);
        assert_eq!([scalars.to_vec(), list.into_vec()], [&values[..]; 2]);
    }
}

#[test]
fn raw_bytes_are_numbers_only_if_whole() {
    let halves = Scalars::<i16>::from_bytes(&[1, 0, 0xFE, 0xFF]).unwrap();
    assert_eq!(halves.to_vec(), [1, -2]);
    assert_eq!(Scalars::<f32>::from_bytes(&[0; 6]), None);
}

#[test]
fn a_view_is_edited_and_outlives_its_input() {
    #[derive(Clone, Debug, PartialEq, NaiveBuffer, IntoStatic)]
    struct Names<'a> {
        groups: List<'a, List<'a, Cow<'a, str>>>,
    }
    let bytes = naive::to_vec(&vec![vec!["a"], vec!["b", "c"]]);
    let mut names: Names = naive::from_slice(&bytes).unwrap();
    names.groups.to_mut()[0].to_mut().push("d".into());
    let edited = naive::to_vec(&vec![vec!["a", "d"], vec!["b", "c"]]);
    assert_eq!(naive::to_vec(&names), edited);

    let owned: Names<'static> = names.into_static();
    drop(bytes);
    let sent = std::thread::spawn(move || naive::to_vec(&owned));
    assert_eq!(sent.join().unwrap(), edited);
}
