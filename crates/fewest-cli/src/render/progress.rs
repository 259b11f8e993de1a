//! A progress bar on standard error, for work that passes a second.

use std::io::IsTerminal;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use fewest::{Progress, Solution};
use indicatif::ProgressStyle;

const QUIET_FOR: Duration = Duration::from_secs(1);
const TICKS: u64 = 1000;

/// It keeps the best plan and bound, and shows on a terminal alone.
pub(crate) struct ProgressBar {
    began: Instant,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_shown: bool,
    bar: Option<indicatif::ProgressBar>,
    so_far: SoFar,
}

#[derive(Default)]
pub(crate) struct SoFar {
    pub(crate) best: Option<Solution>,
    pub(crate) lower_bound: u128,
}

impl ProgressBar {
    pub(crate) fn new(began: Instant) -> Self {
        let state = State { is_shown: std::io::stderr().is_terminal(), ..State::default() };
        Self { began, state: Mutex::new(state) }
    }

    /// Takes it off the screen for good.
    pub(crate) fn wipe(&self) -> SoFar {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.is_shown = false;
        state.bar.iter().for_each(indicatif::ProgressBar::finish_and_clear);
        std::mem::take(&mut state.so_far)
    }

    pub(crate) fn keep(&self, plan: &Solution) {
        self.state.lock().unwrap_or_else(PoisonError::into_inner).so_far.best = Some(plan.clone());
    }

    pub(crate) fn show(&self, progress: Progress) {
        let State { is_shown, bar, so_far: SoFar { best, lower_bound } } =
            &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        *lower_bound = progress.lower_bound.max(*lower_bound);
        if !*is_shown || self.began.elapsed() < QUIET_FOR {
            return;
        }
        let bar = bar.get_or_insert_with(|| {
            let template = match progress.done {
                Some(_) => "solving [{bar:30}] {percent:>3}% {elapsed} {msg}",
                None => "solving {spinner} {elapsed} {msg}",
            };
            let style =
                ProgressStyle::with_template(template).expect("the templates are well formed");
            indicatif::ProgressBar::new(TICKS)
                .with_style(style.progress_chars("=> "))
                .with_elapsed(self.began.elapsed())
        });
        if let Some(best) = best {
            bar.set_message(format!(
                "at least {lower_bound}, best plan {}",
                super::measure(best.totals())
            ));
        } else if *lower_bound > 0 {
            bar.set_message(format!("at least {lower_bound}"));
        }
        bar.set_position((progress.done.unwrap_or(0.0) * TICKS as f64) as u64);
    }
}

/// The same for the levels of a pack. It is wiped when it is dropped.
pub(crate) struct PackBar(indicatif::ProgressBar);

impl PackBar {
    pub(crate) fn new(levels: usize) -> Self {
        let style =
            ProgressStyle::with_template("solving [{bar:30}] {pos} of {len} levels {elapsed}");
        let bar = indicatif::ProgressBar::hidden()
            .with_style(style.expect("it is well formed").progress_chars("=> "));
        bar.set_length(levels as u64);
        Self(bar.with_finish(indicatif::ProgressFinish::AndClear))
    }

    pub(crate) fn tick(&self) {
        if self.0.is_hidden() && self.0.elapsed() >= QUIET_FOR && std::io::stderr().is_terminal() {
            self.0.set_draw_target(indicatif::ProgressDrawTarget::stderr());
        }
        self.0.tick();
    }

    /// Counts a level, whose lines are printed while the bar is off the screen.
    pub(crate) fn advance(&self, print: impl FnOnce()) {
        self.0.inc(1);
        self.0.suspend(print);
        self.tick();
    }
}
