//! What an author says about a level, and its checks: each entry must fit the map and the others.

use std::collections::{BTreeMap, BTreeSet};

use super::entities::{
    Challenge, EnemyId, EnemyPost, Goal, HiddenKey, Item, ItemId, ItemKind, Marker, MarkerId,
    Power, Zone,
};
use super::error::{Entry, EntryError, LevelError, POSITIVE, check_range};
use super::map::{MAX_ENTRIES, Map, Tile};
use super::story::{Scene, Sign, Text};
use super::tuning::{EnemyTuning, Tuning};
use crate::position::Position;
use crate::transient::Transient;

/// Everything that an author says about a level, and nothing that follows from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Level", deny_unknown_fields))]
pub(crate) struct Draft {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) story: Text,
    pub(crate) map: Map,
    pub(crate) tuning: Tuning,
    pub(crate) keys_needed: Option<u16>,
    pub(crate) orbs: Vec<(Position, Power)>,
    pub(crate) enemy_names: Vec<(Position, String)>,
    pub(crate) enemy_tunings: Vec<(Position, EnemyTuning)>,
    pub(crate) challenges: Vec<(Position, Challenge)>,
    pub(crate) scenes: Vec<Scene>,
    pub(crate) signs: Vec<Sign>,
    pub(crate) markers: Vec<(String, Zone)>,
}

impl Draft {
    /// A bare map.
    pub(super) fn on(map: Map) -> Self {
        Self {
            id: String::new(),
            title: String::new(),
            story: Text::new(),
            map,
            tuning: Tuning::default(),
            keys_needed: None,
            orbs: Vec::new(),
            enemy_names: Vec::new(),
            enemy_tunings: Vec::new(),
            challenges: Vec::new(),
            scenes: Vec::new(),
            signs: Vec::new(),
            markers: Vec::new(),
        }
    }

    /// So that levels described in different orders are equal, and have one checksum.
    fn sort_by_position(&mut self) {
        fn sort<T>(entries: &mut [(Position, T)]) {
            entries.sort_by_key(|(at, _)| at.reading_order());
        }
        sort(&mut self.orbs);
        sort(&mut self.enemy_names);
        sort(&mut self.enemy_tunings);
        sort(&mut self.challenges);
    }
}

/// A draft that has passed every check, with what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contents {
    /// Of the draft, once that is final.
    pub(super) digest: u64,
    /// If the release that stored the level gave it another digest.
    pub(super) stored_digest: Transient<Option<u64>>,
    pub(super) draft: Draft,
    pub(super) enemies: Vec<EnemyPost>,
    pub(super) items: Vec<Item>,
    pub(super) hidden_keys: Vec<HiddenKey>,
    pub(super) keys_needed: u16,
    pub(super) markers: Vec<Marker>,
}

impl Contents {
    pub(super) fn of(mut draft: Draft) -> Result<Self, LevelError> {
        draft.tuning.check()?;
        let enemies = enemies(&draft)?;
        let items = items(&draft)?;
        let hidden_keys = hidden_keys(&draft, &enemies, &items)?;
        let keys_needed = keys_needed(&draft, &items)?;
        check_scenes(&draft)?;
        check_each(&draft.signs, Entry::Sign, |sign| {
            check_zone(&draft.map, sign.zone)
        })?;
        let markers = markers(&draft)?;
        // Only now, as errors count the entries in the author's order.
        draft.sort_by_position();
        Ok(Self {
            digest: 0,
            stored_digest: Transient(None),
            draft,
            enemies,
            items,
            hidden_keys,
            keys_needed,
            markers,
        })
    }

    /// Forgets each entry that only spells out a default, so that levels that play alike are
    /// equal, and have one checksum.
    pub(super) fn without_defaults(mut self) -> Self {
        let draft = &mut self.draft;
        draft
            .keys_needed
            .take_if(|needed| *needed == count_keys(&self.items));
        draft.orbs.retain(|&(_, power)| power != Power::OF_BARE_ORB);
        draft.enemy_tunings.retain(|&(at, own)| {
            !matches!(draft.map.tile(at), Some(Tile::Enemy(kind)) if own == draft.tuning.enemy(kind))
        });
        self
    }
}

fn enemies(draft: &Draft) -> Result<Vec<EnemyPost>, LevelError> {
    let (map, mut taken) = (&draft.map, BTreeSet::new());
    let names = Subject::Enemy.by_position(map, &draft.enemy_names, Entry::EnemyName, |name| {
        claim_name(&mut taken, name).map(|()| name)
    })?;
    let tunings =
        Subject::Enemy.by_position(map, &draft.enemy_tunings, Entry::EnemyTuning, |own| {
            own.check().map(|()| *own)
        })?;
    let placed = draft.map.tiles().filter_map(|(position, tile)| match tile {
        Tile::Enemy(kind) => Some((position, kind)),
        _ => None,
    });
    let post = |(id, (position, kind))| EnemyPost {
        id,
        kind,
        position,
        name: names.get(&position).copied().cloned(),
        tuning: tunings
            .get(&position)
            .copied()
            .unwrap_or(draft.tuning.enemy(kind)),
    };
    Ok(EnemyId::all().zip(placed).map(post).collect())
}

fn items(draft: &Draft) -> Result<Vec<Item>, LevelError> {
    let powers = Subject::Orb.by_position(&draft.map, &draft.orbs, Entry::Orb, |power| {
        check_range("ticks", power.ticks(), POSITIVE).map(|()| *power)
    })?;
    let placed = draft.map.tiles().filter_map(|(position, tile)| {
        let kind = match tile {
            Tile::Key => ItemKind::Key,
            Tile::Orb => {
                ItemKind::Orb(powers.get(&position).copied().unwrap_or(Power::OF_BARE_ORB))
            }
            Tile::Checkpoint => ItemKind::Checkpoint,
            _ => return None,
        };
        Some((position, kind))
    });
    let item = |(id, (position, kind))| Item { id, kind, position };
    Ok(ItemId::all().zip(placed).map(item).collect())
}

