//! Looking things up in a program.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::{Attr, AttrValue, BlockDesc, OpDesc, OpVar, ProgramDesc, Target, VarDesc};
use crate::naive::List;

/// Its value is `op/alias/target/precision/layout`.
const KERNEL_ATTR: &str = "__@kernel_type_attr@__";

impl<'a> ProgramDesc<'a> {
    /// The operators of every block.
    pub fn ops(&self) -> impl Iterator<Item = &OpDesc<'a>> {
        self.blocks.iter().flat_map(|block| &block.ops)
    }

    /// The first variable called `name` in any block.
    pub fn var(&self, name: &str) -> Option<VarDesc<'a>> {
        self.blocks.iter().find_map(|block| block.var(name))
    }

    /// Each target that some operator runs on, ascending. Nearly every model includes `HOST`.
    pub fn targets(&self) -> Vec<Target> {
        let mut targets: Vec<_> = self.ops().filter_map(OpDesc::target).collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    /// The major, minor and patch number of the Paddle that saved the model, unless
    /// [`version`](Self::version) is zero or plainly leftover memory.
    pub fn paddle_version(&self) -> Option<(u32, u32, u32)> {
        let version = u32::try_from(self.version).ok()?;
        let parts = (version / 1_000_000, version / 1000 % 1000, version % 1000);
        (1..10_000_000).contains(&version).then_some(parts)
    }
}

impl<'a> BlockDesc<'a> {
    /// The first variable called `name`.
    pub fn var(&self, name: &str) -> Option<VarDesc<'a>> {
        self.vars.iter().find(|var| var.name == name)
    }
}

impl<'a> OpDesc<'a> {
    /// The names of the variables that it reads as `parameter`, such as `Filter`.
    pub fn input(&self, parameter: &str) -> Option<List<'a, Cow<'a, str>>> {
        arguments(&self.inputs, parameter)
    }

    /// The names of the variables that it writes as `parameter`, such as `Out`.
    pub fn output(&self, parameter: &str) -> Option<List<'a, Cow<'a, str>>> {
        arguments(&self.outputs, parameter)
    }

    /// The attribute called `name`.
    pub fn attr(&self, name: &str) -> Option<Attr<'a>> {
        self.attrs.iter().find(|attr| attr.name == name)
    }

    /// The value of the attribute called `name`.
    pub fn attr_value(&self, name: &str) -> Option<AttrValue<'a>> {
        self.attr(name).as_ref().map(Attr::value)
    }

    /// The hardware that the converter chose for it.
    pub fn target(&self) -> Option<Target> {
        let kernel = self.attr(KERNEL_ATTR)?.s;
        kernel
            .to_str()?
            .rsplit('/')
            .nth(2)?
            .parse()
            .ok()
            .map(Target)
    }
}

fn arguments<'a>(vars: &List<'a, OpVar<'a>>, parameter: &str) -> Option<List<'a, Cow<'a, str>>> {
    let var = vars.iter().find(|var| var.parameter == parameter)?;
    Some(var.arguments)
}
