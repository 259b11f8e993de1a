//! What a pasted text is, and the lock file that it makes.

use std::num::NonZeroUsize;

use fewest::{Error, Format, LockFile};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Recognized {
    format: Option<&'static str>,
    /// Of the levels of a Sokoban collection.
    titles: Vec<String>,
    /// If it is a contest's input for the chosen lock.
    cases: Vec<[String; 2]>,
}

pub(crate) fn recognize(chosen: &LockFile, text: &str) -> Recognized {
    let format = Format::of(text);
    let titles = (format == Some(Format::Sokoban)).then(|| fewest::sokoban_titles(text).ok());
    let format = format.map(|format| match format {
        Format::Gothic => "gothic",
        Format::RushHour => "rush_hour",
        Format::Sokoban => "sokoban",
        Format::Twsearch => "twsearch",
        _ => "file",
    });
    Recognized { format, titles: titles.flatten().unwrap_or_default(), cases: chosen.cases(text) }
}

pub(crate) fn import(text: String, level: Option<NonZeroUsize>) -> Result<String, Error> {
    match Format::of(&text) {
        Some(Format::Gothic) => fewest::import_gothic(text),
        Some(Format::RushHour) => fewest::import_rush_hour(text),
        Some(Format::Sokoban) => fewest::import_sokoban(text, level),
        Some(Format::Twsearch) => fewest::import_twsearch(text, None),
        _ => Ok(text),
    }
}
