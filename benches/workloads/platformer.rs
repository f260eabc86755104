//! The work that is measured in the platformer rules.

use std::hint::black_box;

use kata_games::platformer::{
    Activity, Challenge, Input, Level, Map, Position, Scene, Tile, Tuning, World,
};

use super::{Run, Workload};

pub const ALL: &[Workload] = &[
    Workload {
        name: "platformer tick",
        prepare: || through_the_level(World::tick),
    },
    Workload {
        name: "platformer clone and tick",
        prepare: || {
            through_the_level(|world, input| {
                *world = black_box(world.clone());
                world.tick(input);
            })
        },
    },
    Workload {
        name: "platformer crowd of 100",
        prepare: || in_a_crowd(100),
    },
    Workload {
        name: "platformer crowd of 1,000",
        prepare: || in_a_crowd(1000),
    },
];

/// Plays a recording of the long level over and over.
fn through_the_level(play: impl Fn(&mut World, Input) + 'static) -> Run {
    let start = World::new(long_level());
    let recording = record(start.clone());
    let mut inputs = recording.into_iter().cycle();
    let mut world = start.clone();
    Box::new(move |ticks| {
        for input in inputs.by_ref().take(ticks) {
            play(&mut world, input);
            black_box(world.events());
            if world.is_complete() {
                world.clone_from(&start);
            }
        }
    })
}

/// 200 x 16 tiles with 15 enemies, and some of everything else.
fn long_level() -> Level {
    const STRETCH: [&str; 4] = [
        "....===..........====..........===......",
        "........................................",
        ".c.....k..A..#^.o.......W......##....G..",
        "#################################..#####",
    ];
    let sky = vec![".".repeat(200); 12];
    let ground = STRETCH.map(|row| row.repeat(5));
    let mut rows = [sky.as_slice(), &ground].concat();
    rows[14].replace_range(..1, "@");
    rows[14].replace_range(199.., "D");
    let map: Map = rows.join("\n").parse().expect("the map is sound");
    Level::builder(map)
        .with_tuning(Tuning::default().with_waking_distance(11 * 1024))
        .with_keys_needed(3)
        .with_challenge(
            Position::new(167, 14),
            Challenge::Reach(Position::new(165, 14).into()),
        )
        .with_scene(
            Scene::new("Half way.")
                .with_zone(Position::new(82, 14))
                .with_ticks(30),
        )
        .with_sign(Position::new(2, 14), "Go right.")
        .build()
        .expect("the level is sound")
}

/// The inputs with which a simple bot completes the level, having about one enemy awake.
fn record(mut world: World) -> Vec<Input> {
    let mut recording = Vec::new();
    let mut awake = 0;
    while !world.is_complete() {
        assert!(recording.len() < 10_000, "the bot is stuck:\n{world}");
        let input = bot(&world);
        world.tick(input);
        recording.push(input);
        awake += world
            .enemies()
            .filter(|enemy| enemy.activity() != Activity::Asleep)
            .count();
    }
    let percent = awake * 100 / recording.len();
    assert!((90..140).contains(&percent), "{percent} awake in 100 ticks");
    recording
}

/// Runs right, jumps what is in the way, and fights whoever it meets.
fn bot(world: &World) -> Input {
    let player = world.player();
    let Position { x, y } = player.tile();
    let ahead = |y| world.level().map().tile(Position::new(x + 1, y));
    let obstacle =
        matches!(ahead(y), Some(Tile::Solid | Tile::Spikes)) || ahead(y + 1) == Some(Tile::Air);
    let enemy_in_reach = world.enemies().any(|enemy| {
        enemy.is_alive() && (0..800).contains(&(enemy.bounds().left - player.bounds().right))
    });
    let tap = |button| {
        if world.statistics().ticks() % 4 < 2 {
            button
        } else {
            Input::NONE
        }
    };
    if player.activity() == Activity::Jumping {
        Input::RIGHT | Input::JUMP
    } else if !player.is_grounded() {
        Input::RIGHT
    } else if enemy_in_reach {
        tap(Input::ATTACK)
    } else if obstacle {
        Input::RIGHT | tap(Input::JUMP)
    } else {
        Input::RIGHT
    }
}

/// Enemies of all three kinds drop into one arena and fight a player whose sword does no harm.
fn in_a_crowd(enemies: usize) -> Run {
    let crowd = "GWA".chars().cycle().take(enemies).collect::<Vec<_>>();
    let mut rows: Vec<String> = crowd.chunks(25).map(String::from_iter).collect();
    rows.extend(["D...........@............".to_owned(), "#".repeat(25)]);
    let tuning = Tuning::default()
        .with_waking_distance(u16::MAX)
        .with_health(u16::MAX)
        .with_sword_damage(0)
        .with_combo_damage(0);
    // A key out of his reach keeps the door shut.
    rows.insert(0, format!("k{}", ".".repeat(24)));
    let map: Map = rows.join("\n").parse().expect("the map is sound");
    let level = Level::builder(map)
        .with_tuning(tuning)
        .build()
        .expect("the level is sound");
    let mut world = World::new(level);
    let moves = [
        Input::RIGHT,
        Input::ATTACK,
        Input::LEFT | Input::JUMP,
        Input::BLOCK,
    ];
    let mut inputs = moves.into_iter().flat_map(|input| [input; 20]).cycle();
    Box::new(move |ticks| {
        for input in inputs.by_ref().take(ticks) {
            world.tick(input);
            black_box(world.events());
        }
    })
}
