//! From a drawing to a level file.
//!
//! A property becomes the field of the same name in a TOML text, and the library reads that. So
//! the names, their ranges and their messages are those of `docs/level-format.md`.

use kata_games::platformer::files::{HostTable, HostValue, LevelFile};
use kata_games::platformer::{self, Position, Tile};
use tiled::{Map, PropertyValue};

use crate::class::Class;
use crate::drawing::{Drawing, Thing};
use crate::error::{Error, Omissions, tile_name};

const THE_MAP: &str = "the map's properties";
const FIELDS_OF_THE_MAP: [&str; 6] = ["id", "title", "story", "keys_needed", "edition", "tuning"];
const FIELDS_OF_TEXT: [&str; 6] = ["id", "title", "story", "text", "name", "enemy"];

pub fn file(map: &Map, drawing: &Drawing, omissions: &mut Omissions) -> Result<LevelFile, Error> {
    // Each line of the text, after the place in Tiled that it comes from.
    let mut lines: Vec<(&str, String)> = heading(map).map(|line| (THE_MAP, line)).collect();
    lines.push((THE_MAP, format!("map = {}", text(&rows(drawing)?))));
    for thing in &drawing.things {
        match table(thing, drawing)? {
            Some((name, fields)) => {
                lines.push((&thing.place, format!("[[{name}]]")));
                let line = |(name, value): (String, _)| format!("{} = {value}", text(&name));
                lines.extend(fields.into_iter().map(|field| (&*thing.place, line(field))));
            }
            None => omissions.add_properties(&thing.properties, &thing.place),
        }
    }
    let whole: Vec<&str> = lines.iter().map(|(_, line)| line.as_str()).collect();
    whole
        .join("\n")
        .parse()
        .map_err(|error: platformer::files::FileError| {
            let line = error.location().and_then(|at| lines.get(at.line - 1));
            Error::at(line.map_or(THE_MAP, |(place, _)| place), error.kind())
        })
}

fn rows(drawing: &Drawing) -> Result<String, Error> {
    let map = platformer::Map::from_tiles(drawing.width, &drawing.tiles).map_err(|error| {
        let Some(at) = error.location() else {
            return Error::at("the layers", error);
        };
        let [x, y] = [at.column, at.line].map(|from_one| u16::try_from(from_one - 1).unwrap_or(0));
        let cause = error.to_string().replace(&format!("{at}: "), "");
        Error::at(&tile_name(Position::new(x, y)), cause)
    })?;
    Ok(map.to_string())
}

/// The map's properties. Those that are not the level's are the host's.
fn heading(map: &Map) -> impl Iterator<Item = String> {
    let file_name = map.source.file_stem().unwrap_or_default().to_string_lossy();
    let id = (!map.properties.contains_key("id")).then(|| format!("id = {}", text(&file_name)));
    let mut properties: Vec<_> = map.properties.iter().collect();
    properties.sort_by_key(|(name, _)| *name);
    let lines = properties.into_iter().map(|(name, value)| {
        let (first, _) = name.split_once('.').unwrap_or((name, ""));
        if FIELDS_OF_THE_MAP.contains(&first) {
            let path: Vec<_> = name.split('.').map(|key| text(key).to_string()).collect();
            format!("{} = {}", path.join("."), field(name, value))
        } else {
            format!("host.{} = {}", text(name), toml(value))
        }
    });
    id.into_iter().chain(lines)
}

/// The name and the fields of the table that describes a thing, if it needs one.
fn table(thing: &Thing, drawing: &Drawing) -> Result<Option<(&'static str, HostTable)>, Error> {
    let properties = thing.properties.iter();
    let mut fields: HostTable = properties
        .map(|(name, value)| (name.clone(), field(name, value)))
        .collect();
    let name = match thing.class {
        Class::Tile(Tile::Enemy(_)) => "enemies",
        Class::Tile(Tile::Orb) if !thing.properties.is_empty() => "orbs",
        Class::Text => "texts",
        Class::Scene => "scenes",
        Class::Challenge => return Ok(Some(("challenges", challenge(thing, fields, drawing)?))),
        Class::Tile(_) | Class::Decoration => return Ok(None),
    };
    if !thing.name.is_empty() && matches!(name, "enemies" | "scenes") {
        fields.insert("name".into(), text(&thing.name));
    }
    Ok(Some((name, placed(fields, thing))))
}

fn challenge(thing: &Thing, mut fields: HostTable, drawing: &Drawing) -> Result<HostTable, Error> {
    let target = |name| match thing.properties.get(name) {
        Some(&PropertyValue::ObjectValue(id)) => {
            drawing.things.iter().find(|other| other.id == Some(id))
        }
        _ => None,
    };
    let no_key = || {
        Error::at(
            &thing.place,
            r#"its property "key" must refer to an object of class key"#,
        )
    };
    fields.insert(
        "key".into(),
        position(target("key").ok_or_else(no_key)?.zone.top_left()),
    );
    if let Some(enemy) = target("enemy") {
        if enemy.name.is_empty() {
            return Err(Error::at(
                &enemy.place,
                "a challenge refers to it, so it needs a name",
            ));
        }
        fields.insert("enemy".into(), text(&enemy.name));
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

fn placed(mut fields: HostTable, thing: &Thing) -> HostTable {
    fields.insert("at".into(), position(thing.zone.top_left()));
    if thing.zone.bottom_right() != thing.zone.top_left() {
        fields.insert("to".into(), position(thing.zone.bottom_right()));
    }
    fields
}

/// A new property is a string unless the designer says otherwise, so `"30"` will do for 30.
fn field(name: &str, value: &PropertyValue) -> HostValue {
    let typed = match toml(value) {
        HostValue::Text(typed) => typed,
        HostValue::Integer(number) => number.to_string(),
        HostValue::Float(number) => number.to_string(),
        other => return other,
    };
    match (typed.trim().parse(), typed.trim().parse()) {
        _ if FIELDS_OF_TEXT.contains(&name) => HostValue::Text(typed),
        (Ok(number), _) => HostValue::Integer(number),
        (_, Ok(flag)) => HostValue::Boolean(flag),
        _ => toml(value),
    }
}

fn toml(value: &PropertyValue) -> HostValue {
    match value {
        PropertyValue::StringValue(words) | PropertyValue::FileValue(words) => text(words),
        &PropertyValue::BoolValue(flag) => HostValue::Boolean(flag),
        &PropertyValue::IntValue(number) => HostValue::Integer(number.into()),
        &PropertyValue::ObjectValue(id) => HostValue::Integer(id.into()),
        // Through its digits, so that 0.1 stays 0.1.
        PropertyValue::FloatValue(number) => {
            HostValue::Float(number.to_string().parse().unwrap_or(f64::NAN))
        }
        PropertyValue::ColorValue(tiled::Color {
            alpha,
            red,
            green,
            blue,
        }) => text(&format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")),
        PropertyValue::ListValue(items) => HostValue::List(items.iter().map(toml).collect()),
        PropertyValue::ClassValue { properties, .. } => HostValue::Table(
            properties
                .iter()
                .map(|(name, value)| (name.clone(), toml(value)))
                .collect(),
        ),
    }
}

fn text(words: &str) -> HostValue {
    HostValue::Text(words.to_owned())
}

fn position(Position { x, y }: Position) -> HostValue {
    HostValue::List(
        [x, y]
            .map(|number| HostValue::Integer(number.into()))
            .into(),
    )
}
