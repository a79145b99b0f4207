// The metadata of an Apache Parquet file. Names, ids and types are the format's own; the
// annotations choose how each field is held in Rust.

// ---- Schema ----

/** How a column's values are stored. */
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

/** What stored values mean, in the form that came before `LogicalType`. */
enum ConvertedType {
  UTF8 = 0
  MAP = 1
  MAP_KEY_VALUE = 2
  LIST = 3
  ENUM = 4
  DECIMAL = 5
  DATE = 6
  TIME_MILLIS = 7
  TIME_MICROS = 8
  TIMESTAMP_MILLIS = 9
  TIMESTAMP_MICROS = 10
  UINT_8 = 11
  UINT_16 = 12
  UINT_32 = 13
  UINT_64 = 14
  INT_8 = 15
  INT_16 = 16
  INT_32 = 17
  INT_64 = 18
  JSON = 19
  BSON = 20
  INTERVAL = 21
}

/** How often a field occurs in its parent. */
enum FieldRepetitionType {
  REQUIRED = 0
  OPTIONAL = 1
  REPEATED = 2
}

/** The path that an edge takes between two points on the globe. */
enum EdgeInterpolationAlgorithm {
  SPHERICAL = 0
  VINCENTY = 1
  THOMAS = 2
  ANDOYER = 3
  KARNEY = 4
}

/** Marks UTF-8 text. */
struct StringType {}
/** Marks 16-byte UUIDs. */
struct UUIDType {}
/** Marks a group that holds a map. */
struct MapType {}
/** Marks a group that holds a list. */
struct ListType {}
/** Marks the names of an enumeration. */
struct EnumType {}
/** Marks days since 1970-01-01. */
struct DateType {}
/** Marks half-precision floats. */
struct Float16Type {}
/** Marks a column that holds only nulls. */
struct NullType {}
/** Marks JSON text. */
struct JsonType {}
/** Marks BSON documents. */
struct BsonType {}
/** Marks a group that refers to a file. */
struct FileType {}

/** Marks integers that stand for decimal fractions. */
struct DecimalType {
  /** Digits after the point. */
  1: required i32 scale
  /** Digits in all. */
  2: required i32 precision
}

/** Thousandths of a second. */
struct MilliSeconds {}
/** Millionths of a second. */
struct MicroSeconds {}
/** Billionths of a second. */
struct NanoSeconds {}

/** The tick of a time or timestamp. */
union TimeUnit {
  1: MilliSeconds MILLIS
  2: MicroSeconds MICROS
  3: NanoSeconds NANOS
}

/** Marks ticks since 1970-01-01 00:00. */
struct TimestampType {
  /** An instant if true, a wall-clock reading if false. */
  1: required bool isAdjustedToUTC
  /** The tick. */
  2: required TimeUnit unit
}

/** Marks ticks since midnight. */
struct TimeType {
  /** In UTC if true, a wall-clock reading if false. */
  1: required bool isAdjustedToUTC
  /** The tick. */
  2: required TimeUnit unit
}

/** Marks integers of a given range. */
struct IntType {
  /** 8, 16, 32 or 64. */
  1: required i8 bitWidth
  /** Whether values can be negative. */
  2: required bool isSigned
}

/** Marks a group that holds semi-structured values. */
struct VariantType {
  /** The version of the variant encoding. */
  1: optional i8 specification_version
}

/** Marks well-known-binary shapes on a plane. */
struct GeometryType {
  /** The coordinate reference system; OGC:CRS84 if absent. */
  1: optional string crs
}

/** Marks well-known-binary shapes on the globe. */
struct GeographyType {
  /** The coordinate reference system; OGC:CRS84 if absent. */
  1: optional string crs
  /** The shape of edges; spherical if absent. */
  2: optional EdgeInterpolationAlgorithm algorithm
}

