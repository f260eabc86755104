//! Games under test that begin with a kill, so that he has whatever power it brings.

use super::adapter::Step3;
use super::direction::{Direction, Offset};
use super::rules::{RADIUS, SAFE_DISTANCE};
use super::symbol::{Symbol, Thing};
use super::trial::Trial;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;

impl<'a, A: Step3> Trial<'a, A> {
    /// A game in which he has killed these enemies with one blast, has walked over their cells and
    /// is back at the start. All that happens across `heading`, which is left to the `things`.
    pub(super) fn after_killing(
        log: &'a Log,
        enemies: &[Symbol],
        heading: Direction,
        things: &[Thing],
    ) -> Verdict<Self> {
        let victims = lair(enemies, heading);
        let mut trial = Self::among(log, &[&victims, things].concat());
        if !victims.is_empty() {
            trial.hunt(&victims, heading)?;
            trial.expect_at(Offset::START)?;
        }
        Ok(trial)
    }

    /// The same, but with a blast for each of two enemies. He must still be able to drop bombs.
    pub(super) fn after_killing_in_turn(
        log: &'a Log,
        [first, second]: [Symbol; 2],
        things: &[Thing],
    ) -> Verdict<Self> {
        let (aside, cells) = (Direction::Down, 2 * SAFE_DISTANCE);
        let far = [(second, aside.by(cells + 1))];
        let mut trial =
            Self::after_killing(log, &[first], Direction::Right, &[&far, things].concat())?;
        trial.walk(aside, cells);
        trial.hunt(&far, Direction::Left)?;
        trial.walk(aside.opposite(), cells);
        Ok(trial)
    }

    /// Kills enemies that stand in a row from him, across `heading`, walks over their cells and
    /// comes back.
    fn hunt(&mut self, victims: &[Thing], heading: Direction) -> Verdict {
        let escape = heading.clockwise();
        self.bomb_and_run(escape)?;
        for &victim in victims {
            self.expect_standing(victim, false)?;
        }
        self.come_back(escape)?;
        for direction in [escape.opposite(), escape] {
            for _ in victims {
                self.walk(direction, 1);
            }
        }
        self.expect_alive(true)
    }
}

/// Enemies in a row from the start, across `heading`.
fn lair(enemies: &[Symbol], heading: Direction) -> Vec<Thing> {
    let cells = Offset::START.line(heading.clockwise().opposite(), RADIUS);
    enemies.iter().copied().zip(cells).collect()
}
