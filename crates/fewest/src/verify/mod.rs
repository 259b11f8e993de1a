//! Checks plans and certificates against the lock alone. No engine shares this code, so a fault in
//! an engine cannot hide here too.

mod forbidden;
mod heights;
mod replay;

use std::io::Read;
use std::ops::ControlFlow;

use crate::error::Result;
use crate::lock::{Lock, Step, Totals};
use crate::parse::plan::{self, Written};
pub use heights::{Proof, verify_certificate};
pub use replay::Replay;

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
/// If a step repeats its move too often to be replayed.
///
/// ```
/// # use fewest::{Lock, Move, Step, Verdict};
/// let lock = Lock::built_in("dial", "1111", "1119")?;
/// let plan = [Step { action: Move::Turn(3), times: -1 }];
/// assert!(matches!(fewest::verify(&lock, plan)?, Verdict::Valid(totals) if totals.cost == 1));
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn verify(lock: &Lock, plan: impl IntoIterator<Item = Step>) -> Result<Verdict> {
    judge(lock, |visit| {
        let _stopped = plan.into_iter().map(Ok).try_for_each(visit);
        Ok(())
    })
}

/// Replays a plan from a stream of JSON or text, as the `fewest` command writes them.
///
/// # Errors
/// If the stream is not a plan; the error carries `name`.
pub fn verify_text(lock: &Lock, name: &str, mut plan: impl Read) -> Result<Verdict> {
    judge(lock, |visit| plan::read(lock, name, &mut plan, visit))
}

fn judge(
    lock: &Lock,
    feed: impl FnOnce(&mut dyn FnMut(Written) -> ControlFlow<()>) -> Result<()>,
) -> Result<Verdict> {
    let mut replay = Replay::new(lock);
    if let Some(pattern) = replay.forbidden() {
        let reason = format!("the start matches {pattern}, which is forbidden");
        return Ok(Verdict::Invalid { step: None, reason });
    }
    let (mut number, mut fault) = (0, None);
    feed(&mut |written| {
        number += 1;
        match written.map_err(replay::Fault::Illegal).and_then(|step| replay.try_step(step)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(found) => {
                fault = Some(found);
                ControlFlow::Break(())
            }
        }
    })?;
    match fault {
        None => Ok(replay.verdict()),
        Some(replay::Fault::Illegal(reason)) => Ok(Verdict::Invalid { step: Some(number), reason }),
        Some(replay::Fault::TooLong) => Err(crate::Error::new(format!(
            "step {number} repeats its move too often to be replayed"
        ))),
    }
}
