//! A schema gives errors with their place, or Rust that parses, names nothing twice and holds no
//! doctest. Seed it with any `.thrift` files.

#![no_main]

use std::collections::HashSet;

use libfuzzer_sys::fuzz_target;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use syn::visit::{self, Visit};
use tightwire_idl::model::Input;
use tightwire_idl::{Builder, Collections, Format};

fuzz_target!(|schema: &[u8]| {
    // An include would read the disk.
    if schema.windows(7).any(|word| word == b"include") {
        return;
    }
    let option = |bit: u32| schema.len() >> bit & 1 == 1;
    let collections = [
        Collections::WireOrder,
        Collections::BTree,
        Collections::Hash,
    ][schema.len() % 3];
    let format = match schema.len() % 7 {
        0 => Format::NaiveBuffer,
        1 => Format::Both,
        _ => Format::Thrift,
    };
    let builder = Builder::new()
        .format(format)
        .borrowed(option(0))
        .serde(option(1))
        .unknown_fields(option(2))
        .collections(collections);
    let generate = || builder.generate_from(&[Input::Memory("fuzz.thrift".into(), schema.into())]);
    match generate() {
        Err(error) => {
            let report = error.to_string();
            assert!(
                report.contains("fuzz.thrift") && !report.contains('\u{1b}'),
                "{report}"
            );
        }
        Ok(output) => {
            assert!(output.files().eq(generate().unwrap().files()));
            output
                .files()
                .for_each(|(_, code)| Checks.visit_file(&syn::parse_file(code).unwrap()));
        }
    }
});

struct Checks;

fn assert_distinct<'a>(names: impl Iterator<Item = &'a syn::Ident>) {
    let mut seen = HashSet::new();
    names.for_each(|name| assert!(seen.insert(name), "{name} is there twice"));
}

fn assert_no_doctest(attributes: &[syn::Attribute]) {
    let lines = attributes.iter().filter_map(|attribute| {
        match &attribute.meta.require_name_value().ok()?.value {
            syn::Expr::Lit(syn::ExprLit {
                lit: syn::Lit::Str(line),
                ..
            }) => Some(line.value()),
            _ => None,
        }
    });
    let docs: String = lines
        .map(|line| format!("{}\n", line.strip_prefix(' ').unwrap_or(&line)))
        .collect();
    for event in Parser::new(&docs) {
        if let Event::Start(Tag::CodeBlock(kind)) = event {
            assert_eq!(kind, CodeBlockKind::Fenced("text".into()), "{docs}");
        }
    }
}

impl Visit<'_> for Checks {
    fn visit_file(&mut self, file: &syn::File) {
        assert_distinct(file.items.iter().filter_map(|item| match item {
            syn::Item::Struct(item) => Some(&item.ident),
            syn::Item::Enum(item) => Some(&item.ident),
            syn::Item::Type(item) => Some(&item.ident),
            syn::Item::Const(item) => Some(&item.ident),
            syn::Item::Fn(item) => Some(&item.sig.ident),
            _ => None,
        }));
        visit::visit_file(self, file);
    }

    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        assert_no_doctest(&item.attrs);
        item.fields
            .iter()
            .for_each(|field| assert_no_doctest(&field.attrs));
        assert_distinct(item.fields.iter().filter_map(|field| field.ident.as_ref()));
    }

    fn visit_item_enum(&mut self, item: &syn::ItemEnum) {
        assert_no_doctest(&item.attrs);
        assert_distinct(item.variants.iter().map(|variant| &variant.ident));
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        assert_distinct(item.items.iter().filter_map(|item| match item {
            syn::ImplItem::Const(item) => Some(&item.ident),
            syn::ImplItem::Fn(item) => Some(&item.sig.ident),
            _ => None,
        }));
    }
}
