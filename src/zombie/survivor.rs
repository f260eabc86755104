//! A character on the side of the living, and what they carry.

use super::skills::Abilities;
use super::{Equipment, Error, Level, Name, Skill, SkillTree};

const UNWOUNDED_CAPACITY: usize = 5;
/// The pieces that do not fit in these are in reserve (`z2_2`).
const HANDS: usize = 2;
const ACTIONS_PER_TURN: u8 = 3;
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
    /// One row, oldest first: the two hands, and then the reserve.
    ///
    /// The carrying rules follow from that order. A pick-up goes to the end, so the hands fill
    /// first. The row closes up after a discard, so a freed hand takes the oldest piece in reserve.
    pub(super) equipment: Vec<Equipment>,
    pub(super) abilities: Option<Abilities>,
}

/// A place in a survivor's row of equipment that holds a piece.
#[derive(Debug, Clone, Copy)]
pub(super) struct Slot(usize);

impl Survivor {
    /// The wounds at which a survivor dies (`z1_9`).
    pub const FATAL_WOUNDS: u8 = 2;

    /// A survivor begins unwounded (`z1_7`), with no experience (`z3_2`).
    pub(super) fn new(name: Name, abilities: Option<Abilities>) -> Self {
        Self {
            name,
            wounds: 0,
            experience: 0,
            equipment: Vec::new(),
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

    pub(super) fn take_wound(&mut self) {
        self.wounds += 1;
    }

    pub(super) fn count_kill(&mut self) {
        self.experience += EXPERIENCE_PER_KILL;
    }
}

/// Carrying.
impl Survivor {
    /// The most pieces that they can carry: five (`z2_1`), less one for each wound (`z2_6`).
    /// In a game with skills, Hoard adds one (`z5_5`).
    pub fn capacity(&self) -> usize {
        let hoard = usize::from(self.skills().contains(&Skill::Hoard));
        UNWOUNDED_CAPACITY - usize::from(self.wounds) + hoard
    }

    /// All that they carry: the pieces in hand, and then those in reserve.
    pub fn equipment(&self) -> &[Equipment] {
        &self.equipment
    }

    /// The pieces that they can attack with: two at most.
    pub fn in_hand(&self) -> &[Equipment] {
        self.equipment.get(..HANDS).unwrap_or(&self.equipment)
    }

    /// The pieces that do not fit in their hands, oldest first.
    pub fn in_reserve(&self) -> &[Equipment] {
        self.equipment.get(HANDS..).unwrap_or_default()
    }

    pub(super) fn has_room(&self) -> bool {
        self.equipment.len() < self.capacity()
    }

    /// Nobody picks up more than they can carry (`z2_1`).
    pub(super) fn require_room(&self, piece: &Equipment) -> Result<(), Error> {
        if self.has_room() {
            return Ok(());
        }
        Err(Error::NoRoom {
            survivor: self.name.clone(),
            equipment: piece.clone(),
            capacity: self.capacity(),
        })
    }

    pub(super) fn require_carried(&self, piece: &Equipment) -> Result<Slot, Error> {
        let slot = newest_equal(self.equipment(), piece).map(Slot);
        slot.ok_or_else(|| Error::NotCarried {
            survivor: self.name.clone(),
            equipment: piece.clone(),
        })
    }

    pub(super) fn require_in_hand(&self, piece: &Equipment) -> Result<Slot, Error> {
        let slot = newest_equal(self.in_hand(), piece).map(Slot);
        slot.ok_or_else(|| Error::NotInHand {
            survivor: self.name.clone(),
            equipment: piece.clone(),
        })
    }

    pub(super) fn require_in_reserve(&self, piece: &Equipment) -> Result<Slot, Error> {
        let slot = newest_equal(self.in_reserve(), piece).map(|index| Slot(HANDS + index));
        slot.ok_or_else(|| Error::NotInReserve {
            survivor: self.name.clone(),
            equipment: piece.clone(),
        })
    }

    /// A survivor who carries too much loses one piece (`z2_7`): the newest.
    pub(super) fn piece_that_no_longer_fits(&self) -> Option<Slot> {
        let load = self.equipment.len();
        (load > self.capacity()).then(|| Slot(load - 1))
    }

    pub(super) fn add_piece(&mut self, piece: Equipment) {
        self.equipment.push(piece);
    }

    pub(super) fn remove_piece(&mut self, slot: Slot) -> Equipment {
        self.equipment.remove(slot.0)
    }

    pub(super) fn swap_pieces(&mut self, first: Slot, second: Slot) {
        self.equipment.swap(first.0, second.0);
    }

    pub(super) fn drop_everything(&mut self) {
        self.equipment.clear();
    }
}

fn newest_equal(pieces: &[Equipment], wanted: &Equipment) -> Option<usize> {
    pieces.iter().rposition(|piece| piece == wanted)
}

/// Iteration 5: see [`Game::with_skills`](super::Game::with_skills).
impl Survivor {
    /// The actions that each turn gives them: three (`z5_1`), or four with +1 Action (`z5_4`).
    /// `None` in a game without skills.
    pub fn actions_per_turn(&self) -> Option<u8> {
        let extra = u8::from(self.skills().contains(&Skill::ExtraAction));
        self.abilities.is_some().then_some(ACTIONS_PER_TURN + extra)
    }

    /// The actions that they can still take this turn: 0 once they are dead. `None` in a game
    /// without skills, where there is no limit.
    pub fn actions_left(&self) -> Option<u8> {
        let unspent = self.actions_per_turn()? - self.abilities.as_ref()?.actions_spent;
        Some(if self.is_alive() { unspent } else { 0 })
    }

    /// The skills that they can unlock. `None` in a game without skills.
    pub fn skill_tree(&self) -> Option<&SkillTree> {
        Some(&self.abilities.as_ref()?.tree)
    }

    /// The skills that they have unlocked, oldest first.
    pub fn skills(&self) -> &[Skill] {
        self.abilities
            .as_ref()
            .map_or(&[], |abilities| &abilities.unlocked)
    }

    /// A survivor has only so many actions a turn (`z5_1`).
    pub(super) fn require_action_left(&self) -> Result<(), Error> {
        match self.actions_left() {
            Some(0) => Err(Error::NoActionsLeft(self.name.clone())),
            _ => Ok(()),
        }
    }
}
