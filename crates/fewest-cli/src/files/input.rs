//! What the command reads.

use std::io::Read;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fewest::{Error, TextFile};
use same_file::Handle;

use crate::exit::Failure;

pub(crate) const STANDARD_INPUT: &str = "standard input";

/// Once it is done with, it says so if it had to guess at an encoding.
pub(crate) struct Input {
    file: TextFile<'static>,
    is_guessed: bool,
}

impl Input {
    /// A file, or standard input for `-`.
    pub(crate) fn open(path: &Path, encoding: Option<&str>) -> Result<Self, Error> {
        let file = match path == "-" {
            true => TextFile::new(STANDARD_INPUT, std::io::stdin().lock()),
            false => TextFile::open(path)?,
        };
        protect(path);
        let file = encoding.into_iter().try_fold(file, TextFile::with_encoding)?;
        Ok(Self { file, is_guessed: encoding.is_none() })
    }
}

impl Deref for Input {
    type Target = TextFile<'static>;

    fn deref(&self) -> &Self::Target {
        &self.file
    }
}

impl DerefMut for Input {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.file
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        if let Some(encoding) = self.other_encoding().filter(|_| self.is_guessed) {
            let name = self.name();
            let note = format!(
                "{name} is not UTF-8, and was read as {encoding}; --encoding can name another"
            );
            super::remark("note", &note);
        }
    }
}

/// The same undecoded, and its name for errors.
pub(crate) fn open_bytes(path: &Path) -> Result<(String, Box<dyn Read>), Failure> {
    if path == "-" {
        return Ok((STANDARD_INPUT.into(), Box::new(std::io::stdin().lock())));
    }
    let name = path.display().to_string();
    match std::fs::File::open(path) {
        Ok(file) => Ok((name, Box::new(file))),
        Err(error) => Err(Failure::Other(format!("{name}: cannot open it: {error}"))),
    }
}

/// The inputs that lie on a disk, and their names.
pub(super) fn protected() -> MutexGuard<'static, Vec<(String, Handle)>> {
    static INPUTS: Mutex<Vec<(String, Handle)>> = Mutex::new(Vec::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on no output may take the place of this file, or for `-` of standard input.
pub(crate) fn protect(path: &Path) {
    let (name, handle) = match path == "-" {
        true => (STANDARD_INPUT.into(), Handle::stdin().ok()),
        // To open a named pipe again would wait for another writer.
        false => (
            path.display().to_string(),
            path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
        ),
    };
    protected().extend(handle.map(|handle| (name, handle)));
}
