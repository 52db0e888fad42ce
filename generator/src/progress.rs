//! Shows that long work is going on, and in which file.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::console::tell;

const TICK: Duration = Duration::from_millis(250);
/// Where there is no spinner, as in a log: when a file first gets a line, and how often after that.
const FIRST_LINE: Duration = Duration::from_secs(2);
const NEXT_LINE: Duration = Duration::from_secs(10);

/// The files that are being proved, from the one that has taken longest.
static UNDER_WAY: Mutex<Vec<Proving>> = Mutex::new(Vec::new());

struct Proving {
    thread: thread::ThreadId,
    file: PathBuf,
    started: Instant,
    next_line: Duration,
}

fn under_way() -> MutexGuard<'static, Vec<Proving>> {
    UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets [`with_progress`] name this file if `work` takes long.
pub(crate) fn working_on<T>(file: &Path, work: impl FnOnce() -> T) -> T {
    let (thread, file) = (thread::current().id(), file.strip_prefix(".").unwrap_or(file).into());
    under_way().push(Proving { thread, file, started: Instant::now(), next_line: FIRST_LINE });
    let result = work();
    under_way().retain(|task| task.thread != thread);
    result
}

/// Tells of each file that takes long enough to wonder: by a spinner on a terminal, else in lines.
pub(crate) fn with_progress<T>(work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner();
    let result = meanwhile(work, || {
        let describe = |task: &Proving| {
            format!("Proving {}… {} s", task.file.display(), task.started.elapsed().as_secs())
        };
        let mut tasks = under_way();
        if !spinner.is_hidden() {
            spinner.set_message(tasks.first().map_or("Working…".into(), describe));
            return spinner.tick();
        }
        for task in tasks.iter_mut().filter(|task| task.started.elapsed() >= task.next_line) {
            task.next_line += NEXT_LINE;
            tell!("{}", describe(task));
        }
    });
    spinner.finish_and_clear();
    result
}

/// Works through some things on every core, and tells how many are done, as "`done` 3 of 8 `things`".
pub(crate) fn each_counted<T: Sync, R: Send>(
    items: &[T],
    done: &str,
    things: &str,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let (spinner, started) = (ProgressBar::new_spinner(), Instant::now());
    let mut next_line = FIRST_LINE;
    let counted = |item| (work(item), spinner.inc(1)).0;
    // One may take longer than all the others, so none waits in a batch behind it.
    let work_through = || items.par_iter().with_max_len(1).map(counted).collect();
    let results = meanwhile(work_through, || {
        let words = format!("{done} {} of {} {things}…", spinner.position(), items.len());
        if !spinner.is_hidden() {
            spinner.set_message(words);
        } else if started.elapsed() >= next_line {
            next_line += NEXT_LINE;
            tell!("{words}");
        }
    });
    spinner.finish_and_clear();
    results
}

/// Runs `work`, and on another thread `chore` a few times a second until that is done.
pub(crate) fn meanwhile<T>(work: impl FnOnce() -> T, mut chore: impl FnMut() + Send) -> T {
    let (done, is_done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while is_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                chore();
            }
        });
        let _done_when_dropped = done;
        work()
    })
}
