//! Runs a pair's code on a thread of its own, and gives up on it if it hangs.

use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use super::crash::{Crash, hush};
use super::log::{Log, TRACE};
use crate::kata::text::Language;

/// The wait is counted in short spells, so that a stop in a debugger uses up only one.
const SPELL: Duration = Duration::from_millis(250);
/// No less than a main thread has.
const STACK_BYTES: usize = 16 << 20;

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
        let thread = thread::Builder::new().name(name).stack_size(STACK_BYTES);
        let spawned = thread.spawn(move || {
            hush(true);
            _ = sender.send(work());
        });
        spawned.map_err(|error| Crash::of_no_thread(&error))?;

        let (mut pulse, mut waited) = (log.pulse(), Duration::ZERO);
        while waited < self.patience {
            match outcome.recv_timeout(SPELL) {
                Ok(outcome) => return Ok(outcome),
                Err(RecvTimeoutError::Timeout) if log.pulse() == pulse => waited += SPELL,
                Err(RecvTimeoutError::Timeout) => (pulse, waited) = (log.pulse(), Duration::ZERO),
                Err(error) => return Err(Crash::of_no_thread(&error)),
            }
        }
        Err(Crash::of_hang(self.patience.as_secs()))
    }
}
