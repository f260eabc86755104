//! What a host can ask of a world: each action's check, and then its change.

use super::World;
use super::body::{Body, BodySize};
use super::enemy::{EnemyState, Phase};
use super::event::Event;
use super::geometry::{Rect, TOP_SPEED};
use super::items::MarkerState;
use super::projectile::Projectile;
use crate::platformer::input::Input;
use crate::platformer::level::{EnemyId, MarkerId, SceneId, Tile};
use crate::play::Play;
use crate::position::Position;

/// What can be asked of a [`World`]. Only a tick takes time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Play one tick with these buttons held.
    Tick(Input),
    /// Start a scene, whether or not it has been seen.
    StartScene(SceneId),
    /// Add points to the score.
    AddScore(u32),
    /// Give the player health, up to his full amount.
    Heal(u16),
    /// Take just this much health, whatever his shield, power or invulnerability. It does not knock
    /// him back, and it can kill.
    Hurt(u16),
    /// Send him into the air at this speed, in units a tick and at most 65,535 each way. The jump
    /// button does not cut it short.
    Launch {
        /// To the right.
        x: i32,
        /// Downward, so a spring's is negative.
        y: i32,
    },
    /// Put him in a tile, at rest.
    Teleport(Position),
    /// Change a tile in this world only. Both the old and the new one must be terrain: air, a
    /// solid, a platform or spikes.
    SetTile(Position, Tile),
    /// Remove a marker for the rest of the attempt.
    RemoveMarker(MarkerId),
}

/// A tick with no button held.
impl Default for Action {
    fn default() -> Self {
        Self::Tick(Input::NONE)
    }
}

impl From<Input> for Action {
    fn from(held: Input) -> Self {
        Self::Tick(held)
    }
}

/// Why a [`World`] refuses an [`Action`]. Messages count scenes, enemies and markers from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The player has gone through the door.
    #[error("nothing more can be played: the level is complete")]
    Complete,
    /// The level has no such scene.
    #[error("scene {} cannot start: the level has no such scene", scene.index() + 1)]
    UnknownScene {
        /// The scene asked for.
        scene: SceneId,
    },
    /// One scene must end before the next starts.
    #[error("scene {} cannot start: scene {} is playing", scene.index() + 1, playing.index() + 1)]
    SceneUnderWay {
        /// The scene asked for.
        scene: SceneId,
        /// The one that is playing.
        playing: SceneId,
    },
    /// No scene starts while the player is dead.
    #[error("scene {} cannot start: the player is dead", scene.index() + 1)]
    PlayerDead {
        /// The scene asked for.
        scene: SceneId,
    },
    /// He cannot be healed, hurt, launched or moved until he has restarted.
    #[error("nothing can be done to the player: he is dead")]
    Dead,
    /// The position is not on the map.
    #[error("{at} is outside the map")]
    OutsideMap {
        /// That position.
        at: Position,
    },
    /// He would be inside a solid.
    #[error("the player cannot be put at {at}: it is solid")]
    Solid {
        /// The solid tile.
        at: Position,
    },
    /// He, or a solid, would be inside a living enemy.
    #[error("enemy {} is in the way at {at}", enemy.index() + 1)]
    EnemyInTheWay {
        /// The tile asked for.
        at: Position,
        /// The enemy.
        enemy: EnemyId,
    },
    /// A solid would be inside the player.
    #[error("the player is in the way at {at}")]
    PlayerInTheWay {
        /// The tile asked for.
        at: Position,
    },
    /// The new tile is not terrain.
    #[error("a tile can become '.', '#', '=' or '^', and not {:?}", tile.symbol())]
    NotTerrain {
        /// The tile asked for.
        tile: Tile,
    },
    /// The level has the start, a door, an item or an enemy's post there.
    #[error("{at} cannot change: the map has {:?} there, which is not terrain", found.symbol())]
    Reserved {
        /// That position.
        at: Position,
        /// What the map has.
        found: Tile,
    },
    /// The level has no such marker, or it has been removed.
    #[error("marker {} is not in the level, or has been removed", marker.index() + 1)]
    NoSuchMarker {
        /// The marker asked for.
        marker: MarkerId,
    },
}

impl Play for World {
    type Action = Action;
    type Event = Event;
    type Error = Error;

