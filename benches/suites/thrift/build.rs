use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use tightwire_idl::Builder;

const PARQUET: &str = "../../../runtime/idl/parquet.thrift";

fn main() -> Result<(), Box<dyn Error>> {
    // Without its annotations, the schema gives the default output.
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let parquet = out.join("parquet.thrift");
    let annotated = fs::read_to_string(PARQUET)?;
    let lines = annotated
        .lines()
        .flat_map(|line| line.split("(rust.").next());
    fs::write(&parquet, lines.collect::<Vec<_>>().join("\n"))?;

    let [jaeger, hive, shapes] =
        ["jaeger", "hive", "shapes"].map(|name| PathBuf::from(format!("schemas/{name}.thrift")));
    let all = [&jaeger, &hive, &parquet, &shapes];
    for (name, builder, files) in [
        ("owned", Builder::new(), &all[..]),
        ("borrowed", Builder::new().borrowed(true), &all[..]),
        ("serde", Builder::new().serde(true), &all[..1]),
    ] {
        // `compile` would have Cargo watch the file written above, and so rerun this every time.
        let output = builder.generate(files)?;
        output.write(out.join("tightwire").join(name))?;
    }
    println!("cargo::rerun-if-changed=schemas");
    println!("cargo::rerun-if-changed={PARQUET}");
    Ok(())
}