fn hidden_keys(
    draft: &Draft,
    enemies: &[EnemyPost],
    items: &[Item],
) -> Result<Vec<HiddenKey>, LevelError> {
    let named: BTreeMap<&str, EnemyId> = enemies
        .iter()
        .filter_map(|enemy| Some((enemy.name()?, enemy.id)))
        .collect();
    let goal = |challenge: &Challenge| match challenge {
        Challenge::Reach(zone) => check_zone(&draft.map, *zone).map(|()| Goal::Reach(*zone)),
        Challenge::Defeat(name) => match named.get(name.as_str()) {
            Some(&enemy) => Ok(Goal::Defeat(enemy)),
            None => Err(EntryError::UnknownEnemy { name: name.clone() }),
        },
        Challenge::DefeatAll if enemies.is_empty() => Err(EntryError::NoEnemies),
        Challenge::DefeatAll => Ok(Goal::DefeatAll),
    };
    let goals = Subject::Key.by_position(&draft.map, &draft.challenges, Entry::Challenge, goal)?;
    let hidden = |item: &Item| {
        Some(HiddenKey {
            key: item.id,
            goal: *goals.get(&item.position)?,
        })
    };
    Ok(items.iter().filter_map(hidden).collect())
}

fn keys_needed(draft: &Draft, items: &[Item]) -> Result<u16, LevelError> {
    let present = count_keys(items);
    match draft.keys_needed.unwrap_or(present) {
        needed if needed <= present => Ok(needed),
        needed => Err(Entry::KeysNeeded.refused(EntryError::TooFewKeys { needed, present })),
    }
}

fn count_keys(items: &[Item]) -> u16 {
    items
        .iter()
        .map(|item| u16::from(item.kind == ItemKind::Key))
        .sum()
}

fn markers(draft: &Draft) -> Result<Vec<Marker>, LevelError> {
    check_each(&draft.markers, Entry::Marker, |(name, zone)| {
        check_name(name)?;
        check_zone(&draft.map, *zone)
    })?;
    let marker = |(id, (name, zone))| Marker { id, name, zone };
    Ok(MarkerId::all()
        .zip(draft.markers.clone())
        .map(marker)
        .collect())
}

fn check_scenes(draft: &Draft) -> Result<(), LevelError> {
    let mut taken = BTreeSet::new();
    check_each(&draft.scenes, Entry::Scene, |scene| {
        check_range("ticks", scene.ticks(), POSITIVE)?;
        if let Some(zone) = scene.zone() {
            check_zone(&draft.map, zone)?;
        }
        if let Some(name) = scene.name() {
            claim_name(&mut taken, name)?;
        }
        Ok(())
    })
}

/// What an entry expects to find at its position.
#[derive(Clone, Copy)]
enum Subject {
    Enemy,
    Orb,
    Key,
}

impl Subject {
    /// What `read` makes of each entry. Each must be where the map has such a subject, and no two
    /// at the same one.
    fn by_position<'a, T, U>(
        self,
        map: &Map,
        entries: &'a [(Position, T)],
        entry: fn(usize) -> Entry,
        mut read: impl FnMut(&'a T) -> Result<U, EntryError>,
    ) -> Result<BTreeMap<Position, U>, LevelError> {
        let mut described = BTreeMap::new();
        check_each(entries, entry, |&(at, ref description)| {
            self.check_is_at(map, at)?;
            match described.insert(at, read(description)?) {
                Some(_) => Err(EntryError::Repeated { at }),
                None => Ok(()),
            }
        })?;
        Ok(described)
    }

    fn check_is_at(self, map: &Map, at: Position) -> Result<(), EntryError> {
        let found = tile_at(map, at)?;
        let expected = match (self, found) {
            (Self::Enemy, Tile::Enemy(_)) | (Self::Orb, Tile::Orb) | (Self::Key, Tile::Key) => {
                return Ok(());
            }
            (Self::Enemy, _) => "enemy",
            (Self::Orb, _) => "orb",
            (Self::Key, _) => "key",
        };
        Err(EntryError::WrongTile {
            at,
            expected,
            found,
        })
    }
}

/// Checks entries of one sort, and says which is the first to fail.
fn check_each<'a, T>(
    entries: &'a [T],
    entry: fn(usize) -> Entry,
    mut check: impl FnMut(&'a T) -> Result<(), EntryError>,
) -> Result<(), LevelError> {
    if entries.len() > MAX_ENTRIES {
        return Err(entry(MAX_ENTRIES).refused(EntryError::TooMany));
    }
    for (index, each) in entries.iter().enumerate() {
        check(each).map_err(|cause| entry(index).refused(cause))?;
    }
    Ok(())
}

fn tile_at(map: &Map, at: Position) -> Result<Tile, EntryError> {
    map.tile(at).ok_or(EntryError::OutsideMap { at })
}

fn check_zone(map: &Map, zone: Zone) -> Result<(), EntryError> {
    tile_at(map, zone.bottom_right()).map(drop)
}

fn check_name(name: &str) -> Result<(), EntryError> {
    if name.trim().is_empty() {
        return Err(EntryError::BlankName);
    }
    Ok(())
}

fn claim_name<'a>(taken: &mut BTreeSet<&'a str>, name: &'a str) -> Result<(), EntryError> {
    check_name(name)?;
    if taken.insert(name) {
        Ok(())
    } else {
        Err(EntryError::NameTaken {
            name: name.to_owned(),
        })
    }
}
