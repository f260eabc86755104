//! Ticks: counting them, and turning a host's frames into them.

use std::time::Duration;

use super::input::Input;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// A number of ticks as minutes, seconds and hundredths: `1:05.08`.
pub(super) fn clock_time(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let hundredths = ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

/// How far something that takes a known time has got, such as a swing, a wind-up or a power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename = "Ticks"))]
pub struct Timer {
    pub(crate) elapsed: u16,
    pub(crate) total: u16,
}

impl Timer {
    /// The ticks that have passed. Always fewer than the total.
    pub const fn ticks_elapsed(self) -> u16 {
        self.elapsed
    }

    /// The ticks that are still to come.
    pub const fn ticks_left(self) -> u16 {
        self.total - self.elapsed
    }

    /// The ticks that it takes in all.
    pub const fn ticks_total(self) -> u16 {
        self.total
    }

    /// Every duration in a level is at least 1.
    pub(super) const fn start(total: u16) -> Self {
        Self { elapsed: 0, total }
    }

    /// Lets a tick pass, and tells whether that ends it. If so, the timer stays at its last tick.
    pub(super) fn advance(&mut self) -> bool {
        let is_over = self.ticks_left() == 1;
        if !is_over {
            self.elapsed += 1;
        }
        is_over
    }
}

/// Time is counted in sixtieths of a nanosecond, in which a tick is a whole number.
const TICK: u128 = Duration::from_secs(1).as_nanos();

/// Turns frames of any length into ticks, so that the game runs at one speed on every screen.
///
/// Each press that it is told of reaches exactly one tick, even if the button is released before
/// that tick is due. The host plays the ticks itself, so it sees the events of each.
///
/// ```
/// use std::time::Duration;
/// use kata_games::platformer::{FixedStep, Input};
///
/// let mut clock = FixedStep::new();
/// let mut frame = |milliseconds, held| -> Vec<Input> {
///     clock.frame(Duration::from_millis(milliseconds), held).collect()
/// };
/// assert_eq!(frame(5, Input::JUMP), []);
/// assert_eq!(frame(35, Input::NONE), [Input::JUMP, Input::NONE]);
/// assert_eq!(clock.thousandths_into_tick(), 400);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FixedStep {
    longest_frame: Duration,
    /// The time that has passed and is not yet played.
    owed: u128,
    held: Input,
    last_tick: Input,
    /// For each button, the presses that no tick has had yet.
    presses_waiting: [u32; Input::BUTTONS.len()],
}

impl Default for FixedStep {
    fn default() -> Self {
        Self::new()
    }
}

impl FixedStep {
    /// A clock at the start of a tick, with no button held.
    pub const fn new() -> Self {
        Self {
            longest_frame: Duration::MAX,
            owed: 0,
            held: Input::NONE,
            last_tick: Input::NONE,
            presses_waiting: [0; Input::BUTTONS.len()],
        }
    }

    /// Counts a longer frame as only this long, so that after a stall the game goes on where it
    /// was, and does not rush to catch up. Without this, no time is ever dropped.
    #[must_use]
    pub const fn with_longest_frame(mut self, longest: Duration) -> Self {
        self.longest_frame = longest;
        self
    }

    /// Notes the buttons that are held now. A host that gets key events calls this for each, so
    /// that a tap within one frame counts too.
    pub fn hold(&mut self, held: Input) {
        let pressed = held.without(self.held);
        for (waiting, (button, _)) in self.presses_waiting.iter_mut().zip(Input::BUTTONS) {
            *waiting = waiting.saturating_add(pressed.contains(button).into());
        }
        self.held = held;
    }

    /// Lets a frame pass, at the end of which these buttons are held, and gives the input of each
    /// tick that is due. Ticks that are not taken stay due.
    #[must_use = "the ticks are for the host to play"]
    pub fn frame(&mut self, length: Duration, held: Input) -> impl Iterator<Item = Input> {
        self.hold(held);
        let passed = length.min(self.longest_frame).as_nanos() * u128::from(TICKS_PER_SECOND);
        self.owed = self.owed.saturating_add(passed);
        std::iter::from_fn(|| {
            self.owed = self.owed.checked_sub(TICK)?;
            Some(self.next_input())
        })
    }

    /// How far into the next tick the last frame ended, from 0 to 999, for drawing in between.
    pub fn thousandths_into_tick(&self) -> u16 {
        u16::try_from(self.owed % TICK * 1000 / TICK).unwrap_or_default()
    }

    fn next_input(&mut self) -> Input {
        let mut input = self.held;
        for (waiting, (button, _)) in self.presses_waiting.iter_mut().zip(Input::BUTTONS) {
            if *waiting == 0 {
                continue;
            }
            if self.last_tick.contains(button) {
                // The world sees a press only after a release.
                input = input.without(button);
            } else {
                input |= button;
                *waiting -= 1;
            }
        }
        self.last_tick = input;
        input
    }
}
