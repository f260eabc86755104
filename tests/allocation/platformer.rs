//! Allocations of the platformer rules.

use allocation_counter::measure;
use kata_games::platformer::{Input, World};

/// He fights, is shot from behind a pit, dies and restarts, for ever, as the key is walled in.
fn arena() -> World {
    let map = "
        k#...........
        ##...........
        AW...@c.o.G#D
        ##.##########
    ";
    World::new(map.parse().unwrap())
}

fn play(world: &mut World, ticks: usize) {
    let moves = [
        Input::LEFT,
        Input::RIGHT | Input::JUMP,
        Input::BLOCK,
        Input::ATTACK,
        Input::NONE,
    ];
    for input in moves
        .into_iter()
        .flat_map(|input| [input; 25])
        .cycle()
        .take(ticks)
    {
        world.tick(input);
    }
}

#[test]
fn a_tick_allocates_nothing() {
    let mut world = arena();
    play(&mut world, 1000);
    let before = world.statistics();

    assert_eq!(measure(|| play(&mut world, 5000)).count_total, 0);

    let after = world.statistics();
    assert!(after.deaths() > before.deaths() && after.damage_taken() > before.damage_taken());
}

#[test]
fn a_rollback_allocates_nothing() {
    let mut world = arena();
    for _ in 0..50 {
        world.tick(Input::BLOCK);
    }
    let saved = world.clone();
    assert!(!saved.projectiles().is_empty());
    play(&mut world, 100);

    assert_eq!(measure(|| world.clone_from(&saved)).count_total, 0);
}

#[test]
fn a_clone_copies_only_the_enemies_and_the_items() {
    let world = arena();
    assert_eq!(measure(|| drop(world.clone())).count_total, 2);
}
