//! What the rules force of one move.

use std::ops::RangeInclusive;

use super::super::terms::{Habit, Terms};
use super::Referee;
use super::bombs::Bomb;
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::moves::{Delivery, Move};
use crate::kata::bomberman::rules::{B1_1, B1_2, B1_3, B2_1, B3_1, B4_1, B5_1, RADIUS};
use crate::kata::bomberman::symbol::Symbol::{self, Bagulaa, ProtoMaxJr, Steel};
use crate::kata::rule::Rule;

/// What a move must come to.
pub(in crate::kata::bomberman::random) struct Outlook {
    pub(super) rule: Rule,
    /// Where he may be afterwards, if he lives.
    pub(super) ends: Vec<Offset>,
    /// Every cell on which something may kill him meanwhile.
    pub(super) passes: Vec<Offset>,
    pub(super) ticks: RangeInclusive<u32>,
    /// The power that it would use.
    pub(super) uses: Option<Symbol>,
    /// Whether the game has a right to refuse it, which some do by panicking.
    pub(in crate::kata::bomberman::random) is_refusable: bool,
}

impl Referee<'_> {
    /// Takes note of a move that is about to be made, or of so many ticks, and says what must come
    /// of it.
    pub(in crate::kata::bomberman::random) fn foresee(
        &mut self,
        next: Move,
        times: u32,
    ) -> Outlook {
        let ticks = match next {
            Move::Tick => times..=times,
            Move::Walk(_) | Move::Drop | Move::Throw(_) => 0..=1,
            // An adapter may make two moves of these.
            Move::Jump(_) | Move::ThrowTwo(_) => 0..=2,
        };
        self.last_tried = match next {
            Move::Walk(_) | Move::Tick => self.last_tried,
            Move::Drop => B2_1,
            Move::Throw(_) => B3_1,
            Move::Jump(_) => B4_1,
            Move::ThrowTwo(_) => B5_1,
        };
        self.has_bombed_since_death |=
            !self.is_alive && matches!(next, Move::Drop | Move::Throw(_) | Move::ThrowTwo(_));
        self.bombs.count_down(&ticks);
        self.bombs.chain();
        let stays = Outlook {
            rule: B2_1,
            ends: vec![self.at],
            passes: vec![self.at],
            ticks,
            uses: None,
            is_refusable: !self.is_alive,
        };
        let is_certain = match next {
            _ if !self.is_alive => return stays,
            Move::Tick => return stays,
            Move::Walk(way) | Move::Jump(way) => return self.foresee_heading(next, way, stays),
            Move::Drop => self.drop_bomb(),
            Move::Throw(way) => self.throw_bombs(&[way]),
            Move::ThrowTwo(way) => self.throw_bombs(&[way, way.opposite()]),
        };
        self.bombs.chain();
        Outlook {
            is_refusable: !is_certain,
            uses: (next != Move::Drop).then_some(Bagulaa),
            ..stays
        }
    }

    fn foresee_heading(&self, next: Move, way: Direction, stays: Outlook) -> Outlook {
        let ahead = self.cells_ahead(way);
        let (here, there) = (self.at, ahead[0]);
        let all = [&[here], &ahead[..]].concat();
        let (rule, ends, passes) = match self.symbol_on(there) {
            // Flames may bar his way.
            None if self.bombs.may_burn(there) => (B1_1, all.clone(), all),
            None => (B1_1, vec![there], all),
            // What stands there may fall before he comes, or after.
            Some(_) if self.bombs.may_blast(there) => (B1_1, all.clone(), all),
            Some(symbol) if !symbol.is_wall() => (B1_3, vec![], vec![here, there]),
            Some(_) if !self.may_have(ProtoMaxJr) => {
                let rule = if next == Move::Jump(way) { B4_1 } else { B1_2 };
                (rule, vec![here], vec![here])
            }
            Some(_) => {
                let must_jump = next == Move::Jump(way)
                    && self.must_have(ProtoMaxJr)
                    && matches!(ahead[..], [_, behind] if !self.bombs.may_burn(behind));
                (B4_1, if must_jump { ahead } else { all.clone() }, all)
            }
        };
        Outlook {
            rule,
            is_refusable: ends.contains(&here),
            uses: self.has_wall(there).then_some(ProtoMaxJr),
            ends,
            passes,
            ..stays
        }
    }

    /// Whether the game has no reason to refuse him a bomb, if he has the power.
    fn has_a_bomb_left(&self, next: Delivery) -> bool {
        let is_within_capacity = match self.bombs.live() {
            [] => true,
            [first] => {
                let both = [first.delivery, next];
                let mut bosses = self.powers.dead().filter(|&enemy| enemy.is_boss());
                self.terms.has(Habit::HasTwo(both))
                    && bosses.all(|boss| boss == Bagulaa && both.contains(&Delivery::Thrown))
                    && !self.bombs.may_lie_on(self.at)
                    && first.soonest > 0 // Or its flames may be burning by now.
            }
            _ => false,
        };
        is_within_capacity && !self.bombs.may_be_burning() && !self.powers.may_be_left_on(self.at)
    }

    /// Whether the bomb is certain to be dropped.
    fn drop_bomb(&mut self) -> bool {
        let is_certain = self.has_a_bomb_left(Delivery::Dropped);
        let bomb = self.bomb_on(self.at, self.terms.fuse..=self.terms.fuse);
        self.bombs.place(Bomb { is_certain, ..bomb });
        is_certain
    }

    /// Whether the bombs are certain to be thrown.
    fn throw_bombs(&mut self, ways: &[Direction]) -> bool {
        let Terms {
            fuse,
            throw_fuse,
            throw_distance,
            ..
        } = *self.terms;
        let is_certain =
            ways.len() == 1 && self.must_have(Bagulaa) && self.has_a_bomb_left(Delivery::Thrown);
        // Throwing the second bomb may take a tick from the first.
        let head_start = u32::from(ways.len() > 1);
        for &way in ways {
            if self.may_have(Bagulaa) {
                let landing = self.at + way.by(throw_distance);
                let bomb = self.bomb_on(landing, throw_fuse - head_start..=throw_fuse);
                self.bombs.place(Bomb {
                    is_certain,
                    flight: self.at.line(way, throw_distance - 1).collect(),
                    rule: self.last_tried,
                    delivery: Delivery::Thrown,
                    ..bomb
                });
            }
            if !is_certain {
                // A game may drop the bomb that he cannot throw.
                let fuses = fuse.min(throw_fuse) - head_start..=fuse.max(throw_fuse);
                let bomb = self.bomb_on(self.at, fuses);
                self.bombs.place(bomb);
            }
        }
        is_certain
    }

    /// A bomb that may have been dropped. Its victims are in its row and column, with nothing
    /// between that could stop a blast.
    fn bomb_on(&self, at: Offset, fuse: RangeInclusive<u32>) -> Bomb {
        let mut victims = Vec::new();
        for way in Direction::ALL {
            for cell in at.line(way, RADIUS) {
                let symbol = self.symbol_on(cell).filter(|&symbol| symbol != Steel);
                victims.extend(symbol.map(|symbol| (symbol, cell)));
                if self.has_wall(cell)
                    || self.powers.may_lie_on(cell)
                    || self.bombs.may_lie_on(cell)
                {
                    break;
                }
            }
        }
        Bomb {
            from: self.at,
            at,
            flight: Vec::new(),
            is_certain: false,
            soonest: *fuse.start(),
            latest: *fuse.end(),
            victims,
            rule: B2_1,
            delivery: Delivery::Dropped,
            centres: vec![at],
        }
    }
}