/** What stored values mean. */
union LogicalType {
  1: StringType STRING
  2: MapType MAP
  3: ListType LIST
  4: EnumType ENUM
  5: DecimalType DECIMAL
  6: DateType DATE
  7: TimeType TIME
  8: TimestampType TIMESTAMP
  10: IntType INTEGER
  /** Only nulls. The format calls this member `UNKNOWN`. */
  11: NullType UNKNOWN (rust.name = "Null")
  12: JsonType JSON
  13: BsonType BSON
  14: UUIDType UUID
  15: Float16Type FLOAT16
  16: VariantType VARIANT
  17: GeometryType GEOMETRY
  18: GeographyType GEOGRAPHY
  19: FileType FILE
}

/** One node of the schema: a group or a leaf column. */
struct SchemaElement {
  /** The stored type of a leaf. */
  1: optional Type type
  /** Bytes per value, for `FIXED_LEN_BYTE_ARRAY`. */
  2: optional i32 type_length
  /** Set on every node but the root. */
  3: optional FieldRepetitionType repetition_type
  /** The name within the parent. */
  4: required string name
  /** How many children a group has. */
  5: optional i32 num_children
  /** The meaning, for readers that predate logical types. */
  6: optional ConvertedType converted_type
  /** Digits after the point, for the converted type `DECIMAL`. */
  7: optional i32 scale
  /** Digits in all, for the converted type `DECIMAL`. */
  8: optional i32 precision
  /** An id given by the application, such as a table format. */
  9: optional i32 field_id
  /** The meaning of the stored values. */
  10: optional LogicalType logicalType
}

// ---- Statistics ----

/** Bounds and counts for a page or a chunk. Bounds are plain-encoded, with no length prefix. */
struct Statistics {
  /** The upper bound by signed comparison, from older writers. */
  1: optional binary max
  /** The lower bound by signed comparison, from older writers. */
  2: optional binary min
  /** Nulls; absent means unknown, not zero. */
  3: optional i64 null_count
  /** Distinct values. */
  4: optional i64 distinct_count
  /** The upper bound in the column's order. */
  5: optional binary max_value
  /** The lower bound in the column's order. */
  6: optional binary min_value
  /** Whether `max_value` occurs in the data. */
  7: optional bool is_max_value_exact
  /** Whether `min_value` occurs in the data. */
  8: optional bool is_min_value_exact
  /** NaNs, in a floating-point column. */
  9: optional i64 nan_count
}

/** What a reader needs to estimate a chunk's size once decoded. */
struct SizeStatistics {
  /** The summed lengths of `BYTE_ARRAY` values. */
  1: optional i64 unencoded_byte_array_data_bytes
  /** How many values have each repetition level. */
  2: optional list<i64> repetition_level_histogram
  /** How many values have each definition level. */
  3: optional list<i64> definition_level_histogram
}

/** The extent of some shapes along each axis. */
struct BoundingBox {
  1: required double xmin
  2: required double xmax
  3: required double ymin
  4: required double ymax
  5: optional double zmin
  6: optional double zmax
  7: optional double mmin
  8: optional double mmax
}

/** Statistics of a geometry or geography chunk. */
struct GeospatialStatistics {
  /** The extent of all shapes. */
  1: optional BoundingBox bbox
  /** The well-known-binary codes of the shapes present; empty if unknown. */
  2: optional list<i32> geospatial_types
}

// ---- Pages ----

/** How values or levels are laid out in a page. */
enum Encoding {
  PLAIN = 0
  PLAIN_DICTIONARY = 2
  RLE = 3
  BIT_PACKED = 4
  DELTA_BINARY_PACKED = 5
  DELTA_LENGTH_BYTE_ARRAY = 6
  DELTA_BYTE_ARRAY = 7
  RLE_DICTIONARY = 8
  BYTE_STREAM_SPLIT = 9
  ALP = 10
}

/** How page bodies are compressed. */
enum CompressionCodec {
  UNCOMPRESSED = 0
  SNAPPY = 1
  GZIP = 2
  LZO = 3
  BROTLI = 4
  LZ4 = 5
  ZSTD = 6
  LZ4_RAW = 7
}

/** What a page holds. */
enum PageType {
  DATA_PAGE = 0
  INDEX_PAGE = 1
  DICTIONARY_PAGE = 2
  DATA_PAGE_V2 = 3
}

