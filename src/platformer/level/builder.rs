//! Authoring a level in code.

use std::str::FromStr;

use super::Level;
use super::draft::{Contents, Draft};
use super::entities::{Challenge, Power, Zone};
use super::error::LevelError;
use super::map::Map;
use super::story::{Scene, Sign, Text};
use super::tuning::{EnemyTuning, Tuning};
use crate::position::Position;
use crate::transient::Transient;

/// A map and all that its notation cannot say. Nothing is checked before
/// [`build`](Self::build), and the order of the calls matters only among scenes, signs or markers.
///
/// ```
/// use kata_games::platformer::{Ability, Challenge, EnemyKind, EnemyTuning, Level, Position, Power};
///
/// let map = "
///     @.o..G.k.D
///     =========#
/// ".parse()?;
/// let (orb, giant, key) = (Position::new(2, 0), Position::new(5, 0), Position::new(7, 0));
/// let level = Level::builder(map)
///     .with_id("bridge")
///     .with_orb(orb, Power::new(Ability::Attack))
///     .with_enemy_name(giant, "Keeper")
///     .with_enemy_tuning(giant, EnemyTuning::of(EnemyKind::Giant).with_health(30))
///     .with_challenge(key, Challenge::Defeat("Keeper".into()))
///     .build()?;
/// assert_eq!(level.enemies()[0].tuning().health(), 30);
/// # Ok::<(), kata_games::platformer::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct LevelBuilder {
    draft: Draft,
    repeats: Transient<Repeats>,
}

/// What a second entry for one position is.
#[derive(Clone, Copy, Debug)]
enum Repeats {
    /// In a new level, a slip that `build` reports.
    AreMistakes,
    /// In a variant of a level, a change of mind.
    Replace,
}

impl Repeats {
    fn add<T>(self, entries: &mut Vec<(Position, T)>, at: Position, description: T) {
        if let Self::Replace = self {
            entries.retain(|&(described, _)| described != at);
        }
        entries.push((at, description));
    }
}

impl Level {
    /// Starts authoring a level on a map.
    pub fn builder(map: Map) -> LevelBuilder {
        LevelBuilder {
            draft: Draft::on(map),
            repeats: Transient(Repeats::AreMistakes),
        }
    }

    /// Starts authoring a variant of this level, such as one with another tuning. What is then said
    /// of an orb, an enemy or a key replaces what was said of it before.
    pub fn to_builder(&self) -> LevelBuilder {
        LevelBuilder {
            draft: self.draft().clone(),
            repeats: Transient(Repeats::Replace),
        }
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(map: &str) -> Result<Self, LevelError> {
        Self::builder(map.parse()?).build()
    }
}

impl LevelBuilder {
    /// Sets the stable name by which progress knows the level.
    pub fn with_id(mut self, id: impl Into<String>) -> Self {
        self.draft.id = id.into();
        self
    }

    /// Sets the name that the player sees.
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.draft.title = title.into();
        self
    }

    /// Sets what this place is in the game's story (`r19`).
    pub fn with_story(mut self, story: impl Into<Text>) -> Self {
        self.draft.story = story.into();
        self
    }

    /// Replaces the default tuning.
    pub fn with_tuning(mut self, tuning: Tuning) -> Self {
        self.draft.tuning = tuning;
        self
    }

    /// Lets the door open with this many keys, and not only with all of them.
    pub fn with_keys_needed(mut self, keys: u16) -> Self {
        self.draft.keys_needed = Some(keys);
        self
    }

    /// Gives the orb at a position another power than ten seconds of speed.
    pub fn with_orb(mut self, orb: Position, power: Power) -> Self {
        self.repeats.add(&mut self.draft.orbs, orb, power);
        self
    }

    /// Names the enemy at a position, for a challenge or for the host to show.
    pub fn with_enemy_name(mut self, enemy: Position, name: impl Into<String>) -> Self {
        self.repeats
            .add(&mut self.draft.enemy_names, enemy, name.into());
        self
    }

    /// Gives the enemy at a position its own numbers and magic, in place of those of its kind.
    pub fn with_enemy_tuning(mut self, enemy: Position, tuning: EnemyTuning) -> Self {
        self.repeats
            .add(&mut self.draft.enemy_tunings, enemy, tuning);
        self
    }

    /// Hides the key at a position until a challenge is met.
    pub fn with_challenge(mut self, key: Position, challenge: Challenge) -> Self {
        self.repeats.add(&mut self.draft.challenges, key, challenge);
        self
    }

    /// Adds a scene.
    pub fn with_scene(mut self, scene: Scene) -> Self {
        self.draft.scenes.push(scene);
        self
    }

    /// Shows a text while the player is in a zone. Where signs overlap, the first one added shows.
    pub fn with_sign(mut self, zone: impl Into<Zone>, text: impl Into<Text>) -> Self {
        self.draft.signs.push(Sign {
            zone: zone.into(),
            text: text.into(),
        });
        self
    }

    /// Adds a [`Marker`](super::Marker). Many may share a name.
    pub fn with_marker(mut self, name: impl Into<String>, zone: impl Into<Zone>) -> Self {
        self.draft.markers.push((name.into(), zone.into()));
        self
    }

    /// Checks everything, and makes the level.
    ///
    /// # Errors
    /// [`LevelError::Entry`], with the first entry that does not fit the map or the others.
    pub fn build(self) -> Result<Level, LevelError> {
        Ok(Level::new(Contents::of(self.draft)?.without_defaults()))
    }
}
