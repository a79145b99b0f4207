//! Each compiler's output for the same schemas. `peer_code.py` writes the peers' files.

#![allow(dead_code)]

pub mod owned {
    tightwire::include_idl!("owned");
}

pub mod borrowed {
    tightwire::include_idl!("borrowed");
}

pub mod with_serde {
    tightwire::include_idl!("serde");
}

#[rustfmt::skip]
#[allow(warnings, clippy::all)]
#[path = "."]
pub mod apache {
    #[path = "apache_hive_generated.rs"]
    pub mod hive;
    #[path = "apache_jaeger_generated.rs"]
    pub mod jaeger;
    #[path = "apache_parquet_generated.rs"]
    pub mod parquet;
    #[path = "apache_shapes_generated.rs"]
    pub mod shapes;
}

#[allow(clippy::undocumented_unsafe_blocks)]
pub mod pilota {
    include!("pilota_hive_generated.rs");
    include!("pilota_jaeger_generated.rs");
    include!("pilota_parquet_generated.rs");
    include!("pilota_shapes_generated.rs");

    pub use pilota_hive_generated::hive;
    pub use pilota_jaeger_generated::jaeger;
    pub use pilota_parquet_generated::parquet;
    pub use pilota_shapes_generated::shapes;
}