    fn check(&self, action: &Action) -> Result<(), Error> {
        match *action {
            _ if self.complete => Err(Error::Complete),
            Action::Tick(_) | Action::AddScore(_) => Ok(()),
            Action::StartScene(scene) => self.check_scene(scene),
            Action::Heal(_) | Action::Hurt(_) | Action::Launch { .. } => self.check_alive(),
            Action::Teleport(to) => self.check_teleport(to),
            Action::SetTile(at, tile) => self.check_tile(at, tile),
            Action::RemoveMarker(marker) => self.check_marker(marker),
        }
    }

    fn apply(&mut self, action: &Action) -> Result<(), Error> {
        self.check(action)?;
        self.events.clear();
        match *action {
            Action::Tick(held) => self.tick(held),
            Action::StartScene(scene) => self.open_scene(scene),
            Action::AddScore(points) => self.add_score(points),
            Action::Heal(health) => self.heal(health),
            Action::Hurt(damage) => self.lose_health(damage, |damage| Event::HurtByHost { damage }),
            Action::Launch { x, y } => self.launch(x, y),
            Action::Teleport(to) => self.teleport(to),
            Action::SetTile(at, tile) => self.set_tile(at, tile),
            Action::RemoveMarker(marker) => self.remove_marker(marker),
        }
        Ok(())
    }

    fn events(&self) -> &[Event] {
        self.events()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}

impl World {
    /// Starts a scene: the short form of [`Action::StartScene`].
    ///
    /// # Errors
    /// If the level is complete or has no such scene, a scene is playing, or the player is dead.
    ///
    /// # Examples
    /// ```
    /// use kata_games::platformer::{Error, Level, Scene, SceneId, World};
    ///
    /// let level = Level::builder("@.D\n###".parse()?).with_scene(Scene::new("Hush.")).build()?;
    /// let (mut world, scene) = (World::new(level), SceneId::from_index(0));
    /// world.start_scene(scene)?;
    /// assert_eq!(world.text(), Some(&"Hush.".into()));
    /// assert_eq!(world.start_scene(scene), Err(Error::SceneUnderWay { scene, playing: scene }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_scene(&mut self, scene: SceneId) -> Result<(), Error> {
        self.apply(&Action::StartScene(scene))
    }

    fn check_scene(&self, scene: SceneId) -> Result<(), Error> {
        if scene.index() >= self.level.scenes().len() {
            Err(Error::UnknownScene { scene })
        } else if let Some((playing, _)) = self.scene {
            Err(Error::SceneUnderWay { scene, playing })
        } else {
            self.check_alive().or(Err(Error::PlayerDead { scene }))
        }
    }

    fn check_alive(&self) -> Result<(), Error> {
        self.player.is_alive().then_some(()).ok_or(Error::Dead)
    }

    fn add_score(&mut self, points: u32) {
        let points = points.min(u32::MAX - self.statistics.score());
        self.statistics.count_points(points);
        self.events.push(Event::ScoreAdded { points });
    }

    fn heal(&mut self, health: u16) {
        let health = health.min(self.level.tuning().health() - self.player.health);
        self.player.health += health;
        self.events.push(Event::Healed { health });
    }

    fn launch(&mut self, x: i32, y: i32) {
        let [x, y] = [x, y].map(|speed| speed.clamp(-TOP_SPEED, TOP_SPEED));
        self.lower_shield();
        self.player.leave_the_ground(y);
        self.player.run = x;
        self.player.body.shove = 0;
        self.player.launched = y < 0;
        self.events.push(Event::Launched { x, y });
    }

    fn check_teleport(&self, at: Position) -> Result<(), Error> {
        self.check_alive()?;
        match self.tile(at) {
            None => Err(Error::OutsideMap { at }),
            Some(Tile::Solid) => Err(Error::Solid { at }),
            Some(_) => self.check_no_enemy_in(BodySize::PLAYER.standing_in(at), at),
        }
    }

    fn check_no_enemy_in(&self, area: Rect, at: Position) -> Result<(), Error> {
        let is_in_the_way = |it: &EnemyState| it.is_alive() && it.body.bounds.overlaps(area);
        match EnemyId::all()
            .zip(&self.enemies)
            .find(|(_, it)| is_in_the_way(it))
        {
            Some((enemy, _)) => Err(Error::EnemyInTheWay { at, enemy }),
            None => Ok(()),
        }
    }

