//! What no adapter shows, and the referee infers: the bombs, and his powers.
//!
//! Wherever the rules leave a choice, it knows only what *must* hold and what *may*.

use std::ops::RangeInclusive;

use super::board::{Area, Cell, Symbol, Thing};
use super::rules::{B2_1, RADIUS, TICKS_OF_FLAME};
use crate::kata::Rule;

/// How a bomb leaves his hands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delivery {
    Dropped,
    Thrown,
}

/// How a bomb would be wrong, if it had done what no bomb should.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    Early,
    Late,
    TooFar,
}

/// A move may take a tick or none, a bomb may have been refused, and one blast may set off another.
/// So each bomb has a soonest and a latest time, and what falls on the board tells the rest.
pub(super) struct Bomb {
    /// The rule that gives it its place and time.
    pub(super) rule: Rule,
    pub(super) delivery: Delivery,
    /// Whether it is known to exist.
    pub(super) is_certain: bool,
    /// Whether something has fallen that no other bomb can have reached.
    pub(super) is_seen: bool,
    /// In how many ticks it may explode, and in how many it must have.
    pub(super) soonest: u32,
    pub(super) latest: u32,
    /// Where it was dropped, or should land. A *stray* bomb has none, and may be anywhere.
    pub(super) at: Option<Cell>,
    /// The cells on which it may be before it lands, his own first.
    pub(super) flight: Vec<Cell>,
    pub(super) may_explode_in_flight: bool,
    /// What it must destroy.
    pub(super) victims: Vec<Thing>,
}

impl Bomb {
    /// Whether some shape of blast would.
    fn reaches(&self, cell: Cell) -> bool {
        let is_near = |centre: &Cell| centre.distance(cell) <= RADIUS;
        self.at.as_ref().is_none_or(is_near)
            || self.may_explode_in_flight && self.flight.iter().skip(1).any(is_near)
    }

    fn may_blast(&self, cell: Cell) -> bool {
        self.soonest == 0 && self.reaches(cell)
    }
}

/// Whether something on a cell could shield a victim from a bomb, in one design or another.
pub(super) fn is_between(cell: Cell, bomb: Cell, victim: Cell) -> bool {
    let rectangle = Area::around(bomb, 0).with(Area::around(victim, 0));
    rectangle.contains(cell) && cell != bomb && cell != victim
}

#[derive(Default)]
pub(super) struct Bombs {
    pub(super) live: Vec<Bomb>,
    /// Bombs that are gone, each with the ticks that its flames may still last.
    burning: Vec<(Bomb, u32)>,
    /// Whether he has ever placed one while another may have been live.
    pub(super) were_several: bool,
}

impl Bombs {
    pub(super) fn may_be_burning(&self) -> bool {
        !self.burning.is_empty()
    }

    pub(super) fn has_a_stray(&self) -> bool {
        self.live.iter().any(|bomb| bomb.at.is_none())
    }

    /// Strays aside.
    pub(super) fn may_lie_on(&self, cell: Cell) -> bool {
        let mut live = self.live.iter();
        live.any(|bomb| bomb.at == Some(cell) || bomb.flight.contains(&cell))
    }

    /// Whether a blast may reach this cell, now or later.
    pub(super) fn threaten(&self, cell: Cell) -> bool {
        self.live.iter().any(|bomb| bomb.reaches(cell))
    }

    /// The bombs whose blast may reach this cell during the move that is being judged.
    pub(super) fn suspects(&self, cell: Cell) -> impl Iterator<Item = &Bomb> {
        self.live.iter().filter(move |bomb| bomb.may_blast(cell))
    }

    pub(super) fn may_blast(&self, cell: Cell) -> bool {
        self.live.iter().any(|bomb| bomb.may_blast(cell))
    }

    /// Whether a blast or its flames may reach this cell.
    pub(super) fn may_burn(&self, cell: Cell) -> bool {
        self.may_blast(cell) || self.burning.iter().any(|(bomb, _)| bomb.reaches(cell))
    }

    /// The cell of the bomb that comes nearest to explaining a blast on this one.
    pub(super) fn likeliest_slip(&self, cell: Cell) -> Option<(Slip, Cell)> {
        let live = self.live.iter();
        let gone = self.burning.iter().map(|(bomb, _)| bomb);
        let early = live.clone().filter(|it| it.reaches(cell));
        let late = gone.filter(|it| !it.is_seen && it.reaches(cell));
        let too_far = live.filter(|it| it.soonest == 0);
        let mut slips = (early.map(|it| (Slip::Early, it)))
            .chain(late.map(|it| (Slip::Late, it)))
            .chain(too_far.map(|it| (Slip::TooFar, it)));
        // Not the one that a game may drop when he cannot throw, which a pair would not recognise.
        let is_meant =
            |it: &Bomb| it.is_certain || it.rule == B2_1 || it.delivery == Delivery::Thrown;
        let (slip, bomb) = slips.find(|(_, it)| is_meant(it))?;
        Some((slip, bomb.at?))
    }

    /// A move takes so many ticks.
    pub(super) fn count_down(&mut self, ticks: &RangeInclusive<u32>) {
        for bomb in &mut self.live {
            bomb.soonest = bomb.soonest.saturating_sub(*ticks.end());
            bomb.latest = bomb.latest.saturating_sub(*ticks.start());
        }
        self.chain();
    }

