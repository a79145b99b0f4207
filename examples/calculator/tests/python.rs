use std::env::var_os;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
#[ignore = "needs Apache's compiler and its Python library"]
fn a_python_client_gets_replies_and_exceptions() {
    let generated = tempfile::tempdir().unwrap();
    let mut compiler = Command::new(var_os("TIGHTWIRE_THRIFT").unwrap_or("thrift".into()));
    compiler
        .args(["--gen", "py", "-out"])
        .arg(generated.path())
        .arg("calculator.thrift");
    assert!(
        compiler
            .status()
            .expect("set TIGHTWIRE_THRIFT to Apache's compiler")
            .success()
    );
    let mut client = Command::new(var_os("TIGHTWIRE_PYTHON").expect("set TIGHTWIRE_PYTHON"));
    client
        .arg("tests/client.py")
        .env("PYTHONPATH", generated.path())
        .stderr(Stdio::inherit());

    let mut server = Command::new(env!("CARGO_BIN_EXE_calculator"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let address = lines.next().unwrap();
    let output = client.arg(address.rsplit(':').next().unwrap()).output();
    server.kill().unwrap();
    server.wait().unwrap();

    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert_eq!(
        Vec::from_iter(printed.lines()),
        ["-1073741824", "1 / 0 is no i64", "7", "1"]
    );
    assert_eq!(Vec::from_iter(lines), ["\"héllo\""]);
}
