//! The bytes that a game's checksum is taken over. The numbers here are part of the stored format.

use chrono::{DateTime, Utc};

use super::{Equipment, Event, Game, Level, Name, Outcome, Survivor, Zombie};
use crate::checksum::{Checksum, Digest, Encode, encode_variants};

impl Checksum for Game {
    /// It covers the whole history, so its cost grows with the length of the game.
    fn checksum(&self) -> u64 {
        // The phase and the game's level follow from the history.
        let characters = (self.survivors(), self.zombies());
        Digest::of(&(characters, self.history().events()))
    }
}

/// Encodes each of the values in turn.
macro_rules! encode {
    ($digest:ident, $($value:expr),+) => {{ $($value.encode($digest);)+ }};
}

encode_variants!(Level { Blue = 0, Yellow = 1, Orange = 2, Red = 3 });
encode_variants!(Outcome { SurvivorsWon = 0, ZombiesWon = 1, Draw = 2 });

impl Encode for Survivor {
    fn encode(&self, digest: &mut Digest) {
        encode!(
            digest,
            self.name(),
            self.wounds(),
            self.experience(),
            self.equipment()
        );
    }
}

impl Encode for Zombie {
    fn encode(&self, digest: &mut Digest) {
        encode!(digest, self.name(), self.wounds());
    }
}

impl Encode for Name {
    fn encode(&self, digest: &mut Digest) {
        encode!(digest, self.as_str());
    }
}

impl Encode for Equipment {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::BaseballBat => encode!(digest, 0_u8),
            Self::FryingPan => encode!(digest, 1_u8),
            Self::Katana => encode!(digest, 2_u8),
            Self::Pistol => encode!(digest, 3_u8),
            Self::BottledWater => encode!(digest, 4_u8),
            Self::Molotov => encode!(digest, 5_u8),
            Self::Custom(_) => encode!(digest, 6_u8, self.name(), self.wounds_dealt()),
        }
    }
}

impl Encode for DateTime<Utc> {
    fn encode(&self, digest: &mut Digest) {
        encode!(digest, self.timestamp(), self.timestamp_subsec_nanos());
    }
}

impl Encode for Event {
    fn encode(&self, digest: &mut Digest) {
        match self {
            Self::Started { at } => encode!(digest, 0_u8, at),
            Self::EquipmentAcquired {
                survivor,
                equipment,
            } => encode!(digest, 1_u8, survivor, equipment),
            Self::EquipmentDiscarded {
                survivor,
                equipment,
            } => encode!(digest, 2_u8, survivor, equipment),
            Self::EquipmentSwapped {
                survivor,
                stowed,
                drawn,
            } => encode!(digest, 3_u8, survivor, stowed, drawn),
            Self::SurvivorWounded {
                survivor,
                zombie,
                total_wounds,
            } => encode!(digest, 4_u8, survivor, zombie, total_wounds),
            Self::SurvivorDied { survivor } => encode!(digest, 5_u8, survivor),
            Self::SurvivorTurned { survivor } => encode!(digest, 6_u8, survivor),
            Self::ZombieWounded {
                zombie,
                survivor,
                equipment,
                total_wounds,
            } => encode!(digest, 7_u8, zombie, survivor, equipment, total_wounds),
            Self::ZombieDied { zombie } => encode!(digest, 8_u8, zombie),
            Self::SurvivorLevelledUp { survivor, level } => encode!(digest, 9_u8, survivor, level),
            Self::GameLevelChanged { from, to } => encode!(digest, 10_u8, from, to),
            Self::Ended { outcome } => encode!(digest, 11_u8, outcome),
        }
    }
}
