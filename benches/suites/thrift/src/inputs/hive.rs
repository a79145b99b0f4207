//! Tables as the Java metastore sends them, with every plain field set.

use fastrand::Rng;
use tightwire::thrift::Map;

use super::{Messages, messages, number, pick, several, words};
use crate::generated::owned::hive::*;

/// About ten columns a table.
pub fn small() -> Messages {
    messages(300, |rng| table(rng, 4..16))
}

/// About a thousand columns a table.
pub fn large() -> Messages {
    messages(12, |rng| table(rng, 800..1200))
}

fn table(rng: &mut Rng, columns: std::ops::Range<usize>) -> Table {
    let (name, database) = (words(rng, 3, "_"), words(rng, 1, ""));
    let location = format!("s3://warehouse/{database}.db/{name}");
    let created = rng.i32(1_500_000_000..1_800_000_000);
    Table {
        table_name: Some(name),
        db_name: Some(database),
        owner: Some(words(rng, 1, "")),
        create_time: Some(created),
        last_access_time: Some(0),
        retention: Some(0),
        sd: Some(storage(rng, columns, location)),
        partition_keys: Some(several(rng, 0..3, column)),
        parameters: Some(parameters(rng, 8)),
        view_original_text: Some(String::new()),
        view_expanded_text: Some(String::new()),
        table_type: Some(pick(rng, &["MANAGED_TABLE", "EXTERNAL_TABLE"])),
        privileges: (rng.u8(..4) == 0).then(|| privileges(rng, created)),
        temporary: Some(false),
        rewrite_enabled: Some(false),
        cat_name: Some("hive".into()),
        owner_type: Some(PrincipalType::USER),
        ..Table::default()
    }
}

fn storage(rng: &mut Rng, columns: std::ops::Range<usize>, location: String) -> StorageDescriptor {
    let format = pick(rng, &["Orc", "Parquet", "Avro"]);
    let class = |role| Some(format!("org.apache.hadoop.hive.ql.io.{format}{role}"));
    let order = |rng: &mut Rng| Order {
        col: Some(words(rng, 2, "_")),
        order: Some(rng.i32(0..2)),
        ..Order::default()
    };
    StorageDescriptor {
        cols: Some(several(rng, columns, column)),
        location: Some(location),
        input_format: class("InputFormat"),
        output_format: class("OutputFormat"),
        compressed: Some(rng.bool()),
        num_buckets: Some(rng.i32(-1..64)),
        serde_info: Some(SerDeInfo {
            name: Some(String::new()),
            serialization_lib: class("Serde"),
            parameters: Some(parameters(rng, 2)),
            ..SerDeInfo::default()
        }),
        bucket_cols: Some(several(rng, 0..2, |rng| words(rng, 2, "_"))),
        sort_cols: Some(several(rng, 0..2, order)),
        parameters: Some(Map::new()),
        skewed_info: Some(SkewedInfo {
            skewed_col_names: Some(Vec::new()),
            skewed_col_values: Some(Vec::new()),
            skewed_col_value_location_maps: Some(Map::new()),
            ..SkewedInfo::default()
        }),
        stored_as_sub_directories: Some(false),
        ..StorageDescriptor::default()
    }
}

fn column(rng: &mut Rng) -> FieldSchema {
    const TYPES: &[&str] = &[
        "string",
        "bigint",
        "int",
        "double",
        "timestamp",
        "decimal(18,4)",
        "array<struct<id:bigint,name:string>>",
    ];
    let comment = rng.bool().then(|| words(rng, 10, " "));
    FieldSchema {
        name: Some(words(rng, 3, "_")),
        r#type: Some(pick(rng, TYPES)),
        comment: Some(comment.unwrap_or_default()),
        ..FieldSchema::default()
    }
}

fn parameters(rng: &mut Rng, most: usize) -> Map<String, String> {
    const KEYS: [&str; 8] = [
        "transient_lastDdlTime",
        "bucketing_version",
        "numFiles",
        "numRows",
        "totalSize",
        "rawDataSize",
        "last_modified_time",
        "numFilesErasureCoded",
    ];
    let keys = &KEYS[..rng.usize(1..=most)];
    let entry = |&key: &&str| (key.into(), number(rng, 40).abs().to_string());
    keys.iter().map(entry).collect()
}

fn privileges(rng: &mut Rng, created: i32) -> PrincipalPrivilegeSet {
    let grant = |rng: &mut Rng| PrivilegeGrantInfo {
        privilege: Some(pick(rng, &["SELECT", "INSERT", "UPDATE", "DELETE"])),
        create_time: Some(created),
        grantor: Some(words(rng, 1, "")),
        grantor_type: Some(PrincipalType::USER),
        grant_option: Some(rng.bool()),
        ..PrivilegeGrantInfo::default()
    };
    PrincipalPrivilegeSet {
        user_privileges: Some([(words(rng, 1, ""), several(rng, 1..5, grant))].into()),
        group_privileges: Some(Map::new()),
        role_privileges: Some(Map::new()),
        ..PrincipalPrivilegeSet::default()
    }
}