/** Describes a data page whose levels and values are compressed together. */
struct DataPageHeader {
  /** Values, nulls included. */
  1: required i32 num_values
  /** The encoding of the values. */
  2: required Encoding encoding
  /** The encoding of the definition levels. */
  3: required Encoding definition_level_encoding
  /** The encoding of the repetition levels. */
  4: required Encoding repetition_level_encoding
  /** Bounds and counts for this page. */
  5: optional Statistics statistics
}

/** Describes an index page, for which the format defines no content. */
struct IndexPageHeader {}

/** Describes the dictionary that opens a chunk. */
struct DictionaryPageHeader {
  /** Entries in the dictionary. */
  1: required i32 num_values
  /** The encoding of the entries. */
  2: required Encoding encoding
  /** Whether the entries ascend. */
  3: optional bool is_sorted
}

/** Describes a data page whose levels stand uncompressed before its values. */
struct DataPageHeaderV2 {
  /** Values, nulls included. */
  1: required i32 num_values
  /** Nulls. */
  2: required i32 num_nulls
  /** Rows; none spans two such pages. */
  3: required i32 num_rows
  /** The encoding of the values. */
  4: required Encoding encoding
  /** Bytes of definition levels, which follow the repetition levels. */
  5: required i32 definition_levels_byte_length
  /** Bytes of repetition levels, which open the body. */
  6: required i32 repetition_levels_byte_length
  /** Whether the chunk's codec applies to the values. */
  7: optional bool is_compressed = true
  /** Bounds and counts for this page. */
  8: optional Statistics statistics
}

/** What stands before each page's body. */
struct PageHeader {
  /** Says which of the four detailed headers is set. */
  1: required PageType type
  /** The body's length once decompressed. */
  2: required i32 uncompressed_page_size
  /** The body's length in the file. */
  3: required i32 compressed_page_size
  /** The CRC-32 of the body as stored. */
  4: optional i32 crc
  /** Set for `DATA_PAGE`. */
  5: optional DataPageHeader data_page_header
  /** Set for `INDEX_PAGE`. */
  6: optional IndexPageHeader index_page_header
  /** Set for `DICTIONARY_PAGE`. */
  7: optional DictionaryPageHeader dictionary_page_header
  /** Set for `DATA_PAGE_V2`. */
  8: optional DataPageHeaderV2 data_page_header_v2
}

// ---- Page indexes and bloom filters ----

/** Whether the bounds of successive pages are sorted. */
enum BoundaryOrder {
  UNORDERED = 0
  ASCENDING = 1
  DESCENDING = 2
}

/** Where one data page lies. */
struct PageLocation {
  /** The file offset of its header. */
  1: required i64 offset
  /** The length of header and body together. */
  2: required i32 compressed_page_size
  /** Its first row, counted within the row group. */
  3: required i64 first_row_index
}

/** Where each data page of a chunk lies. */
struct OffsetIndex {
  /** One entry per data page, in file order. */
  1: required list<PageLocation> page_locations (rust.list = "vec")
  /** Per page, the summed lengths of `BYTE_ARRAY` values. */
  2: optional list<i64> unencoded_byte_array_data_bytes (rust.list = "vec")
}

/** Bounds and counts for each data page of a chunk. */
struct ColumnIndex {
  /** Per page, whether it holds only nulls and so has no bounds. */
  1: required list<bool> null_pages (rust.list = "vec")
  /** Per page, the lower bound. */
  2: required list<binary> min_values (rust.list = "vec")
  /** Per page, the upper bound. */
  3: required list<binary> max_values (rust.list = "vec")
  /** Whether the bounds can be searched by bisection. */
  4: required BoundaryOrder boundary_order
  /** Per page, its nulls. */
  5: optional list<i64> null_counts (rust.list = "vec")
  /** The pages' repetition level histograms, end to end. */
  6: optional list<i64> repetition_level_histograms (rust.list = "vec")
  /** The pages' definition level histograms, end to end. */
  7: optional list<i64> definition_level_histograms (rust.list = "vec")
  /** Per page, its NaNs. */
  8: optional list<i64> nan_counts (rust.list = "vec")
}

