//! `3.531.saaoaa`, as gothic-lockpick writes it: the number of plates, their holes from 0, and for
//! each pair `s` (same way), `o` (opposite) or `a` (absent).
//!
//! unlockmyloot.com's older `v1.3.642.S--O--.f0` is the same lock: its holes count from 1, `-` is no
//! link, and the optional last part is the way up that the site draws the plates.

use super::pasted::Code;
use super::{MOST_PLATES, Plates, pairs};
use crate::model::Link;
use crate::words::Result;
use crate::words::counted;

const OLDER: &str = "v1.";

pub(super) fn fits(code: &str) -> bool {
    code.contains('.')
        && (code.starts_with(OLDER) || code.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether one that [`fits`] has links in it, as a number has not.
pub(super) fn resembles(code: &str) -> bool {
    code.splitn(3, '.').nth(2).is_some_and(|rest| rest.contains(['s', 'o', 'a', 'S', 'O', '-']))
}

pub(super) fn read(code: Code<'_>) -> Result<Plates> {
    let (text, count_at, first_hole, absent) = match code.text.strip_prefix(OLDER) {
        Some(rest) => (rest.trim_end_matches(".f0").trim_end_matches(".f1"), OLDER.len(), 1, '-'),
        None => (code.text, 0, 0, 'a'),
    };
    let [count, digits, letters] = text.split('.').collect::<Vec<_>>()[..] else {
        return Err(code.damaged(0, "it needs three parts, as 3.531.saaoaa has"));
    };
    let Ok(plates @ 2..=MOST_PLATES) = count.parse() else {
        return Err(code.damaged(count_at, format!("it needs 2 to {MOST_PLATES} plates")));
    };
    let digits_at = count_at + count.len() + 1;
    let letters_at = digits_at + digits.len() + 1;
    for (at, part, noun, wanted) in
        [(digits_at, digits, "pin", plates), (letters_at, letters, "link", pairs(plates).count())]
    {
        if part.len() != wanted {
            let has = counted(part.len(), noun);
            let why = format!("it has {has}, but its {plates} plates need {wanted}");
            return Err(code.damaged(at + part.len().min(wanted), why));
        }
    }
    let hole = |(at, c): (usize, char)| {
        let hole = c.to_digit(10).and_then(|hole| hole.checked_sub(first_hole));
        hole.filter(|&hole| hole < 7).ok_or_else(|| {
            code.damaged(at, format!("'{c}' is no hole from {first_hole} to {}", first_hole + 6))
        })
    };
    let holes = (digits_at..).zip(digits.chars()).map(hole).collect::<Result<_>>()?;
    let mut links = Vec::new();
    for ((driver, driven), (at, c)) in pairs(plates).zip((letters_at..).zip(letters.chars())) {
        match c.to_ascii_lowercase() {
            's' => links.push(Link { driver, driven, by: 1 }),
            'o' => links.push(Link { driver, driven, by: -1 }),
            other if other == absent => {}
            _ => return Err(code.damaged(at, format!("a link is s, o or {absent}, not '{c}'"))),
        }
    }
    Ok(Plates { holes, links })
}
