//! The flat list of schema elements as a tree.

use core::fmt;
use core::hash::{BuildHasher, BuildHasherDefault};
use std::hash::DefaultHasher;
use std::sync::OnceLock;

use super::{Error, ErrorKind, FieldRepetitionType, LogicalType, RowGroup, SchemaElement, Type};

/// Far more than any real schema, and little enough for code that recurses over the tree.
const MAX_DEPTH: usize = 1000;
/// In a schema of up to this many nodes, a scan finds a name sooner than an index is built.
const MAX_SCANNED: usize = 256;

/// A schema whose groups, columns and levels have been worked out.
pub struct SchemaTree<'s> {
    elements: &'s [SchemaElement<'s>],
    places: Vec<Place>,
    /// The node of each leaf column.
    leaves: Vec<usize>,
    /// Each node but the root after the hash of its parent and name, sorted.
    by_name: OnceLock<Vec<(u64, usize)>>,
}

/// Where a node stands in the tree.
#[derive(Clone, Copy, Default)]
struct Place {
    parent: usize,
    /// The first node that is not below this one.
    end: usize,
    /// How many leaves come before it.
    first_column: usize,
    max_definition_level: i16,
    max_repetition_level: i16,
    is_leaf: bool,
}

/// A group or a leaf column of a [`SchemaTree`].
#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t SchemaTree<'t>,
    index: usize,
}

impl<'s> SchemaTree<'s> {
    /// Builds the tree from its nodes in depth-first order. It may nest 1,000 levels deep.
    pub fn new(elements: &'s [SchemaElement<'s>]) -> Result<Self, Error> {
        let bad = |index: usize, problem: fmt::Arguments<'_>| {
            let message = format_args!(
                "FileMetaData.schema[{index}] ({:?}) {problem}",
                elements[index].name
            );
            Error::new(ErrorKind::BadSchema, message)
        };
        if elements.is_empty() {
            return Err(Error::new(
                ErrorKind::BadSchema,
                "FileMetaData.schema is empty: it has no root",
            ));
        }
        let mut places: Vec<Place> = Vec::with_capacity(elements.len());
        let mut leaves = Vec::with_capacity(elements.len());
        // The groups around the next node, each with the children that it still lacks.
        let mut open: Vec<(usize, i32)> = Vec::new();
        for (index, element) in elements.iter().enumerate() {
            let children = element.num_children.unwrap_or(0);
            let mut place = match open.last_mut() {
                Some((parent, lacking)) => {
                    *lacking -= 1;
                    let place = places[*parent].of_child(*parent, element.repetition_type);
                    place.ok_or_else(|| {
                        bad(index, format_args!("is not required, optional or repeated"))
                    })?
                }
                None if index == 0 => Place::default(),
                None => return Err(bad(index, format_args!("follows the root's last child"))),
            };
            // Some writers give groups a type, and some give leaves zero children.
            place.is_leaf = index != 0 && children == 0 && element.r#type.is_some();
            place.first_column = leaves.len();
            place.end = index + 1;
            places.push(place);
            match children {
                ..0 => return Err(bad(index, format_args!("has {children} children"))),
                0 => leaves.extend(place.is_leaf.then_some(index)),
                1.. if open.len() == MAX_DEPTH => {
                    return Err(bad(
                        index,
                        format_args!("nests more than {MAX_DEPTH} levels deep"),
                    ));
                }
                1.. => open.push((index, children)),
            }
            while let Some((group, _)) = open.pop_if(|(_, lacking)| *lacking == 0) {
                places[group].end = index + 1;
            }
        }
        match open.last() {
            Some((group, lacking)) => {
                Err(bad(*group, format_args!("lacks {lacking} of its children")))
            }
            None => Ok(Self {
                elements,
                places,
                leaves,
                by_name: OnceLock::new(),
            }),
        }
    }

    pub(super) fn check_row_groups(&self, row_groups: &[RowGroup<'_>]) -> Result<(), Error> {
        let columns = self.leaves.len();
        let mut chunk_counts = row_groups
            .iter()
            .map(|group| group.columns.len())
            .enumerate();
        chunk_counts.find(|&(_, chunks)| chunks != columns).map_or(Ok(()), |(index, chunks)| {
            let message = format_args!(
                "FileMetaData.row_groups[{index}] has {chunks} chunks, but the schema has {columns} columns"
            );
            Err(Error::new(ErrorKind::BadSchema, message))
        })
    }

    fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }

    /// The group that holds the top-level fields.
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// The leaf columns, in the order of each row group's chunks.
    pub fn columns(&self) -> impl ExactSizeIterator<Item = Node<'_>> + DoubleEndedIterator {
        self.leaves.iter().map(|&index| self.node(index))
    }

    /// The leaf column of the chunks at `index`.
    pub fn column(&self, index: usize) -> Option<Node<'_>> {
        Some(self.node(*self.leaves.get(index)?))
    }

    /// The node at `path`, which starts below the root: `["address", "city"]`.
    pub fn find(&self, path: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Node<'_>> {
        path.into_iter()
            .try_fold(self.root(), |node, name| node.child(name.as_ref()))
    }

    fn find_indexed(&self, parent: usize, name: &str) -> Option<Node<'_>> {
        let hash = |parent: usize, name: &str| {
            BuildHasherDefault::<DefaultHasher>::new().hash_one((parent, name))
        };
        let key = |index: usize| (self.places[index].parent, &*self.elements[index].name);
        let by_name = self.by_name.get_or_init(|| {
            let entry = |index| (hash(key(index).0, key(index).1), index);
            let mut entries: Vec<_> = (1..self.places.len()).map(entry).collect();
            entries.sort_unstable();
            entries
        });
        let wanted = hash(parent, name);
        let candidates = &by_name[by_name.partition_point(|entry| entry.0 < wanted)..];
        let mut candidates = candidates.iter().take_while(|entry| entry.0 == wanted);
        candidates
            .find(|entry| key(entry.1) == (parent, name))
            .map(|entry| self.node(entry.1))
    }
}

