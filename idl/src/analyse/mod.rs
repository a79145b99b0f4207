//! Decides everything about the Rust code that depends on the whole schema.

mod depth;
mod layout;
pub mod names;
mod rules;
mod traits;
mod views;

use crate::diagnostic::{Diagnostics, Error};
use crate::model::Schema;
use crate::options::Options;
use names::Names;
pub use rules::{Elsewhere, Extras};
pub use traits::{Property, Traits};

/// A schema with its fields' storage settled, and what the emitter needs to know of it.
pub struct Plan<'a> {
    pub schema: Schema,
    pub options: &'a Options,
    /// By definition.
    pub extras: Vec<Extras>,
    pub names: Names,
    pub traits: Traits,
}

pub fn plan(mut schema: Schema, options: &Options) -> Result<Plan<'_>, Error> {
    let mut diagnostics = Diagnostics::default();
    let extras = rules::apply(&mut schema, options, &mut diagnostics);
    views::settle(&mut schema, options.format);
    layout::settle(&mut schema, options, &mut diagnostics);
    depth::check(&schema, options, &mut diagnostics);
    diagnostics.finish(&schema.sources)?;
    let (names, traits) = (Names::new(&schema), Traits::new(&schema, options));
    Ok(Plan {
        schema,
        options,
        extras,
        names,
        traits,
    })
}
