//! Bomberman and his rivals.

use std::ops::{Deref, Index, IndexMut};
use std::{fmt, iter};

use super::power::{Power, Powers};
use super::rules::Rules;
use crate::position::Position;

pub(super) const MAX_BOMBERS: usize = 4;

/// How many thrown bombs a bomber may have live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    pub(super) fn spend_bomb(&mut self, was_thrown: bool) {
        self.bombs_live += 1;
        self.bombs_thrown += u32::from(was_thrown);
    }

    pub(super) fn regain_bomb(&mut self, was_thrown: bool, rules: &Rules) {
        self.bombs_live -= 1;
        self.bombs_thrown -= u32::from(was_thrown);
        self.keep_to_limits(rules);
    }
}

/// Which bomber: the one drawn as `1` (or `@`), `2`, `3` or `4`.
///
/// ```
/// use kata_games::bomberman::BomberId;
///
/// assert_eq!(BomberId::from_index(1), Some(BomberId::TWO));
/// assert_eq!(BomberId::TWO.index(), 1);
/// assert_eq!(BomberId::TWO.to_string(), "bomber 2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BomberId(Seat);

/// An enum, so that the compiler knows an index to be under 4, and checks no bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Seat {
    One,
    Two,
    Three,
    Four,
}

impl BomberId {
    /// Bomber `1`, who is `@` when he is alone.
    pub const ONE: Self = Self(Seat::One);
    /// Bomber `2`.
    pub const TWO: Self = Self(Seat::Two);
    /// Bomber `3`.
    pub const THREE: Self = Self(Seat::Three);
    /// Bomber `4`.
    pub const FOUR: Self = Self(Seat::Four);
    /// All four, in bomber order. A game may have fewer.
    pub const ALL: [Self; MAX_BOMBERS] = [Self::ONE, Self::TWO, Self::THREE, Self::FOUR];

    /// The bomber with that [`index`](Self::index), if it is under 4.
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// His place, from 0, among a game's bombers and among the actions of a tick.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// His number on the board, from 1.
    pub fn number(self) -> u8 {
        self.0 as u8 + 1
    }

    /// The side that he is on, where there are teams.
    pub fn team(self) -> Team {
        match self {
            Self::ONE | Self::THREE => Team::Odd,
            Self::TWO | Self::FOUR => Team::Even,
        }
    }
}

impl fmt::Display for BomberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bomber {}", self.number())
    }
}

/// A side in a game [with teams](super::Rules::with_teams).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Team {
    /// Bombers 1 and 3.
    Odd,
    /// Bombers 2 and 4.
    Even,
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Odd => "the team of bombers 1 and 3",
            Self::Even => "the team of bombers 2 and 4",
        })
    }
}

/// The one to four bombers of a game, living or dead: a slice that is copied with no allocation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bombers {
    /// Those past `count` are not in the game, and count as dead. A loop of fixed length is faster.
    seats: [Bomber; MAX_BOMBERS],
    count: usize,
}

impl Bombers {
    /// One at each of those places, of which there are at most four.
    pub(super) fn new(starts: &[Position], rules: &Rules) -> Self {
        let start = |id: BomberId| starts.get(id.index()).copied().unwrap_or_default();
        Self {
            seats: BomberId::ALL.map(|id| Bomber {
                is_alive: id.index() < starts.len(),
                ..Bomber::new(id, start(id), rules)
            }),
            count: starts.len(),
        }
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Bomber> + Clone {
        self.seats.iter().filter(|bomber| bomber.is_alive)
    }

    #[inline]
    pub(super) fn living_set(&self) -> BomberSet {
        self.living_who(|_| true)
    }

    /// The living who pass the test. It is put to all four seats, as a processor would often guess
    /// wrong at a branch for each.
    #[inline]
    pub(super) fn living_who(&self, test: impl Fn(BomberId) -> bool) -> BomberSet {
        let mut set = BomberSet::EMPTY;
        for id in BomberId::ALL {
            set.bits |= u8::from(self[id].is_alive & test(id)) << id.index();
        }
        set
    }

    /// Whether one of the living passes the test, which is likewise put to all four seats.
    #[inline]
    pub(super) fn any_living(&self, test: impl Fn(BomberId) -> bool) -> bool {
        let passes = |id| self[id].is_alive & test(id);
        let [a, b, c, d] = BomberId::ALL;
        passes(a) | passes(b) | passes(c) | passes(d)
    }

    pub(super) fn can_any_kick(&self) -> bool {
        self.seats
            .iter()
            .fold(false, |any, bomber| any | bomber.can_kick)
    }
}

impl Deref for Bombers {
    type Target = [Bomber];

    fn deref(&self) -> &[Bomber] {
        &self.seats[..self.count]
    }
}

impl Index<BomberId> for Bombers {
    type Output = Bomber;

    fn index(&self, bomber: BomberId) -> &Bomber {
        &self.seats[bomber.index()]
    }
}

impl IndexMut<BomberId> for Bombers {
    fn index_mut(&mut self, bomber: BomberId) -> &mut Bomber {
        &mut self.seats[bomber.index()]
    }
}

/// Some of the four bombers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BomberSet {
    /// The sum of 1, 2, 4 and 8 for bombers 1 to 4.
    pub(super) bits: u8,
}

impl BomberSet {
    pub(super) const EMPTY: Self = Self { bits: 0 };

    pub(super) fn of(bomber: BomberId) -> Self {
        let bits = 1 << bomber.index();
        Self { bits }
    }

    pub(super) fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub(super) fn has_several(self) -> bool {
        self.bits & self.bits.wrapping_sub(1) != 0
    }

    pub(super) fn contains(self, bomber: BomberId) -> bool {
        self.bits & Self::of(bomber).bits != 0
    }

    pub(super) fn insert(&mut self, bomber: BomberId) {
        self.bits |= Self::of(bomber).bits;
    }

    pub(super) fn remove(&mut self, bomber: BomberId) {
        self.bits &= !Self::of(bomber).bits;
    }

    /// In bomber order.
    pub(super) fn iter(self) -> impl Iterator<Item = BomberId> {
        let mut left = self.bits;
        iter::from_fn(move || {
            let first = BomberId::from_index(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(first)
        })
    }
}
