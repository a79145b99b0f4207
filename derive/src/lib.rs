//! The derives of Tightwire. Use them through the `tightwire` crate.
