//! How the command ends.

use std::io::{self, Write};

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Status {
    Success,
    /// The lock is impossible, or the plan or certificate is invalid.
    Refuted,
    BadInput,
    GaveUp,
    /// A code that another tool's protocol asks for.
    Protocol(u8),
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Refuted => 1,
            Self::BadInput => 2,
            Self::GaveUp => 3,
            Self::Protocol(code) => code,
        }
    }

    /// This status, unless printing failed. A reader that has seen enough is no failure.
    pub(crate) fn after(self, printing: io::Result<()>) -> Result<Self, Failure> {
        match printing {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Other(format!("cannot write the output: {error}")))
            }
            _ => Ok(self),
        }
    }
}

#[derive(Debug)]
pub(crate) enum Failure {
    Input(fewest::Error),
    Other(String),
}

impl From<fewest::Error> for Failure {
    fn from(error: fewest::Error) -> Self {
        Self::Input(error)
    }
}

impl Failure {
    pub(crate) fn report(self) -> Status {
        if matches!(&self, Self::Input(error) if error.io_kind() == Some(io::ErrorKind::BrokenPipe))
        {
            return Status::Success;
        }
        // With standard error closed, there is nobody left to tell.
        let _ = self.write(&mut anstream::stderr());
        match self {
            Self::Input(error) if error.gave_up() => Status::GaveUp,
            _ => Status::BadInput,
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (red, cyan) = (AnsiColor::Red.on_default().bold(), AnsiColor::Cyan.on_default().bold());
        let error = match self {
            Self::Input(error) => error,
            Self::Other(message) => {
                return writeln!(
                    out,
                    "{red}error:{red:#} {}",
                    message.replace(char::is_control, "?")
                );
            }
        };
        writeln!(out, "{red}error:{red:#} {error}")?;
        if let Some((before, after)) = error.excerpt().filter(|&parts| parts != ("", "")) {
            writeln!(out, "  | {before}{after}\n  | {}{red}^{red:#}", " ".repeat(before.width()))?;
        }
        error.hint().map_or(Ok(()), |hint| writeln!(out, "{cyan}help:{cyan:#} {hint}"))
    }
}
