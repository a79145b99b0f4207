//! What a type alone tells about its encoded values.

/// The room that a type's values take.
#[derive(Clone, Copy)]
pub struct Extent {
    /// With every list and string empty.
    pub(super) min_len: usize,
    /// Every value takes `min_len` bytes.
    pub(super) is_fixed: bool,
    /// It is fixed, and any bytes of that length are a value.
    pub(super) is_plain: bool,
}

impl Extent {
    /// Of a string or list.
    pub(super) const COUNTED: Self = Self {
        min_len: size_of::<u64>(),
        is_fixed: false,
        is_plain: false,
    };

    /// Of a type whose values all take `len` bytes.
    pub const fn fixed(len: usize, is_plain: bool) -> Self {
        Self {
            min_len: len,
            is_fixed: true,
            is_plain,
        }
    }

    /// Of a struct with these fields.
    pub const fn of(mut fields: &[Self]) -> Self {
        let mut total = Self::fixed(0, true);
        while let [field, rest @ ..] = fields {
            total.min_len += field.min_len;
            total.is_fixed &= field.is_fixed;
            total.is_plain &= field.is_plain;
            fields = rest;
        }
        total
    }

    /// Of an array.
    pub(super) const fn times(self, count: usize) -> Self {
        if count == 0 {
            return Self::of(&[]);
        }
        Self {
            min_len: self.min_len * count,
            ..self
        }
    }
}
