//! Properties, with the defaults and the enums that a project defines.

use std::collections::HashMap;
use std::fs;
use std::path::{self, Path, PathBuf};

use kata_games::platformer::files::{HostTable, HostValue};
use serde_json::Value;

use crate::report::{Budget, Error, Limit, Omission, Report};
use crate::xml::{self, Element};

/// The custom types of a `.tiled-project`, by name.
pub struct Project<'a> {
    types: HashMap<String, Value>,
    budget: &'a Budget,
}

impl<'a> Project<'a> {
    /// The one that is given, or else the nearest to the map, or else one with no types.
    pub fn find(given: Option<&Path>, map: &Path, budget: &'a Budget) -> Result<Self, Error> {
        let path = match given {
            Some(path) => Some(path.to_owned()),
            None => nearest(map)?,
        };
        let read = |path: PathBuf| types(&path, budget).map_err(|error| error.in_file(&path));
        let types = path.map(read).transpose()?.unwrap_or_default();
        Ok(Self { types, budget })
    }

    /// The properties of a `map`, a `layer`, a `tile` or an `object`: those of its class, overridden by those
    /// of its sources, of which the first counts most. One that is not set is left out.
    pub fn properties(
        &self,
        (user, class): (&str, &str),
        sources: &[&Element],
        report: &mut Report,
        place: &str,
    ) -> Result<HostTable, Error> {
        let is_for_user = |class: &&Value| {
            let users = class["useAs"].as_array();
            users.is_none_or(|users| users.iter().take(10).any(|name| name == user))
        };
        let mut table = HostTable::new();
        if let Some(class) = self.types.get(class).filter(is_for_user) {
            self.add_members(&mut table, class, &Value::Null, 0)?;
        }
        for source in sources.iter().rev() {
            let unknown = &mut |name: &str| {
                report.omit(Omission::UnknownType(name.to_owned()), || place.to_owned());
            };
            self.add_own(&mut table, source, unknown)?;
        }
        Ok(table)
    }

    fn add_own(
        &self,
        table: &mut HostTable,
        owner: &Element,
        unknown: &mut dyn FnMut(&str),
    ) -> Result<(), Error> {
        for property in owner.all("properties").flat_map(|all| all.all("property")) {
            let name = property.word("name").to_owned();
            match self.value(property, table.remove(&name), unknown)? {
                HostValue::Integer(0) if property.word("type") == "object" => {}
                value => drop(table.insert(name, value)),
            }
        }
        Ok(())
    }

    /// The value of a `<property>` or of a list's `<item>`.
    fn value(
        &self,
        property: &Element,
        inherited: Option<HostValue>,
        unknown: &mut dyn FnMut(&str),
    ) -> Result<HostValue, Error> {
        let kind = property.word("type");
        let custom = self.types.get(property.word("propertytype"));
        if let (None, Some(name), "class" | "int") = (custom, property.get("propertytype"), kind) {
            unknown(name);
        }
        Ok(match kind {
            "int" | "object" => self.integer(property.number("value")?.unwrap_or(0), custom)?,
            "float" => HostValue::Float(property.number("value")?.unwrap_or(0.0)),
            "bool" => HostValue::Boolean(matches!(property.word("value"), "true" | "1")),
            "list" => {
                let items = property
                    .all("item")
                    .map(|item| self.value(item, None, unknown));
                HostValue::List(items.collect::<Result<_, _>>()?)
            }
            "class" => {
                let mut table = HostTable::new();
                match (inherited, custom) {
                    (Some(HostValue::Table(inherited)), _) => table = inherited,
                    (_, Some(class)) => self.add_members(&mut table, class, &Value::Null, 0)?,
                    _ => {}
                }
                self.add_own(&mut table, property, unknown)?;
                HostValue::Table(table)
            }
            _ => HostValue::Text(property.get("value").unwrap_or(&property.text).to_owned()),
        })
    }

    /// An enum that is stored as a number has the name that Tiled shows, unless it holds flags.
    fn integer(&self, number: i64, custom: Option<&Value>) -> Result<HostValue, Error> {
        let names = custom.filter(|custom| custom["valuesAsFlags"] != true);
        let name = || names?["values"][usize::try_from(number).ok()?].as_str();
        self.budget
            .spend(Limit::Bytes, name().map_or(0, str::len))?;
        Ok(name().map_or(HostValue::Integer(number), |name| {
            HostValue::Text(name.into())
        }))
    }

    /// Adds each member of a class, with the value that is `given` for it or else its default.
    fn add_members(
        &self,
        table: &mut HostTable,
        class: &Value,
        given: &Value,
        depth: usize,
    ) -> Result<(), Error> {
        Limit::Depth.check(depth)?;
        for member in class["members"].as_array().into_iter().flatten() {
            self.budget
                .spend(Limit::Bytes, member.to_string().len() + 32)?;
            let name = member["name"].as_str().unwrap_or_default();
            let value = given.get(name).unwrap_or(&member["value"]);
            if !(member["type"] == "object" && value == 0) {
                table.insert(name.to_owned(), self.default(member, value, depth)?);
            }
        }
        Ok(())
    }

    fn default(&self, member: &Value, value: &Value, depth: usize) -> Result<HostValue, Error> {
        let name = member["propertyType"]
            .as_str()
            .or(member["propertytype"].as_str());
        let custom = name.and_then(|name| self.types.get(name));
        Ok(match value {
            &Value::Bool(flag) => HostValue::Boolean(flag),
            Value::Number(number) => match number.as_i64().filter(|_| member["type"] != "float") {
                Some(whole) => self.integer(whole, custom)?,
                None => HostValue::Float(number.as_f64().unwrap_or_default()),
            },
            Value::Array(items) => {
                let item = |item: &Value| self.default(item, &item["value"], depth + 1);
                HostValue::List(items.iter().map(item).collect::<Result<_, _>>()?)
            }
            Value::Object(_) => {
                let mut table = HostTable::new();
                self.add_members(&mut table, custom.unwrap_or(&Value::Null), value, depth + 1)?;
                HostValue::Table(table)
            }
            Value::String(text) => HostValue::Text(text.clone()),
            Value::Null => HostValue::Text(String::new()),
        })
    }
}

/// The project in the map's folder, or in the nearest folder above it that has one.
fn nearest(map: &Path) -> Result<Option<PathBuf>, Error> {
    for folder in path::absolute(map)?.ancestors().skip(1) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut projects = (entries.map(|entry| entry.path()))
            .filter(|path| path.extension().is_some_and(|end| end == "tiled-project"));
        match (projects.next(), projects.next()) {
            (None, _) => {}
            (only, None) => return Ok(only),
            _ => {
                let cause = "it has several projects: choose one with --project";
                return Err(Error::at(folder.display(), cause));
            }
        }
    }
    Ok(None)
}

fn types(path: &Path, budget: &Budget) -> Result<HashMap<String, Value>, Error> {
    let text = xml::text_of(path, budget)?;
    // An object in JSON takes several times the memory of an element.
    budget.spend(
        Limit::Parts,
        text.matches(',').count() + 4 * text.matches(['{', '[']).count(),
    )?;
    let mut project: HashMap<String, Value> = serde_json::from_str(&text)
        .map_err(|error| Error::at("it is not a project of Tiled's", error))?;
    let Some(Value::Array(types)) = project.remove("propertyTypes") else {
        return Ok(HashMap::new());
    };
    let named = |custom: Value| Some((custom["name"].as_str()?.to_owned(), custom));
    Ok(types.into_iter().filter_map(named).collect())
}
