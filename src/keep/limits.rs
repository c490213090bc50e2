//! How much Parlour reads. Each limit is far above real use, and low enough that the worst file
//! within it fits in 1 GiB of memory.

pub const MIB: usize = 1 << 20;

/// A longer line is refused, and play goes on.
pub const LINE_CHARS: usize = 4096;
/// Piped input with no line end in this many bytes is not commands, and is given up on.
pub const ENDLESS_LINE_BYTES: usize = 16 * MIB;
/// A save, or a backup of everything.
pub const SAVE_BYTES: usize = 64 * MIB;
/// The state and the options within a save. Parsed, JSON can take a hundred times its size.
pub const STATE_BYTES: usize = 4 * MIB;
/// The score book, as it would be if nothing were packed.
pub const SCORES_BYTES: usize = 32 * MIB;
pub const SAVES_IN_A_BACKUP: usize = 50_000;
/// A replay holds no more saves than this, and takes none once they pass [`SAVE_BYTES`] in all.
pub const SAVES_IN_MEMORY: usize = 1000;
pub const SAVE_NAME_BYTES: usize = 200;
pub const TRANSCRIPT_BYTES: usize = 64 * MIB;
pub const WORD_LIST_BYTES: usize = 64 * MIB;
pub const HISTORY_BYTES: usize = 16 * MIB;
pub const HISTORY_LINES: usize = 1000;
