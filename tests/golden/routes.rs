//! What the solver finds in levels that make it think. A change to its search changes this text:
//! see then that its benchmark is no worse.

use std::fmt::Write;

use kata_games::Checksum;
use kata_games::platformer::{
    Ability, Challenge, Edition, Level, LevelBuilder, Position, Power, World,
};

/// Keys in no order, over gaps that he can only just cross.
const ISLANDS: &str = "
    ..........................k...
    k..........=.....=.......###..
    ##......=.....................
    .....=..............==......=.
    ..k.........k.................
    .###....@...#.....k.....k...D.
    .......###.......###...##..###
";

/// The orb is out of his way, and he needs it for the wall.
const WALL: &str = "
    ......................
    ...................k.D
    ..................####
    ..................####
    o.................####
    ##..=....@...^....####
    ######################
";

const GUARDS: &str = "
    ..........A.............
    .........===....W.......
    ...............===......
    Dk.@...G.....^......G..A
    ########################
";

fn levels() -> [(&'static str, LevelBuilder); 4] {
    let draft = |map: &str| Level::builder(map.parse().unwrap());
    let wall = draft(WALL).with_orb(Position::new(0, 4), Power::new(Ability::Jump));
    let guards = draft(GUARDS).with_challenge(Position::new(1, 3), Challenge::DefeatAll);
    [
        ("islands", draft(ISLANDS)),
        ("wall", wall),
        ("guards", guards.clone()),
        ("guards, edition 2", guards.with_edition(Edition::Second)),
    ]
}

/// For each level, how far a short search gets, and how the route of a whole one ends.
pub fn transcript() -> String {
    let mut text = String::new();
    for (name, level) in levels() {
        let level = level.build().unwrap();
        writeln!(text, "{name}").unwrap();
        writeln!(text, "  {}", level.solve_with(3000, |_| ()).unwrap_err()).unwrap();

        let route = level.solve().unwrap();
        let mut world = World::new(level);
        for &input in route.inputs() {
            world.tick(input);
        }
        let (ticks, checksum) = (route.ticks(), world.checksum());
        writeln!(text, "  a route of {ticks} ticks, checksum {checksum:016x}").unwrap();
    }
    text
}
