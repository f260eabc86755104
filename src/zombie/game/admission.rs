//! Who may join: the checks that can refuse a character or a horde.

use super::Game;
use crate::zombie::horde::Horde;
use crate::zombie::{Error, Name, Phase};

impl Game {
    pub(super) fn newcomer(&self, name: &Name) -> Result<Name, Error> {
        self.require_free_place(name)?;
        self.require_room_for_names(name, name.len())?;
        Ok(name.clone())
    }

    pub(super) fn horde(&self, name: &Name, count: usize) -> Result<Horde, Error> {
        self.require_admission(name, count)?;
        let horde = Horde {
            name: name.clone(),
            count,
        };
        if let Some(taken) = horde.first_taken(&self.roster) {
            return Err(Error::NameTaken(taken));
        }
        horde.check_names()?;
        self.require_room_for_names(name, horde.name_bytes())?;
        Ok(horde)
    }

    /// A name is unique in its game (`z1_6`).
    pub(in crate::zombie) fn require_free_place(&self, name: &Name) -> Result<(), Error> {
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
