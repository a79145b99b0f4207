//! Buffers beside pages that cannot be touched, so that a stray access ends the test.

/// Room for buffers, between two guard pages.
pub struct Arena(*mut u8);

/// A multiple of every page size.
const GUARD: usize = 1 << 16;
const ROOM: usize = 1 << 17;

/// Where a buffer goes.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// Against the guard page after it, which gives each length another alignment.
    End,
    /// This many values after the guard page before it.
    Start(usize),
}

impl Arena {
    /// Copies `values` to `place`.
    pub fn place<T: Copy>(&mut self, values: &[T], place: Place) -> &mut [T] {
        let start = match place {
            Place::End => ROOM - size_of_val(values),
            Place::Start(skipped) => skipped * size_of::<T>(),
        };
        assert!(start + size_of_val(values) <= ROOM);
        // SAFETY: the range is within the room, which `self` lends alone. It starts at a multiple
        // of the size of `T`, a number, from a page boundary, and is filled before it is lent.
        unsafe {
            let start = self.0.add(GUARD + start).cast::<T>();
            start.copy_from_nonoverlapping(values.as_ptr(), values.len());
            std::slice::from_raw_parts_mut(start, values.len())
        }
    }

    /// Copies `values` to the end.
    pub fn end<T: Copy>(&mut self, values: &[T]) -> &mut [T] {
        self.place(values, Place::End)
    }
}

impl Default for Arena {
    fn default() -> Self {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: this makes a new mapping, and changes the protection only of its middle.
        unsafe {
            let base = libc::mmap(
                std::ptr::null_mut(),
                ROOM + 2 * GUARD,
                libc::PROT_NONE,
                flags,
                -1,
                0,
            );
            assert_ne!(base, libc::MAP_FAILED);
            assert_eq!(
                libc::mprotect(base.add(GUARD), ROOM, libc::PROT_READ | libc::PROT_WRITE),
                0
            );
            Self(base.cast())
        }
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `default` made, and no slice of it outlives `self`.
        unsafe { libc::munmap(self.0.cast(), ROOM + 2 * GUARD) };
    }
}
