//! The entry points for decoding that are the same in each format.

/// Defines `Decoder` and the free functions, for the `Decode` trait in scope. It takes the example
/// for `from_slice_into`, and how to read into a value of `T`, which may be a fresh placeholder.
macro_rules! slice_decoders {
    ($(#[$reuse_example:meta])* |$value:ident, $reader:ident, $is_fresh:ident| $read:expr) => {
        /// Decodes a value that fills `input`. Bytes after it are an error.
        #[inline]
        pub fn from_slice<'de, T: Decode<'de>>(input: &'de [u8]) -> Result<T, Error> {
            Decoder::default().slice(input)
        }

        /// Decodes the value that starts `input`, and says how many bytes it took.
        #[inline]
        pub fn from_prefix<'de, T: Decode<'de>>(input: &'de [u8]) -> Result<(T, usize), Error> {
            Decoder::default().prefix(input)
        }

        /// Decodes the value that starts `input`, and returns the bytes after it.
        #[inline]
        pub fn from_slice_with_rest<'de, T: Decode<'de>>(
            input: &'de [u8],
        ) -> Result<(T, &'de [u8]), Error> {
            from_prefix(input).map(|(value, len)| (value, &input[len..]))
        }

        /// Decodes a value that fills `input` into `slot`, reusing the allocations of the value there.
        ///
        /// After an error `slot` is empty.
        ///
        $(#[$reuse_example])*
        #[inline]
        pub fn from_slice_into<'de, 's, T: Decode<'de>>(
            input: &'de [u8],
            slot: &'s mut Option<T>,
        ) -> Result<&'s mut T, Error> {
            Decoder::default().slice_into(input, slot)
        }

        /// Decodes with limits of your choice. The free functions use the default ones.
        #[derive(Clone, Copy, Debug, Default)]
        pub struct Decoder {
            pub(crate) limits: Limits,
        }

        impl Decoder {
            /// A decoder with these limits.
            pub const fn new(limits: Limits) -> Self {
                Self { limits }
            }

            /// Like [`from_slice`].
            #[inline]
            pub fn slice<'de, T: Decode<'de>>(&self, input: &'de [u8]) -> Result<T, Error> {
                $crate::wire::in_place(#[inline(always)] || Ok(T::placeholder()), |result| {
                    if let Ok(value) = result
                        && let Err(error) = self.read::<T, true>(input, value, true)
                    {
                        *result = Err(error);
                    }
                })
            }

            /// Like [`from_prefix`].
            #[inline]
            pub fn prefix<'de, T: Decode<'de>>(&self, input: &'de [u8]) -> Result<(T, usize), Error> {
                $crate::wire::in_place(#[inline(always)] || Ok((T::placeholder(), 0)), |result| {
                    if let Ok((value, len)) = result {
                        match self.read::<T, true>(input, value, false) {
                            Ok(read) => *len = read,
                            Err(error) => *result = Err(error),
                        }
                    }
                })
            }

            /// Like [`from_slice_into`].
            #[inline]
            pub fn slice_into<'de, 's, T: Decode<'de>>(
                &self,
                input: &'de [u8],
                slot: &'s mut Option<T>,
            ) -> Result<&'s mut T, Error> {
                self.read_into(input, slot, true).map(|(value, _)| value)
            }

            /// Like [`from_prefix`], into a reused value as with [`from_slice_into`].
            #[inline]
            pub fn prefix_into<'de, 's, T: Decode<'de>>(
                &self,
                input: &'de [u8],
                slot: &'s mut Option<T>,
            ) -> Result<(&'s mut T, usize), Error> {
                self.read_into(input, slot, false)
            }

            /// Most values lie whole in the reader's buffer, and need neither a scan nor a copy.
            #[cfg(feature = "std")]
            #[inline]
            fn buffered_or<T: DecodeOwned, R: std::io::BufRead>(
                &self,
                mut reader: R,
                gather: impl FnOnce(R) -> Result<T, Error>,
            ) -> Result<T, Error> {
                match reader.fill_buf().map(|ahead| self.prefix(ahead)) {
                    Ok(Ok((value, len))) => {
                        reader.consume(len);
                        Ok(value)
                    }
                    Err(error) if error.kind() != std::io::ErrorKind::Interrupted => Err(error.into()),
                    _ => gather(reader),
                }
            }

            #[inline]
            fn read_into<'de, 's, T: Decode<'de>>(
                &self,
                input: &'de [u8],
                slot: &'s mut Option<T>,
                whole: bool,
            ) -> Result<(&'s mut T, usize), Error> {
                match self.read::<T, false>(input, slot.get_or_insert_with(T::placeholder), whole) {
                    Ok(len) => Ok((slot.get_or_insert_with(T::placeholder), len)),
                    Err(error) => {
                        *slot = None;
                        Err(error)
                    }
                }
            }

            #[inline]
            fn read<'de, T: Decode<'de>, const $is_fresh: bool>(
                &self,
                input: &'de [u8],
                value: &mut T,
                whole: bool,
            ) -> Result<usize, Error> {
                let $value = value;
                $crate::wire::Context::new(input, self.limits).run(input, whole, |$reader| $read)
            }
        }
    };
}
pub(crate) use slice_decoders;
