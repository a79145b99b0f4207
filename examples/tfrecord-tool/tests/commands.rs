//! The commands, run as a user runs them.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use tightwire::tfrecord::{Compression, Reader, Writer};

/// A folder with `good`, `good.gz`, and `bad`: a bad payload, a bad length and a cut in six records.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let written = |compression| {
            let mut writer = Writer::with_compression(Vec::new(), compression);
            (0..6).for_each(|number| writer.write_record(&[number; 4]).unwrap());
            writer.finish().unwrap()
        };
        let mut bad = written(Compression::None);
        bad[12] ^= 1;
        bad[40] ^= 1;
        bad.truncate(105);
        let folder = TempDir::new().unwrap();
        for (name, bytes) in [
            ("good", written(Compression::None)),
            ("good.gz", written(Compression::Gzip)),
            ("bad", bad),
        ] {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tfrecord-tool"));
        command.current_dir(&self.0).args(args.split(' '));
        command
    }

    /// The exit status, and standard output followed by standard error.
    fn run(&self, args: &str) -> (i32, String) {
        let output = self.command(args).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn count_prints_the_number_first_or_fails() {
    let folder = Folder::new();
    assert_eq!(folder.run("count good.gz"), (0, "6 good.gz\n".into()));
    assert_eq!(
        folder.run("count bad"),
        (
            1,
            "error: bad: bad payload checksum at offset 0 (record 0)\n".into()
        )
    );
    let input = fs::File::open(folder.0.path().join("good")).unwrap();
    assert_eq!(
        folder
            .command("count -")
            .stdin(input)
            .output()
            .unwrap()
            .stdout,
        b"6 -\n"
    );
}

#[test]
fn verify_names_every_damaged_place_in_every_file() {
    let folder = Folder::new();
    assert_eq!(folder.run("verify good").0, 0);
    let report = "\
bad: bad payload checksum at offset 0 (record 0)
bad: bad length checksum at offset 40 (record 2)
bad: truncated at offset 100 (record 5)
bad: damaged, 3 intact records
good.gz: ok, 6 intact records
";
    assert_eq!(folder.run("verify bad good.gz"), (1, report.into()));
    let (status, text) = folder.run("verify mis\x1bsing good");
    assert!(
        status == 1 && text.starts_with("good: ok") && text.contains("\"mis\\u{1b}sing\""),
        "{text}"
    );
}

#[test]
fn index_writes_whole_or_not_at_all() {
    let folder = Folder::new();
    let text = "0 20\n20 20\n40 20\n60 20\n80 20\n100 20\n";
    assert_eq!(folder.run("index good"), (0, text.into()));
    assert_eq!(folder.run("index good -o out"), (0, String::new()));
    assert_eq!(folder.run("index bad -o out").0, 1);
    assert_eq!(folder.run("index good.gz -o out").0, 1);
    assert_eq!(folder.read("out"), text.as_bytes());
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
}

#[test]
fn salvage_keeps_the_intact_records_and_reports_the_rest() {
    let folder = Folder::new();
    let report = "\
dropped 20 bytes: bad payload checksum at offset 0 (record 0)
dropped 20 bytes: bad length checksum at offset 40 (record 2)
dropped the rest: truncated at offset 100 (record 5)
kept 3 records in out.gz, dropped 3 damaged parts
";
    assert_eq!(folder.run("salvage bad -o out.gz"), (0, report.into()));
    let saved = folder.read("out.gz");
    let records = Reader::with_compression(&saved[..], Compression::Gzip)
        .into_iter()
        .map(Result::unwrap);
    assert_eq!(records.collect::<Vec<_>>(), [[1; 4], [3; 4], [4; 4]]);
}

#[test]
fn the_input_is_never_overwritten() {
    let folder = Folder::new();
    let before = folder.read("good");
    for command in ["salvage", "index"] {
        let refusal = "error: ./good is the input; write to another file\n";
        assert_eq!(
            folder.run(&format!("{command} good -o ./good")),
            (1, refusal.into())
        );
    }
    assert_eq!(folder.read("good"), before);
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let folder = Folder::new();
    for (args, status) in [
        ("index good", 0),
        ("verify good bad", 1),
        ("salvage bad -o out", 0),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = folder
            .command(args)
            .stdout(closed)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(status), Vec::new())
        );
    }
}
