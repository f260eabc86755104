//! A world that the search plays, and what has been achieved in it.

use super::errands::Errands;
use crate::platformer::solve::bound::Spot;
use crate::platformer::{Enemy, Event, Input, ItemId, TILE, World};
use crate::rng::scrambled;

/// An enemy is near within this distance, across and up or down together.
const NEAR: i32 = 8 * TILE;

#[derive(Clone)]
pub struct Attempt {
    pub world: World,
    /// The buttons of the last tick.
    pub held: Input,
    /// The keys that challenges have revealed, taken or not.
    pub revealed: Vec<ItemId>,
    /// Stands for the set of lasting changes that alter where he should go next.
    pub stage: u64,
    /// How many of those bring him nearer to opening the door.
    pub gains: u32,
    /// His jumps and swings, of which a good route has no more than it needs.
    pub exertions: u32,
}

impl Attempt {
    pub fn new(world: World) -> Self {
        Self {
            world,
            held: Input::NONE,
            revealed: Vec::new(),
            stage: 0,
            gains: 0,
            exertions: 0,
        }
    }

    /// Where he is or, if he is dead, where he will be.
    pub fn spot(&self) -> Spot {
        let world = &self.world;
        if world.player().is_alive() {
            return Spot::of(world.player().bounds());
        }
        let checkpoint = world.checkpoint().map(|item| item.position());
        Spot::within(checkpoint.unwrap_or(world.level().map().start()))
    }

    /// His speed across and downward, which is none if he is dead.
    pub fn velocity(&self) -> (i32, i32) {
        let player = self.world.player();
        if player.is_alive() {
            player.velocity()
        } else {
            (0, 0)
        }
    }

    pub fn nearest_enemy(&self) -> Option<Enemy<'_>> {
        let player = Some(self.world.player()).filter(|player| player.is_alive())?;
        let distance = |enemy: &Enemy| {
            let (it, him) = (enemy.bounds(), player.bounds());
            (it.left - him.left).abs() + (it.bottom - him.bottom).abs()
        };
        let near = self
            .world
            .enemies()
            .filter(|enemy| enemy.is_alive() && distance(enemy) < NEAR);
        near.min_by_key(distance)
    }

    pub fn tick(&mut self, held: Input, errands: &Errands) {
        self.held = held;
        self.world.tick(held);
        for &event in self.world.events() {
            let (kind, index, gain) = match event {
                Event::KeyTaken { key } => (1, key.index(), 1),
                Event::KeyRevealed { key } => {
                    self.revealed.push(key);
                    (2, key.index(), 1)
                }
                Event::EnemyDefeated { enemy, .. } if errands.is_wanted(enemy) => {
                    (3, enemy.index(), 1)
                }
                Event::OrbPickedUp { orb, .. } => (4, orb.index(), 0),
                Event::Jumped | Event::Swung { .. } => {
                    self.exertions += 1;
                    continue;
                }
                _ => continue,
            };
            self.stage ^= scrambled(kind << 32 | index as u64);
            self.gains += gain;
        }
    }
}
