//! The player's state, and the one table that decides what he may do in it.

use super::body::{Body, BodySize};
use super::event::Swing;
use super::geometry::Facing;
use super::terrain::Terrain;
use crate::platformer::input::Input;
use crate::platformer::level::{Ability, Power, Tuning};
use crate::platformer::time::Timer;
use crate::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct PlayerState {
    pub(crate) body: Body,
    /// His own speed across, as a change of x.
    pub(crate) run: i32,
    pub(crate) health: u16,
    pub(crate) stance: Stance,
    pub(crate) stored_power: Option<Power>,
    pub(crate) active_power: Option<(Power, Timer)>,
    pub(crate) ticks_left: Countdowns,
    /// Whether he rises from a launch, which the jump button does not cut short. A stored world
    /// has it beside the player.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) launched: bool,
}

/// What he is busy with. These exclude each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) enum Stance {
    Free,
    Blocking,
    /// `chained` says that a second swing has been asked for.
    Swinging {
        swing: Swing,
        timer: Timer,
        chained: bool,
    },
    Paralysed(Timer),
    Dead(Timer),
}

/// The ticks for which each of these still holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Windows", deny_unknown_fields))]
pub(crate) struct Countdowns {
    pub(crate) grace: u16,
    pub(crate) jump_buffer: u16,
    pub(crate) combo: u16,
    pub(crate) invulnerability: u16,
    pub(crate) immunity: u16,
}

impl PlayerState {
    pub(super) fn appearing_at(tile: Position, tuning: &Tuning, terrain: Terrain) -> Self {
        let bounds = BodySize::PLAYER.standing_in(tile);
        Self {
            body: Body::at_rest(bounds, Facing::Right, terrain),
            run: 0,
            health: tuning.health(),
            stance: Stance::Free,
            stored_power: None,
            active_power: None,
            ticks_left: Countdowns::default(),
            launched: false,
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// With no grace, as he did not walk off.
    pub(super) fn leave_the_ground(&mut self, fall: i32) {
        self.body.fall = fall;
        self.body.grounded = false;
        self.ticks_left.grace = 0;
    }

    pub(super) fn is_paralysed(&self) -> bool {
        matches!(self.stance, Stance::Paralysed(_))
    }

    /// On the ground he stops dead. In the air he flies on, or a swing would drop him into a pit.
    pub(super) fn plant_feet(&mut self) {
        if self.body.grounded {
            self.run = 0;
        }
    }

    /// `pc_2`: a number that an ability governs, as the active power leaves it.
    pub(super) fn empowered(&self, ability: Ability, usual: u16, tuning: &Tuning) -> u16 {
        if self
            .active_power
            .is_none_or(|(power, _)| power.ability() != ability)
        {
            return usual;
        }
        let percent = match ability {
            Ability::Speed => tuning.speed_power_percent(),
            Ability::Jump => tuning.jump_power_percent(),
            Ability::Attack => tuning.attack_power_percent(),
            Ability::Defence => tuning.defence_power_percent(),
        };
        percent_of(usual, percent)
    }
}

/// Rounded down, and no more than a setting can hold.
pub(super) fn percent_of(value: u16, percent: u16) -> u16 {
    u16::try_from(u32::from(value) * u32::from(percent) / 100).unwrap_or(u16::MAX)
}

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
            | (Self::Attacking(_) | Self::Blocking, Deed::Walk)
            | (Self::Attacking(Swing::Second), Deed::Attack) => Permission::Refused,

            (Self::Attacking(_) | Self::JustOffLedge | Self::Airborne, Deed::Block)
            | (Self::Attacking(Swing::First), Deed::Attack)
            | (Self::Attacking(_) | Self::Airborne, Deed::Jump) => Permission::Later,

            _ => Permission::Now,
        }
    }
}

/// One tick's input, with the presses told apart.
#[derive(Clone, Copy)]
pub(super) struct Buttons {
    held: Input,
    pressed: Input,
}

impl Buttons {
    pub(super) fn new(before: Input, held: Input) -> Self {
        Self {
            held,
            pressed: held.without(before),
        }
    }

    pub(super) fn holds(self, button: Input) -> bool {
        self.held.contains(button)
    }

    /// Whether the button went down in this very tick.
    pub(super) fn presses(self, button: Input) -> bool {
        self.pressed.contains(button)
    }

    pub(super) fn direction(self) -> Option<Facing> {
        match (self.holds(Input::LEFT), self.holds(Input::RIGHT)) {
            (true, false) => Some(Facing::Left),
            (false, true) => Some(Facing::Right),
            _ => None,
        }
    }
}
