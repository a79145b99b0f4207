//! Searching for the next record after damage.

use tightwire::tfrecord::Reader;

use crate::support::*;

fn salvaged(file: &[u8]) -> Vec<Vec<u8>> {
    let [whole, trickled] = [file.len(), 1].map(|most| {
        let (mut reader, mut records) = (Reader::new(Trickle::new(file, most)), Vec::new());
        while drain(&mut reader, &mut records).is_some() && reader.resync().unwrap().is_some() {}
        records
    });
    assert!(whole == trickled);
    whole
}

#[test]
fn a_flipped_bit_costs_only_its_record() {
    for record in 0..3 {
        for bit in OFFSETS[record] * 8..OFFSETS[record + 1] * 8 {
            let (mut file, mut expected) = (plain(&THREE), THREE.to_vec());
            file[bit / 8] ^= 1 << (bit % 8);
            expected.remove(record);
            assert_eq!(salvaged(&file), expected);
        }
    }
}

#[test]
fn records_appended_to_a_cut_file_are_found() {
    let cut_file = plain(&[[7; 120]]);
    for (cut, copies) in (1..cut_file.len()).flat_map(|cut| [(cut, 1), (cut, 3)]) {
        let appended = THREE.repeat(copies);
        let file = [&cut_file[..cut], &plain(&appended)].concat();
        // If the cut record's declared end is a record's end too, those before it look nested.
        let ends_with =
            |&count: &usize| cut >= 12 && cut + plain(&appended[..count]).len() == cut_file.len();
        let nested = (0..=appended.len()).find(ends_with).unwrap_or(0);
        assert_eq!(salvaged(&file), appended[nested..], "cut at {cut}");
    }
}

#[test]
fn a_whole_record_with_a_bad_payload_is_not_searched() {
    let mut nesting = plain(&[plain(&THREE)]);
    *nesting.last_mut().unwrap() ^= 1;
    assert_eq!(salvaged(&[&nesting[..], &hi(), &nesting].concat()), [b"hi"]);
}

#[test]
fn a_search_goes_on_as_the_file_grows() {
    let hi = hi();
    let mut reader = Reader::new(growing(&[&[0; 300_000], &hi[..11]].concat()));
    reader.next_record().unwrap_err();
    assert_eq!(reader.resync().unwrap(), None);
    assert_eq!(reader.next_record().unwrap(), None);
    reader.get_mut().extend(&hi[11..]);
    assert_eq!(reader.peek_len().unwrap(), Some(2));
    assert_eq!((reader.record_number(), reader.offset()), (1, 300_000));
}

#[test]
fn overlapping_false_headers_are_not_each_checksummed() {
    let file = header(60_001).repeat(50_000);
    let (mut reader, mut checksummed) = (Reader::new(&file[..]), 0);
    while let Err(error) = reader.next_record() {
        checksummed += usize::from(error.kind() == tightwire::tfrecord::ErrorKind::BadPayload);
        reader.resync().unwrap();
    }
    assert!(
        (1..=2 * file.len() / 60_000).contains(&checksummed),
        "{checksummed}"
    );
}
