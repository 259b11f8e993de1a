//! What checkers and validators say. Judges parse it, and it may quote a contestant.

use std::io::Write;

use crate::exit::{Failure, Status};

/// Ends with one line on standard error, whose first words other tools read.
pub(super) fn end(code: u8, line: &str) -> Status {
    // The exit code tells the verdict even if nobody listens.
    let _ = writeln!(std::io::stderr(), "{}", harmless(line));
    Status::Protocol(code)
}

/// One line of printable ASCII, with none of Hydro's commands.
///
/// Hydro obeys `score(N)` and `status(N)` after the verdict's words and after any line break,
/// which U+2028 and U+2029 are too.
pub(super) fn harmless(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        let opens_command = c == '(' && (line.ends_with("score") || line.ends_with("status"));
        if opens_command || !matches!(c, ' '..='~') {
            line.extend(c.escape_unicode());
        } else {
            line.push(c);
        }
    }
    line
}

pub(super) fn in_a_line(failure: impl Into<Failure>) -> String {
    match failure.into() {
        Failure::Input(error) => {
            error.hint().map_or(error.to_string(), |hint| format!("{error}; {hint}"))
        }
        Failure::Other(message) => message,
    }
}
