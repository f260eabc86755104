//! From a drawing to a level file.
//!
//! A property becomes the field of the same name in a TOML text, and the library reads that. So
//! the names, their ranges and their messages are those of `docs/level-format.md`.

use std::collections::HashMap;
use std::path::Path;

use kata_games::platformer::files::{FileError, HostTable, HostValue, LevelFile};
use kata_games::platformer::{Map, Tile};

use crate::class::Class;
use crate::drawing::{Drawing, THE_MAP, Thing};
use crate::report::{Budget, Error, Limit, Omission, Report, tile_name};

const FIELDS_OF_THE_MAP: [&str; 6] = ["id", "title", "story", "keys_needed", "edition", "tuning"];
const FIELDS_OF_TEXT: [&str; 6] = ["id", "title", "story", "text", "name", "enemy"];

/// A line of the level file, with the place in Tiled that it comes from.
struct Line<'a> {
    text: String,
    place: &'a str,
    /// The property, if it was meant for another game, so that a level may well have no use for it.
    foreign: Option<String>,
}

pub fn file(
    drawing: &Drawing,
    path: &Path,
    budget: &Budget,
    report: &mut Report,
) -> Result<LevelFile, Error> {
    let line = |text, place| Line {
        text,
        place,
        foreign: None,
    };
    let rows = rows(drawing, report)?;
    let heading = heading(&drawing.properties, path).chain([format!("map = {}", text(&rows))]);
    let mut lines: Vec<Line<'_>> = heading.map(|text| line(text, THE_MAP)).collect();
    let by_id = drawing
        .things
        .iter()
        .filter_map(|it| Some((it.about.id?, it)))
        .collect();
    for thing @ Thing { place, about, .. } in &drawing.things {
        let Some((name, fields)) = table(thing, &by_id, report)? else {
            report.omit_properties(&about.properties, place);
            continue;
        };
        lines.push(line(format!("[[{name}]]"), place));
        lines.extend(fields.into_iter().map(|(name, value)| Line {
            text: format!("{} = {value}", text(&name)),
            place,
            foreign: Some(name).filter(|it| about.is_foreign && about.properties.contains_key(it)),
        }));
    }
    parse(lines, budget, report)
}

/// Reads the lines, less any foreign property that the library refuses.
fn parse(
    mut lines: Vec<Line<'_>>,
    budget: &Budget,
    report: &mut Report,
) -> Result<LevelFile, Error> {
    loop {
        let whole: String = lines.iter().flat_map(|line| [&line.text, "\n"]).collect();
        let error: FileError = match whole.parse() {
            Ok(file) => return Ok(file),
            Err(error) => error,
        };
        let line = error.location().and_then(|at| lines.get(at.line - 1));
        let Some(name) = line.and_then(|line| line.foreign.clone()) else {
            return Err(Error::at(line.map_or(THE_MAP, |it| it.place), error.kind()));
        };
        budget.spend(Limit::Bytes, whole.len())?;
        let cause = Omission::Field(error.kind().to_string());
        for line in lines.extract_if(.., |line| line.foreign.as_ref() == Some(&name)) {
            report.omit(cause.clone(), || line.place.to_owned());
        }
    }
}

fn rows(drawing: &Drawing, report: &mut Report) -> Result<String, Error> {
    let map = Map::from_tiles(drawing.size[0].into(), &drawing.tiles).map_err(|error| {
        let Some(at) = error.location() else {
            report.is_incomplete = true;
            return Error::at("the layers", error);
        };
        let cause = error.to_string().replace(&format!("{at}: "), "");
        Error::at(tile_name(at.column - 1, at.line - 1), cause)
    })?;
    Ok(map.to_string())
}

/// The map's properties. Those that are not the level's are the host's.
fn heading(properties: &HostTable, path: &Path) -> impl Iterator<Item = String> {
    let file_name = path.file_stem().unwrap_or_default().to_string_lossy();
    let id = properties.get("id").and_then(|id| field("id", id));
    let id = format!("id = {}", id.unwrap_or_else(|| text(&file_name)));
    let others = properties.iter().filter(|(name, _)| *name != "id");
    [id].into_iter().chain(others.filter_map(|(name, value)| {
        let (first, _) = name.split_once('.').unwrap_or((name, ""));
        if FIELDS_OF_THE_MAP.contains(&first) {
            let path: Vec<_> = name.split('.').map(|key| text(key).to_string()).collect();
            Some(format!("{} = {}", path.join("."), field(name, value)?))
        } else {
            Some(format!("host.{} = {value}", text(name)))
        }
    }))
}

