//! When a pair's code gives no answer. A panic is a refusal, work left to do, or a fault.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Once;

use super::text::{Text, text};

thread_local! {
    static IS_HUSHED: Cell<bool> = const { Cell::new(false) };
    /// Where this thread last panicked.
    static PLACE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// An adapter's way to give no answer, when it plays a game that runs in another program.
///
/// An adapter in Rust has no need of this: it panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub(super) severity: Severity,
    pub(super) what: Text,
    pub(super) place: Option<String>,
}

/// What a [`Crash`] means to the checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// As a panic: a refusal where the move may be refused, and otherwise a failure.
    Exception,
    /// As a `todo!()`: always a failure, which says that there is work left.
    Unfinished,
    /// Always a failure.
    Fault,
    /// As a hang: too slow to repeat. Its game is told as it was played, and no more are tried.
    Fatal,
}

impl Crash {
    /// A failure shows `what` after "Got:", in either language.
    pub fn new(severity: Severity, what: impl Into<String>) -> Self {
        Self {
            severity,
            what: Text::neutral(what.into()),
            place: None,
        }
    }

    /// Says where in the pair's code it happened. Crashes at one place are told as one mistake.
    #[must_use]
    pub fn with_place(mut self, place: impl Into<String>) -> Self {
        self.place = Some(place.into());
        self
    }

    /// Leaves the adapter's method, as a panic does, but prints nothing.
    pub fn raise(self) -> ! {
        resume_unwind(Box::new(self))
    }

    pub(super) fn of_hang(seconds: u64) -> Self {
        Self {
            severity: Severity::Fatal,
            what: text!(
                "none in {seconds} seconds: an endless loop, or a deadlock?",
                "ninguna en {seconds} segundos: ¿un bucle sin fin o un bloqueo mutuo?"
            ),
            place: None,
        }
    }

    pub(super) fn of_no_thread(error: &dyn std::error::Error) -> Self {
        Self::new(Severity::Fatal, error.to_string())
    }

    fn of_panic(panic: &(dyn Any + Send)) -> Self {
        if let Some(raised) = panic.downcast_ref::<Self>() {
            return raised.clone();
        }
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
        let message = message.unwrap_or_default();
        // By the words that `todo!` and `unimplemented!` put before their own message.
        let severity = match message.split(": ").next() {
            Some("not yet implemented" | "not implemented") => Severity::Unfinished,
            _ => Severity::Exception,
        };
        Self {
            severity,
            what: text!("a panic: {message:?}", "un panic: {message:?}"),
            place: PLACE.take(),
        }
    }

    pub(super) fn has_the_cause_of(&self, other: &Self) -> bool {
        self.place == other.place && (self.place.is_some() || self.what == other.what)
    }

    pub(super) fn is_fatal(&self) -> bool {
        self.severity == Severity::Fatal
    }
}

/// Makes a move that the game may refuse. Some designs refuse by panicking, which gives `None`.
/// A `todo!()` is no refusal, and goes on to fail the check.
pub(super) fn refusable<T>(make_move: impl FnOnce() -> T) -> Option<T> {
    let was_hushed = hush(true);
    let answer = caught(make_move);
    hush(was_hushed);
    match answer {
        Err(crash) if crash.severity != Severity::Exception => crash.raise(),
        answer => answer.ok(),
    }
}

pub(super) fn caught<T>(play: impl FnOnce() -> T) -> Result<T, Crash> {
    catch_unwind(AssertUnwindSafe(play)).map_err(|panic| Crash::of_panic(&*panic))
}

/// Sets whether this thread's panics print nothing, and tells what it was before. A game that
/// refuses by panicking would otherwise bury the failure under thousands of backtraces, and a hook,
/// which is global, is the only way to stop them.
pub(super) fn hush(is_hushed: bool) -> bool {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // A panic may come while the thread's locals are being destroyed.
            _ = PLACE.try_with(|place| place.replace(panic.location().map(ToString::to_string)));
            if !IS_HUSHED.get() {
                print(panic);
            }
        }));
    });
    IS_HUSHED.replace(is_hushed)
}
