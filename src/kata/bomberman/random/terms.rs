//! What is settled before any random game: the rules in force, and what the pair has chosen.

use std::ops::Range;

use crate::kata::failure::Mismatch;

#[derive(Default)]
pub(super) struct Terms {
    pub(super) step: Step,
    pub(super) fuse: u32,
    pub(super) throw_distance: u32,
    pub(super) throw_fuse: u32,
    pub(super) habits: Vec<Habit>,
}

impl Terms {
    pub(super) fn has(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }

    pub(super) fn longest_fuse(&self) -> u32 {
        self.fuse.max(self.throw_fuse)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    #[default]
    Walking,
    Bombs,
    Throwing,
    Jumping,
    Units,
    Several,
}

/// An answer to an open question, which the game has shown in a rehearsal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::kata::bomberman) enum Habit {
    /// His fuse is too short to outrun, but his blast can be dodged.
    TurnsACorner,
    ThrowsInPlaceOfDropping,
    JumpsByWalking,
    /// With Units' power, a throw sends bombs in more directions than it names.
    ThrowsAFan,
    /// He needs no power to drop a second bomb.
    DropsTwo,
}

/// The rules, in the order of their checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::kata::bomberman) enum Rule {
    Walking,
    Wall,
    Contact,
    Bomb,
    Blast,
    Steel,
    Throw,
    Jump,
    Units,
    Several,
}

impl Rule {
    /// The games that its check plays. The more rules can meet, the more games it takes.
    pub(super) fn seeds(self) -> Range<u64> {
        let games = match self {
            Self::Walking | Self::Wall | Self::Contact | Self::Steel => 15,
            Self::Blast => 25,
            Self::Bomb | Self::Throw | Self::Units => 60,
            Self::Jump => 90,
            Self::Several => 150,
        };
        let first = self as u64 * 1000;
        first..first + games
    }

    /// Whether its check answers for the earlier rules too, when this step's moves break one.
    pub(super) fn opens_a_step(self) -> bool {
        !matches!(self, Self::Wall | Self::Contact | Self::Blast | Self::Steel)
    }
}

/// A rule, and how a game broke it.
pub(super) type Breach = (Rule, Mismatch);
