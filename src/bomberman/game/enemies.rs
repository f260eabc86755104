//! Enemies roam, and die.

use super::Game;
use crate::bomberman::strides::{Stride, Strides};
use crate::bomberman::{Direction, Enemy, Event, Hazard};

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
            if let Some(stride) = self.choose_stride(self.enemies[index]) {
                self.move_enemy(index, stride, bombers);
            }
        }
    }

    fn choose_stride(&mut self, enemy: Enemy) -> Option<Stride> {
        let from = enemy.position;
        let free = Direction::ALL
            .into_iter()
            .filter_map(|direction| self.field.open_neighbour(from, direction))
            .filter(|&to| self.field[to].enemy.is_none());
        self.random.choose(free).map(|to| Stride { from, to })
    }

    fn move_enemy(&mut self, index: usize, stride: Stride, bombers: &Strides) {
        let Stride { from, to } = stride;
        let enemy = self.enemies[index].kind;
        self.enemies[index].position = to;
        self.field[to].enemy = self.field[from].enemy.take();
        self.events.push(Event::EnemyMoved { enemy, from, to });

        // Two who swap cells meet on the way, which nothing would show once both have arrived.
        for bomber in &mut self.bombers {
            if bomber.position == from && bombers.completed(bomber.id) == Some(stride.reversed()) {
                self.events.push(bomber.die(Hazard::Enemy(enemy)));
            }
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
