//! One attempt at a level. This file has the state and the order of a tick.
//!
//! | the steps of a tick that are about | are in |
//! |---|---|
//! | walking, jumping and falling | `movement` |
//! | the sword, the shield, paralysis, death and the restart | `combat` |
//! | what he touches, scenes, orbs and powers | `items` |
//! | enemies, and what they fire | `ai`, `projectile` |

mod action;
mod ai;
mod body;
mod combat;
mod enemy;
mod event;
mod geometry;
mod items;
mod movement;
mod player;
mod projectile;
mod statistics;
mod terrain;
mod view;

pub use action::{Action, Error};
pub use event::{Cause, Event, ProjectileId, Swing};
pub use geometry::{Facing, Rect, TILE};
pub use player::{Condition, Deed, Permission};
pub use projectile::{Projectile, ProjectileKind};
pub use statistics::Statistics;
pub use view::{Activity, Enemy, Player};

// For storage and the solver.
pub(crate) use {
    body::{Body, BodySize},
    enemy::{EnemyState, Phase},
    items::{MarkerState, Presence},
    player::{Countdowns, PlayerState, Stance},
    terrain::ChangedTiles,
};
#[cfg(feature = "serde")]
pub(crate) use {
    enemy::MEMORY_TICKS,
    geometry::{STRIDE, TOP_SPEED},
    projectile::Slope,
};

use enemy::Queue;
use player::Buttons;
use terrain::Terrain;

use super::input::Input;
use super::level::{ItemId, Level, SceneId};
use super::time::Timer;
use crate::transient::Transient;

/// More events in a tick, or projectiles in flight, than ordinary play has. Only past this does a
/// tick allocate.
const ROOM: usize = 32;

/// One attempt at a level, from its start to the door.
///
/// A clone shares the level, and copies only what play changes.
///
/// ```
/// use kata_games::platformer::{Event, Input, World};
///
/// let mut world = World::new("
///     .@..k..D
///     ========
/// ".parse()?);
/// while !world.is_complete() {
///     world.tick(Input::RIGHT);
/// }
/// assert_eq!(world.events(), [Event::Completed]);
/// assert_eq!(world.statistics().keys(), 1);
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub(crate) level: Level,
    /// The last tick's input. A button that was not in it is a new press.
    pub(crate) held: Input,
    pub(crate) player: PlayerState,
    /// By id, the defeated too.
    pub(crate) enemies: Box<[EnemyState]>,
    pub(crate) projectiles: Vec<Projectile>,
    pub(crate) next_projectile: ProjectileId,
    /// By id.
    pub(crate) items: Box<[Presence]>,
    /// Whether any orb is taken. It follows from `items`, and spares most ticks a search.
    pub(crate) orbs_away: bool,
    pub(crate) checkpoint: Option<ItemId>,
    pub(crate) scene: Option<(SceneId, Timer)>,
    /// By id.
    pub(crate) scenes_seen: Box<[bool]>,
    /// By id.
    pub(crate) markers: Box<[MarkerState]>,
    pub(crate) changed_tiles: ChangedTiles,
    /// Whether he is alive and touches a door.
    pub(crate) at_door: bool,
    pub(crate) complete: bool,
    pub(crate) statistics: Statistics,
    pub(crate) events: Transient<Vec<Event>>,
    pub(crate) queue: Transient<Queue>,
}

impl World {
    /// The level at its beginning.
    pub fn new(level: Level) -> Self {
        let terrain = Terrain { map: level.map() };
        Self {
            held: Input::NONE,
            player: PlayerState::appearing_at(level.map().start(), level.tuning(), terrain),
            enemies: level
                .enemies()
                .iter()
                .map(|post| EnemyState::at(post, terrain))
                .collect(),
            projectiles: Vec::with_capacity(ROOM),
            next_projectile: ProjectileId::new(0),
            items: Presence::at_the_start_of(&level),
            orbs_away: false,
            checkpoint: None,
            scene: None,
            scenes_seen: vec![false; level.scenes().len()].into(),
            markers: vec![MarkerState::Outside; level.markers().len()].into(),
            changed_tiles: ChangedTiles::default(),
            at_door: false,
            complete: false,
            statistics: Statistics::default(),
            events: Transient(Vec::with_capacity(ROOM)),
            queue: Transient::default(),
            level,
        }
    }

    /// Plays a sixtieth of a second with these buttons held. Once the level is complete it does
    /// nothing, and the events stay those of the last tick.
    pub fn tick(&mut self, held: Input) {
        if self.complete {
            return;
        }
        let buttons = self.begin_tick(held);
        self.obey(buttons);
        match self.scene {
            Some(_) => self.watch_scene(buttons),
            None => self.pass_time(buttons),
        }
    }

    fn begin_tick(&mut self, held: Input) -> Buttons {
        self.events.clear();
        self.statistics.count_tick();
        Buttons::new(std::mem::replace(&mut self.held, held), held)
    }

    /// `r17`: a button acts in the tick that receives it. Each step asks the player's [`Condition`]
    /// whether he may.
    fn obey(&mut self, buttons: Buttons) {
        self.activate_power(buttons);
        self.pick_up_orb(buttons);
        self.block(buttons);
        self.walk(buttons);
        self.jump(buttons);
        self.swing_sword(buttons);
    }

    fn pass_time(&mut self, buttons: Buttons) {
        self.count_respawn_ticks();
        self.move_player(buttons);
        if self.scene.is_some() {
            return; // He has walked into one, and it stops the world at once.
        }
        self.hit_enemies_with_sword();
        // His time runs before the enemies act, so that what they do to him lasts in full.
        self.count_combat_ticks();
        self.count_swing_ticks();
        self.count_paralysis_ticks();
        self.run_enemies();
        self.fly_projectiles();
        self.count_power_ticks();
        self.return_orbs();
        self.reward_victories();
        self.leave_by_the_door();
    }

    /// What the last tick or other accepted action caused, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the player has gone through the door.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// The same as [`is_complete`](Self::is_complete), as no number of deaths ends an attempt.
    pub fn is_over(&self) -> bool {
        self.complete
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How the attempt has gone so far.
    pub fn statistics(&self) -> Statistics {
        self.statistics
    }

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
        self.condition().permission(deed) == Permission::Now
    }

    pub(crate) fn terrain(&self) -> Terrain<'_> {
        self.changed_tiles.on(&self.level)
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self {
            level: self.level.clone(),
            enemies: self.enemies.clone(),
            projectiles: self.projectiles.clone(),
            items: self.items.clone(),
            scenes_seen: self.scenes_seen.clone(),
            markers: self.markers.clone(),
            changed_tiles: self.changed_tiles.clone(),
            events: self.events.clone(),
            queue: Transient::default(),
            ..*self
        }
    }

    /// Reuses this world's buffers, so that a rollback allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        fn refilled<T: Clone + Default>(buffer: &mut T, source: &T) -> T {
            buffer.clone_from(source);
            std::mem::take(buffer)
        }
        *self = Self {
            level: source.level.clone(),
            enemies: refilled(&mut self.enemies, &source.enemies),
            projectiles: refilled(&mut self.projectiles, &source.projectiles),
            items: refilled(&mut self.items, &source.items),
            scenes_seen: refilled(&mut self.scenes_seen, &source.scenes_seen),
            markers: refilled(&mut self.markers, &source.markers),
            changed_tiles: source.changed_tiles.clone(),
            events: refilled(&mut self.events, &source.events),
            queue: std::mem::take(&mut self.queue),
            ..*source
        };
    }
}
