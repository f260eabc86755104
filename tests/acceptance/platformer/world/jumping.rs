//! Use case 5: jumping, falling, and the aids that make them fair.

use kata_games::platformer::{Activity, Condition, Event, Input, TILE, Tuning, World};
use rstest::rstest;

use super::stage::{Playing, Start, at, corridor, dummies, field, level};

#[test]
fn cu05_main_a_jump_is_an_upward_impulse() {
    let mut world = field("@.D").start();
    let ground = world.feet();

    assert_eq!(world.tap(Input::JUMP), [Event::Jumped]);
    assert_eq!(world.feet(), ground - 300);
    assert_eq!(world.player().activity(), Activity::Jumping);

    world.hold(Input::JUMP, 25);
    assert_eq!(world.player().activity(), Activity::Falling);

    assert_eq!(world.until_event(Input::JUMP, Event::Landed), 18);
    assert_eq!((world.feet(), world.player().velocity()), (ground, (0, 0)));
}

#[test]
fn cu05_main_it_clears_obstacles_and_reaches_higher_ground() {
    let mut world = level(
        "
        ........
        .......D
        ......##
        ......##
        @.^...##
        ########
    ",
    )
    .start();

    world.hold(Input::RIGHT, 5);
    world.until_event(Input::RIGHT | Input::JUMP, Event::Landed);
    world.tick(Input::RIGHT);
    world.until_event(Input::RIGHT | Input::JUMP, Event::Completed);

    assert_eq!(world.statistics().deaths(), 0);
}

#[rstest]
#[case::tapped(1, 1420)]
#[case::half(10, 2758)]
#[case::held(60, 3366)]
fn a_jump_is_higher_when_held(#[case] ticks_held: u32, #[case] height: i32) {
    assert_eq!(field("@.D").start().jump_height(ticks_held), height);
}

#[test]
fn with_no_cut_a_tap_is_a_full_jump() {
    let uncut = Tuning::default().with_jump_cut(0);
    assert_eq!(field("@.D").with_tuning(uncut).start().jump_height(1), 3366);
}

#[test]
fn holding_the_button_does_not_jump_again() {
    let events = field("@.D").start().hold(Input::JUMP, 120);
    assert_eq!(events, [Event::Jumped, Event::Landed]);
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    let mut world = field("@.D").start();
    world.tick(Input::JUMP);
    world.tick(Input::NONE);

    assert_eq!(world.tap(Input::JUMP), []);
}

#[test]
fn cu05_2_3_not_while_attacking() {
    let mut world = field("@.D").start();
    world.tick(Input::ATTACK);
    world.wait(2);

    assert_eq!(world.hold(Input::JUMP, 20), []);
}

pub fn just_off_a_ledge(tuning: Tuning) -> World {
    let mut world = level(
        "
        .......
        @......
        #......
        #......
        #.....D
        #######
    ",
    )
    .with_tuning(tuning)
    .start();
    world.until(Input::RIGHT, |world| !world.player().is_grounded());
    world
}

#[rstest]
#[case(1, Condition::JustOffLedge, &[Event::Jumped])]
#[case(6, Condition::JustOffLedge, &[Event::Jumped])]
#[case(7, Condition::Airborne, &[])]
fn he_has_six_ticks_of_grace_after_a_ledge(
    #[case] tick: u32,
    #[case] condition: Condition,
    #[case] events: &[Event],
) {
    let mut world = just_off_a_ledge(Tuning::default());
    world.wait(tick - 1);

    assert_eq!(world.condition(), condition);
    assert_eq!(world.tap(Input::JUMP), events);
}