/** A filter made of 256-bit blocks. */
struct SplitBlockAlgorithm {}
/** The layout of a bloom filter. */
union BloomFilterAlgorithm {
  1: SplitBlockAlgorithm BLOCK
}

/** 64-bit xxHash of the plain-encoded value. */
struct XxHash {}
/** The hash function of a bloom filter. */
union BloomFilterHash {
  1: XxHash XXHASH
}

/** A bit set stored as it is. */
struct Uncompressed {}
/** The compression of a bloom filter. */
union BloomFilterCompression {
  1: Uncompressed UNCOMPRESSED
}

/** What stands before a bloom filter's bit set. */
struct BloomFilterHeader {
  /** The length of the bit set. */
  1: required i32 numBytes
  /** Its layout. */
  2: required BloomFilterAlgorithm algorithm
  /** Its hash function. */
  3: required BloomFilterHash hash
  /** Its compression. */
  4: required BloomFilterCompression compression
}

// ---- Encryption ----

/** AES-GCM for metadata and pages alike. */
struct AesGcmV1 {
  /** The start of the authenticated data, if the file stores it. */
  1: optional binary aad_prefix
  /** The part of the authenticated data that identifies this file. */
  2: optional binary aad_file_unique
  /** Whether the reader has to supply the prefix. */
  3: optional bool supply_aad_prefix
}

/** AES-GCM for metadata, AES-CTR for pages. */
struct AesGcmCtrV1 {
  /** The start of the authenticated data, if the file stores it. */
  1: optional binary aad_prefix
  /** The part of the authenticated data that identifies this file. */
  2: optional binary aad_file_unique
  /** Whether the reader has to supply the prefix. */
  3: optional bool supply_aad_prefix
}

/** The cipher of an encrypted file. */
union EncryptionAlgorithm {
  1: AesGcmV1 AES_GCM_V1
  2: AesGcmCtrV1 AES_GCM_CTR_V1
}

/** A column that shares the footer's key. */
struct EncryptionWithFooterKey {}

/** A column with a key of its own. */
struct EncryptionWithColumnKey {
  /** The column's path. */
  1: required list<string> path_in_schema
  /** What a key service needs to find the key. */
  2: optional binary key_metadata
}

/** Which key encrypts a column. */
union ColumnCryptoMetaData {
  1: EncryptionWithFooterKey ENCRYPTION_WITH_FOOTER_KEY
  2: EncryptionWithColumnKey ENCRYPTION_WITH_COLUMN_KEY
}

/** The readable part of an encrypted footer. */
struct FileCryptoMetaData {
  /** The cipher. */
  1: required EncryptionAlgorithm encryption_algorithm
  /** What a key service needs to find the footer's key. */
  2: optional binary key_metadata
}

// ---- Footer ----

/** An entry of application metadata. Some writers put bytes that are not UTF-8 in it. */
struct KeyValue {
  /** The entry's name. */
  1: required string key (rust.text = "bytes")
  /** Its content. */
  2: optional string value (rust.text = "bytes")
}

/** One of the columns by which a row group is sorted. */
struct SortingColumn {
  /** The column's place in the row group. */
  1: required i32 column_idx
  /** Whether larger values come first. */
  2: required bool descending
  /** Whether nulls come before values. */
  3: required bool nulls_first
}

/** How many pages of a chunk share a type and an encoding. */
struct PageEncodingStats {
  /** The pages' type. */
  1: required PageType page_type
  /** The pages' encoding. */
  2: required Encoding encoding
  /** How many there are. */
  3: required i32 count
}

