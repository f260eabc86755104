//! Turning a manoeuvre into the buttons of each tick.

use super::attempt::Attempt;
use super::errands::Errands;
use super::manoeuvre::{Hold, Manoeuvre};
use crate::platformer::{Condition, Input};

/// Plays a manoeuvre, for at most `limit` ticks, and gives what he pressed. If he is dead, it plays
/// the wait until he is back.
pub fn fly(
    manoeuvre: Manoeuvre,
    attempt: &mut Attempt,
    errands: &Errands,
    limit: u64,
) -> Vec<Input> {
    let mut pilot = Pilot {
        manoeuvre,
        attempt,
        errands,
        limit,
        inputs: Vec::with_capacity(64),
    };
    pilot.fly();
    pilot.inputs
}

struct Pilot<'a> {
    manoeuvre: Manoeuvre,
    attempt: &'a mut Attempt,
    errands: &'a Errands,
    limit: u64,
    inputs: Vec<Input>,
}

/// Each step gives `None` if the door, a death or the limit ends the manoeuvre.
impl Pilot<'_> {
    fn fly(&mut self) -> Option<()> {
        if !self.attempt.world.player().is_alive() {
            while !self.attempt.world.player().is_alive() {
                self.tick(Input::NONE)?;
            }
            return self.skip_scene(Input::NONE);
        }
        self.run_up()?;
        self.deed()?;
        while matches!(
            self.attempt.world.condition(),
            Condition::Attacking(_) | Condition::Paralysed
        ) {
            self.press(Input::NONE)?;
        }
        Some(())
    }

    fn run_up(&mut self) -> Option<()> {
        let Manoeuvre {
            run_up: Hold(way, ticks),
            mut late,
            ..
        } = self.manoeuvre;
        for _ in 0..ticks {
            if !self.attempt.world.player().is_grounded() {
                if late == 0 {
                    break;
                }
                late -= 1;
            }
            let was_still = self.attempt.world.player().velocity().0 == 0;
            self.press(way)?;
            if was_still && self.attempt.world.player().velocity().0 == 0 {
                break;
            }
        }
        Some(())
    }

    fn deed(&mut self) -> Option<()> {
        let Manoeuvre {
            first,
            jump,
            then,
            swing,
            ..
        } = self.manoeuvre;
        let mut has_flown = false;
        for tick in 0..first.1 + then.1 {
            let player = self.attempt.world.player();
            let jumps = tick < jump && (tick == 0 || player.velocity().1 < 0);
            if player.is_grounded() && (has_flown || tick >= first.1 && !jumps) {
                break;
            }
            has_flown = !player.is_grounded();
            let mut held = if tick < first.1 { first.0 } else { then.0 };
            if jumps {
                held |= Input::JUMP;
            }
            if swing == Some(tick) {
                held |= Input::ATTACK;
            }
            self.press(held)?;
        }
        Some(())
    }

    /// Plays a tick, and sees to orbs and scenes on the way.
    fn press(&mut self, mut held: Input) -> Option<()> {
        let world = &self.attempt.world;
        if self.manoeuvre.picks_up && world.orb_in_reach().is_some() {
            held |= Input::PICK_UP.without(self.attempt.held);
        }
        if self.manoeuvre.activates && world.player().stored_power().is_some() {
            held |= Input::ACTIVATE.without(self.attempt.held);
        }
        self.tick(held)?;
        self.skip_scene(held)?;
        self.attempt.world.player().is_alive().then_some(())
    }

    fn skip_scene(&mut self, held: Input) -> Option<()> {
        if self.attempt.world.scene().is_some() {
            self.tick(held | Input::CONFIRM)?;
        }
        Some(())
    }

    fn tick(&mut self, held: Input) -> Option<()> {
        if self.inputs.len() as u64 == self.limit || self.attempt.world.is_complete() {
            return None;
        }
        self.inputs.push(held);
        self.attempt.tick(held, self.errands);
        Some(())
    }
}
