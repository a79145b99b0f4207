//! Paddle-Lite's files, on models made here.

use tightwire::paddle::*;
use tightwire::{ErrorKind, IntoStatic, naive};
use tightwire_tests::paddle::{param, small_model};

fn refusal(file: &[u8]) -> (ErrorKind, String) {
    let error = Contents::from_slice(file).unwrap_err();
    (error.kind(), error.to_string())
}

#[test]
fn a_single_file_is_a_header_and_the_older_pair() {
    let model = small_model();
    let (program, params) = model.to_pair();
    let size = (program.len() as u64).to_le_bytes();
    let file = [&b"\0\0v2.6.3\0leftover!"[..], &size, &program, &params].concat();
    assert_eq!(model.to_vec(), file);
    let mut written = Vec::new();
    assert_eq!(model.to_writer(&mut written).unwrap(), file.len());
    assert_eq!(written, file);

    assert_eq!(Model::from_slice(&file).unwrap().into_static(), model);
    let pair = Model::from_pair(&program, &params).unwrap();
    assert_eq!((pair.program, pair.params), (model.program, model.params));
    let error = Model::from_slice(&program).unwrap_err();
    assert!(error.message().contains("Model::from_pair"), "{error}");
}

#[test]
fn each_kind_of_file_is_told_apart_and_needs_every_byte() {
    let model = small_model();
    let named = |name| param(name, DataType::INT8, &[1], vec![9]);
    let unnamed_converter = Model {
        converter: Converter::default(),
        ..model.clone()
    };
    let mut kinds = vec![
        Contents::Program(model.program.clone()),
        Contents::Params(model.params.clone()),
        Contents::Model(model),
    ];
    for name in ["w", "b0", "fc0", "conv2d_0.w_0"] {
        kinds.extend([
            Contents::Param(named(name)),
            Contents::Params(vec![named(name)]),
        ]);
    }
    for contents in &kinds {
        let file = contents.to_vec();
        (0..file.len()).for_each(|len| assert_eq!(refusal(&file[..len]).0, ErrorKind::EndsEarly));
    }
    // The first eight bytes of each of these are a whole `param.nb`.
    kinds.extend([
        Contents::Params(Vec::new()),
        Contents::Program(ProgramDesc::default()),
        Contents::Model(unnamed_converter),
    ]);
    for contents in kinds {
        assert_eq!(Contents::from_slice(&contents.to_vec()).unwrap(), contents);
    }
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let with = |place: usize, byte| {
        let mut file = small_model().to_vec();
        file[place] = byte;
        refusal(&file)
    };
    let flat = "the model is FlatBuffers, not NaiveBuffer: meta_version 2, from converter v2.6.3; \
                only meta_version 0, from Paddle-Lite up to 2.6, can be read (at byte 0)";
    assert_eq!(with(0, 2), (ErrorKind::Unsupported, flat.into()));
    assert!(with(0, 3).1.contains("of an unknown kind"));
    assert!(with(25, 1).1.contains("but the header says"));
    assert!(refusal(b"MLM\x01\x02\x03\x04\x05").1.contains("encrypted"));
    assert!(refusal(b"(* Content-type").1.contains("Mathematica"));
}

#[test]
fn an_error_counts_from_the_start_of_the_file() {
    let file = small_model().to_vec();
    for (text, path) in [
        (
            "scores",
            "ProgramDesc.blocks[0].ops[0].outputs[0].arguments[0]",
        ),
        ("steps", "CombinedParamsDesc.params[1].name"),
    ] {
        let place = file
            .windows(text.len())
            .position(|bytes| bytes == text.as_bytes());
        let mut damaged = file.clone();
        damaged[place.unwrap()] = 0xFF;
        let error = Model::from_slice(&damaged).unwrap_err();
        assert_eq!((&*error.path(), error.offset()), (path, place));
    }
}

#[test]
fn a_converter_without_a_nul() {
    assert_eq!(
        Converter(*b"0123456789abcdef").version(),
        "0123456789abcdef"
    );
}

