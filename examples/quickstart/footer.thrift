// The few fields of a Parquet footer that this program prints. The decoder skips all others.

enum Type {
  BOOLEAN = 0
  INT32 = 1
  INT64 = 2
  INT96 = 3
  FLOAT = 4
  DOUBLE = 5
  BYTE_ARRAY = 6
  FIXED_LEN_BYTE_ARRAY = 7
}

/** A column or, without a type, a group of columns. */
struct SchemaElement {
  1: optional Type type
  4: required string name
}

struct RowGroup {
  2: required i64 total_byte_size
  3: required i64 num_rows
}

struct FileMetaData {
  2: required list<SchemaElement> schema
  3: required i64 num_rows
  4: required list<RowGroup> row_groups
  6: optional string created_by
}
