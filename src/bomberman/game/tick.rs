//! The order of events in a tick, and the steps that befall a bomber.

use std::mem;

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::{Action, BomberId, Event, Hazard, Outcome};

impl Game {
    /// Plays a tick of a game that is not over, given one action for each bomber.
    pub(super) fn tick(&mut self, actions: &[Action]) {
        let earlier_bombs = self.bombs.len();

        self.begin_tick();
        self.place_bombs(actions);
        let strides = self.aim_bombers(actions);
        self.move_bombers(&strides, actions);
        self.move_enemies(&strides);
        self.kill_by_contact_and_flames(strides.finders());
        self.take_powers(strides.finders());
        self.count_down(earlier_bombs);
        self.explode_due_bombs();
        self.end_if_decided();
    }

    /// Moving the clock on is all it takes for old flames to die down.
    fn begin_tick(&mut self) {
        self.field.tick += 1;
        self.events.clear();
        self.explosion.reached.clear();
    }

    /// The other bombers are safe here: a blast or a roaming enemy that came to one has killed him.
    fn kill_by_contact_and_flames(&mut self, finders: BomberSet) {
        for bomber in finders.iter() {
            let at = self.bombers[bomber.index()].position;
            if let Some(enemy) = self.field[at].enemy {
                self.kill(bomber, Hazard::Enemy(enemy));
            } else if self.field.is_burning(at) && !self.rules.immune_bombers {
                self.kill(bomber, Hazard::Flame);
            }
        }
        if self.is_time_to_roam() {
            self.kill_burning_enemies();
        }
    }

    fn take_powers(&mut self, finders: BomberSet) {
        for bomber in finders.iter() {
            let finder = &mut self.bombers[bomber.index()];
            let at = finder.position;
            if finder.is_alive {
                for power in mem::take(&mut self.field[at].powers).iter() {
                    finder.gain(power);
                    self.events.push(Event::PowerTaken { bomber, power, at });
                }
            }
        }
    }

    /// Kills that bomber, unless he is dead already. A later death in the same tick may still turn
    /// a win into a draw.
    pub(super) fn kill(&mut self, bomber: BomberId, cause: Hazard) {
        let victim = &mut self.bombers[bomber.index()];
        if victim.is_alive {
            victim.is_alive = false;
            let at = victim.position;
            self.events.push(Event::BomberDied { bomber, at, cause });
            self.outcome = self.verdict();
        }
    }

    fn end_if_decided(&mut self) {
        if self.is_out_of_time() {
            self.outcome = self.verdict();
        }
        if let Some(outcome) = self.outcome {
            self.events.push(Event::Ended { outcome });
        }
    }

    /// The outcome that follows from who lives and how many ticks have been played.
    pub(super) fn verdict(&self) -> Option<Outcome> {
        if let [alone] = self.bombers() {
            return (!alone.is_alive).then_some(Outcome::Lost);
        }
        let mut living = self.bombers.iter().filter(|bomber| bomber.is_alive);
        match (living.next(), living.next()) {
            (None, _) => Some(Outcome::Draw),
            (Some(winner), None) => Some(Outcome::Won(winner.id)),
            _ => self.is_out_of_time().then_some(Outcome::Draw),
        }
    }

    fn is_out_of_time(&self) -> bool {
        let limit = self.rules.tick_limit;
        limit.is_some_and(|limit| self.field.tick >= limit.into())
    }
}