#[test]
fn things_are_found_by_name() {
    let file = small_model().to_vec();
    let model = Model::from_slice(&file).unwrap();
    let op = model.program.ops().next().unwrap();
    assert_eq!(op.input("W").unwrap().into_vec(), ["weight"]);
    assert_eq!(op.output("Out").unwrap().into_vec(), ["scores"]);
    assert_eq!(op.attr_value("in_num_col_dims"), Some(AttrValue::Int(1)));
    assert_eq!((op.input("Out"), op.attr("absent")), (None, None));
    assert!(model.program.var("weight").unwrap().persistable);
    assert_eq!(model.program.targets(), [Target::ARM]);
    assert_eq!(model.program.paddle_version(), Some((1, 8, 5)));
    assert_eq!(model.param("absent"), None);

    let weight = model.param("weight").unwrap().tensor().unwrap();
    assert_eq!(
        (weight.data_type(), weight.shape()),
        (DataType::FP32, vec![2, 3])
    );
    assert_eq!(weight.values::<f32>().unwrap().get(5), Some(5.0));
    assert_eq!(weight.values::<i32>(), None);
}

#[test]
fn every_type_of_attribute_has_its_number_and_its_field() {
    use AttrValue::*;
    let values = [
        Int(1),
        Float(2.0),
        String(b"\xFF"[..].into()),
        Ints([3].into()),
        Floats([4.0].into()),
        Strings(["a".into()].into()),
        Bool(true),
        Bools([true].into()),
        Block(5),
        Long(6),
        Blocks([7].into()),
        Longs([8].into()),
        Unknown(AttrType(12)),
    ];
    for (number, value) in (0..).zip(values) {
        let bytes = naive::to_vec(&Attr::with_value("name", value.clone()));
        let attr: Attr = naive::from_slice(&bytes).unwrap();
        assert_eq!((attr.r#type.0, attr.value()), (number, value));
    }
}

#[test]
fn a_tensor_has_to_fit_its_data() {
    let outcome = |data_type, dims: &[i64], len| {
        let param = param("p", data_type, dims, vec![0; len]);
        param.tensor().map(drop).map_err(|error| error.to_string())
    };
    assert_eq!(outcome(DataType::FP16, &[], 2), Ok(()));
    assert_eq!(outcome(DataType::FP32, &[5, 0], 0), Ok(()));
    let short = "the parameter \"p\" has 7 bytes, which do not fit [2] of FP32";
    assert_eq!(outcome(DataType::FP32, &[2], 7).unwrap_err(), short);
    assert!(outcome(DataType::INT8, &[-1, -1], 1).is_err());
    assert!(outcome(DataType::FP32, &[1 << 62], 0).is_err());
    assert!(
        outcome(DataType::TUPLE, &[0], 0)
            .unwrap_err()
            .contains("TUPLE")
    );
}

/// The tensors' pages are mapped without access, so that touching one would be a crash.
#[cfg(unix)]
#[test]
fn opening_a_gigabyte_neither_copies_nor_touches_its_tensors() {
    const TENSOR_LEN: usize = 256 << 20;
    /// A multiple of every page size.
    const PAGE: usize = 64 << 10;

    let mut head = Model {
        params: Vec::new(),
        ..small_model()
    }
    .to_vec();
    let count = head.len() - 8;
    head[count] = 4;
    let mut record = naive::to_vec(&param(
        "w",
        DataType::FP32,
        &[TENSOR_LEN as i64 / 4],
        vec![],
    ));
    record.splice(record.len() - 8.., (TENSOR_LEN as u64).to_le_bytes());

    let stride = record.len() + TENSOR_LEN;
    let mut file = memmap2::MmapMut::map_anon(head.len() + 4 * stride).unwrap();
    file[..head.len()].copy_from_slice(&head);
    for part in file[head.len()..].chunks_mut(stride) {
        let (start, data) = part.split_at_mut(record.len());
        start.copy_from_slice(&record);
        let first_page = data.as_ptr().align_offset(PAGE);
        let pages = data[first_page..].as_mut_ptr();
        // SAFETY: the range lies in our own mapping, and nothing below reads the tensors.
        let status = unsafe { libc::mprotect(pages.cast(), TENSOR_LEN - PAGE, libc::PROT_NONE) };
        assert_eq!(status, 0);
    }

    let heap = allocation_counter::measure(|| {
        let model = Model::from_slice(&file).unwrap();
        let last = model.params[3].tensor().unwrap().values::<f32>().unwrap();
        assert_eq!(last.len(), TENSOR_LEN / 4);
        assert_eq!(last.as_bytes().as_ptr_range().end, file.as_ptr_range().end);
    });
    assert!(heap.bytes_total < 2000, "{heap:?}");
}
