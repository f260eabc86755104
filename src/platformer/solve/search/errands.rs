//! What is still to be done in an attempt, and where.

use super::attempt::Attempt;
use crate::platformer::level::{Goal, HiddenKey};
use crate::platformer::solve::bound::{doors, end_of_fall};
use crate::platformer::{Activity, Enemy, EnemyId, Item, Level, Position, World, Zone};

pub struct Errands {
    doors: Vec<Zone>,
    /// The keys that are worth going for, in the order of their ids.
    keys: Vec<Item>,
    /// The challenges that hide some of those.
    challenges: Vec<HiddenKey>,
    /// For each enemy, whether one of those asks for its defeat.
    wanted: Vec<bool>,
}

impl Errands {
    pub fn new(level: &Level, keys: Vec<Item>) -> Self {
        let mut challenges = level.hidden_keys().to_vec();
        challenges.retain(|hidden| keys.binary_search_by_key(&hidden.key, Item::id).is_ok());
        let mut wanted = vec![false; level.enemies().len()];
        for hidden in &challenges {
            match hidden.goal {
                Goal::Defeat(enemy) => wanted[enemy.index()] = true,
                Goal::DefeatAll => wanted.fill(true),
                Goal::Reach(_) => {}
            }
        }
        let doors = doors(level.map()).map(Zone::from).collect();
        Self {
            doors,
            keys,
            challenges,
            wanted,
        }
    }

    pub fn is_wanted(&self, enemy: EnemyId) -> bool {
        self.wanted[enemy.index()]
    }

    /// The enemies that are still worth defeating.
    pub fn quarry<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Enemy<'a>> {
        let is_needed = !world.is_door_open();
        world
            .enemies()
            .filter(move |enemy| is_needed && enemy.is_alive() && self.is_wanted(enemy.id()))
    }

    /// The places where he can do something next.
    pub fn places(&self, attempt: &Attempt) -> Vec<Zone> {
        let world = &attempt.world;
        if world.is_door_open() {
            return self.doors.clone();
        }
        let keys = world
            .items()
            .filter(|item| self.keys.binary_search_by_key(&item.id(), Item::id).is_ok());
        let enemies = self.quarry(world).map(|enemy| match enemy.activity() {
            Activity::Falling => end_of_fall(enemy.tile(), world.level().map()),
            _ => enemy.tile(),
        });
        let zones = self
            .challenges
            .iter()
            .filter_map(|hidden| match hidden.goal {
                Goal::Reach(zone) if !attempt.revealed.contains(&hidden.key) => Some(zone),
                _ => None,
            });
        keys.map(|key| key.position())
            .chain(enemies)
            .map(Zone::from)
            .chain(zones.flat_map(edges))
            .collect()
    }
}

/// He comes into a zone by one of these, however large it is.
fn edges(zone: Zone) -> [Zone; 4] {
    let [first, last]: [Position; 2] = zone.into();
    let (right, below) = (
        Position::new(last.x, first.y),
        Position::new(first.x, last.y),
    );
    [[first, right], [first, below], [right, last], [below, last]].map(Zone::from)
}
