//! `YQY0gBgAAGACIE`, as unlockmyloot.com writes it: base64url, with the high bit first.
//!
//! Three bits hold the number of plates less three, and one the way up that the site draws them.
//! Three bits a plate hold its hole from 0, and two bits a pair its link. Zeros fill the rest.

use super::pasted::Code;
use super::{Plates, pairs};
use crate::model::Link;
use crate::words::Result;
use crate::words::counted;

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Whether it mixes capitals with other characters, as no word or number does.
pub(super) fn resembles(code: &str) -> bool {
    code.matches(|c: char| c.is_ascii_uppercase()).count() > 2
        && code.contains(|c: char| c.is_ascii_lowercase())
        && !code.contains('.')
}

pub(super) fn read(code: Code<'_>) -> Result<Plates> {
    let sextet =
        |(at, c)| ALPHABET.find(c).ok_or_else(|| code.damaged(at, format!("it has '{c}'")));
    let sextets = code.text.char_indices().map(sextet).collect::<Result<Vec<_>>>()?;
    let plates = 3 + (sextets.first().ok_or_else(|| code.damaged(0, "it is empty"))? >> 3);
    let first_link = 4 + 3 * plates;
    let end = first_link + 2 * pairs(plates).count();
    let (found, wanted) = (sextets.len(), end.div_ceil(6));
    if found != wanted {
        let has = counted(found, "character");
        let why = format!("it has {has}, but its {plates} plates need {wanted}");
        return Err(code.damaged(found.min(wanted), why));
    }
    let bits = |from: usize, len: usize| {
        (from..from + len).fold(0, |bits, at| bits << 1 | (sextets[at / 6] >> (5 - at % 6) & 1))
    };
    let hole = |at| match bits(at, 3) {
        7 => Err(code.damaged(at / 6, "a pin is past the last hole")),
        hole => Ok(hole as u32),
    };
    let holes = (4..first_link).step_by(3).map(hole).collect::<Result<_>>()?;
    let mut links = Vec::new();
    for ((driver, driven), at) in pairs(plates).zip((first_link..).step_by(2)) {
        match bits(at, 2) {
            0 => {}
            1 => links.push(Link { driver, driven, by: 1 }),
            2 => links.push(Link { driver, driven, by: -1 }),
            _ => return Err(code.damaged(at / 6, "a link goes both ways at once")),
        }
    }
    if bits(end, 6 * wanted - end) != 0 {
        return Err(code.damaged(wanted - 1, "no code ends in this character"));
    }
    Ok(Plates { holes, links })
}
