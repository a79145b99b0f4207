//! Refuses definitions that contain themselves, and types too large to spell out.

use super::{Resolver, is_broken};
use crate::diagnostic::Diagnostic;
use crate::graph::depth_first;
use crate::model::*;
use crate::syntax::MAX_DEPTH;

/// How many types one type may name once its typedefs are written out.
const MAX_TYPE_SIZE: usize = 1000;

/// A type's depth and size with its typedefs written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    depth: usize,
    size: usize,
}

impl Extent {
    fn of(ty: &Type, typedefs: &[Extent]) -> Self {
        if let Type::Named(id) = ty {
            return Self {
                size: typedefs[id.0].size.max(1),
                ..typedefs[id.0]
            };
        }
        let elements = ty.elements().map(|element| Self::of(element, typedefs));
        elements.fold(Self { depth: 0, size: 1 }, |sum, element| Self {
            depth: sum.depth.max(element.depth + 1),
            size: sum.size + element.size,
        })
    }

    fn check(self, item: &Item) -> Result<Self, Diagnostic> {
        let problem = if self.depth > MAX_DEPTH {
            format!("nests more than {MAX_DEPTH} levels deep")
        } else if self.size > MAX_TYPE_SIZE {
            format!("has more than {MAX_TYPE_SIZE} parts")
        } else {
            return Ok(self);
        };
        Err(
            Diagnostic::error(format!("the type of `{}` {problem}", item.name))
                .at(item.span, "with its typedefs written out")
                .help("put a part of it in a struct"),
        )
    }
}

fn cycle_error(title: String, cycle: &[(usize, Span)], help: &str) -> Diagnostic {
    let steps = cycle.iter().take(8).enumerate();
    let error = steps.fold(Diagnostic::error(title), |error, (index, &(_, span))| {
        error.at(
            span,
            if index == 0 {
                "the cycle starts here"
            } else {
                "and goes on here"
            },
        )
    });
    error.help(help)
}

impl Resolver<'_> {
    fn edges(&self, of: impl Fn(&Definition, &mut Vec<(usize, Span)>)) -> Vec<Vec<(usize, Span)>> {
        let edges = |definition| {
            let mut edges = Vec::new();
            of(definition, &mut edges);
            edges
        };
        self.schema.definitions.iter().map(edges).collect()
    }

    /// Reports each cycle, and returns a node of each along with the order of `depth_first`.
    fn report_cycles(
        &mut self,
        edges: &[Vec<(usize, Span)>],
        problem: &str,
        help: &str,
    ) -> (Vec<usize>, Vec<usize>) {
        let mut closing = Vec::new();
        let order = depth_first(edges, |cycle| {
            let title = format!(
                "`{}` {problem}",
                self.schema.definitions[cycle[0].0].item.name
            );
            self.diagnostics.push(cycle_error(title, cycle, help));
            closing.extend(cycle.last().map(|&(node, _)| node));
        });
        (closing, order)
    }

    /// After this, following typedefs always ends, and soon.
    pub(super) fn check_typedefs(&mut self) {
        let broken = Type::Named(self.broken);
        let edges = self.edges(|definition, edges| {
            if let Body::Typedef(ty) = &definition.body {
                ty.walk(&mut |part| {
                    if let Type::Named(id) = part {
                        edges.push((id.0, definition.item.span));
                    }
                });
                edges.dedup();
            }
        });
        let (closing, order) = self.report_cycles(
            &edges,
            "is defined in terms of itself",
            "only a struct or union can be recursive",
        );
        for index in closing {
            self.schema.definitions[index].body = Body::Typedef(broken.clone());
        }
        let mut extents = vec![Extent::default(); edges.len()];
        for index in order {
            if let Definition {
                item,
                body: Body::Typedef(ty),
            } = &mut self.schema.definitions[index]
            {
                let extent = Extent::of(ty, &extents);
                match (Extent {
                    depth: extent.depth + 1,
                    ..extent
                })
                .check(item)
                {
                    Ok(extent) => extents[index] = extent,
                    Err(error) => {
                        self.diagnostics.push(error);
                        *ty = broken.clone();
                    }
                }
            }
        }
        for definition in &self.schema.definitions {
            let fields = definition
                .fields()
                .iter()
                .map(|field| (&field.item, &field.ty));
            let constant = if let Body::Const(ty, _) = &definition.body {
                Some((&definition.item, ty))
            } else {
                None
            };
            for (item, ty) in fields.chain(constant) {
                if let Err(error) = Extent::of(ty, &extents).check(item) {
                    self.diagnostics.push(error);
                }
            }
        }
    }

    pub(super) fn check_services(&mut self) {
        let edges = self.edges(|definition, edges| {
            if let Body::Service(service) = &definition.body {
                edges.extend(
                    service
                        .extends
                        .map(|parent| (parent.0, definition.item.span)),
                );
            }
        });
        self.report_cycles(&edges, "extends itself", "remove one `extends`");
        for (id, definition) in self.schema.iter() {
            let Body::Struct(Struct {
                kind: StructKind::Result,
                fields,
            }) = &definition.body
            else {
                continue;
            };
            for (index, field) in fields.iter().enumerate() {
                let is_exception = self
                    .schema
                    .as_struct(&field.ty)
                    .is_some_and(|(_, body)| body.kind == StructKind::Exception);
                if let Some(thrown) = self.written_fields[id.0].get(index)
                    && !is_exception
                    && !is_broken(&self.schema, &field.ty)
                {
                    self.diagnostics.push(
                        Diagnostic::error(format!(
                            "`{}` is not an exception",
                            self.schema.describe(&field.ty)
                        ))
                        .at(thrown.ty.span, "cannot be thrown")
                        .help("`throws` takes only types that are defined with `exception`"),
                    );
                }
            }
        }
    }

    pub(super) fn check_required_cycles(&mut self) {
        let edges = self.edges(|definition, edges| {
            let required = definition
                .fields()
                .iter()
                .filter(|field| field.requiredness == Requiredness::Required);
            edges.extend(required.filter_map(|field| {
                Some((self.schema.as_struct(&field.ty)?.0.0, field.item.span))
            }));
        });
        self.report_cycles(
            &edges,
            "requires itself, so no value of it can end",
            match self.format.has_naive_buffer() {
                true => "make one of these fields a list, which can be empty",
                false => "make one of these fields `optional`",
            },
        );
    }
}
