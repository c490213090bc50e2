//! A board that is built only to be printed needs no names, descriptions or commands. To spell them
//! is most of the cost of a move in the Mirror Box, and this saves that with nothing for a game to do.

use std::cell::Cell;

thread_local!(static IS_SKETCHING: Cell<bool> = const { Cell::new(false) });

/// What `build` makes, less all that no drawing shows.
pub(crate) fn sketch<T>(build: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_SKETCHING.set(self.0);
        }
    }
    let _restore = Restore(IS_SKETCHING.replace(true));
    build()
}

pub(super) fn is_sketching() -> bool {
    IS_SKETCHING.get()
}