    fn teleport(&mut self, to: Position) {
        let bounds = BodySize::PLAYER.standing_in(to);
        let body = Body::at_rest(bounds, self.player.body.facing, self.terrain());
        if !body.grounded {
            self.lower_shield();
        }
        self.player.body = body;
        self.player.run = 0;
        self.player.launched = false;
        self.player.ticks_left.grace = 0;
        self.events.push(Event::Teleported { to });
        self.meet_spikes_and_door();
    }

    /// These two cannot wait. Keys, checkpoints, markers and scenes he meets in the next tick.
    fn meet_spikes_and_door(&mut self) {
        let contact = self.terrain().contact(self.player.body.bounds);
        match contact.hazard() {
            _ if !self.player.is_alive() => {}
            Some(hazard) => self.die(hazard),
            None => self.try_the_door(contact.has(Tile::Door)),
        }
    }

    /// The start, checkpoints and posts stay as they are, so that nobody comes back inside a solid.
    fn check_tile(&self, at: Position, tile: Tile) -> Result<(), Error> {
        let found = self.tile(at).ok_or(Error::OutsideMap { at })?;
        if !tile.is_terrain() {
            Err(Error::NotTerrain { tile })
        } else if !found.is_terrain() {
            Err(Error::Reserved { at, found })
        } else if tile != Tile::Solid {
            Ok(())
        } else if self.player.body.bounds.overlaps(at.into()) {
            Err(Error::PlayerInTheWay { at })
        } else {
            self.check_no_enemy_in(at.into(), at)
        }
    }

    fn set_tile(&mut self, at: Position, tile: Tile) {
        self.changed_tiles.set(&self.level, at, tile);
        self.events.push(Event::TileChanged { at, tile });
        if tile == Tile::Solid {
            let buried = |shot: &mut Projectile| shot.bounds.overlaps(at.into());
            let stopped = self.projectiles.extract_if(.., buried);
            self.events.extend(stopped.map(|shot| shot.stopped()));
        }
        for id in EnemyId::all().take(self.enemies.len()) {
            self.meet_new_terrain(id);
        }
        self.meet_spikes_and_door();
    }

    /// An enemy gains or loses its floor, and dies on new spikes. One that is dying gives way to a
    /// solid.
    fn meet_new_terrain(&mut self, id: EnemyId) {
        let terrain = self.changed_tiles.on(&self.level);
        let enemy = &mut self.enemies[id];
        let contact = terrain.contact(enemy.body.bounds);
        enemy.body.grounded = terrain.holds_up(enemy.body.bounds);
        match (enemy.phase, contact.hazard()) {
            (Phase::Dying(_), _) if contact.has(Tile::Solid) => {
                self.enemies[id].phase = self.vanish(id);
            }
            (_, Some(hazard)) if enemy.is_alive() => self.defeat_enemy(id, hazard),
            (Phase::Asleep | Phase::Walking, _) if !enemy.body.grounded => {
                enemy.phase = Phase::Standing;
            }
            _ if enemy.body.grounded => enemy.body.fall = 0,
            _ => {}
        }
    }

    /// If the host has made the drop from his restart deadly, the level's own tiles come back
    /// there, or he would die for ever.
    pub(super) fn make_restart_safe(&mut self, restart: Position) {
        let landing = self.terrain().map.landing_below(restart);
        if landing.is_some_and(Tile::is_floor) {
            return;
        }
        let level = self.level.clone();
        for (at, tile) in level.map().column_from(restart) {
            if self.tile(at) != Some(tile) {
                self.set_tile(at, tile);
            }
            if tile.is_floor() {
                break;
            }
        }
    }

    fn check_marker(&self, marker: MarkerId) -> Result<(), Error> {
        match self.markers.get(marker.index()) {
            None | Some(MarkerState::Removed) => Err(Error::NoSuchMarker { marker }),
            Some(_) => Ok(()),
        }
    }

    fn remove_marker(&mut self, marker: MarkerId) {
        if self.markers[marker.index()] == MarkerState::Inside {
            self.events.push(Event::MarkerLeft { marker });
        }
        self.markers[marker.index()] = MarkerState::Removed;
        self.events.push(Event::MarkerRemoved { marker });
    }
}
