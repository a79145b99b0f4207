//! Paddle-Lite's schema with `Vec` lists, for all three libraries, and a way to read every field.

use std::borrow::Cow;

use tightwire::naive::{Decode, List};
use tightwire::{ByteStr, paddle};

/// Adds up every number, and the length and last byte of every string. A view lends its
/// elements to `for_each`, or with `BY_VALUE` yields them to a `for` loop.
pub trait Total {
    fn total<const BY_VALUE: bool>(&self) -> u64;
}

macro_rules! totals {
    ($($ty:ty: |$this:ident| $total:expr,)*) => {$(
        impl Total for $ty {
            #[inline]
            fn total<const BY_VALUE: bool>(&self) -> u64 {
                let $this = self;
                $total
            }
        }
    )*};
}

totals! {
    bool: |this| u64::from(*this),
    u8: |this| u64::from(*this),
    i32: |this| *this as u64,
    u32: |this| u64::from(*this),
    i64: |this| *this as u64,
    u64: |this| *this,
    f32: |this| this.to_bits().total::<BY_VALUE>(),
    &[u8]: |this| this.len() as u64 + this.last().map_or(0, u8::total::<BY_VALUE>),
    &str: |this| this.as_bytes().total::<BY_VALUE>(),
    Cow<'_, str>: |this| this.as_bytes().total::<BY_VALUE>(),
    Cow<'_, [u8]>: |this| (&**this).total::<BY_VALUE>(),
    ByteStr<'_>: |this| this.as_bytes().total::<BY_VALUE>(),
    paddle::AttrType: |this| this.0.total::<BY_VALUE>(),
    paddle::DataType: |this| this.0.total::<BY_VALUE>(),
}

impl<T: Total> Total for Vec<T> {
    #[inline]
    fn total<const BY_VALUE: bool>(&self) -> u64 {
        let mut total = 0u64;
        for element in self {
            total = total.wrapping_add(element.total::<BY_VALUE>());
        }
        total
    }
}

impl<'a, T: Total + Decode<'a> + Clone> Total for List<'a, T> {
    #[inline]
    fn total<const BY_VALUE: bool>(&self) -> u64 {
        let mut total = 0u64;
        if BY_VALUE {
            for element in self {
                total = total.wrapping_add(element.total::<BY_VALUE>());
            }
        } else {
            self.for_each(|element| total = total.wrapping_add(element.total::<BY_VALUE>()));
        }
        total
    }
}

/// Calls `$each` with the name and the fields of every struct.
macro_rules! schema {
    ($each:ident, $text:ty, $bytes:ty $(, $life:lifetime)?) => {
        $each!(ProgramDesc<$($life)?> { blocks: Vec<BlockDesc<$($life)?>>, version: i64 });
        $each!(BlockDesc<$($life)?> {
            idx: i32, parent_idx: i32, vars: Vec<VarDesc<$($life)?>>, ops: Vec<OpDesc<$($life)?>>,
            forward_block_idx: i32
        });
        $each!(OpDesc<$($life)?> {
            r#type: $text, inputs: Vec<OpVar<$($life)?>>, outputs: Vec<OpVar<$($life)?>>,
            attrs: Vec<Attr<$($life)?>>, is_target: bool
        });
        $each!(OpVar<$($life)?> { parameter: $text, arguments: Vec<$text> });
        $each!(Attr<$($life)?> {
            name: $text, r#type: i32, i: i32, f: f32, #[serde(with = "serde_bytes")] s: $bytes,
            ints: Vec<i32>, floats: Vec<f32>, strings: Vec<$bytes>, b: u8, bools: Vec<bool>,
            block_idx: i32, l: i64, blocks_idx: Vec<i32>, longs: Vec<i64>
        });
        $each!(VarDesc<$($life)?> { name: $text, r#type: VarType, persistable: bool });
        $each!(VarType<> {
            r#type: i32, selected_rows: TensorDesc, lod_tensor: LodTensorDesc,
            tensor_array: LodTensorDesc, reader: Vec<LodTensorDesc>, tuple: Vec<i32>
        });
        $each!(LodTensorDesc<> { tensor: TensorDesc, lod_level: i32 });
        $each!(TensorDesc<> { data_type: i32, dims: Vec<i64> });
        $each!(ParamDesc<$($life)?> {
            name: $text, model_version: u32, lod_level: u64, lod: Vec<Vec<u64>>,
            tensor_version: u32, tensor_desc: TensorDesc,
            #[serde(with = "serde_bytes")] data: $bytes
        });
    };
}

macro_rules! define {
    ($name:ident<$($life:lifetime)?> { $($(#[$attribute:meta])* $field:ident: $ty:ty),* }) => {
        #[derive(tightwire::NaiveBuffer, wincode::SchemaRead, wincode::SchemaWrite)]
        #[derive(serde::Deserialize, serde::Serialize)]
        $(#[serde(bound(deserialize = "'de: 'a"))] #[doc = stringify!($life)])?
        pub struct $name<$($life)?> {
            $($(#[$attribute])* pub $field: $ty),*
        }
    };
}

macro_rules! total_in_paddle {
    ($name:ident<$($life:lifetime)?> { $($(#[$attribute:meta])* $field:ident: $ty:ty),* }) => {
        totals!(paddle::$name<'_>: |this| 0u64 $(.wrapping_add(this.$field.total::<BY_VALUE>()))*,);
    };
}

macro_rules! define_with_total {
    ($name:ident<$($life:lifetime)?> { $($(#[$attribute:meta])* $field:ident: $ty:ty),* }) => {
        define!($name<$($life)?> { $($(#[$attribute])* $field: $ty),* });

        impl<$($life)?> super::Total for $name<$($life)?> {
            #[inline]
            fn total<const BY_VALUE: bool>(&self) -> u64 {
                0u64 $(.wrapping_add(self.$field.total::<BY_VALUE>()))*
            }
        }
    };
}

schema!(total_in_paddle, (), ());

pub mod borrowed {
    schema!(define_with_total, &'a str, &'a [u8], 'a);
}

pub mod owned {
    schema!(define, String, Vec<u8>);
}
