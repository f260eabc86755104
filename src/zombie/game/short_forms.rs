//! A method for each [`Action`] of iterations 1 to 4.

use chrono::{DateTime, Utc};

use super::Game;
use crate::Play;
use crate::zombie::{Action, Equipment, Error};

impl Game {
    /// Adds an unwounded survivor, who has no equipment and no experience.
    ///
    /// # Errors
    /// If the name is invalid or taken, or the game is full or has started.
    pub fn add_survivor(&mut self, name: &str) -> Result<(), Error> {
        let name = name.parse()?;
        self.apply(&Action::AddSurvivor { name })
    }

    /// Adds an unwounded zombie.
    ///
    /// # Errors
    /// If the name is invalid or taken, or the game is full or has started.
    pub fn add_zombie(&mut self, name: &str) -> Result<(), Error> {
        let name = name.parse()?;
        self.apply(&Action::AddZombie { name })
    }

    /// Adds `count` zombies, each called by the name, a space and its number.
    ///
    /// ```
    /// let mut game = kata_games::Game::new();
    /// game.add_horde("Walker", 43)?;
    ///
    /// assert_eq!(game.zombies()[0].name(), "Walker 1");
    /// assert_eq!(game.zombies()[42].name(), "Walker 43");
    /// # Ok::<(), kata_games::zombie::Error>(())
    /// ```
    ///
    /// # Errors
    /// If any one of them could not join. Then none does.
    pub fn add_horde(&mut self, name: &str, count: usize) -> Result<(), Error> {
        let name = name.parse()?;
        self.apply(&Action::AddHorde { name, count })
    }

    /// Starts the game, and opens its history with the given time: the rules read no clock.
    ///
    /// If a side is empty, the game ends at once.
    ///
    /// # Errors
    /// If the game has already started.
    pub fn start(&mut self, at: impl Into<DateTime<Utc>>) -> Result<(), Error> {
        self.apply(&Action::Start { at: at.into() })
    }

    /// Gives a survivor a piece: in hand if one is free, otherwise in reserve.
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and has room.
    pub fn pick_up(&mut self, survivor: &str, equipment: Equipment) -> Result<(), Error> {
        self.apply(&Action::PickUp {
            survivor: survivor.parse()?,
            equipment,
        })
    }

    /// Takes a piece from a survivor: the newest, if several are equal.
    ///
    /// If that frees a hand, the oldest piece of the reserve moves into it.
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and carries the piece.
    pub fn discard(&mut self, survivor: &str, equipment: Equipment) -> Result<(), Error> {
        self.apply(&Action::Discard {
            survivor: survivor.parse()?,
            equipment,
        })
    }

    /// In one action, [discards](Self::discard) a piece and [picks up](Self::pick_up) another
    /// (`z2_8`).
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and carries the old piece.
    pub fn exchange(
        &mut self,
        survivor: &str,
        old: Equipment,
        new: Equipment,
    ) -> Result<(), Error> {
        self.apply(&Action::Exchange {
            survivor: survivor.parse()?,
            old,
            new,
        })
    }

    /// Makes a piece in a survivor's hand and one in their reserve trade places.
    ///
    /// # Errors
    /// Unless the game is being played, and the survivor is alive and has each piece in its place.
    pub fn swap(
        &mut self,
        survivor: &str,
        held: Equipment,
        reserve: Equipment,
    ) -> Result<(), Error> {
        self.apply(&Action::Swap {
            survivor: survivor.parse()?,
            held,
            reserve,
        })
    }

    /// Has a survivor deal a piece's wounds to a zombie. A kill is worth 1 experience.
    ///
    /// # Errors
    /// Unless the game is being played, both are alive, and the piece is in the survivor's hand.
    pub fn attack(
        &mut self,
        survivor: &str,
        zombie: &str,
        equipment: Equipment,
    ) -> Result<(), Error> {
        self.apply(&Action::Attack {
            survivor: survivor.parse()?,
            zombie: zombie.parse()?,
            equipment,
        })
    }

    /// Has a zombie give a survivor one wound.
    ///
    /// The first costs the survivor their newest piece in reserve, if they then carry too much.
    /// The second kills them, and they become a zombie of the same name.
    ///
    /// # Errors
    /// Unless the game is being played and both are alive.
    pub fn bite(&mut self, zombie: &str, survivor: &str) -> Result<(), Error> {
        self.apply(&Action::Bite {
            zombie: zombie.parse()?,
            survivor: survivor.parse()?,
        })
    }
}
