//! Enemies roam, and die.

use std::mem;

use super::Game;
use crate::bomberman::strides::Strides;
use crate::bomberman::{Bomber, Direction, Enemy, Event, Hazard, Position};

impl Game {
    pub(super) fn is_time_to_roam(&self) -> bool {
        let interval = self.rules.roam_interval;
        interval.is_some_and(|interval| self.field.tick.is_multiple_of(interval.into()))
    }

    /// One after another, so each finds those before him already moved.
    pub(super) fn move_enemies(&mut self, bombers: &Strides) {
        if !self.is_time_to_roam() {
            return;
        }
        for index in 0..self.enemies.len() {
            if let Some(to) = self.choose_step(self.enemies[index].position) {
                self.move_enemy(index, to, bombers);
            }
        }
    }

    fn choose_step(&mut self, from: Position) -> Option<Position> {
        let free = Direction::ALL
            .into_iter()
            .filter_map(|direction| self.field.open_neighbour(from, direction))
            .filter(|&to| self.field[to].enemy.is_none());
        self.random.choose(free)
    }

    fn move_enemy(&mut self, index: usize, to: Position, bombers: &Strides) {
        let enemy = self.enemies[index].kind;
        let from = mem::replace(&mut self.enemies[index].position, to);
        self.field[to].enemy = self.field[from].enemy.take();
        self.events.push(Event::EnemyMoved { enemy, from, to });

        let met = self.living_bomber_at(to).map(Bomber::id);
        let behind = self.living_bomber_at(from).map(Bomber::id);
        let swapped_with = behind.filter(|&bomber| bombers.origin(bomber) == to);
        for bomber in [met, swapped_with].into_iter().flatten() {
            self.kill(bomber, Hazard::Enemy(enemy));
        }
    }

    pub(super) fn kill_burning_enemies(&mut self) {
        let was_cleared = self.is_cleared();
        self.enemies.retain(|&Enemy { kind, position: at }| {
            if !self.field.is_burning(at) {
                return true;
            }
            self.field[at].enemy = None;
            self.events.push(Event::EnemyKilled { enemy: kind, at });
            if let Some(power) = kind.power() {
                self.field[at].powers.insert(power);
                self.events.push(Event::PowerAppeared { power, at });
            }
            false
        });
        if self.is_cleared() && !was_cleared {
            self.events.push(Event::Cleared);
        }
    }
}
