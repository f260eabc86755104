//! Follows a game from outside: which moves it can judge, what each must come to, and whether it did.

use std::ops::RangeInclusive;

use super::adapter::Move;
use super::board::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::board::{Area, Board, Cell, Direction, Thing};
use super::design::{Choice, Design};
use super::messages as say;
use super::rules::{B1_1, B1_2, B1_3, B2_1, B2_2, B2_3, B3_1, B4_1, B5_1, B6_1};
use super::rules::{RADIUS, SAFE_DISTANCE};
use super::unseen::Delivery::{self, Dropped, Thrown};
use super::unseen::{Bomb, Bombs, Powers, Slip, is_between};
use crate::kata::text::{Text, Words};
use crate::kata::{Breach, Rule, Verdict};
use crate::position::Position;

/// All that an adapter shows: where he is, and whether each thing on the board still stands.
pub(super) enum View {
    Alive(Position, Vec<bool>),
    /// It may then refuse to say.
    Dead(Option<Position>, Option<Vec<bool>>),
}

/// What a move must come to.
pub(super) struct Expected {
    pub(super) rule: Rule,
    /// Whether the game has a right to refuse it, which some do by panicking.
    pub(super) is_refusable: bool,
    /// Of a bomb that is sure to be thrown, with its fuse.
    pub(super) landing: Option<(Position, u32)>,
    /// Where he may be afterwards, if he lives.
    ends: Vec<Cell>,
    /// Every cell on which something may kill him meanwhile.
    passes: Vec<Cell>,
    ticks: RangeInclusive<u32>,
    /// The power that it would use.
    uses: Option<Symbol>,
}

/// The last thing that he tried, other than walking and waiting. It answers for a blast that no
/// bomb explains.
#[derive(Clone, Copy)]
enum Deed {
    Under(Rule),
    ThrowWithoutThePower,
    AfterDeath(Rule),
}

pub(super) struct Referee<'a> {
    design: &'a Design,
    /// As it is by now.
    board: Board,
    /// As they were at the start, in the order of a view.
    things: &'a [Thing],
    standing: Vec<bool>,
    bystander: Cell,
    /// Where he is, or where he was last seen alive.
    pub(super) at: Cell,
    pub(super) is_alive: bool,
    pub(super) is_cleared: bool,
    corpse: Option<Position>,
    bombs: Bombs,
    powers: Powers,
    last_deed: Deed,
}

/// What is known.
impl<'a> Referee<'a> {
    pub(super) fn new(
        design: &'a Design,
        board: Board,
        things: &'a [Thing],
        bystander: Cell,
    ) -> Self {
        Self {
            design,
            board,
            things,
            standing: vec![true; things.len()],
            bystander,
            at: Cell::START,
            is_alive: true,
            is_cleared: false,
            corpse: None,
            bombs: Bombs::default(),
            powers: Powers::default(),
            last_deed: Deed::Under(B2_1),
        }
    }

    /// It looks just before a bomb may explode, and again when it must have.
    pub(super) fn ticks_to_next_look(&self) -> u32 {
        let ticks = self.bombs.live.iter().map(|bomb| match bomb.soonest {
            0 | 1 => bomb.latest,
            soonest => soonest - 1,
        });
        ticks.min().unwrap_or(u32::MAX).max(1)
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.board.thing_on(cell).is_none() && !self.bombs.may_lie_on(cell)
    }

    pub(super) fn has_wall(&self, cell: Cell) -> bool {
        matches!(self.board.thing_on(cell), Some(Steel | Melamine))
    }

    fn has_enemy(&self, cell: Cell) -> bool {
        self.board.thing_on(cell).is_some() && !self.has_wall(cell)
    }

    /// The enemies whom a bomb may kill even as he makes his move.
    fn doomed(&self) -> impl Iterator<Item = Symbol> {
        let has_bombs = !self.bombs.live.is_empty();
        let things = if has_bombs { self.things } else { &[] };
        let is_doomed = |&&(_, at): &&Thing| self.bombs.threaten(at) && self.has_enemy(at);
        things.iter().filter(is_doomed).map(|&(symbol, _)| symbol)
    }

    /// Units' power may include either of the others.
    fn may_have(&self, power: Symbol) -> bool {
        let mut enemies = self.powers.dead_bosses().chain(self.doomed());
        enemies.any(|enemy| enemy == power || enemy == ProtoMaxUnits)
    }

