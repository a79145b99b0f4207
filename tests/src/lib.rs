//! What the integration tests share.

pub mod corpus;
mod docs;
pub mod paddle;
pub mod parquet;
