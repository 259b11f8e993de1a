//! Sokoban levels: `#` is a wall, `@` the player, `$` a box, `.` a goal, `*` a box on one and `+` the
//! player on one. A space, `-` or `_` is floor. A collection is plain text, or the XML of a `.slc` file.

mod board;
mod level;
mod pack;
mod slc;
mod titles;
mod xsb;

use std::num::NonZeroUsize;

use crate::text::{Source, Text};
use crate::words::{Result, counted};
use board::Board;
use level::Level;
pub(in crate::input) use pack::sokoban_levels;

const MOVES: &str = "
[[move]]
name = \"walk\"
before = \"@.\"
after = \".@\"
rotate = true
letters = \"rdlu\"

[[move]]
name = \"push\"
before = \"@$.\"
after = \".@$\"
rotate = true
letters = \"RDLU\"
";

/// The text of a lock file for a Sokoban level, whose cost is the player's moves. Levels count from 1,
/// and a collection needs one to be named.
///
/// ```
/// let file = fewest::import_sokoban("######\n#@$ .#\n######", None)?;
/// let lock = fewest::LockFile::parse(file)?.build()?;
/// assert_eq!(fewest::solve(&lock).solution().unwrap().cost(), 2);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn import_sokoban(levels: impl Into<Source>, level: Option<NonZeroUsize>) -> Result<String> {
    let text = Text::from(levels.into().into_span("level"));
    let all = collection(&text)?;
    let level = match (level, &all[..]) {
        (None, [only]) => only,
        (None, _) => {
            return Err(text
                .error(format!("this is a collection of {} levels", all.len()))
                .with_option("choose one with --level N"));
        }
        (Some(number), _) => all.get(number.get() - 1).ok_or_else(|| {
            text.error(format!(
                "there is no level {number}: the collection has {}",
                counted(all.len(), "level")
            ))
        })?,
    };
    let [start, goal] = Board::read(&text, level)?.start_and_goal();
    Ok(format!(
        "# Sokoban: @ is the player, $ a box, and . the floor\nstart = {start}\ngoal = {goal}\n{MOVES}"
    ))
}

/// The title of each level of a collection, in the order that [`import_sokoban`] counts them. It is
/// empty for a level that has none. A level's own faults show only when it is imported.
///
/// ```
/// let levels = "; First\n#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####";
/// assert_eq!(fewest::sokoban_titles(levels)?, ["First", ""]);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn sokoban_titles(levels: impl Into<Source>) -> Result<Vec<String>> {
    let text = Text::from(levels.into().into_span("level"));
    Ok(collection(&text)?.into_iter().map(|level| level.title).collect())
}

pub(super) fn fits(text: &str) -> bool {
    slc::fits(text) || !xsb::levels(text).is_empty()
}

fn collection(text: &Text) -> Result<Vec<Level<'_>>> {
    let all =
        if slc::fits(text.as_str()) { slc::levels(text)? } else { xsb::levels(text.as_str()) };
    if all.is_empty() {
        return Err(text.error("there is no level here").with_hint(
            "a level is rows of # @ $ . * + and spaces, with a player and no blank line between them",
        ));
    }
    Ok(all)
}
