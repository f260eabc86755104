//! Which powers he may have, and which one he must.
//!
//! A power may come at once or lie where its boss died. There a blast may burn it. It may be spent
//! by its first use, and be replaced by whatever the next enemy leaves, even if that is nothing. So
//! he *may* have the power of any dead boss, and *must* have only one that he has just walked onto.

use crate::kata::bomberman::direction::Offset;
use crate::kata::bomberman::symbol::{Symbol, Thing};

/// Each power goes by the symbol of the boss that drops it.
#[derive(Default)]
pub(super) struct Powers {
    /// Where enemies have died who may have left something.
    graves: Vec<Thing>,
    /// The graves to which he need only walk, to be sure of their power.
    promised: Vec<Thing>,
    certain: Option<Symbol>,
}

impl Powers {
    pub(super) fn dead(&self) -> impl Iterator<Item = Symbol> {
        self.graves.iter().map(|&(enemy, _)| enemy)
    }

    pub(super) fn is_certain(&self, power: Symbol) -> bool {
        self.certain == Some(power)
    }

    pub(super) fn may_lie_on(&self, cell: Offset) -> bool {
        let mut graves = self.graves.iter();
        graves.any(|&(enemy, at)| at == cell && enemy.is_boss())
    }

    /// Whether he may have left a power on this cell, in exchange for the one that lay there.
    pub(super) fn may_be_left_on(&self, cell: Offset) -> bool {
        self.may_lie_on(cell) && self.dead().filter(|enemy| enemy.is_boss()).count() > 1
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

    pub(super) fn burn(&mut self, is_reached: impl Fn(Offset) -> bool) {
        self.promised.retain(|&(_, at)| !is_reached(at));
    }

    pub(super) fn spend(&mut self, power: Symbol) {
        self.promised.retain(|&(other, _)| other != power);
        self.certain.take_if(|other| *other == power);
    }

    /// He is on this cell, where he may take a power, or one that he left in exchange for it.
    pub(super) fn arrive(&mut self, cell: Offset) {
        let graves = || self.graves.iter();
        if graves().any(|&(_, at)| at == cell) {
            self.certain
                .take_if(|power| graves().any(|(enemy, _)| enemy != power));
        }
    }

    /// He has come on foot, which is how the briefs promise a power.
    pub(super) fn collect(&mut self, cell: Offset) {
        if let Some(&(power, _)) = self.promised.iter().find(|&&(_, at)| at == cell) {
            self.certain = Some(power);
        }
        self.burn(|at| at == cell);
    }
}
