//! Small files, built to order.

use tightwire::parquet::*;
use tightwire::thrift;

/// Written by pyarrow: columns `id`, `item` and `price`, in row groups of 3 and 2 rows.
pub const ORDERS: &[u8] = include_bytes!("../../../examples/quickstart/orders.parquet");

pub fn group(
    name: &'static str,
    repetition: FieldRepetitionType,
    children: i32,
) -> SchemaElement<'static> {
    SchemaElement {
        name: name.into(),
        repetition_type: Some(repetition),
        num_children: Some(children),
        ..Default::default()
    }
}

pub fn leaf(name: impl Into<String>, repetition: FieldRepetitionType) -> SchemaElement<'static> {
    SchemaElement {
        name: name.into().into(),
        repetition_type: Some(repetition),
        r#type: Some(Type::INT32),
        ..Default::default()
    }
}

pub fn page(header: PageHeader<'_>, body: &[u8]) -> Vec<u8> {
    let header = PageHeader {
        compressed_page_size: body.len() as i32,
        ..header
    };
    [&thrift::to_vec(&header).unwrap(), body].concat()
}

/// A file whose only chunk is `pages`, after `change` has seen its metadata.
pub fn file(
    pages: &[u8],
    change: impl FnOnce(&mut ColumnChunk<'_>, &mut FileMetaData<'_>),
) -> Vec<u8> {
    let meta_data = ColumnMetaData {
        path_in_schema: ["a".into()].into(),
        data_page_offset: 4,
        total_compressed_size: pages.len() as i64,
        ..Default::default()
    };
    let mut chunk = ColumnChunk {
        meta_data: Some(meta_data),
        ..Default::default()
    };
    let required = FieldRepetitionType::REQUIRED;
    let mut metadata = FileMetaData {
        schema: vec![group("root", required, 1), leaf("a", required)],
        ..Default::default()
    };
    change(&mut chunk, &mut metadata);
    metadata.row_groups.push(RowGroup {
        columns: [chunk].into(),
        ..Default::default()
    });
    let footer = thrift::to_vec(&metadata).unwrap();
    [
        b"PAR1",
        pages,
        &footer,
        &(footer.len() as u32).to_le_bytes(),
        b"PAR1",
    ]
    .concat()
}

pub fn first_chunk<'a>(footer: &Footer<'a>) -> ColumnChunk<'a> {
    footer.metadata.row_groups[0].columns.get(0).unwrap()
}
