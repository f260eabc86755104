//! The life of a bomb: placed, counted down, exploded.

use super::Game;
use crate::bomberman::bomber_id::{BomberSet, PerBomber};
use crate::bomberman::field::Marks;
use crate::bomberman::{Action, Bomb, BomberId, Event, Hazard};

impl Game {
    /// In bomber order, so each finds the bombs of those before him already there.
    pub(super) fn place_bombs(&mut self, actions: &PerBomber<Action>) {
        for bomber in BomberSet::matching(|id| actions[id].places_a_bomb()).iter() {
            self.drop_or_throw(bomber, actions[bomber]);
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

    /// `b2_1`, `b6_1`: each fuse burns from the tick after its bomb is placed. A flame does not wait
    /// for it (`bc_5`), be the bomb new or sliding (`bp_3`).
    pub(super) fn burn_fuses(&mut self, earlier_bombs: usize) {
        for (index, bomb) in self.bombs.iter_mut().enumerate() {
            bomb.fuse -= u16::from(index < earlier_bombs);
            let place = self.field.place(bomb.position);
            let is_lit = self.field[place].has(Marks::FLAME) && self.rules.chain_reactions;
            if bomb.fuse == 0 || is_lit {
                self.explosion.set_off(&mut self.field, place);
            }
        }
    }

    pub(super) fn explode_due_bombs(&mut self) {
        if self.explosion.is_pending() {
            self.explosion.spread(&mut self.field, &self.rules);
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
        if !self.rules.burning_powers {
            return;
        }
        for &at in &self.explosion.reached {
            let place = self.field.place(at);
            if self.field[place].has(Marks::POWER) {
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
        let is_blasted = |id: BomberId| self.field[self.bombers[id].position].has(Marks::BLAST);
        for bomber in BomberSet::matching(is_blasted).iter() {
            self.kill(bomber, Hazard::Blast);
        }
    }

    /// The enemies are gone through only if one was hit, as a board may have a great many.
    fn kill_blasted_enemies(&mut self) {
        let mut reached = self.explosion.reached.iter();
        if !self.is_cleared() && reached.any(|&at| self.field[at].has(Marks::ENEMY)) {
            self.kill_enemies_in(Marks::BLAST);
        }
    }

    /// `b2_1`, `bc_7`: melamine breaks, and what it hid appears.
    fn break_blasted_walls(&mut self) {
        for &at in &self.explosion.reached {
            let place = self.field.place(at);
            if self.field[place].has(Marks::MELAMINE) {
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
        for &at in &self.explosion.reached {
            self.field
                .leave_flame(self.field.place(at), self.rules.flame_ticks);
        }
    }
}