    fn must_have(&self, power: Symbol) -> bool {
        self.powers.certain == Some(power) && self.doomed().next().is_none()
    }

    /// What Units gives may depend on what he had before.
    fn units_must(&self, choice: Choice) -> bool {
        self.design.has(choice)
            && self.must_have(ProtoMaxUnits)
            && self.powers.dead_bosses().count() == 1
    }

    /// The cells that a walk or a jump may take him to: the next, or all up to the first empty one.
    fn cells_ahead(&self, next: Move, way: Direction) -> Vec<Cell> {
        let mut cell = self.at.toward(way, 1);
        let mut cells = vec![cell];
        if self.has_wall(cell) && (next == Move::Jump(way) || self.may_have(ProtoMaxJr)) {
            while self.board.thing_on(cell).is_some() {
                cell = cell.toward(way, 1);
                cells.push(cell);
            }
        }
        cells
    }

    /// Whether the rules leave it open where the bomb of this move goes.
    fn would_stray(&self, way: Option<Direction>) -> bool {
        let Some(way) = way else {
            let may_throw_it = |boss| !self.design.has(Choice::DropsAfter(boss));
            return self.may_have(Bagulaa) && may_throw_it(Bagulaa)
                || self.may_have(ProtoMaxUnits) && may_throw_it(ProtoMaxUnits);
        };
        let mut path = self.at.line(way, self.design.throw_distance);
        let is_clear = path.all(|cell| self.is_free(cell) && !self.powers.may_lie_on(cell));
        self.may_have(Bagulaa) && (!is_clear || self.bombs.has_a_stray())
            || self.may_have(ProtoMaxUnits) && !self.design.has(Choice::UnitsThrowsOnlyAsAsked)
    }
}

