//! Parquet's integer encodings.
