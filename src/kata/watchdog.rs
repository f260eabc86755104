//! When a pair's code never comes back: it hangs, or it ends the process.

use std::cell::Cell;
use std::io::{Write, stderr};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{fmt, process, thread};

use super::crash::{Crash, caught, hush};
use super::log::{Log, TRACE};
use super::text::{Language, text};

/// The wait is counted in short polls, so that a stop in a debugger uses up only one.
const POLL: Duration = Duration::from_millis(250);
/// For how much of a poll the prints of a move that seems to hang are held up.
const HOLD: Duration = Duration::from_millis(240);
/// No less than a main thread has.
const STACK_BYTES: usize = 16 << 20;

/// Runs a pair's code on a thread of its own, and gives up on it if it hangs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watchdog {
    /// How long one move may take.
    pub(super) patience: Duration,
    /// Of the trace.
    pub(super) language: Language,
}

impl Default for Watchdog {
    fn default() -> Self {
        Self {
            patience: Duration::from_secs(5),
            language: Language::English,
        }
    }
}

impl Watchdog {
    /// A thread that hangs cannot be stopped, and is left behind until the process ends.
    pub(super) fn run<T: Send + 'static>(
        self,
        log: &Arc<Log>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Crash> {
        // The name of its thread is all that a stack overflow prints.
        let caller = thread::current();
        let caller = caller.name().unwrap_or_default();
        let name = match self.language {
            Language::English => format!("{caller} ({TRACE}=1 shows the moves)"),
            Language::Spanish => format!("{caller} ({TRACE}=1 muestra las jugadas)"),
        };
        let (sender, outcome) = channel();
        let at_work = (Arc::clone(log), self.language);
        let thread = thread::Builder::new().name(name).stack_size(STACK_BYTES);
        let spawned = thread.spawn(move || {
            hush(true);
            EXIT_ALARM.with(|alarm| alarm.0.set(Some(at_work)));
            let outcome = caught(work);
            EXIT_ALARM.with(|alarm| alarm.0.set(None));
            _ = sender.send(outcome);
        });
        spawned.map_err(|error| Crash::of_no_thread(&error))?;

        let (mut pulse, mut waited) = (log.pulse(), Duration::ZERO);
        while waited < self.patience {
            let mut poll = POLL;
            if !waited.is_zero() {
                print!("{HoldUpPrints}");
                poll = POLL.saturating_sub(HOLD);
            }
            match outcome.recv_timeout(poll) {
                Ok(outcome) => return outcome,
                Err(RecvTimeoutError::Timeout) if log.pulse() == pulse => waited += POLL,
                Err(RecvTimeoutError::Timeout) => (pulse, waited) = (log.pulse(), Duration::ZERO),
                Err(error) => return Err(Crash::of_no_thread(&error)),
            }
        }
        Err(Crash::of_hang(self.patience.as_secs()))
    }
}

/// Prints nothing, slowly, while no other thread can print. A test keeps all prints in memory, and
/// those of an endless loop would fill gigabytes of it.
struct HoldUpPrints;

impl fmt::Display for HoldUpPrints {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        thread::sleep(HOLD);
        Ok(())
    }
}

thread_local! {
    static EXIT_ALARM: ExitAlarm = const { ExitAlarm(Cell::new(None)) };
}

/// `process::exit(0)` in a pair's game would end the tests as a success. It drops the locals of the
/// thread that calls it, on the systems that can, and that is the last chance to fail.
struct ExitAlarm(Cell<Option<(Arc<Log>, Language)>>);

impl Drop for ExitAlarm {
    fn drop(&mut self) {
        let Some((log, language)) = self.0.take() else {
            return;
        };
        let heading = text!(
            "\nYour game ended the process, so no rule can be checked. Let it say that it is over instead.\n\nMoves:",
            "\nEl juego terminó el proceso, así que no se puede comprobar ninguna regla. Basta con que diga que acabó.\n\nJugadas:"
        );
        for line in [heading].into_iter().chain(log.lines()) {
            // Not `eprintln!`, which a test holds back until it ends.
            _ = writeln!(stderr(), "{}", line.in_language(language));
        }
        process::abort();
    }
}