/// Before a move.
impl Referee<'_> {
    /// Whether the rules say enough of this move.
    pub(super) fn can_judge(&self, next: Move) -> bool {
        match next {
            _ if !self.is_alive => true,
            // With no enemy left, the game may be over.
            _ if !self.has_enemy(self.bystander) => false,
            Move::Tick => true,
            Move::Walk(way) => self.can_head(next, way),
            Move::Jump(way) => self.has_wall(self.at.toward(way, 1)) && self.can_head(next, way),
            Move::Drop => self.can_place(None),
            Move::Throw(way) => self.can_place(Some(way)),
            Move::ThrowTwo(way) => {
                self.can_place(Some(way)) && self.can_place(Some(way.opposite()))
            }
        }
    }

    /// He stays on the board, and off the bombs, which a game may let him kick. A walk at a wall
    /// aims at the wall, so no rule says what an enemy does if that walk carries him over.
    fn can_head(&self, next: Move, way: Direction) -> bool {
        let ahead = self.cells_ahead(next, way);
        let may_be_carried = ahead.len() > 1
            && self.may_have(ProtoMaxJr)
            && !self.design.has(Choice::JumpIsItsOwnMove);
        ahead.iter().all(|&cell| {
            self.board.area.contains(cell)
                && !self.bombs.may_lie_on(cell)
                && !(may_be_carried && self.has_enemy(cell))
        })
    }

    /// A bomb must land on the board and spare the bystander. A second is a matter for step 6.
    fn can_place(&self, way: Option<Direction>) -> bool {
        let (area, distance) = (self.board.area, self.design.throw_distance);
        let landing = way.map_or(self.at, |way| self.at.toward(way, distance));
        let has_room = if self.would_stray(way) {
            area.with(Area::around(self.at, distance + SAFE_DISTANCE)) == area
                && way.is_none_or(|way| self.is_free(landing.toward(way, 1)))
        } else {
            area.contains(landing)
        };
        has_room
            && [self.at, landing].map(|it| it.distance(self.bystander) > RADIUS) == [true; 2]
            && !self.has_wall(self.at)
            && (self.design.step() == B6_1.step || self.bombs.live.is_empty())
    }

    /// Takes note of a move that is about to be made, and says what must come of it.
    pub(super) fn expect(&mut self, next: Move, times: u32) -> Expected {
        let ticks = match next {
            Move::Tick => times..=times,
            Move::Walk(_) | Move::Drop | Move::Throw(_) => 0..=1,
            // An adapter may make two moves of these.
            Move::Jump(_) | Move::ThrowTwo(_) => 0..=2,
        };
        self.bombs.count_down(&ticks);
        let rule = match next {
            Move::Walk(_) => B1_1,
            Move::Drop if self.powers.has_fetched_the_throw => B3_1,
            Move::Drop | Move::Tick => B2_1,
            Move::Throw(_) => B3_1,
            Move::Jump(_) => B4_1,
            Move::ThrowTwo(_) => B5_1,
        };
        self.last_deed = match next {
            Move::Walk(_) | Move::Tick => self.last_deed,
            _ if !self.is_alive => Deed::AfterDeath(rule),
            Move::Throw(_) | Move::ThrowTwo(_) if !self.may_have(Bagulaa) => {
                Deed::ThrowWithoutThePower
            }
            _ => Deed::Under(rule),
        };
        let mut expected = Expected {
            rule,
            is_refusable: !self.is_alive,
            landing: None,
            ends: vec![self.at],
            passes: vec![self.at],
            ticks,
            uses: None,
        };
        match next {
            _ if !self.is_alive => {}
            Move::Tick => {}
            Move::Walk(way) | Move::Jump(way) => self.expect_to_head(next, way, &mut expected),
            Move::Drop => self.expect_a_drop(&mut expected),
            Move::Throw(way) => self.expect_throws(&[way], &mut expected),
            Move::ThrowTwo(way) => self.expect_throws(&[way, way.opposite()], &mut expected),
        }
        expected
    }

    fn expect_to_head(&self, next: Move, way: Direction, expected: &mut Expected) {
        let ahead = self.cells_ahead(next, way);
        let (here, there, is_a_jump) = (self.at, ahead[0], next == Move::Jump(way));
        let may_be_barred = |cell| self.bombs.may_burn(cell) || self.bombs.has_a_stray();
        let is_a_plain_jump = is_a_jump && ahead.len() == 2 && !may_be_barred(ahead[1]);
        expected.passes.extend_from_slice(&ahead);
        let anywhere = || expected.passes.clone();
        (expected.rule, expected.ends) = match self.board.thing_on(there) {
            None if may_be_barred(there) => (B1_1, anywhere()),
            None if self.has_wall(here) => (B4_1, ahead),
            None => (B1_1, ahead),
            // What stands there may fall before he comes, or after.
            Some(_) if self.bombs.may_blast(there) => (B1_1, anywhere()),
            Some(symbol) if !symbol.is_wall() => (B1_3, Vec::new()),
            Some(_) if !self.may_have(ProtoMaxJr) => {
                expected.passes.truncate(1);
                (if is_a_jump { B4_1 } else { B1_2 }, vec![here])
            }
            Some(_) if is_a_plain_jump && self.must_have(ProtoMaxJr) => (B4_1, ahead),
            Some(_) if is_a_plain_jump && self.units_must(Choice::UnitsJumps) => (B5_1, ahead),
            Some(_) => (B4_1, anywhere()),
        };
        expected.is_refusable = expected.ends.contains(&here);
        expected.uses = self.has_wall(there).then_some(ProtoMaxJr);
    }

    fn expect_a_drop(&mut self, expected: &mut Expected) {
        let (fuse, is_stray) = (self.design.fuse, self.would_stray(None));
        expected.is_refusable = is_stray || !self.has_a_bomb_left(Dropped);
        self.bombs.were_several |= !self.bombs.live.is_empty();
        let bomb = if is_stray {
            expected.uses = Some(Bagulaa);
            self.bomb_with_either_fuse(expected.rule, None, 0)
        } else {
            Bomb {
                is_certain: !expected.is_refusable,
                ..self.bomb(expected.rule, Some(self.at), fuse..=fuse)
            }
        };
        self.bombs.place(bomb);
    }

    fn expect_throws(&mut self, ways: &[Direction], expected: &mut Expected) {
        let (distance, fuse) = (self.design.throw_distance, self.design.throw_fuse);
        let is_stray = ways.iter().any(|&way| self.would_stray(Some(way)));
        let is_able = match ways {
            [_] => self.must_have(Bagulaa),
            _ => self.units_must(Choice::UnitsThrowsTwo) && self.bombs.live.is_empty(),
        };
        let is_certain = is_able && !is_stray && self.has_a_bomb_left(Thrown);
        self.bombs.were_several |= !self.bombs.live.is_empty();
        expected.is_refusable = !is_certain;
        expected.uses = Some(Bagulaa);
        // Throwing the second bomb may take a tick from the first.
        let head_start = u32::from(ways.len() > 1);
        for &way in ways {
            let landing = self.at.toward(way, distance);
            if self.may_have(Bagulaa) && !is_stray {
                self.bombs.place(Bomb {
                    delivery: Thrown,
                    is_certain,
                    flight: (0..distance).map(|it| self.at.toward(way, it)).collect(),
                    ..self.bomb(expected.rule, Some(landing), fuse - head_start..=fuse)
                });
            }
            if is_certain {
                expected.landing = Some((self.board.area.position(landing), fuse));
            } else {
                // A game may drop the bomb that he cannot throw.
                let at = (!is_stray).then_some(self.at);
                let bomb = self.bomb_with_either_fuse(expected.rule, at, head_start);
                self.bombs.place(bomb);
            }
        }
    }

    /// Whether the game has no reason to refuse him a bomb, if he has the power.
    fn has_a_bomb_left(&self, next: Delivery) -> bool {
        let is_within_capacity = match &self.bombs.live[..] {
            [] => true,
            [first] => {
                let both = [first.delivery, next];
                let mut bosses = self.powers.dead_bosses().chain(self.doomed());
                self.design.has(Choice::HasTwo(both))
                    && bosses.all(|it| it == Enemy || it == Bagulaa && both.contains(&Thrown))
                    && first.at.is_some()
                    && !self.bombs.may_lie_on(self.at)
                    && first.soonest > 0 // Or its flames may be burning by now.
            }
            _ => false,
        };
        is_within_capacity && !self.bombs.may_be_burning() && !self.powers.may_be_left_on(self.at)
    }

    fn bomb_with_either_fuse(&self, rule: Rule, at: Option<Cell>, head_start: u32) -> Bomb {
        let shortest = self.design.fuse.min(self.design.throw_fuse);
        self.bomb(rule, at, shortest - head_start..=self.design.longest_fuse())
    }

    /// A bomb that may have been dropped. Its victims are those whom nothing could shield.
    fn bomb(&self, rule: Rule, at: Option<Cell>, fuse: RangeInclusive<u32>) -> Bomb {
        let mut victims = Vec::new();
        if let Some(at) = at.filter(|_| !self.bombs.has_a_stray()) {
            let is_near = |&&(_, cell): &&Thing| at.distance(cell) <= RADIUS;
            let near: Vec<_> = self.things.iter().filter(is_near).collect();
            let cells = near.iter().map(|&&(_, cell)| cell);
            let mut shields: Vec<_> = cells
                .filter(|&cell| self.has_wall(cell) || self.powers.may_lie_on(cell))
                .collect();
            for other in &self.bombs.live {
                shields.extend(other.flight.iter().chain(&other.at));
            }
            victims.extend(near.into_iter().filter(|&&(symbol, cell)| {
                symbol != Steel
                    && self.board.thing_on(cell).is_some()
                    && self.design.blast_reaches(at, cell) == Some(true)
                    && !shields.iter().any(|&shield| is_between(shield, at, cell))
            }));
        }
        Bomb {
            rule,
            delivery: Dropped,
            is_certain: false,
            is_seen: false,
            soonest: *fuse.start(),
            latest: *fuse.end(),
            at,
            flight: Vec::new(),
            may_explode_in_flight: false,
            victims,
        }
    }
}

