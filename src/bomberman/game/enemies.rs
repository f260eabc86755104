//! Enemies roam, and die.

use super::Game;
use crate::bomberman::field::{Marks, Place};
use crate::bomberman::strides::{Stride, Strides};
use crate::bomberman::{BomberId, Direction, Enemy, Event, Hazard};

impl Game {
    pub(super) fn is_time_to_roam(&self) -> bool {
        let interval = self.rules.roam_interval;
        interval.is_some_and(|interval| self.ticks.is_multiple_of(interval.into()))
    }

    /// `bc_10`: one after another, so each finds those before him already moved.
    pub(super) fn move_enemies(&mut self, bombers: &Strides) {
        if !self.is_time_to_roam() {
            return;
        }
        for index in 0..self.enemies.len() {
            let from = self.field.place(self.enemies[index].position);
            if let Some(to) = self.choose_step(from) {
                self.move_enemy(index, Stride { from, to }, bombers);
            }
        }
    }

    fn choose_step(&mut self, from: Place) -> Option<Place> {
        let free = Direction::ALL
            .into_iter()
            .map(|direction| self.field.neighbour(from, direction))
            .filter(|&to| !self.field[to].has(Marks::OBSTACLE.or(Marks::ENEMY)));
        self.random.choose(free)
    }

    fn move_enemy(&mut self, index: usize, stride: Stride, bombers: &Strides) {
        let (enemy, from) = (self.enemies[index].kind, self.enemies[index].position);
        let to = self.field.position(stride.to);
        self.enemies[index].position = to;
        self.field.remove_enemy(stride.from);
        self.field.put_enemy(stride.to, enemy);
        self.log.push(Event::EnemyMoved { enemy, from, to });

        let everybody = || BomberId::ALL.into_iter();
        let met = everybody().find(|&id| bombers[id].to == stride.to);
        let swapped_with = everybody().find(|&id| bombers[id].swaps_with(stride));
        for bomber in [met, swapped_with].into_iter().flatten() {
            self.kill(bomber, Hazard::Enemy(enemy));
        }
    }

    /// `b2_2`: those on a cell with that mark die, and a boss leaves his power unless it is steel.
    pub(super) fn kill_enemies_in(&mut self, hazard: Marks) {
        let was_cleared = self.is_cleared();
        self.enemies.retain(|&Enemy { kind, position: at }| {
            let place = self.field.place(at);
            if !self.field[place].has(hazard) {
                return true;
            }
            self.field.remove_enemy(place);
            self.log.push_harm(
                Event::EnemyKilled { enemy: kind, at },
                self.field.culprits(place),
            );
            if let Some(power) = kind.power().filter(|_| hazard != Marks::STEEL) {
                self.field.put_power(place, power);
                self.log.push(Event::PowerAppeared { power, at });
            }
            false
        });
        if self.is_cleared() && !was_cleared {
            self.log.push(Event::Cleared);
        }
    }
}
