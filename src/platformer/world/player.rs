//! The player's state, and what time alone does to it.

use super::body::{Body, BodySize};
use super::geometry::Facing;
use super::terrain::Terrain;
use super::{Cause, Event, Swing, Timer, World};
use crate::platformer::level::{Item, Power, Tuning};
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

/// The short spells in which something is still possible, or not yet. Zero means closed.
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
}

impl World {
    /// Runs between his actions and the enemies', so that what they do to him lasts its full time.
    pub(super) fn count_player_ticks(&mut self) {
        let Countdowns {
            combo,
            invulnerability,
            immunity,
            ..
        } = &mut self.player.ticks_left;
        for window in [combo, invulnerability, immunity] {
            *window = window.saturating_sub(1);
        }
        match self.player.stance {
            Stance::Swinging {
                swing,
                timer,
                chained,
            } => match timer.advanced() {
                Some(timer) => {
                    self.player.stance = Stance::Swinging {
                        swing,
                        timer,
                        chained,
                    }
                }
                None => self.finish_swing(swing, chained),
            },
            Stance::Paralysed(timer) => match timer.advanced() {
                Some(timer) => self.player.stance = Stance::Paralysed(timer),
                None => self.recover_from_paralysis(),
            },
            Stance::Free | Stance::Blocking | Stance::Dead(_) => {}
        }
    }

    fn recover_from_paralysis(&mut self) {
        self.player.stance = Stance::Free;
        self.player.ticks_left.immunity = self.level.tuning().immunity_ticks();
        self.events.push(Event::ParalysisEnded);
    }

    /// Whatever an event has begun in him, another ends.
    pub(super) fn die(&mut self, cause: Cause) {
        self.lower_shield();
        if self.player.is_paralysed() {
            self.recover_from_paralysis();
        }
        self.end_scene();
        self.leave_all_markers();
        self.player.health = 0;
        self.player.stance = Stance::Dead(Timer::start(self.level.tuning().respawn_ticks()));
        self.player.ticks_left = Countdowns::default();
        self.at_door = false;
        self.statistics.count_death();
        self.events.push(Event::Died { cause });
        self.end_power();
        self.return_orbs();
        self.heal_enemies();
    }

    pub(super) fn await_respawn(&mut self) {
        if let Stance::Dead(timer) = self.player.stance {
            match timer.advanced() {
                Some(timer) => self.player.stance = Stance::Dead(timer),
                None => self.respawn(),
            }
        }
    }

    fn respawn(&mut self) {
        let checkpoint = self.checkpoint();
        let at = checkpoint
            .as_ref()
            .map_or(self.level.map().start(), Item::position);
        self.stop_all_projectiles_but(0);
        // No post is on a start or a checkpoint, so he never appears inside an enemy.
        self.send_enemies_to_their_posts();
        self.make_restart_safe(at);
        self.player = PlayerState {
            stored_power: self.player.stored_power,
            ..PlayerState::appearing_at(at, self.level.tuning(), self.terrain())
        };
        self.events.push(Event::Respawned { at });
    }
}
