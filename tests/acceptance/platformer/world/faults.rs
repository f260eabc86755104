//! Faults that have been reported against other engines. Those about taps are with the fixed
//! step, and the one about a checkpoint over a hazard with the maps.

use kata_games::platformer::{Event, Input, TILE, Tuning, World};
use rstest::rstest;

use super::jumping::just_off_a_ledge;
use super::stage::{Playing, Start, corridor, level};

#[rstest]
#[case(Input::LEFT, TILE)]
#[case(Input::RIGHT, 2 * TILE - 640)]
fn pushing_into_a_wall_while_falling_neither_embeds_nor_slows_him(
    #[case] push: Input,
    #[case] x: i32,
) {
    let mut world = level(&format!("#@#D\n{}####", "#.#.\n".repeat(8))).start();
    let free_fall = world.clone().until_event(Input::NONE, Event::Landed);

    assert_eq!(world.until_event(push, Event::Landed), free_fall);
    assert_eq!((world.x(), world.feet()), (x, 9 * TILE));
}

#[test]
fn a_seam_in_a_flat_floor_is_no_wall() {
    let mut world = level("@.........D\n##==#=#==##").start();
    world.hold(Input::RIGHT, 6);

    while !world.is_complete() {
        assert_eq!(
            (world.player().velocity(), world.player().is_grounded()),
            ((120, 0), true)
        );
        world.tick(Input::RIGHT);
    }
}

#[rstest]
fn the_bottom_row_holds(#[values("###", "===")] floor: &str) {
    let mut world = level(&format!("@.D\n...\n{floor}")).start();

    assert_eq!(world.wait(200), [Event::Landed]);
    assert_eq!(world.feet(), 2 * TILE);
}

#[rstest]
#[case::a_ceiling("###\n...\n@.D\n###", TILE)]
#[case::the_top_edge("...\n@.D\n###", 0)]
fn a_jump_does_not_stick_in_the_ceiling(#[case] map: &str, #[case] ceiling: i32) {
    let mut world = level(map).start();

    world.until(Input::JUMP, |world| world.player().bounds().top == ceiling);
    world.hold(Input::JUMP, 2);

    assert!(world.player().bounds().top > ceiling);
}

#[test]
fn a_grace_time_of_zero_allows_no_jump_in_the_air() {
    let mut world = just_off_a_ledge(Tuning::default().with_grace_ticks(0));
    assert_eq!(world.tap(Input::JUMP), []);
}

#[test]
fn neither_a_checkpoint_nor_the_door_survives_a_restart() {
    let fresh = corridor("@ckD").start();
    let mut world = fresh.clone();
    world.until(Input::RIGHT, World::is_complete);
    assert!(world.checkpoint().is_some());

    let again = World::new(world.level().clone());

    assert_eq!(
        (
            again.checkpoint(),
            again.is_complete(),
            again.is_door_open()
        ),
        (None, false, false)
    );
    assert_eq!(again, fresh);
}
