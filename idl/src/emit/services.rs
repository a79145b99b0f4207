//! A service holds the names of its functions. Their arguments and results are ordinary structs.

use super::code::{Code, emit};
use super::docs;
use super::module::Module;
use crate::model::{DefinitionId, Item, Service};

impl Module<'_> {
    pub fn service(&self, code: &mut Code, id: DefinitionId, service: &Service) {
        let name = self.name(id);
        let mut summary =
            "Its constants are the names that messages call its functions by.".to_owned();
        if let Some(parent) = service.extends {
            summary += &format!(" It also has those of `{}`.", self.path(parent));
        }
        describe(code, &self.schema[id].item, &summary);
        emit!(code, "#[derive(Clone, Copy, Debug)]\npub enum {name} {{}}");
        if service.functions.is_empty() {
            return;
        }
        code.blank();
        code.block(format!("impl {name}"), |code| {
            for (function, constant) in service.functions.iter().zip(self.members(id)) {
                let reply = match function.result {
                    Some(result) => format!("replies with `{}`", self.path(result)),
                    None => "is `oneway`".into(),
                };
                code.blank();
                describe(
                    code,
                    &function.item,
                    &format!("Takes `{}` and {reply}.", self.path(function.arguments)),
                );
                emit!(
                    code,
                    "pub const {constant}: &'static str = {:?};",
                    function.item.name
                );
            }
        });
    }
}

fn describe(code: &mut Code, item: &Item, summary: &str) {
    if !item.doc.is_empty() {
        docs::write(code, &item.doc);
        code.lines("///");
    }
    emit!(code, "/// {summary}");
}
