//! What the rules force of one move, and whether the game did it.

use std::ops::RangeInclusive;

use super::bombs::{Bomb, Bombs};
use super::powers::{Powers, is_boss};
use super::terms::{Breach, Habit, Rule, Step, Terms};
use crate::kata::bomberman::board::{
    BAGULAA, Board, EMPTY, MELAMINE, PROTO_MAX_JR, PROTO_MAX_UNITS, STEEL, Thing, is_wall,
};
use crate::kata::bomberman::direction::{Direction, Offset};
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::trial::{
    RADIUS, SAFE_DISTANCE, where_he_is, whether_he_lives, whether_it_stands,
};
use crate::kata::failure::Mismatch;
use crate::kata::text::{Text, Words, text};
use crate::position::Position;

/// Follows a game from outside.
pub(super) struct Referee<'a> {
    terms: &'a Terms,
    board: Board,
    /// Where he is, or where he was last seen alive.
    at: Offset,
    is_alive: bool,
    standing: Vec<Thing>,
    fallen: Vec<Thing>,
    bombs: Bombs,
    powers: Powers,
    /// The rule of the last thing that he tried, other than walking and waiting.
    last_tried: Rule,
}

/// What a move must come to.
pub(super) struct Outlook {
    rule: Rule,
    /// Where he may be afterwards, if he lives.
    ends: Vec<Offset>,
    /// Every cell on which something may kill him meanwhile.
    passes: Vec<Offset>,
    ticks: RangeInclusive<u32>,
    /// The power that it would use.
    uses: Option<char>,
    /// Whether the game has a right to refuse it, which some do by panicking.
    pub(super) is_refusable: bool,
}

impl<'a> Referee<'a> {
    pub(super) fn new(terms: &'a Terms, board: Board, things: &[Thing]) -> Self {
        let mut standing = things.to_vec();
        standing.retain(|&(symbol, _)| symbol != EMPTY);
        Self {
            terms,
            board,
            at: Offset::START,
            is_alive: true,
            standing,
            fallen: Vec::new(),
            bombs: Bombs::default(),
            powers: Powers::default(),
            last_tried: Rule::Bomb,
        }
    }

    pub(super) fn at(&self) -> Offset {
        self.at
    }

    pub(super) fn is_alive(&self) -> bool {
        self.is_alive
    }

    pub(super) fn ticks_to_next_look(&self) -> Option<u32> {
        self.bombs.ticks_to_next_look()
    }

    pub(super) fn is_free(&self, cell: Offset) -> bool {
        self.symbol_on(cell).is_none() && !self.bombs.may_lie_on(cell)
    }

    pub(super) fn has_wall(&self, cell: Offset) -> bool {
        self.symbol_on(cell).is_some_and(is_wall)
    }

    fn has_enemy(&self, cell: Offset) -> bool {
        self.symbol_on(cell).is_some_and(|symbol| !is_wall(symbol))
    }

    fn symbol_on(&self, cell: Offset) -> Option<char> {
        let thing = self.standing.iter().find(|&&(_, at)| at == cell);
        thing.map(|&(symbol, _)| symbol)
    }

    /// The enemies whom a bomb may kill even as he makes his move.
    fn doomed(&self) -> impl Iterator<Item = char> {
        let enemies = self.standing.iter().filter(|&&(symbol, at)| {
            !is_wall(symbol) && self.bombs.live().iter().any(|bomb| bomb.reaches(at))
        });
        enemies.map(|&(symbol, _)| symbol)
    }

    /// Units' power may include either of the others.
    fn may_have(&self, power: char) -> bool {
        let mut enemies = self.powers.dead().chain(self.doomed());
        enemies.any(|enemy| enemy == power || enemy == PROTO_MAX_UNITS)
    }

    fn must_have(&self, power: char) -> bool {
        self.powers.is_certain(power) && self.doomed().next().is_none()
    }

