//! TFRecord reading and writing beside the `tfrecord` crate, with checksums on. Files are in the
//! page cache, and a record's length varies from half to one and a half times its case's size.

mod data;
mod gzip;
mod read;
mod write;

use data::{SIZES, Shape};
use harness::Group;

pub fn groups() -> Vec<Group> {
    let plain = SIZES.map(Shape::plain);
    let small_and_large = [plain[0], plain[2]];
    let compressed = [SIZES[0], SIZES[2]].map(Shape::gzip);
    let variants = small_and_large.into_iter().flat_map(read::variants);
    vec![
        Group::new("tfrecord-read", plain.map(read::lend)).target(15.0, 5.0),
        Group::new("tfrecord-write", plain.map(write::to_file)).target(4.0, 3.0),
        Group::new(
            "tfrecord-gzip",
            compressed.into_iter().flat_map(gzip::cases),
        ),
        Group::new(
            "tfrecord-variants",
            variants
                .chain(read::tiny_file())
                .chain(small_and_large.map(write::in_place)),
        ),
    ]
}
