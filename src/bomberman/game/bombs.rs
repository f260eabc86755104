//! The life of a bomb: placed, counted down, exploded.

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::{Action, Bomb, BomberId, Event, Hazard};

impl Game {
    /// In bomber order, so each finds the bombs of those before him already there.
    pub(super) fn place_bombs(&mut self, actions: &[Action]) {
        for bomber in BomberSet::matching(actions, Action::places_a_bomb).iter() {
            if self.bombers[bomber.index()].is_alive {
                self.drop_or_throw(bomber, actions[bomber.index()]);
            }
        }
    }

    fn drop_or_throw(&mut self, bomber: BomberId, action: Action) {
        let bomber = &self.bombers[bomber.index()];
        let plan = match action {
            Action::Throw(direction) => self.plan_throw(bomber, direction),
            _ => self.plan_drop(bomber),
        };
        match plan {
            Ok(bomb) => {
                self.events.push(Event::placed(&bomb, bomber.position));
                self.add_bomb(bomb);
            }
            Err(reason) => self.events.push(Event::refused(bomber.id, action, reason)),
        }
    }

    pub(super) fn add_bomb(&mut self, bomb: Bomb) {
        self.bombers[bomb.owner.index()].spend(&bomb);
        self.field[bomb.position].charge = Some(bomb.range);
        self.bombs.push(bomb);
    }

    /// A fuse starts to burn in the tick after its bomb is placed. Only a new bomb can lie in a
    /// flame, as the blast that lit the flame took any bomb that was there.
    pub(super) fn count_down(&mut self, earlier_bombs: usize) {
        let (earlier, new) = self.bombs.split_at_mut(earlier_bombs);
        for bomb in earlier {
            bomb.fuse -= 1;
            if bomb.fuse == 0 {
                self.explosion.set_off(&mut self.field, bomb.position);
            }
        }
        for bomb in new {
            if self.rules.chain_reactions && self.field.is_burning(bomb.position) {
                self.explosion.set_off(&mut self.field, bomb.position);
            }
        }
    }

    pub(super) fn explode_due_bombs(&mut self) {
        if self.explosion.is_pending() {
            self.explosion.spread(&mut self.field, &self.rules);
            self.return_exploded_bombs();
            self.kill_blasted_bombers();
            self.kill_blasted_enemies();
            self.break_blasted_walls();
        }
    }

    fn return_exploded_bombs(&mut self) {
        self.bombs.retain(|bomb| {
            let (owner, at) = (bomb.owner, bomb.position);
            let is_live = self.field[at].charge.is_some();
            if !is_live {
                self.bombers[owner.index()].regain(bomb);
                self.events.push(Event::BombExploded { owner, at });
            }
            is_live
        });
    }

    fn kill_blasted_bombers(&mut self) {
        if self.rules.immune_bombers {
            return;
        }
        for index in 0..self.bombers.len() {
            let bomber = &self.bombers[index];
            if bomber.is_alive && self.field.is_burning(bomber.position) {
                self.kill(bomber.id, Hazard::Blast);
            }
        }
    }

    /// The enemies are gone through only if one was hit, as a board may have a great many.
    fn kill_blasted_enemies(&mut self) {
        let mut reached = self.explosion.reached.iter();
        if !self.is_cleared() && reached.any(|&at| self.field[at].enemy.is_some()) {
            self.kill_burning_enemies();
        }
    }

    fn break_blasted_walls(&mut self) {
        for &at in &self.explosion.reached {
            let spot = &mut self.field[at];
            if spot.break_melamine() {
                self.events.push(Event::WallBroken { at });
                if let Some(power) = spot.hidden_power.take() {
                    spot.powers.insert(power);
                    self.events.push(Event::PowerAppeared { power, at });
                }
            }
        }
    }
}
