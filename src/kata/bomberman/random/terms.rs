//! What is settled before any random game: the rules in force, and what the pair has chosen.

use crate::kata::bomberman::moves::Delivery;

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
    /// Killing an ordinary enemy costs him no power.
    KeepsPowersThroughKills,
    JumpsByWalking,
    /// With Units' power, a throw sends bombs in more directions than it names.
    ThrowsAFan,
    /// He can follow one live bomb with another, with no power but the one that a throw takes.
    HasTwo([Delivery; 2]),
}
