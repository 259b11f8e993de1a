//! A plan's steps as bytes, to hand it to another process of the same version.

use crate::model::{Heading, Lock, Move, Placed, Rule, Shape, Solution, Step};

/// The kind of move, its heading, two arguments of 32 bits, and the times.
const STEP_BYTES: usize = 1 + 1 + 4 + 4 + 8;

const OWN: u8 = 3;
const PICTURE: u8 = 11;
const EVERYWHERE: u8 = u8::MAX - 1;

/// Those of the rules, in their order.
fn kinds() -> impl Iterator<Item = (u8, Rule)> {
    (0..EVERYWHERE).filter(|kind| ![OWN, PICTURE].contains(kind)).zip(Rule::all())
}

// Only the Python package needs these, and the bytes may change with any release.
#[doc(hidden)]
impl Step {
    /// The step, for [`Lock::unpack_plan`].
    pub fn packed(self) -> [u8; STEP_BYTES] {
        let (kind, [first, second]) = match (self.action, self.action.label()) {
            _ if let Some(it) = self.action.placed() => (PICTURE, [it.own, it.first]),
            (Move::Everywhere(index, _), _) => (EVERYWHERE, [index, 0]),
            (_, Err(index)) => (OWN, [index, 0]),
            (_, Ok((rule, arguments))) => {
                (kinds().find(|it| it.1 == rule).map_or(u8::MAX, |it| it.0), arguments)
            }
        };
        let mut bytes = [0; STEP_BYTES];
        bytes[0] = kind;
        if let Move::Picture(_, _, heading)
        | Move::Stretched(_, _, heading, _)
        | Move::Everywhere(_, heading) = self.action
        {
            bytes[1] = heading as u8;
        }
        bytes[2..6].copy_from_slice(&(first as u32).to_le_bytes());
        bytes[6..10].copy_from_slice(&(second as u32).to_le_bytes());
        bytes[10..].copy_from_slice(&self.times.to_le_bytes());
        // No picture is made 2^32 times in a row, so its shape has the high half of the times.
        if let Some(placed) = self.action.placed() {
            bytes[14..].copy_from_slice(&placed.shape.0.to_le_bytes());
        }
        bytes
    }
}

#[doc(hidden)]
impl Lock {
    /// The plan whose [packed](Step::packed) steps these are. It has no engine and no certificate.
    pub fn unpack_plan(&self, bytes: &[u8]) -> Option<Solution> {
        let steps = bytes.chunks(STEP_BYTES).map(unpacked).collect::<Option<_>>()?;
        Some(Solution::listed("", self, steps))
    }
}

fn unpacked(bytes: &[u8]) -> Option<Step> {
    let (&[kind, heading], bytes) = bytes.split_first_chunk()?;
    let (&first, bytes) = bytes.split_first_chunk()?;
    let (&second, times) = bytes.split_first_chunk()?;
    let [first, second] = [first, second].map(|it| u32::from_le_bytes(it) as usize);
    let heading = *Heading::ALL.get(usize::from(heading))?;
    let mut times = i64::from_le_bytes(times.try_into().ok()?);
    let action = match kind {
        OWN => Move::Own(first),
        PICTURE => {
            let shape = Shape((times >> u32::BITS) as u32);
            times &= i64::from(u32::MAX);
            Placed { own: first, first: second, heading, shape }.action()
        }
        EVERYWHERE => Move::Everywhere(first, heading),
        // An earlier release gave a slide's heading the byte of a picture's.
        _ => kinds().find(|it| it.0 == kind)?.1.action([first, second + heading as usize]),
    };
    Some(Step { action, times })
}