    /// Whether the rules say enough of a move for it to be made here.
    pub(super) fn can_judge(&self, next: Move) -> bool {
        match next {
            Move::Tick => true,
            _ if !self.is_alive => true,
            Move::Walk(way) => self.can_head(way),
            Move::Jump(way) => self.has_wall(self.at + way.by(1)) && self.can_head(way),
            Move::Drop => {
                let may_throw_it =
                    self.terms.has(Habit::ThrowsInPlaceOfDropping) && self.may_have(BAGULAA);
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
            && self.may_have(PROTO_MAX_JR)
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
            && !(self.terms.has(Habit::ThrowsAFan) && self.may_have(PROTO_MAX_UNITS))
    }

    /// The next cell and, if something stands there, all up to the first that is empty.
    fn cells_ahead(&self, way: Direction) -> Vec<Offset> {
        let cells = self.at.line(way, u32::MAX);
        let taken = cells
            .take_while(|&cell| self.symbol_on(cell).is_some())
            .count();
        self.at.line(way, u32::MAX).take(taken + 1).collect()
    }

    /// Says what must come of a move that is about to be made, or of so many ticks.
    pub(super) fn foresee(&mut self, next: Move, times: u32) -> Outlook {
        let ticks = match next {
            Move::Tick => times..=times,
            Move::Walk(_) | Move::Drop | Move::Throw(_) => 0..=1,
            // An adapter may make two moves of these.
            Move::Jump(_) | Move::ThrowTwo(_) => 0..=2,
        };
        self.last_tried = match next {
            Move::Walk(_) | Move::Tick => self.last_tried,
            Move::Drop => Rule::Bomb,
            Move::Throw(_) => Rule::Throw,
            Move::Jump(_) => Rule::Jump,
            Move::ThrowTwo(_) => Rule::Units,
        };
        self.bombs.count_down(&ticks);
        self.bombs.chain();
        let stays = Outlook {
            rule: Rule::Bomb,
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
            uses: (next != Move::Drop).then_some(BAGULAA),
            ..stays
        }
    }

    fn foresee_heading(&self, next: Move, way: Direction, stays: Outlook) -> Outlook {
        let ahead = self.cells_ahead(way);
        let (here, there) = (self.at, ahead[0]);
        let all = [&[here], &ahead[..]].concat();
        let (rule, ends, passes) = match self.symbol_on(there) {
            // Flames may bar his way.
            None if self.bombs.may_burn(there) => (Rule::Walking, all.clone(), all),
            None => (Rule::Walking, vec![there], all),
            // What stands there may fall before he comes, or after.
            Some(_) if self.bombs.may_blast(there) => (Rule::Walking, all.clone(), all),
            Some(symbol) if !is_wall(symbol) => (Rule::Contact, vec![], vec![here, there]),
            Some(_) if !self.may_have(PROTO_MAX_JR) => (Rule::Wall, vec![here], vec![here]),
            Some(_) => {
                let must_jump = next == Move::Jump(way)
                    && self.must_have(PROTO_MAX_JR)
                    && matches!(ahead[..], [_, behind] if !self.bombs.may_burn(behind));
                (Rule::Jump, if must_jump { ahead } else { all.clone() }, all)
            }
        };
        let rule = match (rule, next) {
            (Rule::Wall, Move::Jump(_)) => Rule::Jump,
            _ => rule,
        };
        Outlook {
            rule,
            is_refusable: ends.contains(&here),
            uses: self.has_wall(there).then_some(PROTO_MAX_JR),
            ends,
            passes,
            ..stays
        }
    }

    /// Whether the bomb is certain to be dropped.
    fn drop_bomb(&mut self) -> bool {
        let has_a_bomb_left = match self.bombs.live() {
            [] => true,
            [first] => {
                self.terms.has(Habit::DropsTwo)
                    && first.at != self.at
                    && !self.powers.dead().any(is_boss)
                    && !self.bombs.may_burn(self.at)
            }
            _ => false,
        };
        let is_certain = has_a_bomb_left && !self.bombs.may_be_burning();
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
        let is_certain = ways.len() == 1
            && self.must_have(BAGULAA)
            && self.bombs.live().is_empty()
            && !self.bombs.may_be_burning();
        // Throwing the second bomb may take a tick from the first.
        let head_start = u32::from(ways.len() > 1);
        for &way in ways {
            if self.may_have(BAGULAA) {
                let landing = self.at + way.by(throw_distance);
                let bomb = self.bomb_on(landing, throw_fuse - head_start..=throw_fuse);
                self.bombs.place(Bomb {
                    is_certain,
                    flight: self.at.line(way, throw_distance - 1).collect(),
                    rule: self.last_tried,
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
                let symbol = self.symbol_on(cell).filter(|&symbol| symbol != STEEL);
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
            at,
            flight: Vec::new(),
            is_certain: false,
            soonest: *fuse.start(),
            latest: *fuse.end(),
            victims,
            rule: Rule::Bomb,
            centres: vec![at],
        }
    }

    /// Judges what the adapter shows after a move: where he is if he lives, and what stands.
    pub(super) fn judge(
        &mut self,
        (made, outlook): (Move, &Outlook),
        him: Option<Position>,
        stands: impl Fn(Thing) -> bool,
    ) -> Result<(), Breach> {
        let (was_alive, from) = (self.is_alive, self.at);
        self.judge_him(outlook, him)?;
        let fell: Vec<_> = self.standing.extract_if(.., |it| !stands(*it)).collect();
        let mut blasted = fell.clone();
        if was_alive && !self.is_alive {
            self.bombs.abandon(*outlook.ticks.start());
            // He may take with him the enemy that he ran into.
            blasted.retain(|(_, at)| !outlook.passes.contains(at));
        }
        self.judge_what_fell(&blasted, was_alive)?;
        self.judge_what_stands(stands)?;
        if self.is_alive && self.has_enemy(self.at) {
            return Err((
                Rule::Contact,
                Mismatch::new(whether_he_lives(), &false, &true),
            ));
        }

        self.follow_powers(&fell);
        if let Some(power) = outlook.uses {
            self.powers.spend(power);
        }
        if self.at != from {
            self.powers.arrive(self.at);
            if matches!(made, Move::Walk(_)) && self.at.distance(from) == 1 {
                self.powers.collect(self.at);
            }
        }
        self.fallen.extend(fell);
        self.bombs.clear_away(*outlook.ticks.start());
        Ok(())
    }

    fn judge_him(&mut self, outlook: &Outlook, him: Option<Position>) -> Result<(), Breach> {
        let is_deadly = |&cell: &Offset| self.has_enemy(cell) || self.bombs.may_burn(cell);
        let lives = |rule, got: bool| Err((rule, Mismatch::new(whether_he_lives(), &!got, &got)));
        let Some(position) = him else {
            if self.is_alive && !outlook.passes.iter().any(is_deadly) {
                return lives(outlook.rule, false);
            }
            self.is_alive = false;
            return Ok(());
        };
        if !self.is_alive || outlook.ends.is_empty() {
            return lives(Rule::Contact, true);
        }
        let cells = outlook.ends.iter().map(|&at| self.board.position(at));
        let Some(index) = cells.clone().position(|cell| cell == position) else {
            let expected = Text::either(cells);
            return Err((
                outlook.rule,
                Mismatch::new(where_he_is(), &expected, &position),
            ));
        };
        self.at = outlook.ends[index];
        Ok(())
    }

    fn judge_what_fell(&mut self, fell: &[Thing], was_alive: bool) -> Result<(), Breach> {
        for &thing @ (symbol, at) in fell {
            if symbol == STEEL {
                return Err(self.breach(Rule::Steel, thing, &true.words(), false));
            }
            if !self.bombs.may_blast(at) {
                let expected = if was_alive {
                    text!(
                        "yes: no bomb within reach of it should explode at this time",
                        "sí: ninguna bomba que llegue hasta allí debería explotar en este momento"
                    )
                } else {
                    text!("yes: the dead do nothing", "sí: los muertos no hacen nada")
                };
                return Err(self.breach(
                    self.rule_of_several(self.last_tried),
                    thing,
                    &expected,
                    false,
                ));
            }
            self.bombs.learn_from(at);
            // Its power may stop the blast of another bomb.
            if is_boss(symbol) && self.bombs.live().len() > 1 {
                self.bombs.shield(at);
            }
        }
        Ok(())
    }

    fn judge_what_stands(&self, stands: impl Fn(Thing) -> bool) -> Result<(), Breach> {
        let rule_for = |(symbol, _): Thing| {
            if symbol == MELAMINE {
                Rule::Bomb
            } else {
                Rule::Blast
            }
        };
        for bomb in self.bombs.due() {
            if let Some(&victim) = bomb.victims.iter().find(|it| self.standing.contains(it)) {
                let cell = self.board.position(bomb.at);
                let expected = text!(
                    "no: by now the bomb on {cell} should have exploded and reached it",
                    "no: la bomba de {cell} ya debería haber explotado y llegado hasta allí"
                );
                let is_dud = bomb.victims.iter().all(|it| self.standing.contains(it));
                let rule = if is_dud {
                    self.rule_of_several(bomb.rule)
                } else {
                    rule_for(victim)
                };
                return Err(self.breach(rule, victim, &expected, true));
            }
        }
        match self.fallen.iter().find(|&&it| self.is_alive && stands(it)) {
            Some(&back) => {
                let expected = text!(
                    "no: a blast has reached it",
                    "no: ya llegó allí una explosión"
                );
                Err(self.breach(rule_for(back), back, &expected, true))
            }
            None => Ok(()),
        }
    }

    /// A bomb that keeps bad time in company breaks the rule of step 6 rather than its own.
    fn rule_of_several(&self, own: Rule) -> Rule {
        let has_company = self.bombs.live().len() > 1 || self.bombs.may_be_burning();
        if self.terms.step == Step::Several && has_company {
            Rule::Several
        } else {
            own
        }
    }

    fn breach(&self, rule: Rule, (symbol, at): Thing, expected: &Text, got: bool) -> Breach {
        let checked = whether_it_stands(symbol, self.board.position(at));
        (rule, Mismatch::new(checked, expected, &got))
    }

    fn follow_powers(&mut self, fell: &[Thing]) {
        // A blast spares the power that it uncovers, but another in the same move need not.
        let has_company = self.bombs.live().len() > 1;
        self.powers.burn(|cell| self.bombs.may_blast(cell));
        self.powers.bury(fell);
        if has_company {
            self.powers.burn(|cell| self.bombs.may_blast(cell));
        }
    }
}
