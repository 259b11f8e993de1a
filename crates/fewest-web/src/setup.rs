//! A lock as the page holds it: a lock file, and what the user has changed since.

use fewest::{Error, Lock, LockFile, Source};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
pub(crate) struct Setup {
    file: String,
    /// More keys, which override the file's.
    keys: Option<String>,
    start: Option<String>,
    goal: Option<String>,
    links: Option<String>,
    minimize: Option<String>,
}

impl Setup {
    pub(crate) fn file(self) -> Result<LockFile, Error> {
        let mut file = LockFile::parse(Source::new("file", self.file))?
            .set(Source::new("keys", self.keys.unwrap_or_default()))?;
        for (key, text) in [("links", self.links), ("minimize", self.minimize)] {
            if let Some(text) = text {
                file = file.set_text(key, text)?;
            }
        }
        let file = self.start.into_iter().fold(file, LockFile::start);
        Ok(self.goal.into_iter().fold(file, LockFile::goal))
    }

    /// For a lock that has passed its checks before. A game's moves may lead to a start that would be
    /// taken for a slip if it were typed, such as walls among lights that are all off.
    pub(crate) fn viewed(self) -> Result<Lock, Error> {
        self.file()?.build_from_start()
    }

    /// All of it as one lock file.
    pub(crate) fn text(self) -> Result<String, Error> {
        let texts = [
            ("start", self.start),
            ("goal", self.goal),
            ("links", self.links),
            ("minimize", self.minimize),
        ];
        // JSON's strings are all TOML's too.
        let lines =
            texts.into_iter().filter_map(|(key, text)| Some(format!("{key} = {}\n", json!(text?))));
        LockFile::edit(self.file, String::from_iter(lines.chain(self.keys)))
    }
}
