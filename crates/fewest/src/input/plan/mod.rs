//! Reads a plan, as JSON or as text, a step at a time: plans can be larger than memory.

mod json;
mod lines;
mod names;
mod notation;
mod pack;
mod spoken;

use std::io::Read;
use std::ops::ControlFlow;

use crate::limits::IS_PAGE;
use crate::model::Lock;
use crate::text::Scanner;
use crate::verify::{Replay, Verdict, Written, judge};
use crate::words::Result;
use names::Names;
pub use pack::{plans_of_levels, verify_level};

/// Replays a plan from a stream of JSON or text, as the `fewest` command writes them.
///
/// # Errors
/// If the stream is not a plan; the error carries `name`.
pub fn verify_text(lock: &Lock, name: &str, mut plan: impl Read) -> Result<Verdict> {
    judge(&mut Replay::new(lock), |visit| read(lock, Scanner::new(name, &mut plan), visit))
}

/// The same for a plan that is at hand, with the state in which it ends, or in which its illegal step fails.
///
/// ```
/// let lock = fewest::Lock::built_in("dial", "1234", "2144")?;
/// assert_eq!(fewest::play(&lock, "plan", "swap 1 2")?.1, "2134");
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
/// As [`verify_text`].
pub fn play(lock: &Lock, name: &str, plan: &str) -> Result<(Verdict, String)> {
    let replay = &mut Replay::new(lock);
    let verdict = judge(replay, |visit| read(lock, Scanner::of_text(name, plan), visit))?;
    if let Verdict::Invalid { step: Some(illegal), .. } = verdict {
        // That step may have been made in part.
        let mut steps = 1..illegal;
        *replay = Replay::new(lock);
        read(lock, Scanner::of_text(name, plan), &mut |step| match steps.next().zip(step.ok()) {
            Some((_, step)) if replay.try_step(step).is_ok() => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        })?;
    }
    Ok((verdict, replay.state_text()))
}

/// Calls `visit` with each step until it breaks.
fn read(
    lock: &Lock,
    mut scanner: Scanner<'_>,
    visit: &mut dyn FnMut(Written) -> ControlFlow<()>,
) -> Result<()> {
    let names = Names::of(lock);
    match scanner.skip_gaps()? {
        None => Err(scanner.error(1, "it is empty: expected a plan")),
        Some('{' | '[') if !IS_PAGE => json::read(&names, scanner, visit),
        Some(_) => lines::read(lock, &names, scanner, visit),
    }
}
