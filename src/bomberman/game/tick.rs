//! The order of events in a tick.

use std::mem;

use super::Game;
use crate::bomberman::{Action, BomberId, Event, Hazard, Outcome};

impl Game {
    /// Plays a tick of a game that is not over, given one action for each bomber.
    pub(super) fn tick(&mut self, actions: &[Action]) {
        let earlier_bombs = self.bombs.len();

        self.begin_tick();
        self.place_bombs(actions);
        let strides = self.move_bombers(actions);
        self.move_enemies(&strides);
        self.kill_by_contact_and_flames();
        self.take_powers();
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

    fn kill_by_contact_and_flames(&mut self) {
        for bomber in self.bombers.iter_mut().filter(|bomber| bomber.is_alive) {
            if let Some(enemy) = self.field[bomber.position].enemy {
                self.events.push(bomber.die(Hazard::Enemy(enemy)));
            } else if self.field.is_burning(bomber.position) && !self.rules.immune_bombers {
                self.events.push(bomber.die(Hazard::Flame));
            }
        }
        if self.is_time_to_roam() {
            self.kill_burning_enemies();
        }
    }

    fn take_powers(&mut self) {
        for bomber in self.bombers.iter_mut().filter(|bomber| bomber.is_alive) {
            let at = bomber.position;
            if self.field[at].powers.is_empty() {
                continue;
            }
            for power in mem::take(&mut self.field[at].powers).iter() {
                bomber.gain(power);
                let bomber = bomber.id;
                self.events.push(Event::PowerTaken { bomber, power, at });
            }
        }
    }

    fn end_if_decided(&mut self) {
        if let Some(outcome) = self.verdict() {
            self.outcome = Some(outcome);
            self.events.push(Event::Ended(outcome));
        }
    }

    /// The outcome that follows from who lives and how many ticks have been played.
    pub(super) fn verdict(&self) -> Option<Outcome> {
        if let [alone] = self.bombers.as_slice() {
            return (!alone.is_alive).then_some(Outcome::Lost);
        }
        let mut living = self.living_bombers();
        match (living.next(), living.next()) {
            (None, _) => Some(Outcome::Draw),
            (Some(winner), None) => Some(Outcome::Won(winner)),
            _ => self.is_out_of_time().then_some(Outcome::Draw),
        }
    }

    fn living_bombers(&self) -> impl Iterator<Item = BomberId> {
        let living = self.bombers.iter().filter(|bomber| bomber.is_alive);
        living.map(|bomber| bomber.id)
    }

    fn is_out_of_time(&self) -> bool {
        let limit = self.rules.tick_limit;
        limit.is_some_and(|limit| self.field.tick >= limit.into())
    }
}
