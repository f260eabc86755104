//! A world that the search plays, what has happened in it, and which attempts count as alike.

use super::grid::Spot;
use super::route::Trick;
use super::unsolved::last_tile;
use crate::platformer::{
    Activity, Enemy, EnemyId, Event, Input, ItemId, Position, Power, TILE, Tile, Timer, World,
};

/// An enemy is near within this distance, across and up or down together.
const NEAR: i32 = 8 * TILE;
/// The side, in tiles, of a [`Place`] in the air.
const AIRSPACE: u16 = 8;

/// What a host does after each tick.
pub type HostRules<'a> = dyn Fn(&mut World) + 'a;

#[derive(Clone)]
pub struct Attempt {
    pub world: World,
    pub ticks: u32,
    /// The buttons of the last tick.
    pub held: Input,
    /// The keys that challenges have revealed, taken or not, in the order of their ids.
    pub revealed: Vec<ItemId>,
    /// His jumps and swings, of which a good route has no more than it needs.
    pub exertions: u32,
    pub first_death: Option<Trick>,
    pub first_head: Option<Trick>,
}

impl Attempt {
    pub fn new(world: World) -> Self {
        Self {
            world,
            ticks: 0,
            held: Input::NONE,
            revealed: Vec::new(),
            exertions: 0,
            first_death: None,
            first_head: None,
        }
    }

    pub fn tick(&mut self, held: Input, host: Option<&HostRules>) {
        self.world.tick(held);
        (self.ticks, self.held) = (self.ticks + 1, held);
        // One who is thrown off a head as he lands on it is never seen to stand.
        let mut has_stood = self.world.player().is_grounded();
        for event in self.world.events() {
            match *event {
                Event::KeyRevealed { key } => {
                    let place = self.revealed.partition_point(|&other| other < key);
                    self.revealed.insert(place, key);
                }
                Event::Jumped | Event::Swung { .. } => self.exertions += 1,
                Event::Landed => has_stood = true,
                _ => {}
            }
        }
        if has_stood && self.first_head.is_none() && !self.has_floor() {
            self.first_head = self.nearest_enemy().map(|enemy| Trick::Head {
                kind: enemy.kind(),
                at: enemy.tile(),
            });
        }
        if let Some(rules) = host {
            rules(&mut self.world);
        }
        if !self.world.player().is_alive() && self.first_death.is_none() {
            let at = last_tile(&self.world);
            self.first_death = Some(Trick::Death { at });
        }
    }

    fn has_floor(&self) -> bool {
        let him = self.world.player().bounds();
        let is_floor = |at: Position| {
            let below = self.world.tile(Position::new(at.x, at.y + 1));
            below.is_some_and(Tile::is_floor)
        };
        let [left, right] = Spot::of(him).feet();
        him.bottom % TILE == 0 && (is_floor(left) || is_floor(right))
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
        let enemies = self.world.enemies();
        let near = enemies.filter(|enemy| enemy.is_alive() && distance(enemy) < NEAR);
        near.min_by_key(distance)
    }
}

/// What an attempt has achieved.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    /// A hash of the lasting changes that alter where he should go next.
    pub stage: u64,
    /// The health that is left to the enemies that he must defeat.
    pub target_health: u64,
    /// A host may well reward the taking of its coins.
    pub markers_left: u64,
    /// How many steps are left to opening the door.
    pub tier: usize,
}

/// A group of situations. One in which much has been tried loses its appeal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    footing: Footing,
    pub progress: Progress,
    /// A way that an enemy barred is worth trying again once that is dead.
    kills: u16,
    nearest_enemys_health: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    Floor(Position),
    Air(Position),
}

/// Of the attempts in one situation, only the cheapest is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Situation {
    spot: Spot,
    pub place: Place,
    /// The signs of his speed across, if it is at least half the usual, and downward.
    motion: (i32, i32),
    /// In quarters.
    health: u32,
    stored_power: Option<u8>,
    /// With the quarters that are left of it.
    active_power: Option<(u8, u32)>,
    checkpoint: Option<ItemId>,
    /// With its spot, and how far it is with an attack.
    nearest_enemy: Option<(EnemyId, Spot, u32)>,
}

impl Situation {
    pub fn of(attempt: &Attempt, progress: Progress) -> Self {
        let (world, spot, enemy) = (&attempt.world, attempt.spot(), attempt.nearest_enemy());
        let (player, tuning) = (world.player(), world.level().tuning());
        let (run, fall) = attempt.velocity();
        let half_speeds = 2 * run / i32::from(tuning.run_speed().max(1));
        let [tile, _] = spot.feet();
        let footing = if player.is_grounded() || !player.is_alive() {
            Footing::Floor(tile)
        } else {
            Footing::Air(Position::new(tile.x / AIRSPACE, tile.y / AIRSPACE))
        };
        let ability = |power: Power| power.ability() as u8;
        let active = |(power, timer)| (ability(power), parts_left(4, timer));
        Self {
            spot,
            place: Place {
                footing,
                progress,
                kills: world.statistics().kills(),
                nearest_enemys_health: enemy.map_or(0, Enemy::health),
            },
            motion: (half_speeds.signum(), fall.signum()),
            health: parts(4, player.health(), tuning.health()),
            stored_power: player.stored_power().map(ability),
            active_power: player.active_power().map(active),
            checkpoint: world.checkpoint().map(|item| item.id()),
            nearest_enemy: enemy.map(|it| (it.id(), Spot::of(it.bounds()), step_of_attack(it))),
        }
    }
}

fn step_of_attack(enemy: Enemy) -> u32 {
    match enemy.activity() {
        Activity::WindingUp(timer) => parts_left(3, timer),
        Activity::Recovering(timer) => 3 + parts_left(3, timer),
        _ => 0,
    }
}

fn parts_left(count: u32, timer: Timer) -> u32 {
    parts(count, timer.ticks_left(), timer.ticks_total())
}

/// An amount as so many parts of a whole, rounded up.
fn parts(count: u32, amount: u16, whole: u16) -> u32 {
    (count * u32::from(amount)).div_ceil(whole.into())
}
