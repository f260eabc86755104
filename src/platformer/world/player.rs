//! The player's state, and what time alone does to it.

use super::body::{Body, Build};
use super::geometry::Facing;
use super::terrain::Terrain;
use super::{Cause, Event, Swing, Timer, World};
use crate::checksum::{Digest, Encode, encode_fields};
use crate::platformer::level::{Item, Level, Power};
use crate::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct PlayerState {
    pub(super) body: Body,
    /// His own speed across, as a change of x.
    pub(super) run: i32,
    pub(super) health: u16,
    pub(super) stance: Stance,
    pub(super) stored_power: Option<Power>,
    pub(super) active_power: Option<(Power, Timer)>,
    pub(super) ticks_left: Windows,
}

/// What he is busy with. These exclude each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) enum Stance {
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
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Windows {
    pub(super) grace: u16,
    pub(super) jump_buffer: u16,
    pub(super) combo: u16,
    pub(super) invulnerability: u16,
    pub(super) immunity: u16,
}

impl PlayerState {
    pub(super) fn appearing_at(tile: Position, level: &Level) -> Self {
        let bounds = Build::PLAYER.standing_in(tile);
        Self {
            body: Body::at_rest(bounds, Facing::Right, Terrain(level.map())),
            run: 0,
            health: level.tuning().health(),
            stance: Stance::Free,
            stored_power: None,
            active_power: None,
            ticks_left: Windows::default(),
        }
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub(super) fn is_paralysed(&self) -> bool {
        matches!(self.stance, Stance::Paralysed(_))
    }
}

impl World {
    /// Runs between his actions and the enemies', so that what they do to him lasts its full time.
    pub(super) fn count_player_ticks(&mut self) {
        let Windows {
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

    pub(super) fn die(&mut self, cause: Cause) {
        self.player.health = 0;
        self.player.stance = Stance::Dead(Timer::start(self.level.tuning().respawn_ticks()));
        self.player.ticks_left = Windows::default();
        self.at_door = false;
        self.statistics.count_death();
        self.events.push(Event::Died { cause });
        self.end_power();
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
        self.player = PlayerState {
            stored_power: self.player.stored_power,
            ..PlayerState::appearing_at(at, &self.level)
        };
        self.projectiles.clear();
        // No post is on a start or a checkpoint, so he never appears inside an enemy.
        self.send_enemies_to_their_posts();
        self.events.push(Event::Respawned { at });
    }
}

encode_fields!(PlayerState {
    body,
    run,
    health,
    stance,
    stored_power,
    active_power,
    ticks_left
});
encode_fields!(Windows {
    grace,
    jump_buffer,
    combo,
    invulnerability,
    immunity
});

impl Encode for Stance {
    fn encode(&self, digest: &mut Digest) {
        match *self {
            Self::Free => 0_u8.encode(digest),
            Self::Blocking => 1_u8.encode(digest),
            Self::Swinging {
                swing,
                timer,
                chained,
            } => ((2_u8, swing), (timer, chained)).encode(digest),
            Self::Paralysed(timer) => (3_u8, timer).encode(digest),
            Self::Dead(timer) => (4_u8, timer).encode(digest),
        }
    }
}
