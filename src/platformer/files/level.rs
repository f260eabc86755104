//! A level as a TOML file: how it is written, and its red words. `level_fields` reads it.

use std::fmt::{self, Formatter};
use std::path::Path;
use std::str::FromStr;

use super::document::{Document, Quoted, read_text};
use super::error::{FileError, FileErrorKind};
use super::host_table::{self, HostTable};
use super::level_fields::LevelFields;
use crate::platformer::{
    Challenge, EnemyKind, EnemyTuning, ItemKind, Level, Magic, Position, Power, Text, Tuning, Zone,
};
use crate::transient::Transient;

const VERSION: u32 = 1;

/// A level with an id, and the table that it carries for the host.
///
/// It parses from, and displays as, the text of the [level format](crate::manual::level_format). That text
/// gives back an equal file, but keeps no comments.
///
/// ```
/// use kata_games::platformer::files::LevelFile;
///
/// let file: LevelFile = r#"
///     id = "yard"
///     story = "Find the <red>key</red>."
///     map = '''
///     @.k.D
///     =====
///     '''
///     [host]
///     music = "calm.ogg"
/// "#.parse()?;
/// assert_eq!(file.level().keys_needed(), 1);
/// assert_eq!(file.host()["music"].as_str(), Some("calm.ogg"));
/// assert_eq!(file.to_string().parse(), Ok(file));
/// # Ok::<(), kata_games::platformer::files::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    level: Level,
    host: HostTable,
    warnings: Transient<Vec<FileError>>,
}

impl LevelFile {
    /// The file of a level that was built in code, as by an editor.
    ///
    /// # Errors
    /// If the level's id is blank.
    pub fn new(level: &Level) -> Result<Self, FileError> {
        if level.id().trim().is_empty() {
            return Err(FileErrorKind::BlankId.into());
        }
        Ok(Self {
            level: level.clone(),
            host: HostTable::new(),
            warnings: Transient::default(),
        })
    }

    /// Reads a file from the disk.
    ///
    /// # Errors
    /// If it cannot be read, is over 16 MiB, or has a mistake: with the file, line and cause.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        let text = read_text(path).map_err(|error| error.in_file(path))?;
        Self::parse_in(path, &text)
    }

    /// Parses a text, and names its file in the error or the warnings.
    pub(super) fn parse_in(path: &Path, text: &str) -> Result<Self, FileError> {
        let in_file = |error: FileError| error.in_file(path);
        let mut file: Self = text.parse().map_err(in_file)?;
        *file.warnings = file.warnings.drain(..).map(in_file).collect();
        Ok(file)
    }

    /// With that as its `[host]` table. A text is read back only if it nests at most 32 deep.
    #[must_use]
    pub fn with_host(self, host: HostTable) -> Self {
        Self { host, ..self }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The `[host]` table. It is empty if the file has none.
    pub fn host(&self) -> &HostTable {
        &self.host
    }

    /// What is probably a mistake in the text that it was read from, with its line: each field of
    /// a level that stands below `[host]`. Warnings take no part in equality.
    pub fn warnings(&self) -> &[FileError] {
        &self.warnings
    }
}

impl FromStr for LevelFile {
    type Err = FileError;

    fn from_str(text: &str) -> Result<Self, FileError> {
        let document = Document::new(text)?;
        let mut tree = document.tree(VERSION)?;
        let (host, warnings) = match tree.get_mut().remove("host") {
            Some(host) => (
                host_table::read(&document, &host)?,
                host_table::misplaced(&document, tree.get_ref(), &host),
            ),
            None => Default::default(),
        };
        let fields: LevelFields = document.fields(tree).map_err(|error| {
            let explains = |warning: &&FileError| match (warning.kind(), error.kind()) {
                (FileErrorKind::BelowHost(found), FileErrorKind::MissingField(name)) => {
                    found == name
                }
                _ => false,
            };
            warnings.iter().find(explains).cloned().unwrap_or(error)
        })?;
        Ok(Self {
            level: fields.level(&document)?,
            host,
            warnings: Transient(warnings),
        })
    }
}

