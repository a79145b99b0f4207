//! Prints the columns and row groups of a Parquet file: the one given, or a small embedded one.

use std::error::Error;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::process::ExitCode;

use tightwire::thrift;

// `build.rs` compiled `footer.thrift` into the module `footer`.
tightwire::include_idl!();

fn main() -> ExitCode {
    let path = std::env::args_os().nth(1);
    let bytes = match &path {
        Some(path) => File::open(path).map_err(Into::into).and_then(footer_bytes),
        None => footer_bytes(Cursor::new(include_bytes!("../orders.parquet"))),
    };
    match bytes.and_then(|bytes| print(&bytes)) {
        Err(error) if !is_closed_pipe(&*error) => {
            eprintln!("error: {:?}: {error}", path.unwrap_or_default());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn print(bytes: &[u8]) -> Result<(), Box<dyn Error>> {
    // A signature can follow the struct, so this takes a prefix.
    let (footer, _): (footer::FileMetaData, _) = thrift::from_prefix(bytes)?;

    let mut out = io::stdout().lock();
    let writer = footer.created_by.as_deref().unwrap_or("an unnamed writer");
    writeln!(
        out,
        "{} rows, written by {}",
        footer.num_rows,
        writer.escape_debug()
    )?;
    for element in &footer.schema {
        if let Some(column_type) = element.r#type {
            writeln!(
                out,
                "column {}: {column_type:?}",
                element.name.escape_debug()
            )?;
        }
    }
    for (index, group) in footer.row_groups.iter().enumerate() {
        writeln!(
            out,
            "row group {index}: {} rows, {} bytes",
            group.num_rows, group.total_byte_size
        )?;
    }
    Ok(())
}

/// A Parquet file ends with its footer, the footer's length, and `PAR1`.
fn footer_bytes(mut file: impl Read + Seek) -> Result<Vec<u8>, Box<dyn Error>> {
    let end = file
        .seek(SeekFrom::End(0))?
        .checked_sub(8)
        .ok_or("too short for a Parquet file")?;
    let mut trailer = [[0; 4]; 2];
    file.seek(SeekFrom::Start(end))?;
    file.read_exact(trailer.as_flattened_mut())?;
    let len = match trailer {
        [len, [b'P', b'A', b'R', b'1']] => u32::from_le_bytes(len),
        [_, [b'P', b'A', b'R', b'E']] => return Err("the footer is encrypted".into()),
        _ => return Err("not a Parquet file, or one cut short: it does not end with PAR1".into()),
    };
    let start = end
        .checked_sub(len.into())
        .ok_or("the footer's length exceeds the file's")?;
    let mut bytes = vec![0; len as usize];
    file.seek(SeekFrom::Start(start))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
