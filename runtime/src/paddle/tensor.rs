//! A parameter as a tensor.

use alloc::vec::Vec;

use super::{DataType, ParamDesc};
use crate::naive::{List, Scalar, Scalars};
use crate::{Error, ErrorKind};

/// A parameter's data, checked against its shape and type. It borrows the data.
#[derive(Clone, Debug)]
pub struct Tensor<'a> {
    data_type: DataType,
    dims: &'a List<'a, i64>,
    bytes: &'a [u8],
}

/// A Rust type for the elements of a [`Tensor`]. `u16` stands for the bits of an `FP16`.
pub trait Element: Scalar {
    /// What Paddle calls it.
    const DATA_TYPE: DataType;
}

macro_rules! elements {
    ($($ty:ty: $data_type:ident),*) => {
        $(impl Element for $ty {
            const DATA_TYPE: DataType = DataType::$data_type;
        })*

        impl DataType {
            /// The bytes that one element takes, if this is a type of element.
            pub fn element_size(self) -> Option<usize> {
                match self {
                    Self::BOOL => Some(1),
                    $(Self::$data_type => Some(size_of::<$ty>()),)*
                    _ => None,
                }
            }
        }
    };
}

elements!(i8: INT8, u8: UINT8, i16: INT16, i32: INT32, i64: INT64, u16: FP16, f32: FP32, f64: FP64);

impl ParamDesc<'_> {
    /// Its data as a tensor. It fails if the data's length does not fit the shape and the type.
    pub fn tensor(&self) -> Result<Tensor<'_>, Error> {
        let (data_type, dims) = (self.tensor_desc.data_type, &self.tensor_desc.dims);
        let refuse = |kind, fault: core::fmt::Arguments<'_>| {
            Error::new(kind, format_args!("the parameter {:?} {fault}", self.name))
        };
        let element_size = data_type.element_size().ok_or_else(|| {
            let fault = format_args!("has the type {data_type:?}, which no element can have");
            refuse(ErrorKind::WrongType, fault)
        })?;
        let len = self.data.len();
        let product =
            |product: usize, axis| Some(product.saturating_mul(usize::try_from(axis).ok()?));
        if dims.iter().try_fold(element_size, product) != Some(len) {
            let fault = format_args!("has {len} bytes, which do not fit {dims:?} of {data_type:?}");
            return Err(refuse(ErrorKind::Malformed, fault));
        }
        Ok(Tensor {
            data_type,
            dims,
            bytes: &self.data,
        })
    }
}

impl<'a> Tensor<'a> {
    /// The type of its elements.
    pub fn data_type(&self) -> DataType {
        self.data_type
    }

    /// The length of each axis, outermost first.
    pub fn shape(&self) -> Vec<usize> {
        self.dims.iter().map(|len| len as usize).collect()
    }

    /// The elements as they are stored: little-endian, in row-major order, and not aligned.
    pub fn as_bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The elements, if `T` is their type.
    pub fn values<T: Element>(&self) -> Option<Scalars<'a, T>> {
        Scalars::from_bytes(self.bytes).filter(|_| self.data_type == T::DATA_TYPE)
    }
}
