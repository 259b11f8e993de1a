//! The sizes past which input is refused. `docs/limits.md` lists them for users.
//!
//! Together they keep every cost below 2^128: at most 2^24 cells, each turned under 2^31 times and
//! swapped under 2^24 times, at under 2^60 a move.

pub(crate) const CELLS: usize = 1 << 24;
pub(crate) const SYMBOLS: u32 = 2_000_000_000;
pub(crate) const SYMBOL_BYTES: usize = 64;
pub(crate) const MOVE_COST: i64 = 1_000_000_000_000_000_000;
/// Cells in all the goal and forbidden patterns together.
pub(crate) const PATTERN_CELLS: usize = 4 * CELLS;
pub(crate) const PICTURE_CELLS: usize = 256;
/// The ways in which one picture can match at one place.
pub(crate) const PICTURE_CASES: usize = 4096;
/// The places, headings and shapes of a picture that has runs, applies by itself or is looked for.
pub(crate) const PICTURE_LAYINGS: u64 = 1 << 22;
/// Bytes in a file that is read whole. Plans and the four-wheel judge's input stream.
pub(crate) const FILE_BYTES: u64 = 256 << 20;
pub(crate) const LOCK_FILE_BYTES: usize = 64 << 20;
/// Bytes in one line of a plan, or one word of a judge's input or a certificate.
pub(crate) const LINE_BYTES: usize = 1 << 16;
/// Cell updates that the verifier spends on one step that it must repeat move by move.
pub(crate) const STEP_WORK: u64 = 200_000_000;

/// Whether this is built for the solver page, which has a limit on its size. It sets few of the solver's
/// options, and where this says so the code for the others is left out.
pub(crate) const IS_PAGE: bool = cfg!(fewest_page);
