//! What one decode may spend.

/// Bounds on the stack and heap that one decode may use.
///
/// No limit caps the size of a value: the memory allowed grows with the input.
///
/// ```
/// let limits = tightwire::Limits::new().max_depth(200).memory(1 << 20, 16);
/// let decoder = tightwire::thrift::Decoder::new(limits);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// A whole word: copying half of one with its padding would stall each decode.
    max_depth: u64,
    base_memory: usize,
    memory_per_byte: usize,
}

impl Limits {
    /// The defaults: 64 levels, and 64 MiB plus 256 bytes for each byte of input.
    pub const fn new() -> Self {
        Self {
            max_depth: 64,
            base_memory: 64 << 20,
            memory_per_byte: 256,
        }
    }

    /// Sets how deep values may nest, skipped ones included.
    ///
    /// Each struct is a level, and so is each container of containers. Every level takes stack,
    /// so a very high limit needs a thread with a stack to match.
    #[must_use]
    pub const fn max_depth(mut self, levels: u32) -> Self {
        self.max_depth = levels as u64;
        self
    }

    /// Lets lists, maps and boxes take `base` bytes, plus `per_input_byte` for each byte of input.
    ///
    /// Strings and unknown fields are not counted: they cannot outgrow the input by much.
    #[must_use]
    pub const fn memory(mut self, base: usize, per_input_byte: usize) -> Self {
        self.base_memory = base;
        self.memory_per_byte = per_input_byte;
        self
    }

    #[inline]
    pub(crate) const fn levels(&self) -> u32 {
        self.max_depth as u32
    }

    #[inline]
    pub(crate) const fn memory_for(&self, input_len: usize) -> usize {
        self.base_memory
            .saturating_add(input_len.saturating_mul(self.memory_per_byte))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}