#[rstest]
#[case(5, 1, true)]
#[case(5, 5, true)]
#[case(5, 6, false)]
#[case(0, 1, false)]
fn a_press_just_before_the_landing_is_kept(
    #[case] buffer: u16,
    #[case] ticks_early: u32,
    #[case] jumps: bool,
) {
    let mut world = just_off_a_ledge(Tuning::default().with_jump_buffer_ticks(buffer));
    let fall = world.clone().until_event(Input::NONE, Event::Landed);
    world.wait(fall - ticks_early);

    assert_eq!(world.hold(Input::JUMP, ticks_early), [Event::Landed]);
    assert_eq!(world.tap(Input::JUMP) == [Event::Jumped], jumps);
}

/// He starts 192 from each side of his tile, so a step of 292 leaves 100 of him under the corner.
#[rstest]
#[case::right_corner(Input::RIGHT, 100, 2 * TILE - 640, true)]
#[case::left_corner(Input::LEFT, 100, TILE, true)]
#[case::too_far_under(Input::RIGHT, 99, 2 * TILE - 540, false)]
#[case::turned_off(Input::LEFT, 0, TILE - 100, false)]
fn he_is_nudged_round_a_ceiling_corner(
    #[case] step: Input,
    #[case] nudge: u16,
    #[case] x: i32,
    #[case] passes: bool,
) {
    let tuning = Tuning::default()
        .with_corner_nudge(nudge)
        .with_run_speed(292)
        .with_acceleration(292)
        .with_braking(292);
    let mut world = level(
        "
        ...D
        ....
        ....
        #.#.
        .@..
        ####
    ",
    )
    .with_tuning(tuning)
    .start();
    world.tick(step);
    world.tick(Input::NONE);

    assert_eq!(world.jump_height(60), if passes { 3366 } else { 128 });
    assert_eq!(world.x(), x);
}

#[test]
fn he_is_not_nudged_under_an_unbroken_ceiling() {
    let mut world = corridor("@..D").start();
    let x = world.x();

    assert_eq!((world.jump_height(60), world.x()), (128, x));
}

#[test]
fn a_fall_has_a_top_speed() {
    let mut world = level(&format!("@D\n{}##", "..\n".repeat(20))).start();

    world.wait(25);
    assert_eq!(world.player().velocity().1, 350);
    world.wait(10);
    assert_eq!(world.player().velocity().1, 360);
}

#[test]
fn he_lands_when_his_feet_reach_the_floor_and_no_sooner() {
    let feather = Tuning::default().with_fall_speed(1);
    let mut world = level("@D\n..\n##").with_tuning(feather).start();

    world.until(Input::NONE, |world| world.feet() >= 2 * TILE - 1);
    assert!(!world.player().is_grounded());

    assert_eq!(world.tap(Input::NONE), [Event::Landed]);
    assert_eq!(world.feet(), 2 * TILE);
}

#[rstest]
#[case("#")]
#[case("=")]
fn at_no_speed_does_he_fall_through_a_floor(#[case] floor: &str) {
    let stone = Tuning::default()
        .with_gravity(u16::MAX)
        .with_fall_speed(u16::MAX);
    let shaft = "..\n".repeat(9);
    let mut world = level(&format!("@D\n{shaft}{floor}.\n{shaft}"))
        .with_tuning(stone)
        .start();

    assert_eq!(world.wait(2), [Event::Landed]);
    assert_eq!(world.feet(), 10 * TILE);
}

#[test]
fn a_platform_is_solid_only_from_above() {
    let mut world = level(
        "
        ....D
        .....
        ..=..
        .....
        @=...
        #####
    ",
    )
    .start();

    world.until(Input::RIGHT, |world| world.player().tile() == at(2, 4));
    world.wait(5);
    world.until_event(Input::JUMP, Event::Landed);

    assert_eq!(world.feet(), 2 * TILE);
}

#[test]
fn he_can_stand_on_a_head() {
    let mut world = level(
        "
        @.D
        ...
        G..
        ###
    ",
    )
    .with_tuning(dummies())
    .start();

    world.until_event(Input::NONE, Event::Landed);

    assert_eq!(world.feet(), world.first_enemy().bounds().top);
    assert_eq!(world.tap(Input::JUMP), [Event::Jumped]);
}
