//! Ctrl-C, which always ends the command as one that gave up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use fewest::Cancel;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::exit::Status;

/// Whether the next Ctrl-C ends the process then and there.
static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// While it lives, the first Ctrl-C cancels the work, so that what it came to can be printed. Any
/// other ends the process at once.
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Call it once, before any is caught.
    pub(crate) fn listen() {
        let code = Status::GaveUp.code().into();
        // If either fails, Ctrl-C just does what it always does.
        let _ = flag::register_conditional_shutdown(SIGINT, code, Arc::clone(&ENDS_AT_ONCE))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&ENDS_AT_ONCE)));
    }

    pub(crate) fn catch() -> Self {
        let pressed = Arc::new(AtomicBool::new(false));
        let is_caught = flag::register(SIGINT, Arc::clone(&pressed)).is_ok();
        ENDS_AT_ONCE.store(!is_caught, Ordering::SeqCst);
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
        ENDS_AT_ONCE.store(true, Ordering::SeqCst);
        // Work that nobody waits for any more ends too.
        self.0.store(true, Ordering::Relaxed);
    }
}