/// The text of the file, which names only what differs from the defaults.
impl fmt::Display for LevelFile {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let level = &self.level;
        write_top(f, level)?;
        for sign in level.signs() {
            writeln!(f, "\n[[texts]]")?;
            write_zone(f, sign.zone())?;
            write_string(f, "text", &marked(sign.text()))?;
        }
        write_orbs(f, level)?;
        write_enemies(f, level)?;
        write_challenges(f, level)?;
        write_scenes(f, level)?;
        for marker in level.markers() {
            writeln!(f, "\n[[markers]]")?;
            write_string(f, "name", marker.name())?;
            write_zone(f, marker.zone())?;
        }
        write_tuning(f, level.tuning())?;
        if !self.host.is_empty() {
            writeln!(f, "\n[host]")?;
        }
        host_table::entries(&self.host).try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

fn write_top(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    writeln!(f, "format_version = {VERSION}")?;
    write_string(f, "id", level.id())?;
    write_string(f, "title", level.title())?;
    write_string(f, "story", &marked(level.story()))?;
    let keys = level
        .items()
        .iter()
        .filter(|item| item.kind() == ItemKind::Key);
    if usize::from(level.keys_needed()) < keys.count() {
        writeln!(f, "keys_needed = {}", level.keys_needed())?;
    }
    writeln!(f, "map = '''\n{}'''", level.map())
}

fn write_orbs(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    for item in level.items() {
        if let ItemKind::Orb(power) = item.kind()
            && power != Power::OF_BARE_ORB
        {
            writeln!(f, "\n[[orbs]]")?;
            write_position(f, "at", item.position())?;
            writeln!(f, "ability = \"{}\"", power.ability())?;
            writeln!(f, "ticks = {}", power.ticks())?;
        }
    }
    Ok(())
}

fn write_enemies(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    for enemy in level.enemies() {
        let usual = level.tuning().enemy(enemy.kind());
        if enemy.name().is_some() || *enemy.tuning() != usual {
            writeln!(f, "\n[[enemies]]")?;
            write_position(f, "at", enemy.position())?;
            if let Some(name) = enemy.name() {
                write_string(f, "name", name)?;
            }
            write_enemy_tuning(f, enemy.tuning(), &usual)?;
        }
    }
    Ok(())
}

fn write_challenges(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    for (key, challenge) in level.challenges() {
        writeln!(f, "\n[[challenges]]")?;
        write_position(f, "key", *key)?;
        match challenge {
            Challenge::Reach(goal) => {
                write_string(f, "kind", "reach")?;
                write_zone(f, *goal)?;
            }
            Challenge::Defeat(enemy) => {
                write_string(f, "kind", "defeat")?;
                write_string(f, "enemy", enemy)?;
            }
            Challenge::DefeatAll => write_string(f, "kind", "defeat_all")?,
        }
    }
    Ok(())
}

fn write_scenes(f: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    for scene in level.scenes() {
        writeln!(f, "\n[[scenes]]")?;
        if let Some(name) = scene.name() {
            write_string(f, "name", name)?;
        }
        if let Some(zone) = scene.zone() {
            write_zone(f, zone)?;
        }
        writeln!(f, "ticks = {}", scene.ticks())?;
        write_string(f, "text", &marked(scene.text()))?;
    }
    Ok(())
}

fn write_tuning(f: &mut Formatter<'_>, tuning: &Tuning) -> fmt::Result {
    let usual = Tuning::default();
    if *tuning != usual {
        writeln!(f, "\n[tuning]")?;
        write_changes(f, tuning.numbers(), usual.numbers())?;
    }
    for &kind in EnemyKind::ALL {
        if tuning.enemy(kind) != usual.enemy(kind) {
            writeln!(f, "\n[tuning.{kind}]")?;
            write_enemy_tuning(f, &tuning.enemy(kind), &usual.enemy(kind))?;
        }
    }
    Ok(())
}

fn write_enemy_tuning(
    f: &mut Formatter<'_>,
    tuning: &EnemyTuning,
    usual: &EnemyTuning,
) -> fmt::Result {
    write_changes(f, tuning.numbers(), usual.numbers())?;
    if tuning.is_powerful() != usual.is_powerful() {
        writeln!(f, "powerful = {}", tuning.is_powerful())?;
    }
    if tuning.magic() != usual.magic() {
        let ticks = tuning.magic().map_or(0, |Magic::Paralysis { ticks }| ticks);
        writeln!(f, "paralysis_ticks = {ticks}")?;
    }
    Ok(())
}

fn write_changes<I>(f: &mut Formatter<'_>, numbers: I, usual: I) -> fmt::Result
where
    I: Iterator<Item = (&'static str, u16)>,
{
    numbers
        .zip(usual)
        .filter(|(number, usual)| number != usual)
        .try_for_each(|((name, number), _)| writeln!(f, "{name} = {number}"))
}

fn write_string(f: &mut Formatter<'_>, field: &str, words: &str) -> fmt::Result {
    writeln!(f, "{field} = {}", Quoted(words))
}

fn write_position(f: &mut Formatter<'_>, field: &str, Position { x, y }: Position) -> fmt::Result {
    writeln!(f, "{field} = [{x}, {y}]")
}

fn write_zone(f: &mut Formatter<'_>, zone: Zone) -> fmt::Result {
    write_position(f, "at", zone.top_left())?;
    if zone.bottom_right() != zone.top_left() {
        write_position(f, "to", zone.bottom_right())?;
    }
    Ok(())
}

const OPEN: &str = "<red>";
const CLOSE: &str = "</red>";
const ESCAPED: &str = "<<";

/// `pc_1`: the text with its red words, unless a tag is unknown, out of turn or left open.
pub(super) fn unmarked(mut rest: &str) -> Option<Text> {
    let mut text = Text::new();
    let mut is_red = false;
    while !rest.is_empty() {
        let (append, tag): (fn(Text, &str) -> Text, _) = if is_red {
            (Text::red, CLOSE)
        } else {
            (Text::plain, OPEN)
        };
        if let Some(after) = rest.strip_prefix(ESCAPED) {
            (text, rest) = (append(text, "<"), after);
        } else if rest.starts_with('<') {
            let (typed, after) = rest.split_at_checked(tag.len())?;
            if !typed.eq_ignore_ascii_case(tag) {
                return None;
            }
            (is_red, rest) = (!is_red, after);
        } else {
            let (words, after) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
            (text, rest) = (append(text, words), after);
        }
    }
    (!is_red).then_some(text)
}

fn marked(text: &Text) -> String {
    let spans = text.spans().iter().map(|span| {
        let words = span.as_str().replace('<', ESCAPED);
        if span.is_red() {
            format!("{OPEN}{words}{CLOSE}")
        } else {
            words
        }
    });
    spans.collect()
}
