//! `fewest locks`.

use std::io::Write;

use clap::Args;
use fewest::LockFile;

use crate::exit::{Failure, Status};

#[derive(Args)]
#[command(after_help = "Example:\n  fewest locks plates > my-lock.toml")]
pub(crate) struct Locks {
    /// The lock whose file to print
    name: Option<String>,
}

impl Locks {
    pub(crate) fn run(self, out: &mut impl Write) -> Result<Status, Failure> {
        if let Some(name) = &self.name {
            LockFile::built_in(name)?;
        }
        Status::Success.after(LockFile::built_ins().try_for_each(|(name, file)| match &self.name {
            Some(wanted) if wanted == name => out.write_all(file.as_bytes()),
            Some(_) => Ok(()),
            // Each file opens with a comment that says what the lock is.
            None => writeln!(
                out,
                "{name:10}{}",
                file.lines().next().unwrap_or_default().trim_start_matches("# ")
            ),
        }))
    }
}
