//! The files that `write_files.py` makes, and parts of them.

use tightwire::parquet::{ColumnChunk, Footer, RawFooter};

fn read_all(name: &str, extension: &str) -> Vec<Vec<u8>> {
    let folder = harness::inputs::from_python("suites/parquet/write_files.py");
    let read = |seed| std::fs::read(folder.join(format!("{name}-{seed}.{extension}"))).ok();
    (0..).map_while(read).collect()
}

pub fn footers(name: &str) -> Vec<Vec<u8>> {
    read_all(name, "footer")
}

/// Whole files, kept for the life of the process.
pub fn files(name: &str) -> &'static [Vec<u8>] {
    read_all(name, "parquet").leak()
}

pub fn decode(footer: &[u8]) -> Footer<'_> {
    RawFooter::new(footer, 0).decode().unwrap()
}

pub fn chunks_per_footer(name: &str) -> usize {
    let footers = footers(name);
    let groups = footers
        .iter()
        .flat_map(|footer| decode(footer).metadata.row_groups);
    groups.map(|group| group.columns.len()).sum::<usize>() / footers.len()
}

/// What `part` takes from each chunk of the files called `name`.
pub fn of_each_chunk<T>(
    name: &str,
    mut part: impl FnMut(&'static [u8], &Footer<'_>, &ColumnChunk<'_>) -> T,
) -> Vec<T> {
    let mut parts = Vec::new();
    for file in files(name) {
        let footer = Footer::from_file(file).unwrap();
        for group in &footer.metadata.row_groups {
            group
                .columns
                .for_each(|chunk| parts.push(part(file, &footer, chunk)));
        }
    }
    parts
}
