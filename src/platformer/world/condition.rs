//! The one place that decides what the player may do.

use super::player::Stance;
use super::{Swing, World};

/// Something that the player does with a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deed {
    /// Walk, steer in the air, or turn.
    Walk,
    /// Jump.
    Jump,
    /// Swing the sword.
    Attack,
    /// Have the shield up.
    Block,
    /// Pick up an orb.
    PickUp,
    /// Activate the stored power.
    Activate,
}

/// What becomes of a request for a [`Deed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Permission {
    /// It acts in the tick that receives it.
    Now,
    /// It waits: a jump for the jump buffer's time, a second swing for the end of the first, and
    /// the shield for as long as its button is held.
    Later,
    /// It is ignored.
    Refused,
}

/// The player's situation, as far as it limits what he may do. Of those that apply, the first
/// one here counts.
///
/// ```
/// use kata_games::platformer::{Condition, Deed, Permission};
///
/// assert_eq!(Condition::Airborne.permission(Deed::Attack), Permission::Now);
/// assert_eq!(Condition::Airborne.permission(Deed::Block), Permission::Later);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// He has completed the level.
    Complete,
    /// A scene is playing.
    InScene,
    /// He is waiting to restart.
    Dead,
    /// An enemy's magic holds him.
    Paralysed,
    /// He is swinging the sword.
    Attacking(Swing),
    /// His shield is up.
    Blocking,
    /// He is on the ground.
    Free,
    /// He left a ledge so recently that he can still jump.
    JustOffLedge,
    /// He is in the air.
    Airborne,
}

impl Condition {
    /// What becomes of a request in this condition.
    ///
    /// - Nothing works while he is dead (`cu04_2_3`, `cu05_2_1`, `cu06_2_1`, `cu07_2_1`,
    ///   `cu14_1_1`, `cu15_1_1`), in a scene (`cu04_2_4`, `cu05_2_2`, `cu06_2_2`, `cu07_2_2`,
    ///   `cu14_1_2`, `cu15_1_2`) or paralysed (`cu04_2_6`, `cu05_2_4`).
    /// - He neither walks (`cu04_2_5`) nor jumps (`cu05_2_3`) during an attack, but the jump waits
    ///   for its end (`pr_9`).
    /// - The shield waits for the end of an attack (`cu07_2_3`), and for the landing (`cu07_2_4`).
    /// - He may activate a power at any other moment (`r08`).
    pub const fn permission(self, deed: Deed) -> Permission {
        match (self, deed) {
            (Self::Complete | Self::InScene | Self::Dead | Self::Paralysed, _)
            | (Self::Attacking(_), Deed::Walk)
            | (Self::Attacking(Swing::Second), Deed::Attack)
            | (Self::Blocking, Deed::Walk) => Permission::Refused,

            (Self::Attacking(_) | Self::JustOffLedge | Self::Airborne, Deed::Block)
            | (Self::Attacking(Swing::First), Deed::Attack)
            | (Self::Attacking(_) | Self::Airborne, Deed::Jump) => Permission::Later,

            _ => Permission::Now,
        }
    }
}

impl World {
    /// The player's situation, as far as it limits what he may do.
    pub fn condition(&self) -> Condition {
        match self.player.stance {
            _ if self.complete => Condition::Complete,
            _ if self.scene.is_some() => Condition::InScene,
            Stance::Dead(_) => Condition::Dead,
            Stance::Paralysed(_) => Condition::Paralysed,
            Stance::Swinging { swing, .. } => Condition::Attacking(swing),
            Stance::Blocking => Condition::Blocking,
            Stance::Free if self.player.body.grounded => Condition::Free,
            Stance::Free if self.player.ticks_left.grace > 0 => Condition::JustOffLedge,
            Stance::Free => Condition::Airborne,
        }
    }

    /// Whether his [`condition`](Self::condition) lets the player do this at once.
    pub fn may(&self, deed: Deed) -> bool {
        self.permission(deed) == Permission::Now
    }

    pub(super) fn permission(&self, deed: Deed) -> Permission {
        self.condition().permission(deed)
    }
}