/// The name and the fields of the table that describes a thing, if it needs one.
fn table(
    thing: &Thing,
    by_id: &HashMap<i64, &Thing>,
    report: &mut Report,
) -> Result<Option<(&'static str, HostTable)>, Error> {
    let about = &thing.about;
    let mut fields = fields(&about.properties);
    let name = match about.class {
        Class::Tile(Tile::Enemy(_)) => "enemies",
        Class::Tile(Tile::Orb) if fields.contains_key("ability") => "orbs",
        Class::Tile(Tile::Orb) if !about.is_foreign && !fields.is_empty() => "orbs",
        Class::Text => "texts",
        Class::Scene => "scenes",
        Class::Marker => {
            let name = fields.remove_entry("name");
            report.omit_properties(&fields, &thing.place);
            fields = name.into_iter().collect();
            "markers"
        }
        Class::Challenge => return Ok(Some(("challenges", challenge(thing, fields, by_id)?))),
        Class::Tile(_) | Class::Decoration => return Ok(None),
    };
    if !about.name.is_empty() && matches!(name, "enemies" | "scenes" | "markers") {
        fields.insert("name".into(), text(&about.name));
    }
    Ok(Some((name, placed(fields, thing))))
}

fn challenge(
    thing: &Thing,
    mut fields: HostTable,
    by_id: &HashMap<i64, &Thing>,
) -> Result<HostTable, Error> {
    let target = |name: &str, kind: &str| match thing.about.properties.get(name) {
        Some(HostValue::Integer(id)) if by_id.contains_key(id) => Ok(by_id[id]),
        _ => {
            let cause = format!("its property {name:?} must refer to {kind}");
            Err(Error::at(&thing.place, cause))
        }
    };
    let key = target("key", "an object of class key")?;
    fields.insert("key".into(), position(key.block.first));
    if let Some(HostValue::Integer(_)) = thing.about.properties.get("enemy") {
        let enemy = target("enemy", "an enemy")?;
        if enemy.about.name.is_empty() {
            let cause = "a challenge refers to it, so it needs a name";
            return Err(Error::at(&enemy.place, cause));
        }
        fields.insert("enemy".into(), text(&enemy.about.name));
    }
    let usual = text(if fields.contains_key("enemy") {
        "defeat"
    } else {
        "reach"
    });
    let kind = fields.entry("kind".into()).or_insert(usual).as_str();
    let has_zone = kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case("reach"));
    Ok(if has_zone {
        placed(fields, thing)
    } else {
        fields
    })
}

fn placed(mut fields: HostTable, Thing { block, .. }: &Thing) -> HostTable {
    fields.insert("at".into(), position(block.first));
    if block.last != block.first {
        fields.insert("to".into(), position(block.last));
    }
    fields
}

fn fields(properties: &HostTable) -> HostTable {
    let set = |(name, value): (&String, _)| Some((name.clone(), field(name, value)?));
    properties.iter().filter_map(set).collect()
}

/// A new property is an empty string, so that is not set, and `"30"` will do for 30.
fn field(name: &str, value: &HostValue) -> Option<HostValue> {
    let typed = match value {
        HostValue::Text(typed) if typed.is_empty() => return None,
        HostValue::Text(typed) => typed.clone(),
        HostValue::Integer(number) => number.to_string(),
        HostValue::Float(number) => number.to_string(),
        HostValue::Table(members) => return Some(HostValue::Table(fields(members))),
        other => return Some(other.clone()),
    };
    Some(match (typed.trim().parse(), typed.trim().parse()) {
        _ if FIELDS_OF_TEXT.contains(&name) => HostValue::Text(typed),
        (Ok(number), _) => HostValue::Integer(number),
        (_, Ok(flag)) => HostValue::Boolean(flag),
        _ => value.clone(),
    })
}

fn text(words: &str) -> HostValue {
    HostValue::Text(words.to_owned())
}

fn position(at: [i32; 2]) -> HostValue {
    HostValue::List(at.map(|number| HostValue::Integer(number.into())).into())
}
