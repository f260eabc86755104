//! Levels of random rubble, in any shape and under random tunings. Random play is let loose in one,
//! and the keys and the door are put where it went, so it has finished the level.

use std::collections::BTreeSet;

use fastrand::Rng;
use kata_games::platformer::{Input, Level, Map, Position, Tile, Tuning, World};

const SHAPES: &[(u16, u16)] = &[(120, 12), (40, 30), (14, 70)];

pub fn generate(seed: u64) -> Level {
    let rng = &mut Rng::with_seed(seed);
    loop {
        let (width, height) = pick(rng, SHAPES);
        let (mut tiles, tuning) = (rubble(width, height, rng), tuning(rng));
        let level = |tiles: &[Tile]| {
            let map = Map::from_tiles(width.into(), tiles).ok()?;
            Level::builder(map).with_tuning(tuning).build().ok()
        };
        let Some(empty) = level(&tiles) else { continue };
        let index = |at: Position| usize::from(at.y * width + at.x);
        let mut visited = wander(&empty, rng);
        visited.retain(|&at| tiles.get(index(at)) == Some(&Tile::Air));
        if visited.len() < 150 {
            continue;
        }
        let door = visited.pop().unwrap();
        for _ in 0..rng.u16(0..=5) {
            tiles[index(pick(rng, &visited))] = Tile::Key;
        }
        tiles[index(door)] = Tile::Door;
        return level(&tiles).unwrap();
    }
}

/// With a door that is walled in, at the top left.
fn rubble(width: u16, height: u16, rng: &mut Rng) -> Vec<Tile> {
    let (width, area) = (usize::from(width), width * height);
    let mut tiles = vec![Tile::Air; area.into()];
    for _ in 0..area / rng.u16(9..=16) {
        let symbol = pick(rng, b"##############==========^^GWAoc");
        let (length, step) = match symbol {
            b'#' => (rng.u16(1..=6), pick(rng, &[1, 1, width])),
            b'=' => (rng.u16(1..=4), 1),
            _ => (1, 1),
        };
        let run = tiles.iter_mut().skip(rng.u16(0..area).into()).step_by(step);
        for tile in run.take(length.into()) {
            *tile = Tile::from_symbol(symbol.into()).unwrap();
        }
    }
    tiles[usize::from(area) - width..].fill(Tile::Solid);
    tiles[usize::from(rng.u16(0..area))] = Tile::Start;
    (tiles[0], tiles[1], tiles[width]) = (Tile::Door, Tile::Solid, Tile::Solid);
    tiles
}

fn tuning(rng: &mut Rng) -> Tuning {
    if rng.bool() {
        return Tuning::default();
    }
    Tuning::default()
        .with_run_speed(rng.u16(40..=400))
        .with_acceleration(rng.u16(2..=60))
        .with_braking(rng.u16(2..=60))
        .with_air_control(rng.u16(0..=30))
        .with_gravity(rng.u16(4..=30))
        .with_jump_speed(rng.u16(200..=500))
        .with_fall_speed(rng.u16(100..=800))
        .with_grace_ticks(rng.u16(0..=15))
        .with_health(rng.u16(1..=10))
}

/// The tiles that five minutes of random play pass through, in the order of their first visits.
fn wander(level: &Level, rng: &mut Rng) -> Vec<Position> {
    let mut world = World::new(level.clone());
    let (mut known, mut visited) = (BTreeSet::new(), Vec::new());
    while world.statistics().ticks() < 5 * 60 * 60 {
        let mut held = pick(rng, &[Input::LEFT, Input::RIGHT, Input::NONE]);
        held |= pick(rng, &[Input::JUMP, Input::JUMP, Input::NONE, Input::ATTACK]);
        held |= pick(rng, &[Input::PICK_UP, Input::ACTIVATE]);
        for _ in 0..rng.u16(1..=40) {
            world.tick(held);
            let player = world.player();
            if player.is_alive() && known.insert(player.tile()) {
                visited.push(player.tile());
            }
        }
    }
    visited
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.choice(choices).unwrap()
}
