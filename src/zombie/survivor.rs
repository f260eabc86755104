//! A character on the side of the living.

use super::abilities::Abilities;
use super::inventory::Inventory;
use super::{Equipment, Level, Name};

const UNWOUNDED_CAPACITY: usize = 5;
/// Every kill is worth the same (`z3_5`).
const EXPERIENCE_PER_KILL: u32 = 1;

/// A survivor, as [`Game::survivor`](super::Game::survivor) shows one. Only its game changes it.
///
/// ```
/// use kata_games::{Game, Level};
///
/// let mut game = Game::new();
/// game.add_survivor("Ana")?;
///
/// let ana = game.survivor("Ana").unwrap();
/// assert_eq!((ana.wounds(), ana.capacity(), ana.level()), (0, 5, Level::Blue));
/// # Ok::<(), kata_games::zombie::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Survivor {
    pub(super) name: Name,
    pub(super) wounds: u8,
    pub(super) experience: u32,
    pub(super) inventory: Inventory,
    pub(super) abilities: Option<Abilities>,
}

impl Survivor {
    /// The wounds at which a survivor dies (`z1_9`).
    pub const FATAL_WOUNDS: u8 = 2;

    /// A survivor begins unwounded (`z1_7`), with no experience (`z3_2`).
    pub(super) fn new(name: Name, abilities: Option<Abilities>) -> Self {
        Self {
            name,
            wounds: 0,
            experience: 0,
            inventory: Inventory::default(),
            abilities,
        }
    }

    /// Their name. Nobody else in the game has it, but the zombie that they become.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The wounds that they have taken.
    pub fn wounds(&self) -> u8 {
        self.wounds
    }

    /// Whether they have fewer than [`FATAL_WOUNDS`](Self::FATAL_WOUNDS).
    pub fn is_alive(&self) -> bool {
        self.wounds < Self::FATAL_WOUNDS
    }

    /// One point for each zombie that they have killed.
    pub fn experience(&self) -> u32 {
        self.experience
    }

    /// The level that their experience gives (`z3_3`).
    pub fn level(&self) -> Level {
        Level::for_experience(self.experience)
    }

    /// The most pieces that they can carry: five (`z2_1`), less one for each wound (`z2_6`).
    /// In a game with skills, Hoard adds one.
    pub fn capacity(&self) -> usize {
        UNWOUNDED_CAPACITY - usize::from(self.wounds) + self.extra_capacity()
    }

    /// All that they carry: the pieces in hand, and then those in reserve.
    pub fn equipment(&self) -> &[Equipment] {
        self.inventory.pieces()
    }

    /// The pieces that they can attack with: two at most.
    pub fn in_hand(&self) -> &[Equipment] {
        self.inventory.in_hand()
    }

    /// The pieces that do not fit in their hands, oldest first.
    pub fn in_reserve(&self) -> &[Equipment] {
        self.inventory.in_reserve()
    }

    pub(super) fn has_room(&self) -> bool {
        self.equipment().len() < self.capacity()
    }

    pub(super) fn take_wound(&mut self) {
        self.wounds += 1;
    }

    pub(super) fn count_kill(&mut self) {
        self.experience += EXPERIENCE_PER_KILL;
    }
}
