//! Bombers walk and jump, kicked bombs slide, and enemies roam.

use std::mem;

use super::Game;
use crate::bomberman::action::{Action, Direction, JointAction, Refusal};
use crate::bomberman::bomber::{Bomber, BomberId};
use crate::bomberman::contest::{Moves, PlannedMove, Walker};
use crate::bomberman::event::{Event, Hazard};
use crate::bomberman::field::Cell;
use crate::position::Position;

impl Game {
    /// `b1_1`: each goes where he aims, unless something stops him or wants the same cell.
    pub(super) fn move_bombers_and_bombs(&mut self, actions: &JointAction) -> Moves {
        let mut moves = Moves::new(|id| self.aim_step(id, actions.of(id)));
        if actions.has_a_jump() {
            self.aim_jumps(&mut moves, actions);
        }
        // A wall stops a bomber (`b1_2`), and so does a bomb that nothing moves (`bc_4`).
        let is_contested = if self.contest.is_a_bomb_sliding || self.is_a_kick_tried(&moves) {
            moves.stop_at(Cell::is_wall, &self.field, &self.bombers);
            true
        } else {
            moves.stop_at(|cell| !cell.is_open(), &self.field, &self.bombers);
            moves.may_clash(&self.bombers)
        };
        if is_contested {
            self.settle_contests(&mut moves, actions);
            self.move_bombs();
        }
        self.move_bombers(&moves, actions);
        moves
    }

    /// Where he would walk if nothing were in the way.
    #[inline]
    fn aim_step(&self, bomber: BomberId, action: Action) -> PlannedMove {
        let from = self.field.index_of(self.bombers[bomber].position);
        let to = self.field.next(from, action.walking_direction());
        PlannedMove { from, to }
    }

    #[cold]
    fn aim_jumps(&mut self, moves: &mut Moves, actions: &JointAction) {
        for id in self.bombers.living_set().iter() {
            if let action @ Action::Jump(way) = actions.of(id) {
                match self.plan_jump(&self.bombers[id], way) {
                    Ok(landing) => moves[id].to = self.field.index_of(landing),
                    Err(reason) => self.log.push_refusal(id, action, reason),
                }
            }
        }
    }

    /// `b4_1`: where he would land. If the walls run to the edge, he stays.
    pub(super) fn plan_jump(&self, bomber: &Bomber, way: Direction) -> Result<Position, Refusal> {
        if !bomber.can_jump {
            return Err(Refusal::MissingPower);
        }
        let mut ahead = way.line(bomber.position, self.field.size);
        if !ahead.next().is_some_and(|at| self.field[at].is_wall()) {
            return Err(Refusal::NothingToJump);
        }
        let landing = ahead.find(|&at| !self.field[at].is_wall());
        Ok(landing.unwrap_or(bomber.position))
    }

    fn is_a_kick_tried(&self, moves: &Moves) -> bool {
        let kicks = |id| self.bombers[id].can_kick && moves[id].enters_a_bomb(&self.field);
        self.bombers.can_any_kick() && self.bombers.any_living(kicks)
    }

    #[cold]
    fn settle_contests(&mut self, moves: &mut Moves, actions: &JointAction) {
        let walkers = self.bombers.living().map(|&Bomber { id, can_kick, .. }| {
            let (plan, kick) = (moves[id], actions.of(id).direction().filter(|_| can_kick));
            Walker { id, plan, kick }
        });
        self.contest.settle(walkers, &self.bombs, &mut self.field);
        for walker in &self.contest.walkers {
            moves[walker.id] = walker.plan;
        }
    }

    /// A kicked bomb takes its kicker's direction, and one that did not move comes to rest.
    #[inline(never)]
    fn move_bombs(&mut self) {
        for slider in &self.contest.sliders {
            let bomb = &mut self.bombs[slider.index];
            let (from, to) = (bomb.position, self.field.position_of(slider.plan.to));
            if let Some(kicker) = slider.kicker {
                let bomber = kicker.id;
                bomb.heading = kicker.kick;
                self.log.push(Event::BombKicked { bomber, from, to });
            } else if slider.plan.is_a_move() {
                self.log.push(Event::BombSlid { from, to });
            } else {
                bomb.heading = None;
            }
            bomb.position = to;
            bomb.mark_on(&mut self.field);
            if bomb.heading.is_some() && bomb.is_lit_by_a_flame(&self.field, &self.rules) {
                self.explosion.cut_fuse(bomb);
            }
        }
    }

    fn move_bombers(&mut self, moves: &Moves, actions: &JointAction) {
        for bomber in BomberId::ALL {
            let plan = moves[bomber];
            let to = self.field.position_of(plan.to);
            let from = mem::replace(&mut self.bombers[bomber].position, to);
            let event = match actions.of(bomber) {
                Action::Jump(_) => Event::Jumped { bomber, from, to },
                _ => Event::Moved { bomber, from, to },
            };
            self.log.push_if(plan.is_a_move(), event);
        }
    }

    pub(super) fn is_time_to_roam(&self) -> bool {
        let interval = self.rules.roam_interval;
        interval.is_some_and(|interval| self.ticks.is_multiple_of(interval.into()))
    }

    /// `bc_10`: one after another, so each finds those before him already moved.
    pub(super) fn move_enemies(&mut self, bombers: &Moves) {
        if !self.is_time_to_roam() {
            return;
        }
        for index in 0..self.enemies.len() {
            let from = self.enemies[index].position;
            let around = Direction::ALL.into_iter().map(|way| way.step(from));
            let is_free =
                |to: &Position| self.field[*to].is_open() && self.field[*to].enemy.is_none();
            if let Some(to) = self.random.choose(around.filter(is_free)) {
                self.move_enemy(index, to, bombers);
            }
        }
    }

    /// He kills the bomber whom he meets, and then the one with whom he has swapped cells.
    #[inline(never)]
    fn move_enemy(&mut self, index: usize, to: Position, bombers: &Moves) {
        let enemy = self.enemies[index].kind;
        let from = mem::replace(&mut self.enemies[index].position, to);
        self.field[to].enemy = self.field[from].enemy.take();
        self.log.push(Event::EnemyMoved { enemy, from, to });

        let [from, to] = [from, to].map(|at| self.field.index_of(at));
        let step = PlannedMove { from, to };
        let living = || self.bombers.living().map(Bomber::id);
        let met = living().find(|&id| bombers[id].to == to);
        let swapped_with = living().find(|&id| bombers[id].swaps_with(step));
        for id in [met, swapped_with].into_iter().flatten() {
            self.kill(id, Hazard::Enemy(enemy));
        }
    }
}
