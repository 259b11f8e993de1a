//! Other people's notations, as the text of lock files.

mod format;
mod gothic;
mod rush_hour;
mod sokoban;
mod twsearch;

pub use format::Format;
pub use gothic::import_gothic;
pub use rush_hour::import_rush_hour;
pub(super) use sokoban::sokoban_levels;
pub use sokoban::{import_sokoban, sokoban_titles};
pub use twsearch::import_twsearch;

use crate::text::fold;

/// A TOML string. JSON's escapes are all TOML's too.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A state as a TOML string, with a line for each row.
fn rows(rows: impl IntoIterator<Item = String>) -> String {
    format!("\"\"\"\n{}\"\"\"", rows.into_iter().map(|row| row + "\n").collect::<String>())
}

/// Each line, however it ends, without a byte order mark.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_start_matches('\u{feff}'))
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| fold(c) == ' ')
}
