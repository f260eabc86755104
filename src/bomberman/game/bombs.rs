//! The life of a bomb: placed, counted down, exploded and given back.

use std::{iter, mem};

use super::Game;
use crate::bomberman::action::{Action, Direction, JointAction, Refusal};
use crate::bomberman::blast::Struck;
use crate::bomberman::bomb::Bomb;
use crate::bomberman::bomber::Bomber;
use crate::bomberman::event::{Event, Hazard};
use crate::bomberman::field::Terrain;
use crate::position::Position;

/// How a bomb left the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spent {
    Exploded,
    UnderARing,
}

impl Game {
    /// `b2_1`, `b6_1`: each fuse loses a tick. Bombs that are placed after this keep theirs whole.
    /// On the way it notes whether the later steps have any bomb to attend to.
    pub(super) fn burn_fuses(&mut self) {
        let (mut is_due, mut is_sliding) = (false, false);
        for bomb in &mut self.bombs {
            bomb.fuse -= 1;
            is_due |= bomb.fuse == 0;
            is_sliding |= bomb.heading.is_some();
        }
        (self.explosion.is_due, self.contest.is_a_bomb_sliding) = (is_due, is_sliding);
    }

    /// In bomber order, so each finds the bombs of those before him already there.
    pub(super) fn place_bombs(&mut self, actions: &JointAction) {
        let placers = self.bombers.living_who(|id| actions.of(id).places_a_bomb());
        for id in placers.iter() {
            self.drop_or_throw(self.bombers[id], actions.of(id));
        }
    }

    fn drop_or_throw(&mut self, placer: Bomber, action: Action) {
        let plan = match action {
            Action::Throw(way) => self.plan_throw(&placer, way),
            _ => self.plan_drop(&placer),
        };
        let mut bomb = match plan {
            Ok(bomb) => bomb,
            Err(reason) => return self.log.push_refusal(placer.id, action, reason),
        };
        let (bomber, from, to) = (placer.id, placer.position, bomb.position);
        self.log.push(match action {
            Action::Throw(_) => Event::BombThrown { bomber, from, to },
            _ => Event::BombDropped { bomber, at: to },
        });
        if bomb.is_lit_by_a_flame(&self.field, &self.rules) {
            self.explosion.cut_fuse(&mut bomb);
        }
        self.add_bomb(bomb);
    }

    /// `b2_1`, `b6_1`: the bomb that he would drop. It keeps the range that he has now (`bc_6`).
    pub(super) fn plan_drop(&self, bomber: &Bomber) -> Result<Bomb, Refusal> {
        if bomber.bombs_available() == 0 {
            return Err(Refusal::NoBombLeft);
        }
        if self.field[bomber.position].has_bomb() {
            return Err(Refusal::BombAlreadyThere);
        }
        let bomb = Bomb::new(bomber.id, bomber.position);
        Ok(bomb.with_fuse(self.rules.fuse).with_range(bomber.range))
    }

    /// `b3_1`, `b5_1`: the bomb that he would throw, on the farthest open cell of its flight.
    pub(super) fn plan_throw(&self, bomber: &Bomber, way: Direction) -> Result<Bomb, Refusal> {
        if !bomber.can_throw() {
            return Err(Refusal::MissingPower);
        }
        if bomber.bombs_available() == 0 {
            return Err(Refusal::NoBombLeft);
        }
        if !bomber.may_throw_another() {
            return Err(Refusal::ThrownBombLive);
        }
        let open = self
            .flight(bomber.position, way)
            .filter(|&at| self.field[at].is_open());
        Ok(Bomb {
            owner: bomber.id,
            position: open.last().ok_or(Refusal::BombAlreadyThere)?,
            fuse: self.rules.throw_fuse,
            range: bomber.range,
            was_thrown: true,
            heading: None,
        })
    }

    /// The cells that a thrown bomb passes, from the thrower's own on.
    pub(crate) fn flight(&self, from: Position, way: Direction) -> impl Iterator<Item = Position> {
        let ahead = way.line(from, self.field.size);
        iter::once(from).chain(ahead.take(self.rules.throw_distance.into()))
    }

    #[inline]
    pub(crate) fn add_bomb(&mut self, bomb: Bomb) {
        self.bombers[bomb.owner].spend_bomb(bomb.was_thrown);
        bomb.mark_on(&mut self.field);
        self.bombs.push(bomb);
    }

    /// The bombs whose fuses have run out explode together.
    pub(super) fn explode_due_bombs(&mut self) {
        if self.explosion.is_due {
            self.explode();
        }
    }

    #[inline(never)]
    fn explode(&mut self) {
        let struck = self.trace_blasts();
        self.return_spent_bombs(Spent::Exploded);
        if self.rules.burning_powers && struck.has_powers {
            self.burn_blasted_powers();
        }
        if !self.rules.immune_bombers {
            self.kill_bombers_where(|cell| cell.is_blasted, Hazard::Blast);
        }
        self.kill_enemies_where(|cell| cell.is_blasted);
        if struck.has_melamine {
            self.break_blasted_walls();
        }
        self.field
            .leave_flames(&self.log.blasted_cells, self.rules.flame_ticks);
    }

    /// Marks `is_blasted` on each cell that a blast reaches, until the flames are left there.
    fn trace_blasts(&mut self) -> Struck {
        let due = self.bombs.iter().filter(|bomb| bomb.fuse == 0);
        let (field, reached) = (&mut self.field, &mut self.log.blasted_cells);
        self.explosion.forget_overlaps();
        self.explosion.trace(due, field, &self.rules, reached)
    }

    /// `bc_5`, `bc_6`: a blast or a ring takes a bomb off its cell. Each bomb of the list whose cell
    /// no longer has it goes back to its owner, living or dead.
    #[inline]
    pub(super) fn return_spent_bombs(&mut self, how: Spent) {
        self.bombs.retain(|bomb| {
            let (owner, at) = (bomb.owner, bomb.position);
            let is_live = self.field[at].has_bomb();
            if !is_live {
                self.bombers[owner].regain_bomb(bomb.was_thrown, &self.rules);
                if how == Spent::Exploded {
                    self.log.push(Event::BombExploded { owner, at });
                }
            }
            is_live
        });
    }

    /// `bp_4`: it comes before the blasts free any powers, which are therefore spared.
    fn burn_blasted_powers(&mut self) {
        for index in 0..self.log.blasted_cells.len() {
            let at = self.log.blasted_cells[index];
            let cell = &mut self.field[at];
            for power in mem::take(&mut cell.powers).iter() {
                self.log
                    .push_harm(Event::PowerBurned { power, at }, cell.lit_by);
            }
        }
    }

    /// `b2_1`, `bc_7`: melamine breaks, and what it hid appears.
    fn break_blasted_walls(&mut self) {
        for index in 0..self.log.blasted_cells.len() {
            let at = self.log.blasted_cells[index];
            let cell = &mut self.field[at];
            if cell.terrain == Terrain::Melamine {
                self.log.push_harm(Event::WallBroken { at }, cell.lit_by);
                if let Some(power) = cell.break_melamine() {
                    cell.powers.insert(power);
                    self.log.push(Event::PowerAppeared { power, at });
                }
            }
        }
    }
}