    pub(super) fn place(&mut self, bomb: Bomb) {
        for &cell in bomb.flight.iter().chain(&bomb.at) {
            self.shield(cell);
        }
        if bomb.at.is_none() {
            self.live.iter_mut().for_each(|other| other.victims.clear());
        }
        self.live.push(bomb);
        self.chain();
    }

    /// Something has appeared on this cell, and may stop a blast.
    pub(super) fn shield(&mut self, cell: Cell) {
        for Bomb { at, victims, .. } in &mut self.live {
            victims.retain(|it| at.is_some_and(|at| !is_between(cell, at, it.1)));
        }
    }

    /// A bomb that another's fire touches may explode from then on, even in flight.
    fn chain(&mut self) {
        if self.live.len() + self.burning.len() < 2 {
            return;
        }
        for _ in 0..self.live.len() {
            for index in 0..self.live.len() {
                let mut bomb = self.live.remove(index);
                if bomb.flight.iter().skip(1).any(|&cell| self.may_burn(cell)) {
                    bomb.may_explode_in_flight = true;
                    bomb.victims.clear();
                }
                if bomb.may_explode_in_flight || bomb.at.is_none_or(|at| self.may_burn(at)) {
                    bomb.soonest = 0;
                }
                self.live.insert(index, bomb);
            }
        }
    }

    /// With him dead, the game may set off the bombs, stop them or let them run. His last
    /// move may have been cut short by so many ticks.
    pub(super) fn abandon(&mut self, ticks: u32) {
        for bomb in &mut self.live {
            (bomb.soonest, bomb.latest) = (0, bomb.latest + ticks);
            bomb.victims.clear();
        }
        self.chain();
    }

    /// Something has fallen on this cell. If only one bomb can have done it, that one has exploded.
    pub(super) fn learn_from(&mut self, cell: Cell) {
        let mut suspects = self.live.iter_mut().filter(|bomb| bomb.may_blast(cell));
        if let (Some(bomb @ Bomb { at: Some(_), .. }), None) = (suspects.next(), suspects.next()) {
            (bomb.is_certain, bomb.is_seen, bomb.latest) = (true, true, 0);
        }
    }

    /// Ends a move that took at least so many ticks.
    pub(super) fn clear_away(&mut self, ticks: u32) {
        self.burning.retain_mut(|(_, left)| {
            *left = left.saturating_sub(ticks);
            *left > 0
        });
        let gone = self.live.extract_if(.., |bomb| bomb.latest == 0);
        self.burning.extend(gone.map(|bomb| (bomb, TICKS_OF_FLAME)));
    }
}

/// Which powers he may have, and which one he must. Each goes by the symbol of its boss.
///
/// A power may come at once or lie where its boss died. There a blast may burn it. It may be spent
/// by its first use, and be replaced by whatever the next enemy leaves, even if that is nothing. So
/// he *may* have the power of any dead boss, and *must* have only one that he has just walked onto.
#[derive(Default)]
pub(super) struct Powers {
    /// Where enemies have died who may have left something.
    graves: Vec<Thing>,
    /// The graves to which he need only walk, to be sure of their power.
    promised: Vec<Thing>,
    pub(super) certain: Option<Symbol>,
    pub(super) has_fetched_the_throw: bool,
}

impl Powers {
    pub(super) fn dead_bosses(&self) -> impl Iterator<Item = Symbol> {
        let dead = self.graves.iter().map(|&(enemy, _)| enemy);
        dead.filter(|enemy| enemy.is_boss())
    }

    pub(super) fn may_lie_on(&self, cell: Cell) -> bool {
        self.graves.iter().any(|it| it.1 == cell && it.0.is_boss())
    }

    /// Whether he may have left a power on this cell, in exchange for the one that lay there.
    pub(super) fn may_be_left_on(&self, cell: Cell) -> bool {
        self.may_lie_on(cell) && self.dead_bosses().count() > 1
    }

    /// These enemies have died, in an order that nobody knows.
    pub(super) fn bury(&mut self, dead: &[Thing]) {
        self.graves.extend(dead);
        self.promised.extend(dead);
        for &(enemy, _) in dead {
            self.promised.retain(|&(power, _)| power == enemy);
            self.certain = None;
        }
    }

    pub(super) fn burn(&mut self, bombs: &Bombs) {
        self.promised.retain(|&(_, at)| !bombs.may_blast(at));
    }

    /// Units' power may stand in for either of the others.
    pub(super) fn spend(&mut self, power: Symbol) {
        let is_used = |other| other == power || other == Symbol::ProtoMaxUnits;
        self.promised.retain(|&(other, _)| !is_used(other));
        self.certain.take_if(|other| is_used(*other));
    }

    /// He is on this cell, where he may take a power, or one that he left in exchange for it. The
    /// briefs promise it only if he has come on foot.
    pub(super) fn arrive(&mut self, cell: Cell, is_on_foot: bool) {
        if !self.graves.iter().any(|&(_, at)| at == cell) {
            return;
        }
        let graves = &self.graves;
        self.certain
            .take_if(|power| graves.iter().any(|(enemy, _)| enemy != power));
        if let Some(index) = self.promised.iter().position(|&(_, at)| at == cell) {
            let (power, _) = self.promised.remove(index);
            self.certain = self.certain.or(is_on_foot.then_some(power));
            self.has_fetched_the_throw |= power == Symbol::Bagulaa;
        }
    }
}
