//! One level of a pack.

use crate::text::Source;
use crate::words::{Result, is_unprintable};

/// One level of a pack.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Level {
    /// Empty if it has none.
    pub title: String,
    /// Its first line in the pack, from 1.
    pub line: u64,
    /// What [`LockFile::start`](crate::LockFile::start) takes, or why it cannot be read.
    pub start: Result<Source>,
}

impl Level {
    /// A title's control characters become spaces, since it will be printed.
    pub fn new(title: &str, line: u64, start: Result<Source>) -> Self {
        Self { title: title.replace(is_unprintable, " ").trim().into(), line, start }
    }
}
