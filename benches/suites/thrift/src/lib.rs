//! Generated Thrift code beside that of Apache's compiler and of pilota's.

mod generated;
mod inputs;
mod libraries;
mod schemas;
mod variants;

use harness::Group;

pub fn groups() -> Vec<Group> {
    vec![
        Group::new("thrift-owned", schemas::cases()).target(2.0, 1.5),
        Group::new("thrift-variants", variants::cases()),
    ]
}
