//! A character on the side of the undead.

use super::Name;

/// A zombie, as [`Game::zombie`](super::Game::zombie) shows one. Only its game changes it.
///
/// ```
/// use kata_games::Game;
///
/// let mut game = Game::new();
/// game.add_zombie("Walker")?;
///
/// let walker = game.zombie("Walker").unwrap();
/// assert_eq!((walker.is_alive(), walker.wounds()), (true, 0));
/// # Ok::<(), kata_games::zombie::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Zombie {
    pub(super) name: Name,
    pub(super) wounds: u8,
}

impl Zombie {
    /// The wounds at which a zombie dies (`z1_10`). It never has more.
    pub const FATAL_WOUNDS: u8 = 5;

    /// A zombie begins unwounded (`z1_7`).
    pub(super) fn new(name: Name) -> Self {
        Self { name, wounds: 0 }
    }

    /// Its name. Nobody else in the game has it, but the survivor that it may once have been.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The wounds that it has taken.
    pub fn wounds(&self) -> u8 {
        self.wounds
    }

    /// Whether it has fewer than [`FATAL_WOUNDS`](Self::FATAL_WOUNDS).
    pub fn is_alive(&self) -> bool {
        self.wounds < Self::FATAL_WOUNDS
    }

    pub(super) fn take_wounds(&mut self, wounds: u8) {
        self.wounds = self.wounds.saturating_add(wounds).min(Self::FATAL_WOUNDS);
    }
}
