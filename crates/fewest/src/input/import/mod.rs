//! Other people's notations, as the text of lock files.

mod gothic;
mod rush_hour;
mod sokoban;
mod twsearch;

pub use gothic::import_gothic;
pub use rush_hour::import_rush_hour;
pub use sokoban::import_sokoban;
pub use twsearch::import_twsearch;

/// A TOML string. JSON's escapes are all TOML's too.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// A state as a TOML string, with a line for each row.
fn rows(rows: impl IntoIterator<Item = String>) -> String {
    format!("\"\"\"\n{}\"\"\"", rows.into_iter().map(|row| row + "\n").collect::<String>())
}
