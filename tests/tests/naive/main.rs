//! NaiveBuffer and Paddle-Lite models.

#![forbid(unsafe_code)]

mod errors;
mod layout;
mod limits;
mod oracle;
mod streams;
mod views;

#[test]
fn types_that_the_format_cannot_hold() {
    trybuild::TestCases::new().compile_fail("tests/naive/ui/*.rs");
}
