//! Field types that are validated with their parent and decoded when they are used.

mod iter;
mod lazy;
mod lazy_iter;
mod lazy_list;
mod list;
mod validated;

pub use iter::{IntoIter, Iter};
pub use lazy::Lazy;
pub use lazy_iter::LazyIntoIter;
pub use lazy_list::LazyList;
pub use list::List;
pub use validated::Detachable;
