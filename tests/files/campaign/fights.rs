//! The campaign's fights are real ones, and fair.

use kata_games::platformer::{
    Activity, Enemy, EnemyPost, Event, Input, Level, Position, TICKS_PER_SECOND, Tile, World,
};
use rstest::rstest;

use super::recording::recording;
use super::{LEVELS, level};

/// An enemy of the campaign alone in a hall, with a wall some way behind it.
fn hall(post: &EnemyPost) -> World {
    let symbol = Tile::Enemy(post.kind()).symbol();
    let row = format!("D#{}@.......{symbol}...", ".".repeat(40));
    let sky = format!("{}\n", ".".repeat(row.len())).repeat(5);
    let map = format!("{sky}{row}\n{}", "#".repeat(row.len()));
    let place = Position::new(50, 5);
    let hall = Level::builder(map.parse().unwrap()).with_enemy_tuning(place, *post.tuning());
    World::new(hall.build().unwrap())
}

fn named(id: &str, name: &str) -> EnemyPost {
    let level = level(id);
    let post = level
        .enemies()
        .iter()
        .find(|post| post.name() == Some(name));
    post.unwrap().clone()
}

fn gap(world: &World, enemy: Enemy) -> i32 {
    enemy.bounds().left - world.player().bounds().right
}

/// Follows a level's recording until a scene begins.
fn at_the_scene(mut world: World, inputs: Vec<Input>, name: &str) -> World {
    let scene = world.level().scene_named(name).unwrap();
    let is_reached = inputs.into_iter().any(|input| {
        world.tick(input);
        world.events().contains(&Event::SceneStarted { scene })
    });
    assert!(is_reached, "{world}");
    world
}

#[rstest]
fn pr_5_walking_in_and_mashing_does_not_beat_the_king(#[values(2, 8, 20)] period: u32) {
    let king = named("hearth", "King").id();

    let start = World::new(level("hearth"));
    let mut world = at_the_scene(start, recording("hearth"), "king");
    let wins = (0..120 * TICKS_PER_SECOND).any(|tick| {
        let is_down = tick % period == 0 && gap(&world, world.enemy(king).unwrap()) < 900;
        world.tick(Input::RIGHT | if is_down { Input::ATTACK } else { Input::NONE });
        !world.enemy(king).unwrap().is_alive()
    });

    assert!(!wins);
}

/// He knows where he is, and acts on the enemy as it was a fifth of a second ago.
fn careful(world: &World, seen: &World) -> Input {
    let enemy = seen.enemies().next().unwrap();
    let (gap, tuning) = (gap(world, enemy), enemy.post().tuning());
    let close_in = match world.statistics().ticks() % 4 {
        _ if gap > 800 => Input::RIGHT,
        0 => Input::ATTACK,
        _ => Input::NONE,
    };
    match enemy.activity() {
        Activity::WindingUp(_) if tuning.is_powerful() && gap < 1200 => Input::LEFT,
        Activity::WindingUp(_) if tuning.is_powerful() => Input::NONE,
        Activity::WindingUp(_) => Input::RIGHT | Input::BLOCK,
        _ if !seen.projectiles().is_empty() => Input::BLOCK,
        Activity::Recovering(timer) if timer.ticks_left() > 30 => close_in,
        Activity::Staggered(_) => close_in,
        _ if tuning.stagger_ticks() > 0 => close_in,
        _ if gap >= i32::from(tuning.reach()).min(2000) => Input::RIGHT,
        _ => Input::NONE,
    }
}

#[test]
fn each_enemy_can_be_beaten_unhurt_by_a_player_who_reacts_in_a_fifth_of_a_second() {
    let mut posts = LEVELS.map(|id| level(id).enemies().to_vec()).concat();
    posts.sort_by_key(|post| (post.name().map(str::to_owned), post.kind().to_string()));
    posts.dedup_by_key(|post| *post.tuning());
    assert_eq!(posts.len(), 10);

    for post in posts {
        let mut world = hall(&post);
        let mut past = vec![world.clone(); TICKS_PER_SECOND as usize / 5];
        while world.statistics().kills() == 0 {
            assert!(world.statistics().ticks() < 3600, "{post:?} holds out");
            past.push(world.clone());
            world.tick(careful(&world, &past.remove(0)));
            assert_eq!(world.statistics().damage_taken(), 0, "{post:?}");
        }
    }
}

#[test]
fn pr_1_the_abbot_is_still_at_his_post_when_his_scene_begins() {
    let abbot = named("abbey", "Abbot");

    let start = World::new(level("abbey"));
    let route = start.level().solve().unwrap();
    let world = at_the_scene(start, route.inputs().to_vec(), "abbot");

    assert_eq!(world.enemy(abbot.id()).unwrap().tile(), abbot.position());
}