impl Place {
    fn of_child(self, parent: usize, repetition: Option<FieldRepetitionType>) -> Option<Self> {
        let (defined, repeated) = match repetition? {
            FieldRepetitionType::REQUIRED => (0, 0),
            FieldRepetitionType::OPTIONAL => (1, 0),
            FieldRepetitionType::REPEATED => (1, 1),
            _ => return None,
        };
        Some(Self {
            parent,
            max_definition_level: self.max_definition_level + defined,
            max_repetition_level: self.max_repetition_level + repeated,
            ..Self::default()
        })
    }
}

impl<'t> Node<'t> {
    fn place(self) -> &'t Place {
        &self.tree.places[self.index]
    }

    /// Every field that the footer has for it.
    pub fn element(self) -> &'t SchemaElement<'t> {
        &self.tree.elements[self.index]
    }

    /// Its name within its parent.
    pub fn name(self) -> &'t str {
        &self.element().name
    }

    /// The names from below the root down to it.
    pub fn path(self) -> Vec<&'t str> {
        let ancestry = core::iter::successors(Some(self), |node| node.parent());
        let mut path: Vec<_> = ancestry
            .filter(|node| node.index != 0)
            .map(Node::name)
            .collect();
        path.reverse();
        path
    }

    /// The group that holds it, unless it is the root.
    pub fn parent(self) -> Option<Self> {
        (self.index != 0).then(|| self.tree.node(self.place().parent))
    }

    /// The fields of a group; nothing for a leaf.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let below = move |index: usize| (index < self.place().end).then(|| self.tree.node(index));
        core::iter::successors(below(self.index + 1), move |child| below(child.place().end))
    }

    /// The first child with this name.
    pub fn child(self, name: &str) -> Option<Self> {
        match self.place().end - self.index {
            ..=MAX_SCANNED => self.children().find(|child| child.name() == name),
            _ => self.tree.find_indexed(self.index, name),
        }
    }

    /// For a leaf, the index of its chunk in each row group.
    pub fn column(self) -> Option<usize> {
        self.place().is_leaf.then_some(self.place().first_column)
    }

    /// The indexes of the leaf columns at or below it.
    pub fn columns(self) -> core::ops::Range<usize> {
        let next = self.tree.places.get(self.place().end);
        self.place().first_column..next.map_or(self.tree.leaves.len(), |next| next.first_column)
    }

    /// How a leaf's values are stored.
    pub fn physical_type(self) -> Option<Type> {
        self.element().r#type.filter(|_| self.place().is_leaf)
    }

    /// What its values mean; see [`SchemaElement::resolved_logical_type`].
    pub fn logical_type(self) -> Option<LogicalType<'t>> {
        self.element().resolved_logical_type()
    }

    /// How many optional or repeated nodes lead to it, itself included.
    pub fn max_definition_level(self) -> i16 {
        self.place().max_definition_level
    }

    /// How many repeated nodes lead to it, itself included.
    pub fn max_repetition_level(self) -> i16 {
        self.place().max_repetition_level
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Node").field(&self.path()).finish()
    }
}

impl fmt::Debug for SchemaTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.columns()).finish()
    }
}
