//! From the fields of a level file to a level.

use super::{LevelFile, host_table, markup, misplaced, tuning};
use crate::grid::Location;
use crate::platformer::files::error::{FileError, FileErrorKind};
use crate::platformer::files::fields::{Table, Value};
use crate::platformer::{
    Ability, Challenge, EnemyKind, Entry, EntryError, Level, LevelBuilder, LevelError, Map,
    Position, Power, Scene, Text, Tile, Tuning, Zone,
};

const FIELDS: &[&str] = &[
    "format_version",
    "edition",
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
    "tuning",
    "host",
];

/// `cu12_main`: the level that a data file describes.
pub(super) fn level_file(root: Table<'_>) -> Result<LevelFile, FileError> {
    let id = required(root.only(FIELDS)?, "id")?;
    let name = id.prose()?;
    let builder = builder(root)?.with_id(name);
    let level = builder.build().map_err(|error| explain(root, error))?;
    let file = LevelFile::new(&level).map_err(|error| id.error(error.kind().clone()))?;
    let mut file = root.set(file, "host", host_table::read, LevelFile::with_host)?;
    let warnings = FIELDS
        .iter()
        .filter_map(|field| misplaced::warning(root, field));
    file.warnings.extend(warnings);
    file.warnings.sort_by_key(FileError::location);
    Ok(file)
}

fn required<'a>(root: Table<'a>, field: &'static str) -> Result<Value<'a>, FileError> {
    root.required(field)
        .map_err(|missing| misplaced::warning(root, field).unwrap_or(missing))
}

fn builder(root: Table<'_>) -> Result<LevelBuilder, FileError> {
    let map = map(required(root, "map")?)?;
    let tuning = root.optional("tuning", |value| tuning::read(value.table()?))?;
    let tuning = tuning.unwrap_or_default();
    let mut level = Level::builder(map.clone()).with_tuning(tuning);
    root.optional("edition", edition)?;
    level = root.set(level, "title", Value::prose, LevelBuilder::with_title)?;
    level = root.set(level, "story", text, LevelBuilder::with_story)?;
    level = root.set(
        level,
        "keys_needed",
        Value::number,
        LevelBuilder::with_keys_needed,
    )?;
    level = root
        .tables("texts")?
        .into_iter()
        .try_fold(level, add_sign)?;
    level = root.tables("orbs")?.into_iter().try_fold(level, add_orb)?;
    for enemy in root.tables("enemies")? {
        level = add_enemy(level, enemy, &map, &tuning)?;
    }
    level = root
        .tables("challenges")?
        .into_iter()
        .try_fold(level, add_challenge)?;
    root.tables("scenes")?
        .into_iter()
        .try_fold(level, add_scene)
}

/// The rows are read as far down and as far right as they stand in the file, so that a mistake in
/// them has the line and column that an editor shows.
fn map(value: Value<'_>) -> Result<Map, FileError> {
    let start = value.start_of_string();
    let margin = start.map_or(String::new(), |Location { line, column }| {
        "\n".repeat(line - 1) + &" ".repeat(column - 1)
    });
    (margin + value.string()?)
        .parse::<Map>()
        .map_err(|cause| match start.and(cause.location()) {
            Some(at) => value.error(cause).at(at),
            None => value.error(cause),
        })
}

/// Files of an earlier release chose between two sets of rules. It means nothing now.
fn edition(value: Value<'_>) -> Result<(), FileError> {
    match value.number() {
        Ok(1_u16 | 2) => Ok(()),
        _ => Err(value.expected("1 or 2")),
    }
}

fn add_sign(level: LevelBuilder, sign: Table<'_>) -> Result<LevelBuilder, FileError> {
    let sign = sign.only(&["at", "to", "text"])?;
    Ok(level.with_sign(zone(sign)?, text(sign.required("text")?)?))
}

fn add_orb(level: LevelBuilder, orb: Table<'_>) -> Result<LevelBuilder, FileError> {
    let orb = orb.only(&["at", "ability", "ticks"])?;
    let power = Power::new(orb.required("ability")?.kind(Ability::ALL)?);
    let power = orb.set(power, "ticks", Value::number, Power::with_ticks)?;
    Ok(level.with_orb(position(orb.required("at")?)?, power))
}