/// After a move.
impl Referee<'_> {
    pub(super) fn judge_the_start(&self, view: &View) -> Verdict {
        let View::Alive(position, standing) = view else {
            return Err(wrong_fate(B1_1, false));
        };
        let (area, start) = (self.board.area, self.board.bomberman());
        if *position != start {
            return Err(wrong_place(B1_1, &start, *position));
        }
        let missing = standing.iter().position(|stands| !stands);
        missing.map_or(Ok(()), |index| {
            let thing = self.things[index];
            let why = say::is_on_the_board();
            Err(say::wrong_thing(rule_of(thing), area, thing, false, &why))
        })
    }

    /// Gives the things that fell.
    pub(super) fn judge(
        &mut self,
        made: Move,
        expected: &Expected,
        view: &View,
    ) -> Verdict<Vec<Thing>> {
        let (was_alive, from) = (self.is_alive, self.at);
        let standing = match view {
            View::Alive(position, standing) => {
                self.judge_the_living(expected, *position)?;
                Some(standing)
            }
            View::Dead(corpse, standing) => {
                self.judge_the_dead(made, expected, *corpse)?;
                let bystander = self.things.iter().position(|it| it.1 == self.bystander);
                let shown = standing.as_ref().zip(bystander);
                self.is_cleared |= shown.is_none_or(|(it, index)| !it[index]);
                standing.as_ref().filter(|_| !self.is_cleared)
            }
        };

        let mut fell = Vec::new();
        if let Some(standing) = standing.filter(|it| **it != self.standing) {
            // He may take with him the enemy that he ran into.
            let has_died = was_alive && !self.is_alive;
            fell =
                self.judge_the_changes(standing, if has_died { &expected.passes } else { &[] })?;
        }
        self.judge_the_bombs_due()?;
        if self.is_alive && self.has_enemy(self.at) {
            return Err(wrong_fate(B1_3, true));
        }

        self.follow_the_powers(&fell);
        if let Some(power) = expected.uses {
            self.powers.spend(power);
        }
        if self.at != from {
            let is_on_foot = matches!(made, Move::Walk(_)) && self.at.distance(from) == 1;
            self.powers.arrive(self.at, is_on_foot);
        }
        self.bombs.clear_away(*expected.ticks.start());
        Ok(fell)
    }

    fn judge_the_living(&mut self, expected: &Expected, position: Position) -> Verdict {
        if !self.is_alive || expected.ends.is_empty() {
            return Err(wrong_fate(B1_3, true));
        }
        let ends = expected.ends.iter().map(|&it| self.board.area.position(it));
        let Some(index) = ends.clone().position(|end| end == position) else {
            return Err(wrong_place(expected.rule, &Text::either(ends), position));
        };
        self.at = expected.ends[index];
        Ok(())
    }

    fn judge_the_dead(&mut self, made: Move, expected: &Expected, at: Option<Position>) -> Verdict {
        if self.is_alive {
            let is_deadly = |&cell: &Cell| self.has_enemy(cell) || self.bombs.may_burn(cell);
            if !expected.passes.iter().any(is_deadly) {
                return Err(self.unexplained_death(made, expected));
            }
            self.is_alive = false;
            self.bombs.abandon(*expected.ticks.start());
        }
        match (made, std::mem::replace(&mut self.corpse, at), at) {
            (Move::Walk(_) | Move::Jump(_), Some(before), Some(after)) if before != after => {
                Err(wrong_place(B1_3, &say::dead_do_not_move(&before), after))
            }
            _ => Ok(()),
        }
    }

    fn judge_the_changes(&mut self, standing: &[bool], excused: &[Cell]) -> Verdict<Vec<Thing>> {
        let (area, mut fell) = (self.board.area, Vec::new());
        for (index, &thing) in self.things.iter().enumerate() {
            if self.standing[index] && !standing[index] {
                self.standing[index] = false;
                self.board.put(Symbol::Empty, thing.1);
                fell.push(thing);
            } else if !self.standing[index] && standing[index] && self.is_alive {
                let why = say::was_reached();
                return Err(say::wrong_thing(rule_of(thing), area, thing, true, &why));
            }
        }
        for &thing @ (symbol, at) in fell.iter().filter(|it| !excused.contains(&it.1)) {
            if let Some((rule, why)) = self.reason_to_stand(thing) {
                return Err(say::wrong_thing(rule, area, thing, false, &why));
            }
            self.bombs.learn_from(at);
            // Its power may stop the blast of another bomb.
            if symbol.is_boss() && self.bombs.live.len() > 1 {
                self.bombs.shield(at);
            }
        }
        Ok(fell)
    }

    fn reason_to_stand(&self, thing @ (symbol, at): Thing) -> Option<(Rule, Text)> {
        let suspect = self.bombs.suspects(at).next();
        if symbol == Steel {
            let rule = self.rule_of_the_unexplained();
            let is_a_powers_fault = matches!(rule, B3_1 | B4_1);
            return Some((if is_a_powers_fault { rule } else { B2_3 }, say::is_steel()));
        }
        let Some(suspect) = suspect else {
            let why = match (self.last_deed, self.blame_a_bomb(at)) {
                (Deed::AfterDeath(_), _) => say::dead_do_nothing(),
                (_, Some(blame)) => blame,
                (Deed::ThrowWithoutThePower, _) if !self.bombs.were_several => say::cannot_throw(),
                (Deed::Under(B4_1), _) if symbol.is_wall() => say::jump_breaks_nothing(),
                _ => say::no_bomb_is_due(),
            };
            return Some((self.rule_of_the_unexplained(), why));
        };
        let is_out_of_shape = |bomb: &Bomb| {
            let misses = |centre| self.design.blast_reaches(centre, at) == Some(false);
            !bomb.may_explode_in_flight && bomb.at.is_some_and(misses)
        };
        let is_spared = self.bombs.suspects(at).all(is_out_of_shape);
        is_spared.then(|| (rule_of_a_hit(suspect, thing), say::out_of_shape()))
    }

    fn unexplained_death(&self, made: Move, expected: &Expected) -> Box<Breach> {
        let has_bombs = !self.bombs.live.is_empty() || self.bombs.may_be_burning();
        let rule = if has_bombs || made == Move::Tick {
            self.rule_of_the_unexplained()
        } else {
            expected.rule
        };
        let why = match self.blame_a_bomb(self.at) {
            Some(blame) => blame,
            None if self.design.step() == B1_1.step => say::no_enemy(),
            None => say::no_danger(),
        };
        let lives = say::because(&true, &why);
        Breach::of(rule, say::whether_he_lives(), &lives, &false)
    }

    fn rule_of_the_unexplained(&self) -> Rule {
        match self.last_deed {
            Deed::AfterDeath(rule) => rule,
            _ if self.bombs.were_several => B6_1,
            Deed::ThrowWithoutThePower => B3_1,
            Deed::Under(rule) => rule,
        }
    }

    fn blame_a_bomb(&self, blasted: Cell) -> Option<Text> {
        let (slip, at) = self.bombs.likeliest_slip(blasted)?;
        let cell = self.board.area.position(at);
        Some(match slip {
            Slip::Early => say::is_early(&cell),
            Slip::Late => say::is_late(&cell),
            Slip::TooFar => say::is_too_far(&cell),
        })
    }

    fn judge_the_bombs_due(&self) -> Verdict {
        let stands = |victim: &&Thing| self.board.thing_on(victim.1).is_some();
        for bomb in &self.bombs.live {
            let Some(at) = bomb.at.filter(|_| bomb.is_certain && bomb.latest == 0) else {
                continue;
            };
            // A wall in line with the bomb makes the plainest case.
            let survivors = bomb.victims.iter().filter(stands);
            let Some(&victim) = survivors.min_by_key(|it| (it.0 != Melamine, at.gaps(it.1).1))
            else {
                continue;
            };
            let rule = match (bomb.is_seen, self.bombs.were_several) {
                (false, true) => B6_1,
                (false, false) if bomb.rule != B2_1 => bomb.rule,
                _ => rule_of_a_hit(bomb, victim),
            };
            let cell = self.board.area.position(at);
            let mut why = say::bomb_is_due(&cell);
            if at.gaps(victim.1).1 > 0 {
                why = say::within_the_shape(&why);
            }
            return Err(say::wrong_thing(rule, self.board.area, victim, true, &why));
        }
        Ok(())
    }

    fn follow_the_powers(&mut self, fell: &[Thing]) {
        self.powers.burn(&self.bombs);
        if !fell.is_empty() {
            let all_matter = !self.design.has(Choice::KeepsPowersThroughKills);
            let mut dead = fell.to_vec();
            dead.retain(|&(symbol, _)| symbol.is_boss() || symbol == Enemy && all_matter);
            self.powers.bury(&dead);
            // A blast spares the power that it uncovers, but another in the same move need not.
            if self.bombs.live.len() > 1 || self.bombs.has_a_stray() {
                self.powers.burn(&self.bombs);
            }
        }
    }
}

fn rule_of((symbol, _): Thing) -> Rule {
    if symbol.is_wall() { B2_1 } else { B2_2 }
}

/// What a thrown bomb gets wrong, and a dropped one right, is the fault of the throw.
fn rule_of_a_hit(bomb: &Bomb, thing: Thing) -> Rule {
    match bomb.delivery {
        Dropped => rule_of(thing),
        Thrown => bomb.rule,
    }
}

fn wrong_fate(rule: Rule, is_alive: bool) -> Box<Breach> {
    Breach::of(rule, say::whether_he_lives(), &!is_alive, &is_alive)
}

fn wrong_place(rule: Rule, expected: &dyn Words, got: Position) -> Box<Breach> {
    Breach::of(rule, say::where_he_is(), expected, &got)
}
