//! Who may join a game, one by one or as a horde.

use std::iter;

use super::roster::Roster;
use super::skills::Abilities;
use super::{Action, Error, Game, Name, NameError, Phase};
use crate::Play;

/// Joining.
impl Game {
    /// Adds an unwounded survivor, who has no equipment and no experience.
    ///
    /// # Errors
    /// If the name is invalid or taken, or the game is full or has started.
    pub fn add_survivor(&mut self, name: &str) -> Result<(), Error> {
        let name = name.parse()?;
        self.apply(&Action::AddSurvivor { name })
    }

    pub(super) fn apply_add_survivor(&mut self, name: &Name) -> Result<(), Error> {
        self.check_join(name)?;
        let abilities = self.has_skills().then(Abilities::default);
        self.roster.add_survivor(name.clone(), abilities);
        Ok(())
    }

    /// Adds an unwounded zombie.
    ///
    /// # Errors
    /// If the name is invalid or taken, or the game is full or has started.
    pub fn add_zombie(&mut self, name: &str) -> Result<(), Error> {
        let name = name.parse()?;
        self.apply(&Action::AddZombie { name })
    }

    pub(super) fn apply_add_zombie(&mut self, name: &Name) -> Result<(), Error> {
        self.check_join(name)?;
        self.roster.add_zombie(name.clone());
        Ok(())
    }

    pub(super) fn check_join(&self, name: &Name) -> Result<(), Error> {
        self.require_free_place(name)?;
        self.require_room_for_names(name, name.len())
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

    pub(super) fn check_horde<'a>(&self, name: &'a Name, count: usize) -> Result<Horde<'a>, Error> {
        self.require_admission(name, count)?;
        let horde = Horde { name, count };
        if let Some(taken) = horde.first_taken(&self.roster) {
            return Err(Error::NameTaken(taken));
        }
        horde.check_names()?;
        self.require_room_for_names(name, horde.name_bytes())?;
        Ok(horde)
    }

    pub(super) fn apply_horde(&mut self, name: &Name, count: usize) -> Result<(), Error> {
        let horde = self.check_horde(name, count)?;
        self.roster.reserve_names(count);
        for name in horde.names() {
            self.roster.add_zombie(name);
        }
        Ok(())
    }

    /// A name is unique in its game (`z1_6`).
    pub(super) fn require_free_place(&self, name: &Name) -> Result<(), Error> {
        self.require_admission(name, 1)?;
        if self.roster.is_taken(name) {
            return Err(Error::NameTaken(name.clone()));
        }
        Ok(())
    }

    /// Characters join until the game starts (`z1_3`, `z1_4`).
    fn require_admission(&self, name: &Name, count: usize) -> Result<(), Error> {
        if self.phase != Phase::Setup {
            return Err(Error::TooLateToJoin(name.clone()));
        }
        let room = Self::MAX_CHARACTERS - self.roster.names_taken();
        if count > room {
            let name = name.clone();
            return Err(Error::TooManyCharacters { name, count, room });
        }
        Ok(())
    }

    fn require_room_for_names(&self, name: &Name, bytes: usize) -> Result<(), Error> {
        let room = Self::MAX_NAME_BYTES.saturating_sub(self.roster.name_bytes());
        if bytes > room {
            let name = name.clone();
            return Err(Error::NoRoomForNames { name, bytes, room });
        }
        Ok(())
    }
}

/// The zombies `Walker 1` to `Walker 43`, say. It can be checked without making any of them.
pub(super) struct Horde<'a> {
    name: &'a Name,
    count: usize,
}

impl Horde<'_> {
    /// The members' names in order, for as long as they are valid.
    fn names(&self) -> impl Iterator<Item = Name> {
        (1..=self.count).map_while(|number| self.member(number).ok())
    }

    /// Whether every member's name is valid. The last is the longest.
    fn check_names(&self) -> Result<(), NameError> {
        match self.count {
            0 => Ok(()),
            last => self.member(last).map(drop),
        }
    }

    /// The length of all the members' names together.
    fn name_bytes(&self) -> usize {
        // The numbers from 1 on have a first digit, those from 10 on a second, and so on.
        let digits: usize = iter::successors(Some(1), |from| Some(from * 10))
            .take_while(|&from| from <= self.count)
            .map(|from| self.count - from + 1)
            .sum();
        self.count * (self.name.len() + " ".len()) + digits
    }

    /// The first of the members' names that is taken.
    ///
    /// It goes through the horde's names or through the roster's, whichever are less to read.
    fn first_taken(&self, roster: &Roster) -> Option<Name> {
        if self.name_bytes() <= roster.name_bytes() {
            return self.names().find(|name| roster.is_taken(name));
        }
        let taken = roster.names().filter_map(|name| self.number_of(name));
        self.member(taken.min()?).ok()
    }

    fn member(&self, number: usize) -> Result<Name, NameError> {
        format!("{} {number}", self.name).parse()
    }

    fn number_of(&self, name: &str) -> Option<usize> {
        let digits = name.strip_prefix(self.name.as_str())?.strip_prefix(' ')?;
        let number = digits.parse().ok()?;
        (number <= self.count && !digits.starts_with(['0', '+'])).then_some(number)
    }
}
