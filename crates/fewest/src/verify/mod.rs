//! Checks plans and certificates against the lock alone. No engine but plain search shares this
//! code, so a fault in the operators or in a fast engine cannot hide here too.

mod conditional;
mod forbidden;
mod heights;
mod meaning;
mod pictures;
mod replay;

use std::ops::ControlFlow;

use crate::model::{Illegal, Lock, Obstacle, Reason, Step, Totals};
use crate::words::{Error, Language, Result};
pub use heights::{Proof, verify_certificate};
pub(crate) use meaning::Meaning;
pub(crate) use pictures::{fits, settle};
pub use replay::Replay;

/// A step, or why well-formed text names no move of this lock.
pub(crate) type Written = Result<Step, String>;

/// Whether a plan opens a lock.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// Every step is legal, and the last one leaves the lock open.
    Valid(Totals),
    /// The plan does not open the lock.
    Invalid {
        /// The first illegal step, from 1. `None` if the fault is in where the plan starts or ends.
        step: Option<u64>,
        /// What is wrong.
        reason: String,
    },
}

/// Replays a plan.
///
/// # Errors
/// If a step repeats its move too often to be replayed, or [the rules are at fault](crate::Puzzle::check_rules).
///
/// ```
/// # use fewest::{Lock, Move, Step, Verdict};
/// let lock = Lock::built_in("dial", "1111", "1119")?;
/// let plan = [Step { action: Move::Turn(3), times: -1 }];
/// assert!(matches!(fewest::verify(&lock, plan)?, Verdict::Valid(totals) if totals.cost == 1));
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn verify(lock: &Lock, plan: impl IntoIterator<Item = Step>) -> Result<Verdict> {
    judge(&mut Replay::new(lock), |visit| {
        let _stopped = plan.into_iter().map(Ok).try_for_each(visit);
        Ok(())
    })
}

/// Replays the steps that `feed` gives, until one is illegal.
pub(crate) fn judge(
    replay: &mut Replay<'_>,
    feed: impl FnOnce(&mut dyn FnMut(Written) -> ControlFlow<()>) -> Result<()>,
) -> Result<Verdict> {
    let lock = replay.lock;
    if let Some(pattern) = replay.forbidden() {
        let reason =
            lock.explain(&Reason::Impossible(Obstacle::StartForbidden(pattern)), Language::English);
        return Ok(Verdict::Invalid { step: None, reason });
    }
    let (mut number, mut fault) = (0, None);
    feed(&mut |written| {
        number += 1;
        fault = match written.map(|step| replay.try_step(step)) {
            Ok(Ok(())) => return ControlFlow::Continue(()),
            Ok(Err(Illegal::TooLong)) => Some(None),
            Ok(Err(illegal)) => Some(Some(lock.illegal_in_words(illegal, Language::English))),
            Err(reason) => Some(Some(reason)),
        };
        ControlFlow::Break(())
    })?;
    lock.check_rules()?;
    match fault {
        None => Ok(replay
            .ending()
            .map_or_else(|reason| Verdict::Invalid { step: None, reason }, Verdict::Valid)),
        Some(Some(reason)) => Ok(Verdict::Invalid { step: Some(number), reason }),
        Some(None) => {
            Err(Error::new(format!("step {number} repeats its move too often to be replayed")))
        }
    }
}
