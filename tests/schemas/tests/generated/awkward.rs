use tightwire_schemas::owned::{a_api, awkward as idl, b_api};
use wire::thrift::{self, Map, Set, Uuid, Value};

fn ids(value: &impl thrift::Encode) -> Vec<(i16, i32)> {
    let Value::Struct(fields) = thrift::from_slice(&thrift::to_vec(value).unwrap()).unwrap() else {
        panic!("not a struct");
    };
    let number = |(id, value)| match value {
        Value::I32(number) => (id, number),
        other => panic!("{other:?}"),
    };
    fields.into_iter().map(number).collect()
}

#[test]
fn keywords_and_clashing_names_stay_distinct() {
    let keywords = idl::Keywords {
        r#type: Some(1),
        self_: Some(2),
        crate_: Some(3),
        r#async: Some(4),
        r#gen: Some(5),
        ..Default::default()
    };
    assert_eq!(ids(&keywords), [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5)]);
    let clash = idl::Clash {
        foo_bar_3: Some(1),
        foo_bar: Some(2),
        foo_bar_2: Some(3),
        unknown_fields_2: Some(4),
        ..Default::default()
    };
    assert_eq!(ids(&clash), [(1, 1), (2, 2), (3, 3), (4, 4)]);
}

#[test]
fn missing_and_zero_ids_count_down() {
    let value = idl::Implicit {
        a: Some(1),
        b: Some(2),
        c: Some(3),
        d: Some(4),
        e: Some(5),
        ..Default::default()
    };
    assert_eq!(ids(&value), [(-11, 5), (-10, 4), (-3, 3), (-2, 2), (-1, 1)]);
}

#[test]
fn only_cycles_and_references_are_boxed() {
    let idl::N { next, u, plain, .. } = idl::N::default();
    let _: (Option<Box<idl::N>>, Option<idl::U>, Option<idl::P>) = (next, u, plain);
    let idl::Later {
        again,
        by_reference,
        ..
    } = idl::Later::default();
    let _: (Option<Box<idl::Later>>, Option<Box<idl::P>>) = (again, by_reference);

    let bytes = thrift::to_vec(&idl::chosen()).unwrap();
    assert_eq!(bytes, [0x29, 0x2c, 0x1c, 0x1c, 0, 0, 0, 0, 0]);
    assert_eq!(thrift::from_slice::<idl::U>(&bytes).unwrap(), idl::chosen());
}

#[test]
fn struct_constants_take_the_defaults_of_their_type() {
    assert_eq!((idl::o().x, idl::o().y), (1, Some(2)));
    assert_eq!(idl::Q::default().p, idl::o());
    assert_eq!(thrift::from_slice::<idl::Q>(&[0]).unwrap().p, idl::o());
    assert_eq!(idl::partial(), idl::Locals::new(1, 0, 0, 0, 0));
}

#[test]
fn constants_have_their_values() {
    assert_eq!((idl::MIN, idl::SMALL, idl::WIDENED), (i64::MIN, 5, 5_i64));
    assert_eq!(
        (idl::FROM_INTEGER, idl::FROM_ENUM, idl::YES),
        (5.0, 3, true)
    );
    assert_eq!(idl::FROM_NUMBER.name(), Some("a"));
    assert_eq!(
        idl::ID,
        "00112233-4455-6677-8899-aabbccddeeff"
            .parse::<Uuid>()
            .unwrap()
    );
    assert_eq!(idl::BYTES, b"a\"b");
    assert_eq!(idl::once(), Set::from([1, 2]));
    assert_eq!(
        idl::table(),
        Map::from([("b".into(), vec![5]), ("a".into(), vec![])])
    );
    assert_eq!(idl::Cow::default().cow_or_default(), "\"moo\"\\\n");
    assert_eq!(idl::String::default().b, "é".as_bytes());
}

#[test]
fn includes_of_one_name_both_resolve() {
    let idl::Both { a, b, .. } =
        thrift::from_slice(&[0x1c, 0x15, 2, 0, 0x1c, 0x15, 4, 0, 0]).unwrap();
    let (a, b): (a_api::A, b_api::B) = (a.unwrap(), b.unwrap());
    assert_eq!((a.a, b.b), (Some(1), Some(2)));
}
