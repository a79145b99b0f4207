//! The schema tree.

use tightwire::parquet::*;

use crate::sample::{group, leaf};

const REQUIRED: FieldRepetitionType = FieldRepetitionType::REQUIRED;
const OPTIONAL: FieldRepetitionType = FieldRepetitionType::OPTIONAL;
const REPEATED: FieldRepetitionType = FieldRepetitionType::REPEATED;

#[test]
fn levels_and_paths_follow_the_tree() {
    let elements = [
        group("root", REPEATED, 4),
        leaf("id", REQUIRED),
        SchemaElement {
            r#type: Some(Type::INT32),
            ..group("tags", OPTIONAL, 1)
        },
        group("list", REPEATED, 2),
        leaf("element", OPTIONAL),
        leaf("codes", REPEATED),
        group("empty", OPTIONAL, 0),
        SchemaElement {
            num_children: Some(0),
            ..leaf("a.b", OPTIONAL)
        },
    ];
    let tree = SchemaTree::new(&elements).unwrap();
    let describe = |leaf: Node| {
        (
            leaf.path().join("/"),
            leaf.max_definition_level(),
            leaf.max_repetition_level(),
        )
    };
    let expected = [
        ("id", 0, 0),
        ("tags/list/element", 3, 1),
        ("tags/list/codes", 3, 2),
        ("a.b", 1, 0),
    ];
    assert_eq!(
        Vec::from_iter(tree.columns().map(describe)),
        expected.map(|(path, def, rep)| (path.into(), def, rep))
    );
    assert_eq!(
        Vec::from_iter(tree.root().children().map(Node::name)),
        ["id", "tags", "empty", "a.b"]
    );

    let codes = tree.find(["tags", "list", "codes"]).unwrap();
    assert_eq!(
        (codes.column(), codes.parent().unwrap().name()),
        (Some(2), "list")
    );
    let tags = tree.find(["tags"]).unwrap();
    assert_eq!(
        (tags.column(), tags.physical_type(), tags.columns()),
        (None, None, 1..3)
    );
    assert_eq!(
        (
            tree.root().columns(),
            tree.find(["empty"]).unwrap().columns()
        ),
        (0..4, 3..3)
    );
    assert!(
        tree.find(["a", "b"]).is_none()
            && tree.find(["list"]).is_none()
            && tree.column(4).is_none()
    );
}

#[test]
fn every_column_of_a_wide_schema_is_found() {
    let mut elements = vec![
        group("root", REQUIRED, 2001),
        group("inner", REQUIRED, 1),
        leaf("c7", REQUIRED),
    ];
    elements.extend((0..2000).map(|index| leaf(format!("c{}", index % 1000), REQUIRED)));
    let tree = SchemaTree::new(&elements).unwrap();
    for index in 0..1000 {
        assert_eq!(
            tree.find([format!("c{index}")]).unwrap().column(),
            Some(index + 1),
            "the first of two"
        );
    }
    assert_eq!(tree.find(["inner", "c7"]).unwrap().column(), Some(0));
    assert!(tree.find(["c1000"]).is_none());
}

#[test]
fn converted_types_stand_for_logical_ones() {
    let decimal = SchemaElement {
        converted_type: Some(ConvertedType::DECIMAL),
        precision: Some(9),
        ..leaf("a", REQUIRED)
    };
    assert!(matches!(
        decimal.resolved_logical_type(),
        Some(LogicalType::Decimal(DecimalType {
            precision: 9,
            scale: 0,
            ..
        }))
    ));
    let unsigned = SchemaElement {
        converted_type: Some(ConvertedType::UINT_16),
        ..decimal
    };
    assert!(matches!(
        unsigned.resolved_logical_type(),
        Some(LogicalType::Integer(IntType {
            bit_width: 16,
            is_signed: false,
            ..
        }))
    ));
}

#[test]
fn an_inconsistent_tree_is_refused() {
    let root = |children| group("root", REQUIRED, children);
    let cases = [
        (vec![], "FileMetaData.schema is empty: it has no root"),
        (
            vec![root(3), leaf("a", REQUIRED)],
            "FileMetaData.schema[0] (\"root\") lacks 2 of its children",
        ),
        (
            vec![root(0), leaf("a", REQUIRED)],
            "FileMetaData.schema[1] (\"a\") follows the root's last child",
        ),
        (
            vec![root(-1)],
            "FileMetaData.schema[0] (\"root\") has -1 children",
        ),
        (
            vec![root(1), leaf("a", FieldRepetitionType(3))],
            "FileMetaData.schema[1] (\"a\") is not required, optional or repeated",
        ),
        (
            vec![root(1); 100_000],
            "FileMetaData.schema[1000] (\"root\") nests more than 1000 levels deep",
        ),
    ];
    for (elements, message) in cases {
        let error = SchemaTree::new(&elements).unwrap_err();
        assert_eq!(
            (error.kind(), error.to_string()),
            (ErrorKind::BadSchema, message.into())
        );
    }
}
