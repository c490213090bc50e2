//! How much Parlour reads. Each limit is far above real use, and low enough that the worst file
//! within it fits in 1 GiB of memory.

pub(crate) use crate::save::{MIB, SAVE_BYTES};

/// A longer line is refused, and play goes on.
pub const LINE_CHARS: usize = 4096;
/// Piped input with no line end in this many bytes is not commands, and is given up on.
pub const ENDLESS_LINE_BYTES: usize = 16 * MIB;
/// A replay holds no more saves than this, and takes none once they pass [`SAVE_BYTES`] in all.
pub const SAVES_IN_MEMORY: usize = 1000;
pub const SAVE_NAME_BYTES: usize = 200;
pub const TRANSCRIPT_BYTES: usize = 64 * MIB;
pub const WORD_LIST_BYTES: usize = 64 * MIB;
pub const HISTORY_BYTES: usize = 16 * MIB;
pub const HISTORY_LINES: usize = 1000;

/// How many of the deals that scripts have seen are sure to be remembered.
pub(super) const SEEN_DEALS: usize = 50_000;
pub(super) const SEEN_BYTES: usize = 16 * MIB;
