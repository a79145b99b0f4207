//! What the user asks of the generated code.

/// The wire formats that generated types get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Thrift's compact protocol.
    #[default]
    Thrift,
    /// NaiveBuffer. It has no optional fields, unions, sets, maps, services, `i16` or `uuid`.
    NaiveBuffer,
    /// Both, for a schema that NaiveBuffer can hold. Every list is a `Vec`, borrowed or not.
    Both,
}

impl Format {
    pub(crate) fn has_thrift(self) -> bool {
        self != Self::NaiveBuffer
    }

    pub(crate) fn has_naive_buffer(self) -> bool {
        self != Self::Thrift
    }
}

/// The Rust types of `set` and `map`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Collections {
    /// `thrift::Set` and `thrift::Map`, which keep the order of the wire and take any key.
    #[default]
    WireOrder,
    /// `BTreeSet` and `BTreeMap`, for every key that is `Ord`.
    BTree,
    /// `HashSet` and `HashMap`, for every key that is `Hash`. These need `std`.
    Hash,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub format: Format,
    pub borrowed: bool,
    pub serde: Serde,
    pub collections: Collections,
    pub drop_unknown_fields: bool,
    pub runtime: Option<String>,
    pub recursion_limit: Option<usize>,
    /// Each with the schema path that it applies to.
    pub rules: Vec<(String, Rule)>,
}

impl Options {
    pub fn runtime(&self) -> &str {
        self.runtime.as_deref().unwrap_or("::tightwire")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Serde {
    #[default]
    Off,
    On,
    /// Behind this feature of the user's crate.
    Feature(String),
}

#[derive(Clone, Debug)]
pub(crate) enum Rule {
    Derive(String),
    TypeAttribute(String),
    FieldAttribute(String),
    Extern(String),
    Boxed,
    Lazy,
}
