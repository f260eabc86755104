//! Dead, in a scene or paralysed, no action works.

use kata_games::platformer::{
    Condition, Deed, Event, Input, Permission, Scene, SceneId, Swing, Tuning, World,
};
use rstest::rstest;

use super::stage::{Playing, Start, at, field};

/// He has a power stored and stands at another orb, so every button has something to do.
fn free(row: &str) -> World {
    let mut world = field(row)
        .with_tuning(Tuning::default().with_health(2))
        .with_scene(Scene::new("Hush."))
        .start();
    world.until(Input::RIGHT, |world| world.orb_in_reach().is_some());
    world.tick(Input::PICK_UP);
    world.until(Input::RIGHT, |world| world.player().tile() == at(2, 6));
    world.wait(5);
    world
}

fn waiting_until(condition: Condition, row: &str) -> World {
    let mut world = free(row);
    world.until(Input::NONE, |world| world.condition() == condition);
    world
}

fn dead() -> World {
    waiting_until(Condition::Dead, "@oo.....A.D")
}

fn paralysed() -> World {
    waiting_until(Condition::Paralysed, "@oo.....W.D")
}

fn in_a_scene() -> World {
    let mut world = free("@oo.......D");
    world.start_scene(SceneId::from_index(0)).unwrap();
    world
}

fn has_effect(world: &World, button: Input) -> bool {
    let after = |input| {
        let mut world = world.clone();
        let events = [world.tap(input), world.wait(1)].concat();
        (world, events)
    };
    after(button) != after(Input::NONE)
}

#[test]
fn cu04_2_3_dead_he_cannot_move() {
    assert!(!has_effect(&dead(), Input::LEFT));
}

#[test]
fn cu04_2_4_in_a_scene_he_cannot_move() {
    assert!(!has_effect(&in_a_scene(), Input::LEFT));
}

#[test]
fn cu04_2_6_paralysed_he_cannot_move() {
    assert!(!has_effect(&paralysed(), Input::LEFT));
}

#[test]
fn cu04_2_6_paralysed_he_cannot_attack() {
    assert!(!has_effect(&paralysed(), Input::ATTACK));
}

#[test]
fn cu04_2_6_paralysed_he_cannot_block() {
    assert!(!has_effect(&paralysed(), Input::BLOCK));
}

#[test]
fn cu04_2_6_paralysed_he_cannot_pick_up() {
    assert!(!has_effect(&paralysed(), Input::PICK_UP));
}

#[test]
fn cu04_2_6_paralysed_he_cannot_activate() {
    assert!(!has_effect(&paralysed(), Input::ACTIVATE));
}

#[test]
fn cu05_2_1_dead_he_cannot_jump() {
    assert!(!has_effect(&dead(), Input::JUMP));
}

#[test]
fn cu05_2_2_in_a_scene_he_cannot_jump() {
    assert!(!has_effect(&in_a_scene(), Input::JUMP));
}

#[test]
fn cu05_2_4_paralysed_he_cannot_jump() {
    assert!(!has_effect(&paralysed(), Input::JUMP));
}

#[test]
fn cu06_2_1_dead_he_cannot_attack() {
    assert!(!has_effect(&dead(), Input::ATTACK));
}

#[test]
fn cu06_2_2_in_a_scene_he_cannot_attack() {
    assert!(!has_effect(&in_a_scene(), Input::ATTACK));
}

#[test]
fn cu07_2_1_dead_he_cannot_block() {
    assert!(!has_effect(&dead(), Input::BLOCK));
}

#[test]
fn cu07_2_2_in_a_scene_he_cannot_block() {
    assert!(!has_effect(&in_a_scene(), Input::BLOCK));
}

#[test]
fn cu14_1_1_dead_he_cannot_pick_up() {
    assert!(!has_effect(&dead(), Input::PICK_UP));
}

#[test]
fn cu14_1_2_in_a_scene_he_cannot_pick_up() {
    assert!(!has_effect(&in_a_scene(), Input::PICK_UP));
}

#[test]
fn cu15_1_1_dead_he_cannot_activate() {
    assert!(!has_effect(&dead(), Input::ACTIVATE));
}

#[test]
fn cu15_1_2_in_a_scene_he_cannot_activate() {
    assert!(!has_effect(&in_a_scene(), Input::ACTIVATE));
}

#[test]
fn cu04_2_6_paralysed_in_a_jump_he_cannot_make_it_higher() {
    let mut world = field("@...W.D").start();
    let paralysed = |world: &World| world.condition() == Condition::Paralysed;
    let flight = world.clone().until(Input::NONE, paralysed);
    world.wait(flight - 1);
    world.tick(Input::JUMP);
    assert!(paralysed(&world));

    assert_eq!(world.clone().jump_height(60), world.jump_height(0));
}

#[test]
fn in_each_of_those_conditions_there_was_a_power_to_use_and_an_orb_to_take() {
    for mut world in [dead(), in_a_scene(), paralysed()] {
        world.tick(Input::NONE);
        assert!(world.player().stored_power().is_some() && world.orb_in_reach().is_some());
    }
}

#[rstest]
fn r17_an_action_takes_effect_in_the_tick_that_receives_it(
    #[values(
        Input::LEFT,
        Input::RIGHT,
        Input::JUMP,
        Input::ATTACK,
        Input::BLOCK,
        Input::PICK_UP,
        Input::ACTIVATE
    )]
    button: Input,
) {
    let mut world = free("@oo.......D");
    let x = world.x();
    assert!(has_effect(&world, button));

    let events = world.tap(button);

    assert!(world.x() != x || !events.is_empty());
    const { assert!(kata_games::platformer::TICKS_PER_SECOND > 30) };
}

#[test]
fn a_host_can_ask_what_he_may_do() {
    let mut world = field("@D").start();
    assert!(world.may(Deed::Block));

    world.tick(Input::JUMP);
    assert!(world.may(Deed::Attack) && !world.may(Deed::Block));

    world.until_event(Input::RIGHT, Event::Completed);
    assert_eq!(world.condition(), Condition::Complete);
}

/// The columns are walk, jump, attack, block, pick up and activate.
#[rstest]
#[case(Condition::Complete, "no no no no no no")]
#[case(Condition::InScene, "no no no no no no")]
#[case(Condition::Dead, "no no no no no no")]
#[case(Condition::Paralysed, "no no no no no no")]
#[case(Condition::Attacking(Swing::First), "no later later later now now")]
#[case(Condition::Attacking(Swing::Second), "no later no later now now")]
#[case(Condition::Blocking, "no now now now now now")]
#[case(Condition::Free, "now now now now now now")]
#[case(Condition::JustOffLedge, "now now now later now now")]
#[case(Condition::Airborne, "now later now later now now")]
fn one_table_decides_what_he_may_do(#[case] condition: Condition, #[case] row: &str) {
    let deeds = [
        Deed::Walk,
        Deed::Jump,
        Deed::Attack,
        Deed::Block,
        Deed::PickUp,
        Deed::Activate,
    ];

    let answers = deeds.map(|deed| match condition.permission(deed) {
        Permission::Now => "now",
        Permission::Later => "later",
        Permission::Refused => "no",
    });

    assert_eq!(answers.join(" "), row);
}
