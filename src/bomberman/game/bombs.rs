//! The life of a bomb: placed, exploded and given back.

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::field::Marks;
use crate::bomberman::{Action, Bomb, BomberId, Event, Hazard, JointAction};

impl Game {
    /// In bomber order, so each finds the bombs of those before him already there.
    pub(super) fn place_bombs(&mut self, actions: &JointAction) {
        let placers = BomberSet::matching(|bomber| actions.of(bomber).places_a_bomb());
        for bomber in placers.among(self.bombers.living()).iter() {
            self.drop_or_throw(bomber, *actions.of(bomber));
        }
    }

    fn drop_or_throw(&mut self, bomber: BomberId, action: Action) {
        let bomber = &self.bombers[bomber];
        let plan = match action {
            Action::Throw(direction) => self.plan_throw(bomber, direction),
            _ => self.plan_drop(bomber),
        };
        match plan {
            Ok(bomb) => {
                self.log.push(Event::placed(&bomb, bomber.position));
                self.add_bomb(bomb);
                self.light_if_in_flame(self.bombs.len() - 1);
            }
            Err(reason) => self.log.push(Event::refused(bomber.id, action, reason)),
        }
    }

    #[inline]
    pub(in crate::bomberman) fn add_bomb(&mut self, bomb: Bomb) {
        self.bombers[bomb.owner].spend(&bomb);
        self.field.put_bomb(&bomb);
        self.bombs.push(bomb);
        *self.bombs_may_slide |= bomb.heading.is_some();
    }

    pub(super) fn explode_due_bombs(&mut self) {
        if self.explosion.is_due {
            let due = self.bombs.iter().filter(|bomb| bomb.fuse == 0);
            self.explosion.spread(due, &mut self.field, &self.rules);
            self.return_lifted_bombs(|bomb| Some(Event::exploded(bomb)));
            self.burn_blasted_powers();
            self.kill_blasted_bombers();
            self.kill_blasted_enemies();
            self.break_blasted_walls();
            self.leave_flames();
        }
    }

    /// `bc_5`, `bc_6`: each bomb that has left the field goes back to its owner, living or dead.
    pub(super) fn return_lifted_bombs(&mut self, event: impl Fn(&Bomb) -> Option<Event>) {
        self.bombs.retain(|bomb| {
            let is_live = self.field[bomb.position].has(Marks::BOMB);
            if !is_live {
                self.bombers[bomb.owner].regain(bomb, &self.rules);
                self.log.events.extend(event(bomb));
            }
            is_live
        });
    }

    /// `bp_4`: it comes before the blasts free any powers, which are therefore spared.
    fn burn_blasted_powers(&mut self) {
        if !self.rules.burning_powers || !self.explosion.has_struck(Marks::POWER) {
            return;
        }
        for &place in &self.explosion.reached {
            if self.field[place].has(Marks::POWER) {
                let at = self.field.position(place);
                for power in self.field.take_powers(place).iter() {
                    self.log
                        .push_harm(Event::PowerBurned { power, at }, self.field.culprits(place));
                }
            }
        }
    }

    fn kill_blasted_bombers(&mut self) {
        if self.rules.immune_bombers {
            return;
        }
        for bomber in self.bombers_on(Marks::BLAST) {
            self.kill(bomber, Hazard::Blast);
        }
    }

    fn kill_blasted_enemies(&mut self) {
        if self.explosion.has_struck(Marks::ENEMY) {
            self.kill_enemies_in(Marks::BLAST);
        }
    }

    /// `b2_1`, `bc_7`: melamine breaks, and what it hid appears.
    fn break_blasted_walls(&mut self) {
        if !self.explosion.has_struck(Marks::MELAMINE) {
            return;
        }
        for &place in &self.explosion.reached {
            if self.field[place].has(Marks::MELAMINE) {
                let at = self.field.position(place);
                self.log
                    .push_harm(Event::WallBroken { at }, self.field.culprits(place));
                if let Some(power) = self.field.break_melamine(place) {
                    self.field.put_power(place, power);
                    self.log.push(Event::PowerAppeared { power, at });
                }
            }
        }
    }

    fn leave_flames(&mut self) {
        for &place in &self.explosion.reached {
            self.field.leave_flame(place, self.rules.flame_ticks);
            self.log.blasted_cells.push(self.field.position(place));
        }
    }
}