/** Where a chunk's pages lie and what they hold. */
struct ColumnMetaData {
  /** The stored type. */
  1: required Type type
  /** Every encoding that its pages use. */
  2: required list<Encoding> encodings
  /** The names from below the root down to the leaf. */
  3: required list<string> path_in_schema
  /** The compression of its pages. */
  4: required CompressionCodec codec
  /** Values, nulls included. */
  5: required i64 num_values
  /** The length of its pages once decompressed, headers included. */
  6: required i64 total_uncompressed_size
  /** The length of its pages in the file, headers included. */
  7: required i64 total_compressed_size
  /** Application metadata for this chunk. */
  8: optional list<KeyValue> key_value_metadata
  /** The file offset of the first data page. */
  9: required i64 data_page_offset
  /** The file offset of an index page. */
  10: optional i64 index_page_offset
  /** The file offset of the dictionary page. Some writers omit it or write 0. */
  11: optional i64 dictionary_page_offset
  /** Bounds and counts. */
  12: optional Statistics statistics
  /** Page counts by type and encoding. */
  13: optional list<PageEncodingStats> encoding_stats
  /** The file offset of the bloom filter's header. */
  14: optional i64 bloom_filter_offset
  /** The bloom filter's length, header included. */
  15: optional i32 bloom_filter_length
  /** Sizes once decoded. */
  16: optional SizeStatistics size_statistics
  /** The extent and kinds of its shapes. */
  17: optional GeospatialStatistics geospatial_statistics (rust.box)
}

/** One column of one row group. */
struct ColumnChunk {
  /** The file that holds the pages, when it is not this one. */
  1: optional string file_path
  /** Writers disagree on its meaning; use the offsets in `meta_data`. */
  2: required i64 file_offset = 0
  /** Absent only when it is encrypted. */
  3: optional ColumnMetaData meta_data
  /** The file offset of the `OffsetIndex`. */
  4: optional i64 offset_index_offset
  /** The length of the `OffsetIndex`. */
  5: optional i32 offset_index_length
  /** The file offset of the `ColumnIndex`. */
  6: optional i64 column_index_offset
  /** The length of the `ColumnIndex`. */
  7: optional i32 column_index_length
  /** Set when the column is encrypted. */
  8: optional ColumnCryptoMetaData crypto_metadata (rust.box)
  /** A `ColumnMetaData`, encrypted. */
  9: optional binary encrypted_column_metadata
}

/** A run of rows, stored column by column. */
struct RowGroup {
  /** One chunk per leaf column, in the schema's order. */
  1: required list<ColumnChunk> columns (rust.list = "indexed")
  /** The length of its chunks once decompressed. */
  2: required i64 total_byte_size
  /** Rows. */
  3: required i64 num_rows
  /** The sort order of its rows, most significant column first. */
  4: optional list<SortingColumn> sorting_columns
  /** The file offset of its first page. */
  5: optional i64 file_offset
  /** The length of its chunks in the file. */
  6: optional i64 total_compressed_size
  /** Its place in the file, from 0. */
  7: optional i16 ordinal
}

/** The order that the logical type, or else the stored type, implies. */
struct TypeDefinedOrder {}
/** The total order of IEEE 754, which places NaNs and signed zeros. */
struct IEEE754TotalOrder {}
/** `INT96` timestamps in order of time. */
struct Int96TimestampOrder {}

/** The order in which a column's bounds were computed. */
union ColumnOrder {
  1: TypeDefinedOrder TYPE_ORDER
  2: IEEE754TotalOrder IEEE_754_TOTAL_ORDER
  3: Int96TimestampOrder INT96_TIMESTAMP_ORDER
}

/** The footer of a Parquet file. */
struct FileMetaData {
  /** 1 or 2; it says little about the features in use. */
  1: required i32 version
  /** The schema's nodes, depth first, starting with the root. */
  2: required list<SchemaElement> schema (rust.list = "vec")
  /** Rows in the file. */
  3: required i64 num_rows
  /** The row groups, in order. */
  4: required list<RowGroup> row_groups (rust.list = "vec")
  /** Application metadata, such as an Arrow schema. */
  5: optional list<KeyValue> key_value_metadata (rust.list = "vec")
  /** The writer and its version. */
  6: optional string created_by
  /** One entry per leaf column. */
  7: optional list<ColumnOrder> column_orders
  /** Set when the file is encrypted but its footer is only signed. */
  8: optional EncryptionAlgorithm encryption_algorithm
  /** What a key service needs to find the signing key. */
  9: optional binary footer_signing_key_metadata
}
