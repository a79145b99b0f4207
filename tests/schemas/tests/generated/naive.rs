//! Types generated for NaiveBuffer, and for both formats.

use serde_json::json;
use tightwire_schemas::{both, both_borrowed, naive_borrowed, naive_owned};
use wire::{naive, thrift};

fn layer_json() -> serde_json::Value {
    json!({
        "layerName": "fc", "type": "SPARSE", "weights": [0.5, "Infinity"], "shapes": [[u64::MAX]],
        "seed": 4_000_000_000_u32, "mask": [200], "layers": [],
    })
}

fn layer_bytes() -> Vec<u8> {
    let count = |count: u64| count.to_le_bytes();
    let parts: [&[u8]; 7] = [
        &[&count(2)[..], b"fc"].concat(),
        &[5, 0, 0, 0],
        &[count(2), [0, 0, 0, 0x3F, 0, 0, 0x80, 0x7F]].concat(),
        &[count(1), count(1), [0xFF; 8]].concat(),
        &[0x00, 0x28, 0x6B, 0xEE],
        &[&count(1)[..], &[200]].concat(),
        &count(0),
    ];
    parts.concat()
}

#[test]
fn every_output_has_the_same_bytes_and_json() {
    let bytes = layer_bytes();
    macro_rules! check {
        ($($module:ident),*) => {$(
            let layer: $module::network::Layer = naive::from_slice(&bytes).unwrap();
            assert_eq!(naive::to_vec(&layer), bytes);
            assert_eq!(serde_json::to_value(&layer).unwrap(), layer_json());
            assert_eq!(layer, serde_json::from_value(layer_json()).unwrap());
        )*};
    }
    check!(naive_owned, naive_borrowed, both, both_borrowed);
}

#[test]
fn a_borrowed_list_is_a_view_unless_both_formats_share_it() {
    let bytes = layer_bytes();
    let layer: naive_borrowed::network::Layer = naive::from_slice(&bytes).unwrap();
    let view: naive::List<f32> = layer.weights;
    assert_eq!((view.as_slice(), view.get(0)), (None, Some(0.5)));
    let layer: both_borrowed::network::Layer = naive::from_slice(&bytes).unwrap();
    assert_eq!(layer.weights, vec![0.5, f32::INFINITY]);
    assert!(matches!(layer.layer_name, std::borrow::Cow::Borrowed("fc")));
}

#[test]
fn thrift_sees_the_types_that_the_schema_writes() {
    #[derive(wire::ThriftCompact)]
    #[thrift(crate = wire)]
    struct Plain(
        #[thrift(id = 4)] Vec<f64>,
        #[thrift(id = 5)] Vec<Vec<i64>>,
        #[thrift(id = 6)] i32,
        #[thrift(id = 7)] Vec<i8>,
    );
    let layer: both::network::Layer = naive::from_slice(&layer_bytes()).unwrap();
    let bytes = thrift::to_vec(&layer).unwrap();
    let Plain(weights, shapes, seed, mask) = thrift::from_slice(&bytes).unwrap();
    assert_eq!(weights, [0.5, f64::INFINITY]);
    assert_eq!(
        (shapes, seed, mask),
        (vec![vec![-1]], -294_967_296, vec![-56])
    );
    assert_eq!(
        thrift::from_slice::<both::network::Layer>(&bytes).unwrap(),
        layer
    );
}

#[test]
fn constants_defaults_and_errors_follow_the_schema() {
    use naive_owned::network::{extremes, Layer, Rest, OPAQUE};
    assert_eq!(
        (OPAQUE, extremes()),
        (255_u8, vec![1.0_f32, 0.1, f32::INFINITY])
    );
    assert_eq!(
        (*Layer::default().seed, Rest::default().rough),
        (4_000_000_000_u32, 0.1_f32)
    );
    let error = naive::from_slice::<Layer>(&layer_bytes()[..9]).unwrap_err();
    assert_eq!(error.path(), "Layer.layerName");
    let error = naive::from_slice::<Layer>(&layer_bytes()[..12]).unwrap_err();
    assert_eq!(error.path(), "Layer.type");
}
