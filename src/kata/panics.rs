//! What a panic in a pair's code means: a refusal, work left to do, or a fault.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Once;

use super::failure::{Mismatch, Verdict};
use super::text::text;

type Panic = Box<dyn Any + Send>;

thread_local!(static HUSHED: Cell<bool> = const { Cell::new(false) });

/// Makes a move that the game may refuse. Some designs refuse by panicking, which gives `None`.
/// A `todo!()` is no refusal, and goes on to fail the check.
pub(super) fn refusable<T>(make_move: impl FnOnce() -> T) -> Option<T> {
    match hushed(|| catch_unwind(AssertUnwindSafe(make_move))) {
        Ok(answer) => Some(answer),
        Err(panic) if is_left_to_do(message(&panic)) => resume_unwind(panic),
        Err(_) => None,
    }
}

/// Plays, and takes any panic for a failure.
pub(super) fn caught<T>(play: impl FnOnce() -> Verdict<T>) -> Verdict<T> {
    catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|panic| {
        let message = message(&panic);
        let mismatch = Mismatch::new(
            text!("your adapter", "el adaptador"),
            &text!("an answer", "una respuesta"),
            &text!("a panic: {message:?}", "un panic: {message:?}"),
        );
        if !is_left_to_do(message) {
            return Err(mismatch);
        }
        Err(mismatch.under(text!(
            "It cannot be checked yet: a `todo!()` or an `unimplemented!()` is left.",
            "Aún no se puede comprobar: queda un `todo!()` o un `unimplemented!()`."
        )))
    })
}

/// Keeps this thread's panics from printing during `play`, which must catch them. A game that
/// refuses by panicking would otherwise bury the failure under thousands of backtraces, and a
/// hook, which is global, is the only way to stop them.
pub(super) fn hushed<T>(play: impl FnOnce() -> T) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !HUSHED.get() {
                print(panic);
            }
        }));
    });
    let before = HUSHED.replace(true);
    let outcome = play();
    HUSHED.set(before);
    outcome
}

fn message(panic: &Panic) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted
        .or_else(|| panic.downcast_ref::<&str>().copied())
        .unwrap_or_default()
}

/// By the words that `todo!` and `unimplemented!` put before their own message.
fn is_left_to_do(message: &str) -> bool {
    matches!(
        message.split(": ").next(),
        Some("not yet implemented" | "not implemented")
    )
}
