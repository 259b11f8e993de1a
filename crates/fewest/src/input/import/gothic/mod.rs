//! The codes that players of Gothic 1 Remake share. All count the plates from the nearest.

mod dotted;
mod lettered;
mod packed;
mod pasted;

use super::super::built_in;
use crate::model::Link;
use crate::text::{Source, folded};
use crate::words::Result;
use pasted::Pasted;

/// Links name the plates by letter.
const MOST_PLATES: usize = 26;

struct Plates {
    /// Each pin's hole, from 0 to 6.
    holes: Vec<u32>,
    /// Grouped by driver.
    links: Vec<Link>,
}

/// The driver and the driven plate of every possible link, in the order that codes list them.
fn pairs(plates: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..plates).flat_map(move |a| (0..plates).filter(move |&b| b != a).map(move |b| (a, b)))
}

/// Whether the text is clearly meant as a code. Digits alone are not, as they could be any board.
pub(super) fn fits(text: &str) -> bool {
    const SITES: [&str; 2] = ["unlockmyloot.com", "gothic-lockpick"];
    let span = Source::from(text).into_span("code");
    let text = folded(text);
    SITES.iter().any(|site| text.contains(site))
        || match Pasted::new(&span).code() {
            Ok(Some(code)) if dotted::fits(code.text) => dotted::resembles(code.text),
            Ok(Some(code)) => packed::resembles(code.text) || packed::read(code).is_ok(),
            Ok(None) => lettered::resembles(&text),
            Err(_) => text.contains("?lock="),
        }
}

/// The text of a lock file for a code that players of Gothic 1 Remake share: holes and links in
/// either order, a dotted code (`3.531.saaoaa`), a packed one (`YQY0gBgAAGACIE`), or a web address
/// that holds one of the last two.
///
/// ```
/// let file = fewest::import_gothic("040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-")?;
/// let lock = fewest::LockFile::parse(file)?.build()?;
/// assert_eq!(fewest::solve(&lock).solution().unwrap().cost(), 41);
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn import_gothic(code: impl Into<Source>) -> Result<String> {
    let span = code.into().into_span("code");
    let pasted = Pasted::new(&span);
    let Plates { holes, links } = match pasted.code()? {
        Some(code) if dotted::fits(code.text) => dotted::read(code)?,
        Some(code) => packed::read(code)?,
        None => lettered::read(&span)?,
    };
    let letter = |cell: usize| char::from(b'A' + cell as u8);
    let groups = links.chunk_by(|a, b| a.driver == b.driver).map(|group| {
        let driven: Vec<_> = group
            .iter()
            .map(|link| format!("{}{}", letter(link.driven), if link.by > 0 { '+' } else { '-' }))
            .collect();
        format!("{}:{}", letter(group[0].driver), driven.join(","))
    });
    let holes: String = holes.iter().map(|hole| (hole + 1).to_string()).collect();
    let (plates, links) = (built_in::text("plates")?, groups.collect::<Vec<_>>().join(";"));
    Ok(format!(
        "{plates}# A is the nearest plate, which the game draws at the bottom.\n\
         # The holes count from 1 here, though most codes count them from 0.\n\
         start = \"{holes}\"\nlinks = \"{links}\"\n"
    ))
}
