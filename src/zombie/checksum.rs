//! The bytes that a game's checksum is taken over. The numbers here are part of the stored format.

use chrono::{DateTime, Utc};

use super::roster::Roster;
use super::skills::Abilities;
use super::{
    Equipment, Event, Game, History, Level, Name, Outcome, Skill, SkillTree, Survivor, Zombie,
};
use crate::checksum::{Checksum, Digest, Encode, encode_fields, encode_variants};

impl Checksum for Game {
    /// It covers the whole history, so its cost grows with the length of the game.
    fn checksum(&self) -> u64 {
        Digest::of(self)
    }
}

/// Encodes each of the values in turn.
macro_rules! encode {
    ($digest:ident, $($value:expr),+) => {{ $($value.encode($digest);)+ }};
}

// What is left out follows from the rest.
encode_fields!(Game { roster, history } added { turns } except { phase });
encode_fields!(Survivor { name, wounds, experience, equipment } added { abilities });
encode_fields!(Zombie { name, wounds });
encode_fields!(Abilities { tree, actions_spent } except { unlocked });

encode_variants!(Level { Blue = 0, Yellow = 1, Orange = 2, Red = 3 });
encode_variants!(Outcome { SurvivorsWon = 0, ZombiesWon = 1, Draw = 2 });
encode_variants!(Skill {
    ExtraAction = 0,
    ExtraRangedDie = 1,
    ExtraMeleeDie = 2,
    FreeMove = 3,
    Hoard = 4,
    Sniper = 5,
    Tough = 6,
});

impl Encode for Roster {
    fn encode(&self, digest: &mut Digest) {
        encode!(digest, self.survivors(), self.zombies());
    }
}

impl Encode for History {
    fn encode(&self, digest: &mut Digest) {
        encode!(digest, self.events());
    }
}

impl Encode for SkillTree {
    fn encode(&self, digest: &mut Digest) {
        for level in Level::ALL {
            encode!(digest, self.at(level));
        }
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
            Self::TurnStarted { turn } => encode!(digest, 12_u8, turn),
            Self::SkillUnlocked { survivor, skill } => encode!(digest, 13_u8, survivor, skill),
        }
    }
}
