//! Use case 4: moving left and right.

use kata_games::platformer::{Activity, Event, Facing, Input, TILE, Tuning};
use rstest::rstest;

use super::stage::{Playing, Start, at, corridor, dummies, field, level};

#[rstest]
#[case(Input::LEFT, Facing::Left, -1)]
#[case(Input::RIGHT, Facing::Right, 1)]
fn cu04_main_he_moves_left_or_right(
    #[case] input: Input,
    #[case] facing: Facing,
    #[case] sign: i32,
) {
    let mut world = corridor("....@....D").start();
    let start = world.x();

    world.hold(input, 10);

    assert_eq!(
        world.x() - start,
        sign * (20 + 40 + 60 + 80 + 100 + 5 * 120)
    );
    assert_eq!(world.player().velocity(), (sign * 120, 0));
    assert_eq!(world.player().facing(), facing);
    assert_eq!(world.player().activity(), Activity::Walking);
}

#[rstest]
#[case::released(Input::NONE, [90, 60, 30, 0, 0, 0])]
#[case::both_ways(Input::LEFT | Input::RIGHT, [90, 60, 30, 0, 0, 0])]
#[case::reversed(Input::LEFT, [90, 60, 30, 0, -20, -40])]
fn cu04_main_he_brakes_harder_than_he_accelerates(#[case] input: Input, #[case] speeds: [i32; 6]) {
    let mut world = corridor("@........D").start();
    world.hold(Input::RIGHT, 10);

    for speed in speeds {
        world.tick(input);
        assert_eq!(world.player().velocity().0, speed);
    }
}

#[test]
fn cu04_main_he_steers_in_the_air_with_less_grip() {
    let mut world = field("@........D").start();
    world.tick(Input::JUMP);

    world.hold(Input::RIGHT, 3);

    assert_eq!(world.player().velocity().0, 3 * 12);
}

#[rstest]
#[case::wall_on_the_right(".#@.#D", Input::RIGHT, 4 * TILE - 640)]
#[case::wall_on_the_left("#.@.#D", Input::LEFT, TILE)]
#[case::right_edge("D.@..", Input::RIGHT, 5 * TILE - 640)]
#[case::left_edge("..@.D", Input::LEFT, 0)]
fn cu04_2_1_a_wall_stops_him(#[case] row: &str, #[case] input: Input, #[case] x: i32) {
    let mut world = corridor(row).start();

    world.hold(input, 60);

    assert_eq!(world.x(), x);
    assert_eq!(world.player().activity(), Activity::Standing);
}

#[rstest]
fn cu04_2_1_the_right_edge_is_a_wall_at_every_height(#[values(0, 10, 20)] ticks_in_the_air: u32) {
    let mut world = field("D.@").start();
    world.hold(Input::JUMP, ticks_in_the_air);

    world.hold(Input::RIGHT, 10);

    assert_eq!(world.player().bounds().right, 3 * TILE);
}

/// He starts 192 from each wall.
#[rstest]
#[case::short_of_it(191, 191, 191)]
#[case::up_to_it(192, 192, 192)]
#[case::into_it(193, 192, 0)]
fn cu04_2_1_a_wall_stops_only_the_step_that_would_enter_it(
    #[case] step: u16,
    #[case] distance: i32,
    #[case] speed: i32,
    #[values(Input::LEFT, Input::RIGHT)] way: Input,
) {
    let tuning = Tuning::default()
        .with_run_speed(step)
        .with_acceleration(step);
    let mut world = corridor("#@#D").with_tuning(tuning).start();
    let start = world.x();

    world.tick(way);

    assert_eq!((world.x() - start).abs(), distance);
    assert_eq!(world.player().velocity().0.abs(), speed);
}

#[rstest]
#[case("@..G.D", Input::RIGHT, 3 * TILE - 640)]
#[case("D.G..@", Input::LEFT, 3 * TILE)]
fn cu04_2_2_an_enemy_stops_him_but_does_not_hurt_by_touch(
    #[case] row: &str,
    #[case] input: Input,
    #[case] x: i32,
) {
    let mut world = corridor(row).with_tuning(dummies()).start();

    assert_eq!(world.hold(input, 60), []);
    assert_eq!(world.x(), x);
}

#[test]
fn cu04_2_5_he_cannot_move_until_his_attack_is_finished() {
    let mut world = corridor("..@......D").start();
    world.hold(Input::RIGHT, 10);
    let x = world.x();

    world.tick(Input::RIGHT | Input::ATTACK);
    world.hold(Input::LEFT, 13);
    assert_eq!((world.x(), world.player().facing()), (x, Facing::Right));

    world.tick(Input::LEFT);
    assert_eq!((world.x(), world.player().facing()), (x - 20, Facing::Left));
}

#[test]
fn cu04_2_7_moving_through_the_open_door_completes_the_level() {
    let mut world = corridor("@.D").start();

    world.until(Input::RIGHT, |world| {
        world.player().bounds().right > 2 * TILE
    });

    assert!(world.is_complete() && world.is_over());
    assert_eq!(world.events(), [Event::Completed]);
}

#[test]
fn he_fits_in_a_one_tile_gap() {
    let mut world = level(
        "
        #####
        @...#
        ##.##
        ##D##
        #####
    ",
    )
    .start();

    world.until_event(Input::RIGHT, Event::Completed);

    assert_eq!(world.player().tile().x, 2);
}

#[test]
fn at_no_speed_does_he_skip_a_wall_or_a_key() {
    let bolt = Tuning::default()
        .with_run_speed(u16::MAX)
        .with_acceleration(u16::MAX);
    let mut world = corridor("@.....k.....#....D").with_tuning(bolt).start();

    world.tick(Input::RIGHT);

    assert_eq!(world.player().bounds().right, 12 * TILE);
    assert_eq!(world.statistics().keys(), 1);
}

#[rstest]
#[case::spikes("@.....^.....k....D", 6)]
#[case::an_enemy("@.....G.....k....D", 5)]
#[case::the_open_door("@.....D.....^.....", 6)]
fn at_no_speed_does_he_skip_what_ends_his_run(#[case] row: &str, #[case] column: u16) {
    let bolt = dummies()
        .with_run_speed(u16::MAX)
        .with_acceleration(u16::MAX);
    let mut world = corridor(row).with_tuning(bolt).start();

    world.tick(Input::RIGHT);

    assert_eq!(
        (world.player().tile(), world.statistics().keys()),
        (at(column, 0), 0)
    );
}
