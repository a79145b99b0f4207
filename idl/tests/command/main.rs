//! The `tightwire` command, run as a user would run it.

mod compat;
mod corpus;
mod json;
mod naive;
mod schemas;

use std::io::Write;
use std::process::{Command, Stdio};

/// A folder to run the command in.
struct Shell(tempfile::TempDir);

struct Ran {
    status: i32,
    stdout: Vec<u8>,
    stderr: String,
}

impl Shell {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tightwire"));
        command
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .env("NO_COLOR", "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str, stdin: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(line), stdin.as_ref())
    }
}

impl Ran {
    fn of(command: &mut Command, stdin: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        // The command may fail before it reads.
        let _ = child.stdin.take().unwrap().write_all(stdin);
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: output.stdout,
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    fn bytes(self) -> Vec<u8> {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    fn text(self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    #[track_caller]
    fn json(self) -> serde_json::Value {
        serde_json::from_slice(&self.bytes()).unwrap()
    }

    #[track_caller]
    fn fails(self, status: i32, message: &str) {
        assert!(self.stderr.contains(message), "{}", self.stderr);
        assert_eq!(
            (self.status, self.stdout.len()),
            (status, 0),
            "{}",
            self.stderr
        );
    }
}
