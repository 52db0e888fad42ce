//! Shows that long work is going on.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

/// On a terminal, shows that `work` is going on once it has taken long enough to wonder.
pub(crate) fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    const TICK: Duration = Duration::from_millis(250);
    let (done, is_done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let spinner = ProgressBar::new_spinner();
            while is_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(format!(
                    "Proving the examples… {} s",
                    spinner.elapsed().as_secs()
                ));
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _done_when_dropped = done;
        work()
    })
}