fn add_enemy(
    level: LevelBuilder,
    enemy: Table<'_>,
    map: &Map,
    tuning: &Tuning,
) -> Result<LevelBuilder, FileError> {
    let at = enemy.optional("at", position)?;
    let kind = match at.and_then(|at| map.tile(at)) {
        Some(Tile::Enemy(kind)) => kind,
        // Any kind will do: the builder is going to say what is wrong with the position.
        _ => EnemyKind::Archer,
    };
    let own = tuning::read_enemy(enemy, tuning.enemy(kind), &["at", "name"])?;
    let at = position(enemy.required("at")?)?;
    let level = level.with_enemy_tuning(at, own);
    enemy.set(level, "name", Value::prose, |level, name| {
        level.with_enemy_name(at, name)
    })
}

fn add_challenge(level: LevelBuilder, table: Table<'_>) -> Result<LevelBuilder, FileError> {
    let table = table.only(&["key", "kind", "at", "to", "enemy"])?;
    let challenge = match table
        .required("kind")?
        .kind(&["reach", "defeat", "defeat_all"])?
    {
        "reach" => Challenge::Reach(zone(table.only(&["key", "kind", "at", "to"])?)?),
        "defeat" => {
            let enemy = table.only(&["key", "kind", "enemy"])?.required("enemy")?;
            Challenge::Defeat(enemy.prose()?)
        }
        _ => table.only(&["key", "kind"]).map(|_| Challenge::DefeatAll)?,
    };
    Ok(level.with_challenge(position(table.required("key")?)?, challenge))
}

fn add_scene(level: LevelBuilder, table: Table<'_>) -> Result<LevelBuilder, FileError> {
    let table = table.only(&["name", "at", "to", "ticks", "text"])?;
    let mut scene = Scene::new(text(table.required("text")?)?);
    scene = table.set(scene, "name", Value::prose, Scene::with_name)?;
    scene = table.set(scene, "ticks", Value::number, Scene::with_ticks)?;
    if table.get("at").or(table.get("to")).is_some() {
        scene = scene.with_zone(zone(table)?);
    }
    Ok(level.with_scene(scene))
}

fn text(value: Value<'_>) -> Result<Text, FileError> {
    markup::read(&value.prose()?).ok_or_else(|| value.error(FileErrorKind::Markup))
}

fn position(value: Value<'_>) -> Result<Position, FileError> {
    value.pair("[x, y]").map(|(x, y)| Position::new(x, y))
}

fn zone(table: Table<'_>) -> Result<Zone, FileError> {
    let corner = position(table.required("at")?)?;
    Ok(Zone::new(
        corner,
        table.optional("to", position)?.unwrap_or(corner),
    ))
}

/// Points at what the builder refused: at the field if the cause names one, or else at its table.
fn explain(root: Table<'_>, error: LevelError) -> FileError {
    let LevelError::Entry { entry, cause } = error else {
        return error.into();
    };
    let table = table_of(root, entry).unwrap_or(root);
    let field = match cause {
        EntryError::OutOfRange { setting, .. } => table.get(setting),
        EntryError::BlankName | EntryError::NameTaken { .. } => table.get("name"),
        EntryError::UnknownEnemy { .. } => table.get("enemy"),
        EntryError::TooFewKeys { .. } => table.get("keys_needed"),
        EntryError::WrongTile { .. } | EntryError::Repeated { .. } => {
            table.get("key").or(table.get("at"))
        }
        _ => None,
    };
    match field {
        Some(value) => value.error(cause),
        None => table.error(cause),
    }
}

fn table_of<'a>(root: Table<'a>, entry: Entry) -> Option<Table<'a>> {
    let inner = |table: Table<'a>, name: &str| table.get(name)?.table().ok();
    let each = |name| root.tables(name).into_iter().flatten();
    match entry {
        Entry::KeysNeeded => Some(root),
        Entry::Tuning => inner(root, "tuning"),
        Entry::KindTuning(kind) => {
            inner(root, "tuning").and_then(|table| inner(table, &tuning::field_of(table, kind)))
        }
        Entry::Orb(index) => each("orbs").nth(index),
        Entry::EnemyName(index) => each("enemies")
            .filter(|enemy| enemy.get("name").is_some())
            .nth(index),
        Entry::EnemyTuning(index) => each("enemies").nth(index),
        Entry::Challenge(index) => each("challenges").nth(index),
        Entry::Scene(index) => each("scenes").nth(index),
        Entry::Sign(index) => each("texts").nth(index),
        Entry::Marker(index) => each("markers").nth(index),
    }
}
