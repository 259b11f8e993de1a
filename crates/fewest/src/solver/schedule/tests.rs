//! The loop, with workers whose work and memory are known.

use super::{Pace, Schedule};
use crate::Solver;
use crate::engine::{Turn, Worker};
use crate::model::{Features, Lock, Obstacle, Proved};
use crate::run::{Meter, Stop};
use crate::solver::row::{Row, Share, boxed};
use crate::solver::workers::context::Context;

const MEMORY: usize = 1 << 20;

/// Each of its steps takes memory and raises its bound, and the last takes more and is the proof.
#[derive(Default)]
struct Climber {
    done: u64,
    steps: u64,
    bytes_a_step: usize,
    rise_a_step: u64,
    bytes_at_last: usize,
}

impl Worker for Climber {
    fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<Turn, Stop> {
        for _ in 0..work.div_ceil(Meter::PAUSE as u64) {
            meter.work(Meter::PAUSE)?;
            meter.take(self.bytes_a_step)?;
            self.done += 1;
            meter.prove((self.done * self.rise_a_step).into());
            if self.done == self.steps {
                meter.take(self.bytes_at_last)?;
                return Ok(Turn::Proved(Proved::Impossible(Obstacle::Unreachable)));
            }
        }
        Ok(Turn::Paused)
    }
}

const HOARDER: Row = Row::new("hoarder", Features::OPERATORS, Share::Steady, |_| {
    boxed(Climber { bytes_a_step: MEMORY / 1000, rise_a_step: 2, ..Climber::default() })
});

/// A rival that needs nearly all the memory after 100,000 steps.
const fn rival<const RISE: u64>() -> Row {
    Row::new("rival", Features::OPERATORS, Share::Rival, |_| {
        let (steps, bytes_at_last) = (100_000, MEMORY - 1);
        boxed(Climber { steps, rise_a_step: RISE, bytes_at_last, ..Climber::default() })
    })
}

/// The steps that the proof took in all.
fn steps(engine: &'static Row, team: &'static [&'static [Row]]) -> Result<u64, Stop> {
    let lock = Lock::built_in("wheels", "0", "1").unwrap();
    let budget = Solver::new().memory(MEMORY as u64).budget();
    let meter = &mut Meter::new(&budget, 0);
    Schedule::new(&Context::new(&lock), Pace::Usual, &mut false).run(engine, team, meter)?;
    Ok(meter.spent() / Meter::PAUSE as u64)
}

#[test]
fn a_rival_that_is_ahead_gets_nearly_all_the_work_and_all_the_memory() {
    const AHEAD: Row = rival::<9>();
    assert!(steps(&HOARDER, &[&[AHEAD]]).unwrap() < 101_000);
}

#[test]
fn a_rival_that_is_behind_goes_on_when_the_engine_fails() {
    const BEHIND: Row = rival::<1>();
    assert!((101_000..102_000).contains(&steps(&HOARDER, &[&[BEHIND]]).unwrap()));
    assert_eq!(steps(&HOARDER, &[]), Err(Stop::Memory));
}

#[test]
fn a_worker_that_was_crowded_out_begins_anew() {
    const CROWDED: Row = Row::new("crowded", Features::OPERATORS, Share::Rival, |_| {
        boxed(Climber { steps: 500, bytes_at_last: MEMORY - 1, ..Climber::default() })
    });
    assert!((2000..2200).contains(&steps(&HOARDER, &[&[CROWDED]]).unwrap()));
}
