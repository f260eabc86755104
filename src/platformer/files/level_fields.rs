//! The fields of a level file, and the level that they describe.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::LazyLock;

use serde::de::{DeserializeSeed, Error as _, IgnoredAny, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::document::{Document, converted, one_of, pair};
use super::error::{FileError, FileErrorKind, location};
use super::level::unmarked;
use crate::grid::Location;
use crate::platformer::{
    Ability, Challenge, EnemyKind, EnemyTuning, Entry, EntryError, Level, LevelBuilder, LevelError,
    Magic, Map, Position, Power, Scene, Text, Tile, Tuning, Zone,
};

/// The fields of [`LevelFields`] that a designer may have typed below `[host]` by mistake.
pub(super) const NAMES: &[&str] = &[
    "format_version",
    "id",
    "title",
    "story",
    "map",
    "keys_needed",
    "texts",
    "orbs",
    "enemies",
    "challenges",
    "scenes",
    "markers",
    "tuning",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelFields {
    #[serde(rename = "format_version")]
    _version: Option<NonZeroU32>,
    #[serde(rename = "edition", default, deserialize_with = "edition")]
    _edition: (),
    id: Spanned<String>,
    title: Option<Spanned<String>>,
    story: Option<Spanned<String>>,
    map: Spanned<String>,
    keys_needed: Option<Spanned<u16>>,
    #[serde(default)]
    texts: Vec<Spanned<SignFields>>,
    #[serde(default)]
    orbs: Vec<Spanned<OrbFields>>,
    #[serde(default)]
    enemies: Vec<Spanned<EnemyFields>>,
    #[serde(default)]
    challenges: Vec<Spanned<ChallengeFields>>,
    #[serde(default)]
    scenes: Vec<Spanned<SceneFields>>,
    #[serde(default)]
    markers: Vec<Spanned<MarkerFields>>,
    #[serde(default, deserialize_with = "tuning")]
    tuning: Settings,
    /// It has no fixed fields, and is taken from the tree before these are.
    #[serde(rename = "host")]
    _host: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct SignFields {
    at: At,
    to: Option<At>,
    text: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct OrbFields {
    at: Spanned<At>,
    #[serde(deserialize_with = "ability")]
    ability: Ability,
    ticks: Option<Spanned<u16>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct EnemyFields(#[serde(deserialize_with = "enemy")] Settings);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct ChallengeFields {
    key: Spanned<At>,
    #[serde(deserialize_with = "challenge_kind")]
    kind: ChallengeKind,
    at: Option<Spanned<At>>,
    to: Option<Spanned<At>>,
    enemy: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct SceneFields {
    name: Option<Spanned<String>>,
    at: Option<At>,
    to: Option<At>,
    ticks: Option<Spanned<u16>>,
    text: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct MarkerFields {
    name: Spanned<String>,
    at: At,
    to: Option<At>,
}

#[derive(Clone, Copy, Deserialize)]
struct At(#[serde(deserialize_with = "position")] Position);

impl At {
    fn zone(self, to: Option<Self>) -> Zone {
        Zone::new(self.0, to.unwrap_or(self).0)
    }
}

fn position<'de, D: Deserializer<'de>>(value: D) -> Result<Position, D::Error> {
    pair(value, "[x, y]").map(|[x, y]| Position::new(x, y))
}

/// Stored files may name one, and it means nothing.
fn edition<'de, D: Deserializer<'de>>(value: D) -> Result<(), D::Error> {
    converted(value, "1 or 2", |number: u8| {
        matches!(number, 1 | 2).then_some(())
    })
}

fn ability<'de, D: Deserializer<'de>>(value: D) -> Result<Ability, D::Error> {
    one_of(value, Ability::ALL)
}

fn challenge_kind<'de, D: Deserializer<'de>>(value: D) -> Result<ChallengeKind, D::Error> {
    use ChallengeKind::{Defeat, DefeatAll, Reach};
    one_of(value, &[Reach, Defeat, DefeatAll])
}

#[derive(Clone, Copy)]
enum ChallengeKind {
    Reach,
    Defeat,
    DefeatAll,
}

impl fmt::Display for ChallengeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reach => "reach",
            Self::Defeat => "defeat",
            Self::DefeatAll => "defeat_all",
        })
    }
}

impl LevelFields {
    /// `cu12_main`: the level that a data file describes.
    pub(super) fn level(&self, document: &Document<'_>) -> Result<Level, FileError> {
        let id = document.prose(&self.id);
        if id.trim().is_empty() {
            return Err(document.error(self.id.span(), FileErrorKind::BlankId));
        }
        let built = self.builder(document)?.with_id(id).build();
        built.map_err(|error| match error {
            LevelError::Entry { entry, cause } => {
                document.error(self.span_of(entry, &cause).unwrap_or_default(), cause)
            }
            other @ LevelError::Map(_) => other.into(),
        })
    }

    fn builder(&self, document: &Document<'_>) -> Result<LevelBuilder, FileError> {
        let (map, tuning) = (map(document, &self.map)?, self.tuning.tuning());
        let mut level = Level::builder(map.clone()).with_tuning(tuning);
        if let Some(title) = &self.title {
            level = level.with_title(document.prose(title));
        }
        if let Some(story) = &self.story {
            level = level.with_story(text(document, story)?);
        }
        if let Some(keys) = &self.keys_needed {
            level = level.with_keys_needed(*keys.get_ref());
        }
        for sign in self.texts.iter().map(Spanned::get_ref) {
            level = level.with_sign(sign.at.zone(sign.to), text(document, &sign.text)?);
        }
        for orb in self.orbs.iter().map(Spanned::get_ref) {
            let power = Power::new(orb.ability);
            let ticks = value(orb.ticks.as_ref()).unwrap_or(power.ticks());
            level = level.with_orb(orb.at.get_ref().0, power.with_ticks(ticks));
        }
        for table in &self.enemies {
            let EnemyFields(enemy) = table.get_ref();
            let At(at) = required(document, table, "at", value(enemy.at.as_ref()))?;
            let kind = match map.tile(at) {
                Some(Tile::Enemy(kind)) => kind,
                // Any kind will do: the builder is going to say what is wrong with the position.
                _ => EnemyKind::Archer,
            };
            level = level.with_enemy_tuning(at, enemy.enemy_tuning(tuning.enemy(kind)));
            if let Some(name) = &enemy.name {
                level = level.with_enemy_name(at, document.prose(name));
            }
        }
        for table in &self.challenges {
            let At(key) = *table.get_ref().key.get_ref();
            level = level.with_challenge(key, challenge(document, table)?);
        }
        for table in &self.scenes {
            level = level.with_scene(scene(document, table)?);
        }
        for marker in self.markers.iter().map(Spanned::get_ref) {
            level = level.with_marker(document.prose(&marker.name), marker.at.zone(marker.to));
        }
        Ok(level)
    }

    /// What the builder refused: the field if the cause names one, or else its table.
    fn span_of(&self, entry: Entry, cause: &EntryError) -> Option<Range<usize>> {
        use EntryError::{OutOfRange, OutsideMap, Repeated, TooMany, UnknownEnemy, WrongTile};

        let setting = |settings: &Settings| match cause {
            OutOfRange { setting, .. } => span(settings.numbers.get(setting)),
            _ => span(settings.at.as_ref()),
        };
        let (table, field) = match entry {
            Entry::KeysNeeded => return span(self.keys_needed.as_ref()),
            Entry::Tuning => return setting(&self.tuning),
            Entry::KindTuning(kind) => return setting(self.tuning.kinds.get(&kind)?),
            Entry::Sign(index) => return span(self.texts.get(index)),
            Entry::Orb(index) => point(self.orbs.get(index)?, |orb| match cause {
                OutOfRange { .. } => span(orb.ticks.as_ref()),
                _ => Some(orb.at.span()),
            }),
            Entry::EnemyName(index) => {
                let mut named = self
                    .enemies
                    .iter()
                    .filter(|each| each.get_ref().0.name.is_some());
                point(named.nth(index)?, |EnemyFields(enemy)| match cause {
                    WrongTile { .. } | Repeated { .. } => span(enemy.at.as_ref()),
                    _ => span(enemy.name.as_ref()),
                })
            }
            Entry::EnemyTuning(index) => point(self.enemies.get(index)?, |enemy| setting(&enemy.0)),
            Entry::Challenge(index) => {
                point(self.challenges.get(index)?, |challenge| match cause {
                    UnknownEnemy { .. } => span(challenge.enemy.as_ref()),
                    WrongTile { .. } | Repeated { .. } => Some(challenge.key.span()),
                    _ => None,
                })
            }
            Entry::Scene(index) => point(self.scenes.get(index)?, |scene| match cause {
                OutOfRange { .. } => span(scene.ticks.as_ref()),
                _ => span(scene.name.as_ref()),
            }),
            Entry::Marker(index) => {
                point(self.markers.get(index)?, |marker| Some(marker.name.span()))
            }
        };
        match cause {
            OutsideMap { .. } | TooMany => Some(table),
            _ => field.or(Some(table)),
        }
    }
}

/// The span of a table, and that of the field which `pick` chooses in it.
fn point<T>(
    table: &Spanned<T>,
    pick: impl FnOnce(&T) -> Option<Range<usize>>,
) -> (Range<usize>, Option<Range<usize>>) {
    (table.span(), pick(table.get_ref()))
}

fn span<T>(field: Option<&Spanned<T>>) -> Option<Range<usize>> {
    field.map(Spanned::span)
}

fn value<T: Copy>(field: Option<&Spanned<T>>) -> Option<T> {
    field.map(|field| *field.get_ref())
}

/// A field that the table's other fields call for.
fn required<T, U>(
    document: &Document<'_>,
    table: &Spanned<T>,
    name: &str,
    field: Option<U>,
) -> Result<U, FileError> {
    field.ok_or_else(|| document.error(table.span(), FileErrorKind::MissingField(name.to_owned())))
}

/// The rows are read as far down and as far right as they stand in the file, so that a mistake in
/// them has the line and column that an editor shows. Rows typed with escapes stand nowhere.
fn map(document: &Document<'_>, rows: &Spanned<String>) -> Result<Map, FileError> {
    let inside = document.typed(rows.span()).find(rows.get_ref());
    let start = inside.map(|inside| location(document.text(), rows.span().start + inside));
    let margin = start.map_or(String::new(), |Location { line, column }| {
        "\n".repeat(line - 1) + &" ".repeat(column - 1)
    });
    let map = (margin + rows.get_ref()).parse::<Map>();
    map.map_err(|cause| match start.and(cause.location()) {
        Some(at) => FileError::from(FileErrorKind::from(cause)).with_location(at),
        None => document.error(rows.span(), cause),
    })
}

fn text(document: &Document<'_>, marked: &Spanned<String>) -> Result<Text, FileError> {
    unmarked(&document.prose(marked))
        .ok_or_else(|| document.error(marked.span(), FileErrorKind::Markup))
}

fn challenge(
    document: &Document<'_>,
    table: &Spanned<ChallengeFields>,
) -> Result<Challenge, FileError> {
    let fields = table.get_ref();
    let (at, to, enemy) = (
        fields.at.as_ref(),
        fields.to.as_ref(),
        fields.enemy.as_ref(),
    );
    let known: &[&str] = match fields.kind {
        ChallengeKind::Reach => &["key", "kind", "at", "to"],
        ChallengeKind::Defeat => &["key", "kind", "enemy"],
        ChallengeKind::DefeatAll => &["key", "kind"],
    };
    for (name, typed) in [("at", span(at)), ("to", span(to)), ("enemy", span(enemy))] {
        if let Some(stray) = typed.filter(|_| !known.contains(&name)) {
            return Err(document.unknown_field(stray, name, known.iter().copied()));
        }
    }
    Ok(match fields.kind {
        ChallengeKind::Reach => {
            Challenge::Reach(required(document, table, "at", value(at))?.zone(value(to)))
        }
        ChallengeKind::Defeat => {
            Challenge::Defeat(document.prose(required(document, table, "enemy", enemy)?))
        }
        ChallengeKind::DefeatAll => Challenge::DefeatAll,
    })
}

fn scene(document: &Document<'_>, table: &Spanned<SceneFields>) -> Result<Scene, FileError> {
    let fields = table.get_ref();
    let mut scene = Scene::new(text(document, &fields.text)?);
    if let Some(name) = &fields.name {
        scene = scene.with_name(document.prose(name));
    }
    if let Some(ticks) = &fields.ticks {
        scene = scene.with_ticks(*ticks.get_ref());
    }
    if fields.at.or(fields.to).is_some() {
        scene = scene.with_zone(required(document, table, "at", fields.at)?.zone(fields.to));
    }
    Ok(scene)
}

/// A table of settings: `[tuning]`, `[tuning.giant]` or one of `[[enemies]]`. It is not derived, so
/// that each setting is named only where its tuning is declared.
#[derive(Default)]
struct Settings {
    numbers: BTreeMap<&'static str, Spanned<u16>>,
    kinds: HashMap<EnemyKind, Settings>,
    powerful: Option<bool>,
    at: Option<Spanned<At>>,
    name: Option<Spanned<String>>,
}

impl Settings {
    fn tuning(&self) -> Tuning {
        let mut tuning = Tuning::default();
        for (name, number) in &self.numbers {
            tuning = tuning
                .with_setting(name, *number.get_ref())
                .unwrap_or(tuning);
        }
        for &kind in EnemyKind::ALL {
            if let Some(settings) = self.kinds.get(&kind) {
                tuning = tuning.with_enemy(kind, settings.enemy_tuning(tuning.enemy(kind)));
            }
        }
        tuning
    }

    fn enemy_tuning(&self, usual: EnemyTuning) -> EnemyTuning {
        let mut tuning = usual.with_powerful(self.powerful.unwrap_or(usual.is_powerful()));
        for (&name, number) in &self.numbers {
            tuning = match (name, *number.get_ref()) {
                ("paralysis_ticks", 0) => tuning.with_magic(None),
                ("paralysis_ticks", ticks) => tuning.with_magic(Some(Magic::Paralysis { ticks })),
                (name, number) => tuning.with_setting(name, number).unwrap_or(tuning),
            };
        }
        tuning
    }
}

type Names = LazyLock<Vec<&'static str>>;

static OF_THE_LEVEL: Names =
    Names::new(|| [Tuning::SETTINGS, &["giant", "warlock", "archer"]].concat());
static OF_A_KIND: Names =
    Names::new(|| [EnemyTuning::SETTINGS, &["powerful", "paralysis_ticks"]].concat());
static OF_AN_ENEMY: Names = Names::new(|| [&["at", "name"], OF_A_KIND.as_slice()].concat());

fn tuning<'de, D: Deserializer<'de>>(table: D) -> Result<Settings, D::Error> {
    SettingsNamed(&OF_THE_LEVEL).deserialize(table)
}

fn enemy<'de, D: Deserializer<'de>>(table: D) -> Result<Settings, D::Error> {
    SettingsNamed(&OF_AN_ENEMY).deserialize(table)
}

fn kind_named(name: &str) -> Option<EnemyKind> {
    let mut kinds = EnemyKind::ALL.iter().copied();
    kinds.find(|kind| kind.to_string().eq_ignore_ascii_case(name))
}

/// Reads a table that may have the settings of those names.
struct SettingsNamed(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for SettingsNamed {
    type Value = Settings;

    fn deserialize<D: Deserializer<'de>>(self, table: D) -> Result<Settings, D::Error> {
        table.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for SettingsNamed {
    type Value = Settings;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Settings, A::Error> {
        let mut settings = Settings::default();
        while let Some(name) = table.next_key_seed(NextName(self.0, &settings))? {
            match (name, kind_named(name)) {
                (_, Some(kind)) => {
                    let of_the_kind = table.next_value_seed(Self(&OF_A_KIND))?;
                    settings.kinds.insert(kind, of_the_kind);
                }
                ("at", _) => settings.at = table.next_value()?,
                ("name", _) => settings.name = table.next_value()?,
                ("powerful", _) => settings.powerful = table.next_value()?,
                _ => _ = settings.numbers.insert(name, table.next_value()?),
            }
        }
        Ok(settings)
    }
}

/// Reads a key that is one of those names. That of a kind of enemy may be in any letter case, so
/// TOML does not notice if it is among the settings already.
struct NextName<'a>(&'static [&'static str], &'a Settings);

impl<'de> DeserializeSeed<'de> for NextName<'_> {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, key: D) -> Result<&'static str, D::Error> {
        let Self(names, so_far) = self;
        let typed = String::deserialize(key)?;
        let meant = match kind_named(&typed) {
            Some(kind) if so_far.kinds.contains_key(&kind) => {
                let expected = "given once for each kind";
                return Err(D::Error::invalid_value(Unexpected::Map, &expected));
            }
            Some(kind) => &kind.to_string(),
            None => &typed,
        };
        let name = names.iter().copied().find(|name| name == meant);
        name.ok_or_else(|| D::Error::unknown_field(&typed, names))
    }
}
