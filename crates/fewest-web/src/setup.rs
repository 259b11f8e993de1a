//! A lock as the page holds it: a lock file, and what the user has changed since.

use fewest::{Error, Lock, LockFile, Source, Symbol};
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
    scramble: Option<String>,
    /// Where a game has got to, with the symbols of the lock as it began.
    state: Option<Vec<Symbol>>,
}

impl Setup {
    pub(crate) fn file(self) -> Result<LockFile, Error> {
        let file = LockFile::parse(Source::new("file", self.file))?
            .set(Source::new("keys", self.keys.unwrap_or_default()))?;
        let file = self.start.into_iter().fold(file, LockFile::start);
        let mut file = self.goal.into_iter().fold(file, LockFile::goal);
        for (key, text) in
            [("links", self.links), ("minimize", self.minimize), ("scramble", self.scramble)]
        {
            if let Some(text) = text {
                file = file.set_text(key, text)?;
            }
        }
        Ok(file)
    }

    pub(crate) fn lock(mut self) -> Result<Lock, Error> {
        let state = self.state.take();
        let lock = self.file()?.build()?;
        match state {
            Some(state) => lock.puzzle().ask(lock.query().clone().with_start(state)),
            None => Ok(lock),
        }
    }

    /// All of it as one lock file.
    pub(crate) fn text(self) -> Result<String, Error> {
        let texts = [
            ("start", self.start),
            ("goal", self.goal),
            ("links", self.links),
            ("minimize", self.minimize),
            ("scramble", self.scramble),
        ];
        // JSON's strings are all TOML's too.
        let lines =
            texts.into_iter().filter_map(|(key, text)| Some(format!("{key} = {}\n", json!(text?))));
        LockFile::edit(self.file, String::from_iter(lines.chain(self.keys)))
    }
}
