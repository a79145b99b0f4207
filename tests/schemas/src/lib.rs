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

pub mod naive_owned {
    wire::include_idl!("naive_owned");
}

pub mod naive_borrowed {
    wire::include_idl!("naive_borrowed");
}

pub mod both {
    wire::include_idl!("both");
}

pub mod both_borrowed {
    wire::include_idl!("both_borrowed");
}

// Only `HashMap` and `HashSet` need this, and it brings in no prelude.
extern crate std;

pub mod hashed {
    wire::include_idl!("hashed");
}
