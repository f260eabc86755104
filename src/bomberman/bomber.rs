//! Bomberman and his rivals.

use super::bomb::Bomb;
use super::bomber_id::BomberId;
use super::power::{Power, Powers};
use super::rules::Rules;
use crate::position::Position;

/// How many thrown bombs a bomber may have live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Throws {
    Never,
    OneAtATime,
    UpToCapacity,
}

/// A bomber, living or dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bomber {
    pub(super) id: BomberId,
    pub(super) position: Position,
    pub(super) is_alive: bool,
    pub(super) capacity: u32,
    pub(super) range: u16,
    pub(super) can_jump: bool,
    pub(super) throws: Throws,
    pub(super) can_kick: bool,
    pub(super) bombs_live: u32,
    /// Those of his live bombs that were thrown.
    pub(super) bombs_thrown: u32,
}

impl Bomber {
    pub(super) fn new(id: BomberId, position: Position, rules: &Rules) -> Self {
        Self {
            id,
            position,
            is_alive: true,
            capacity: rules.capacity,
            range: rules.range,
            can_jump: false,
            throws: Throws::Never,
            can_kick: false,
            bombs_live: 0,
            bombs_thrown: 0,
        }
    }

    /// What fills the place of a bomber whom a game does not have.
    pub(super) fn absent(id: BomberId) -> Self {
        Self {
            is_alive: false,
            ..Self::new(id, Position::default(), &Rules::kata())
        }
    }

    /// Which bomber he is.
    pub fn id(&self) -> BomberId {
        self.id
    }

    /// Where he stands, or where he died.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Whether he lives. The dead do nothing and block nobody.
    pub fn is_alive(&self) -> bool {
        self.is_alive
    }

    /// How many bombs he may have live at once, dropped or thrown.
    pub fn capacity(&self) -> u32 {
        self.capacity
    }

    /// How many of his bombs are on the board.
    pub fn bombs_live(&self) -> u32 {
        self.bombs_live
    }

    /// How many more bombs he can place before one explodes.
    pub fn bombs_available(&self) -> u32 {
        self.capacity - self.bombs_live
    }

    /// The range that his next bomb will have.
    pub fn range(&self) -> u16 {
        self.range
    }

    /// Whether he has a power that lets him jump.
    pub fn can_jump(&self) -> bool {
        self.can_jump
    }

    /// Whether he has a power that lets him throw.
    pub fn can_throw(&self) -> bool {
        self.throws != Throws::Never
    }

    /// Whether he may have several thrown bombs live at once.
    pub fn can_throw_several(&self) -> bool {
        self.throws == Throws::UpToCapacity
    }

    /// Whether he sets a bomb sliding when he moves into it.
    pub fn can_kick(&self) -> bool {
        self.can_kick
    }

    /// `b3_1`, `b4_1`, `b5_1`, `bp_1`: what each power gives.
    pub(super) fn gain(&mut self, power: Power, rules: &Rules) {
        match power {
            Power::Throw => self.throws = self.throws.max(Throws::OneAtATime),
            Power::Jump => self.can_jump = true,
            Power::Units => (self.can_jump, self.throws) = (true, Throws::UpToCapacity),
            Power::ExtraBomb => self.capacity = self.capacity.saturating_add(1),
            Power::ExtraRange => self.range = self.range.saturating_add(1),
            Power::Kick => self.can_kick = true,
        }
        self.keep_to_limits(rules);
    }

    /// `bp_5`: he loses the range and the bombs in hand that are past the maximums.
    fn keep_to_limits(&mut self, rules: &Rules) {
        self.range = self.range.min(rules.greatest_range());
        self.capacity = self.bombs_live + self.bombs_available().min(rules.most_bombs_in_hand());
    }

    /// What he can do, as the powers that would give it.
    pub(super) fn abilities(&self) -> Powers {
        let mut powers = Powers::default();
        for (power, has_it) in [
            (Power::Throw, self.can_throw()),
            (Power::Jump, self.can_jump),
            (Power::Units, self.can_throw_several()),
            (Power::Kick, self.can_kick),
        ] {
            if has_it {
                powers.insert(power);
            }
        }
        powers
    }

    /// Whether his powers allow him one more live thrown bomb.
    pub(super) fn may_throw_another(&self) -> bool {
        match self.throws {
            Throws::Never => false,
            Throws::OneAtATime => self.bombs_thrown == 0,
            Throws::UpToCapacity => true,
        }
    }

    pub(super) fn spend(&mut self, bomb: &Bomb) {
        self.bombs_live += 1;
        self.bombs_thrown += u32::from(bomb.was_thrown);
    }

    pub(super) fn regain(&mut self, bomb: &Bomb, rules: &Rules) {
        self.bombs_live -= 1;
        self.bombs_thrown -= u32::from(bomb.was_thrown);
        self.keep_to_limits(rules);
    }
}
