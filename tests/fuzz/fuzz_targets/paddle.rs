//! Paddle-Lite files: whatever opens can be read in full and is written back byte for byte.
//!
//! It gets further with a few small `.nb` files as seeds.

#![no_main]

use tightwire::paddle::{Attr, Contents};
use tightwire::{IntoStatic, naive};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let contents = match Contents::from_slice(file) {
        Ok(contents) => contents,
        Err(error) => {
            assert!(error.offset().unwrap() <= file.len());
            return assert!(!error.to_string().contains(char::is_control));
        }
    };
    if let Some(program) = contents.program() {
        assert!(program.targets().len() <= program.ops().count());
        for attr in program.ops().flat_map(|op| &op.attrs) {
            let rebuilt = Attr::with_value(attr.name.clone(), attr.value());
            assert_eq!(rebuilt.r#type, attr.r#type);
            assert!(naive::encoded_len(&rebuilt) <= naive::encoded_len(&attr));
        }
    }
    for tensor in contents
        .params()
        .iter()
        .filter_map(|param| param.tensor().ok())
    {
        let size = tensor.data_type().element_size().unwrap();
        let len = tensor
            .shape()
            .iter()
            .fold(size, |len, axis| len.wrapping_mul(*axis));
        assert_eq!(len, tensor.as_bytes().len());
    }
    assert!(contents.to_vec() == file);
    assert!(contents.into_static().to_vec() == file);
});
