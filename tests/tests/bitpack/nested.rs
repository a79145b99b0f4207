//! Assembly of lists from levels.

use fastrand::Rng;
use tightwire::bitpack::ErrorKind;
use tightwire::bitpack::nested::Assembler;
use tightwire::bitpack::nested::Repetition::{self, *};

use crate::guard::Arena;
use crate::{batches, on_each_backend, reference};

/// Random levels that make sense for `path`.
fn levels(rng: &mut Rng, path: &[Repetition], len: usize) -> (Vec<i16>, Vec<i16>) {
    let fields: Vec<_> = path.iter().filter(|&&field| field != Required).collect();
    let lists: Vec<_> = (1..=fields.len())
        .filter(|&level| *fields[level - 1] == Repeated)
        .collect();
    let mut open = 0;
    let pair = |_| {
        let repetition = rng.usize(..=open).max(rng.usize(..=open));
        let least = repetition.checked_sub(1).map_or(0, |list| lists[list]);
        let definition = if rng.bool() {
            fields.len()
        } else {
            rng.usize(least..=fields.len())
        };
        open = lists.iter().filter(|&&level| level <= definition).count();
        (repetition as i16, definition as i16)
    };
    (0..len).map(pair).unzip()
}

#[test]
fn any_schema_in_any_batches_equals_the_reference() {
    let (mut repetitions, mut definitions) = (Arena::default(), Arena::default());
    on_each_backend(|rng| {
        for round in 0..60 {
            let path: Vec<_> = (0..1 + round % 9)
                .map(|_| [Required, Optional, Repeated][rng.usize(..3)])
                .collect();
            let mut assembler = Assembler::new(&path);
            for len in [rng.usize(..600), rng.usize(..9)] {
                assembler.clear();
                let (repetition, definition) = levels(rng, &path, len);
                let max = assembler.max_definition() as i16;
                for (range, _) in batches(rng, len) {
                    let definition = definitions.end(&definition[range.clone()]);
                    let values = definition.iter().filter(|&&level| level == max).count();
                    assert_eq!(
                        assembler.push(repetitions.end(&repetition[range]), definition),
                        Ok(values)
                    );
                }
                let expected = reference::assemble(&path, &repetition, &definition).unwrap();
                assert_eq!(assembler.layers().len(), expected.len());
                for (layer, (valid, offsets)) in assembler.layers().iter().zip(expected) {
                    let nulls = valid.iter().filter(|&&valid| !valid).count();
                    assert_eq!(
                        (layer.len, layer.null_count, &layer.offsets),
                        (valid.len(), nulls, &offsets)
                    );
                    assert_eq!(layer.validity, reference::bitmap(valid));
                }
            }
        }
    });
}

#[test]
fn a_flat_column_needs_no_repetition_levels() {
    let mut assembler = Assembler::new(&[Optional]);
    assert_eq!(assembler.push(&[], &[1, 0, 1]), Ok(2));
    assert_eq!(assembler.into_layers()[0].validity, [0b101]);
}

#[test]
fn bad_levels_add_nothing() {
    on_each_backend(|_| {
        let mut assembler = Assembler::new(&[Optional, Repeated, Optional]);
        assert_eq!(
            assembler.push(&[1], &[3]).unwrap_err().kind(),
            ErrorKind::NoListToContinue
        );
        assembler.push(&[0, 0], &[3, 1]).unwrap();
        let before = assembler.layers().to_vec();
        for (repetition, definition, kind, index) in [
            (&[0][..], &[3, 3][..], ErrorKind::UnpairedLevels, 1),
            (&[0, 2], &[3, 3], ErrorKind::LevelOutOfRange, 1),
            (&[0, 0], &[3, 4], ErrorKind::LevelOutOfRange, 1),
            (&[0, 0], &[-1, 3], ErrorKind::LevelOutOfRange, 0),
            (&[1], &[3], ErrorKind::NoListToContinue, 0),
            (&[0, 1], &[0, 3], ErrorKind::NoListToContinue, 1),
            (&[0, 1], &[3, 1], ErrorKind::NoListToContinue, 1),
        ] {
            let error = assembler.push(repetition, definition).unwrap_err();
            assert_eq!((error.kind(), error.offset()), (kind, index));
            assert_eq!(assembler.layers(), before);
        }
    });
}
