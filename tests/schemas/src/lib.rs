//! The schemas in `idl/`, as `build.rs` compiles them.

#![no_std]
#![forbid(unsafe_code)]

pub mod owned {
    wire::include_idl!("owned");
}

pub mod borrowed {
    wire::include_idl!("borrowed");
}

pub mod lean {
    wire::include_idl!("lean");
}

// Only `HashMap` and `HashSet` need this, and it brings in no prelude.
extern crate std;

pub mod hashed {
    wire::include_idl!("hashed");
}
