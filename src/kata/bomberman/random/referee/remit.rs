//! The moves of which the rules say enough for a game to be judged.

use super::super::terms::{Habit, Step};
use super::Referee;
use crate::kata::bomberman::direction::Direction;
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::rules::SAFE_DISTANCE;
use crate::kata::bomberman::symbol::Symbol::{Bagulaa, ProtoMaxJr, ProtoMaxUnits};

impl Referee<'_> {
    pub(in crate::kata::bomberman::random) fn can_judge(&self, next: Move) -> bool {
        match next {
            Move::Tick => true,
            _ if !self.is_alive => true,
            Move::Walk(way) => self.can_head(way),
            Move::Jump(way) => self.has_wall(self.at + way.by(1)) && self.can_head(way),
            Move::Drop => {
                let may_throw_it =
                    self.terms.has(Habit::ThrowsInPlaceOfDropping) && self.may_have(Bagulaa);
                self.can_bomb() && !may_throw_it
            }
            Move::Throw(way) => self.can_throw(way),
            Move::ThrowTwo(way) => self.can_throw(way) && self.can_throw(way.opposite()),
        }
    }

    /// He keeps off the edge, and off the bombs, which a game may let him kick. A walk at a wall
    /// aims at the wall, so no rule says what an enemy does if that walk carries him over.
    fn can_head(&self, way: Direction) -> bool {
        let ahead = self.cells_ahead(way);
        let may_be_carried = self.has_wall(ahead[0])
            && self.may_have(ProtoMaxJr)
            && self.terms.has(Habit::JumpsByWalking);
        ahead.into_iter().all(|cell| {
            self.board.has_room(cell, 1)
                && !self.bombs.may_lie_on(cell)
                && !(may_be_carried && self.has_enemy(cell))
        })
    }

    /// A second live bomb is a matter for step 6.
    fn can_bomb(&self) -> bool {
        self.board.has_room(self.at, SAFE_DISTANCE)
            && !self.has_wall(self.at)
            && (self.terms.step == Step::Several || self.bombs.live().is_empty())
    }

    fn can_throw(&self, way: Direction) -> bool {
        let distance = self.terms.throw_distance;
        let mut path = self.at.line(way, distance);
        self.can_bomb()
            && self
                .board
                .has_room(self.at + way.by(distance), SAFE_DISTANCE)
            && path.all(|cell| self.is_free(cell) && !self.powers.may_lie_on(cell))
            && !(self.terms.has(Habit::ThrowsAFan) && self.may_have(ProtoMaxUnits))
    }
}
