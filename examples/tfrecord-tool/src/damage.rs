//! Gets a reader past damage.

use std::io::Read;

use tightwire::tfrecord::{Error, ErrorKind, Reader};

pub struct Damage {
    pub causes: String,
    /// The offset of the next valid header, if there is one.
    pub end: Option<u64>,
}

/// Goes on after `error`. A failure to read is not damage, and is returned as an error.
pub fn pass_damage(reader: &mut Reader<impl Read>, error: Error) -> Result<Damage, Error> {
    let mut causes = error.to_string();
    let end = match error.kind() {
        ErrorKind::Io => return Err(error),
        ErrorKind::BadCompression => None,
        kind => match reader.resync() {
            Ok(end) => end,
            Err(next) if next.kind() == ErrorKind::Io => return Err(next),
            Err(next) if next.kind() == kind => None,
            Err(next) => {
                causes += &format!(", then {next}");
                None
            }
        },
    };
    Ok(Damage { causes, end })
}
