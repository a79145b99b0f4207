//! Writes the Rust code of a plan: structs that carry the derives, and no codec.

mod code;
mod constants;
mod docs;
mod enums;
mod formats;
mod module;
mod serde;
mod services;
mod structs;
mod types;
mod unions;
mod values;

use crate::analyse::Plan;
use crate::analyse::names::bare;
use crate::model::{Body, DefinitionId, StructKind};
use crate::output::MARK;
use code::{Code, emit};
use module::Module;

/// Lints about choices that a schema makes, which the owner of the code cannot mend.
const ALLOWED_LINTS: &[&str] = &[
    "dead_code",
    "missing_docs",
    "clippy::approx_constant",
    "clippy::box_collection",
    "clippy::box_default",
    "clippy::derivable_impls",
    "clippy::disallowed_names",
    "clippy::doc_lazy_continuation",
    "clippy::doc_overindented_list_items",
    "clippy::enum_variant_names",
    "clippy::just_underscores_and_digits",
    "clippy::large_enum_variant",
    "clippy::module_inception",
    "clippy::too_many_arguments",
    "clippy::type_complexity",
    "clippy::upper_case_acronyms",
    "clippy::wrong_self_convention",
    "rustdoc::bare_urls",
];

/// The name and text of each module's file, then of `mod.rs`.
pub fn files(plan: &Plan) -> Vec<(String, String)> {
    let mut by_file = vec![Vec::new(); plan.schema.sources.len()];
    for (id, definition) in plan.schema.iter() {
        by_file[definition.file()].push(id);
    }
    let mut files = Vec::new();
    let mut index = Code::default();
    emit!(index, "{MARK}. Do not edit.");
    for (file, ids) in by_file.iter().enumerate() {
        let local: Vec<_> = ids
            .iter()
            .copied()
            .filter(|id| plan.extras[id.0].elsewhere.is_none())
            .collect();
        if local.is_empty() && !ids.is_empty() {
            continue;
        }
        let source = plan.schema.sources[file]
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let source = source.replace(|c: char| !c.is_alphanumeric() && !"._- ".contains(c), "?");
        let name = &plan.names.modules[file];
        let file_name = format!("{}.rs", bare(name));
        index.blank();
        emit!(index, "/// The definitions of `{source}`.");
        emit!(
            index,
            "{}",
            code::list(
                "#[allow(",
                ALLOWED_LINTS.iter().map(|&lint| lint.into()).collect(),
                ")]"
            )
        );
        index.block(format!("pub mod {name}"), |code| {
            emit!(code, "include!({file_name:?});")
        });
        files.push((
            file_name,
            module(&Module::new(plan, file, &local), &source, &local),
        ));
    }
    files.push(("mod.rs".into(), index.finish()));
    files
}

fn module(module: &Module, source: &str, ids: &[DefinitionId]) -> String {
    let mut body = Code::default();
    for &id in ids {
        match &module.schema[id].body {
            Body::Typedef(ty) => module.typedef(&mut body, id, ty),
            Body::Const(ty, value) => module.constant(&mut body, id, ty, value),
            Body::Enum(values) => module.enumeration(&mut body, id, values),
            Body::Service(service) => module.service(&mut body, id, service),
            Body::Struct(union) if union.kind == StructKind::Union => {
                module.union(&mut body, id, union)
            }
            Body::Struct(structure) => module.structure(&mut body, id, structure),
        }
        body.blank();
    }
    let mut code = Code::default();
    emit!(code, "{MARK} from {source}. Do not edit.");
    code.blank();
    module.imports(&mut code);
    code.blank();
    code.append(body);
    code.finish()
}
