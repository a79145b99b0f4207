//! NaiveBuffer and Paddle-Lite models.

mod corpus;
mod errors;
mod layout;
mod limits;
mod oracle;
mod paddle;
mod streams;
mod views;

#[test]
fn types_that_the_format_cannot_hold() {
    trybuild::TestCases::new().compile_fail("tests/naive/ui/*.rs");
}
