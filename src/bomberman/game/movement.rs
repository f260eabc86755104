//! Bombers walk and jump, kicked bombs slide, and enemies roam.

use super::Game;
use super::tick::kill;
use crate::bomberman::action::{Action, Direction};
use crate::bomberman::bomber::{Bomber, MAX_BOMBERS};
use crate::bomberman::contest::{PlannedMove, Slider, Walker};
use crate::bomberman::enemy::Enemy;
use crate::bomberman::error::Refusal;
use crate::bomberman::event::{Event, Hazard};
use crate::position::Position;

/// Each living bomber's move, at his index.
type Moves = [PlannedMove; MAX_BOMBERS];

impl Game {
    /// `b1_1`: each goes where he aims, unless something else wants that cell.
    pub(super) fn move_bombers_and_bombs(&mut self, actions: &[Action]) -> Moves {
        let mut moves = self.aim_bombers(actions);
        if self.may_anything_meet(&moves) {
            self.settle_contests(&mut moves, actions);
            self.move_bombs();
        }
        self.move_bombers(&moves, actions);
        moves
    }

    /// A wall stops a move (`b1_2`), and a jump clears it (`b4_1`).
    fn aim_bombers(&mut self, actions: &[Action]) -> Moves {
        let mut moves = Moves::default();
        for ((bomber, &action), plan) in self.bombers.iter().zip(actions).zip(&mut moves) {
            *plan = PlannedMove::staying_at(bomber.position);
            match action {
                _ if !bomber.is_alive => {}
                Action::Jump(way) => match self.plan_jump(bomber, way) {
                    Ok(landing) => plan.to = landing,
                    Err(reason) => self.log.push_refusal(bomber.id, action, reason),
                },
                _ => plan.to = self.field.walk(plan.from, action.walking_direction()),
            }
        }
        moves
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
        Ok(ahead
            .find(|&at| !self.field[at].is_wall())
            .unwrap_or(bomber.position))
    }

    /// In most ticks no bomb slides, and nobody heads for a bomb or for another bomber's cell.
    fn may_anything_meet(&self, moves: &Moves) -> bool {
        let moves = &moves[..self.bombers.len()];
        let meets_a_bomb = |plan: &PlannedMove| plan.is_a_move() & self.field[plan.to].has_bomb();
        let meets_a_bomber = |(index, plan): (usize, &PlannedMove)| {
            moves[..index]
                .iter()
                .any(|other| plan.to == other.to || plan.to == other.from)
        };
        self.bombs.iter().any(|bomb| bomb.heading.is_some())
            || moves.iter().any(meets_a_bomb)
            || moves.iter().enumerate().any(meets_a_bomber)
    }

    fn settle_contests(&mut self, moves: &mut Moves, actions: &[Action]) {
        let walkers = self.bombers.living().map(|bomber| Walker {
            id: bomber.id,
            plan: moves[bomber.id.index()],
            kick: actions[bomber.id.index()]
                .direction()
                .filter(|_| bomber.can_kick),
        });
        self.contest.settle(walkers, &self.bombs, &mut self.field);
        for walker in &self.contest.walkers {
            moves[walker.id.index()] = walker.plan;
        }
    }

    /// A kicked bomb takes its kicker's direction, and one that did not move comes to rest.
    fn move_bombs(&mut self) {
        for &Slider {
            index,
            plan,
            kicker,
        } in &self.contest.sliders
        {
            let (bomb, PlannedMove { from, to }) = (&mut self.bombs[index], plan);
            if let Some(Walker {
                id: bomber, kick, ..
            }) = kicker
            {
                bomb.heading = kick;
                self.log.push(Event::BombKicked { bomber, from, to });
            } else if plan.is_a_move() {
                self.log.push(Event::BombSlid { from, to });
            } else {
                bomb.heading = None;
            }
            bomb.position = to;
            bomb.mark_on(&mut self.field);
            if bomb.heading.is_some() && bomb.is_lit_by_a_flame(&self.field, &self.rules) {
                bomb.fuse = 0;
            }
        }
    }

    fn move_bombers(&mut self, moves: &Moves, actions: &[Action]) {
        for ((bomber, action), &plan) in self.bombers.iter_mut().zip(actions).zip(moves) {
            bomber.position = plan.to;
            let (bomber, PlannedMove { from, to }) = (bomber.id, plan);
            let event = match action {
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
            let free =
                around.filter(|&to| self.field[to].is_open() && self.field[to].enemy.is_none());
            if let Some(to) = self.random.choose(free) {
                self.move_enemy(index, to, bombers);
            }
        }
    }

    /// He kills the bomber whom he meets, and then the one with whom he has swapped cells.
    fn move_enemy(&mut self, index: usize, to: Position, bombers: &Moves) {
        let Enemy {
            kind: enemy,
            position: from,
        } = self.enemies[index];
        self.enemies[index].position = to;
        self.field[to].enemy = self.field[from].enemy.take();
        self.log.push(Event::EnemyMoved { enemy, from, to });

        let step = PlannedMove { from, to };
        let living = || self.bombers.living().map(|bomber| bomber.id.index());
        let met = living().find(|&index| bombers[index].to == to);
        let swapped_with = living().find(|&index| bombers[index].swaps_with(step));
        for index in [met, swapped_with].into_iter().flatten() {
            kill(
                &mut self.bombers[index],
                Hazard::Enemy(enemy),
                &self.field,
                &mut self.log,
            );
        }
    }
}
