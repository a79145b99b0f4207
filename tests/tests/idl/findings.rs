//! Each schema in `findings/` has its errors or warnings beside it.

use std::path::Path;

use tightwire_idl::Builder;

use crate::support::is_current;

#[test]
fn messages_match_their_snapshots() {
    let entries = Path::new("tests/idl/findings").read_dir().unwrap();
    let schemas = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "thrift"));
    let mut stale = Vec::new();
    for schema in schemas {
        let report = match Builder::new().generate(&[&schema]) {
            Ok(output) => output.warnings().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(!report.is_empty(), "{} has no finding", schema.display());
        if !is_current(&schema.with_extension("stderr"), &format!("{report}\n")) {
            stale.push(report);
        }
    }
    assert!(
        stale.is_empty(),
        "if these are right, set TIGHTWIRE_BLESS=1:\n\n{}",
        stale.join("\n\n")
    );
}
