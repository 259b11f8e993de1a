//! Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fewest::Cancel;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

/// While it lives, the first Ctrl-C cancels the work, so that the best plan can be printed. Any
/// other ends the process as usual.
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(crate) fn catch() -> Self {
        let pressed = Arc::new(AtomicBool::new(false));
        // If either fails, Ctrl-C just does what it always does.
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&pressed))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&pressed)));
        Self(pressed)
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn cancel(&self) -> Cancel {
        Arc::clone(&self.0).into()
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
