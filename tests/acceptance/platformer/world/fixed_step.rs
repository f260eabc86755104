//! Frames of any length become ticks, and no tap is lost or doubled.

use std::time::Duration;

use kata_games::platformer::{Event, FixedStep, Input};
use rstest::rstest;

use super::stage::{Start, field};

const NONE: Input = Input::NONE;
const JUMP: Input = Input::JUMP;

fn frame(clock: &mut FixedStep, milliseconds: u64, held: Input) -> Vec<Input> {
    clock
        .frame(Duration::from_millis(milliseconds), held)
        .collect()
}

#[rstest]
fn ten_seconds_are_600_ticks_at_any_frame_rate(#[values(1, 8, 25, 100, 10_000)] milliseconds: u64) {
    let mut clock = FixedStep::default();

    let ticks: usize = (0..10_000 / milliseconds)
        .map(|_| frame(&mut clock, milliseconds, NONE).len())
        .sum();

    assert_eq!((ticks, clock.thousandths_into_tick()), (600, 0));
}

#[rstest]
#[case(0, 0, 0)]
#[case(16, 0, 960)]
#[case(17, 1, 20)]
#[case(125, 7, 500)]
fn it_tells_how_far_into_the_next_tick_the_frame_is(
    #[case] milliseconds: u64,
    #[case] ticks: usize,
    #[case] thousandths: u16,
) {
    let mut clock = FixedStep::new();

    assert_eq!(frame(&mut clock, milliseconds, NONE).len(), ticks);
    assert_eq!(clock.thousandths_into_tick(), thousandths);
}

#[test]
fn a_tap_between_two_ticks_is_not_lost() {
    let mut clock = FixedStep::new();

    assert_eq!(frame(&mut clock, 4, JUMP), []);
    assert_eq!(frame(&mut clock, 4, NONE), []);
    assert_eq!(
        frame(&mut clock, 30, Input::LEFT),
        [JUMP | Input::LEFT, Input::LEFT]
    );
}

#[test]
fn a_tap_is_not_counted_twice_when_a_frame_runs_many_ticks() {
    let mut world = field("@.D").start();
    let mut clock = FixedStep::new();

    let mut events = Vec::new();
    for input in clock.frame(Duration::from_secs(2), JUMP) {
        world.tick(input);
        events.extend(world.events().iter().copied());
    }

    assert_eq!(events, [Event::Jumped, Event::Landed]);
}

#[test]
fn two_taps_within_a_frame_are_two_presses() {
    let mut clock = FixedStep::new();
    for held in [JUMP, NONE, JUMP] {
        clock.hold(held);
    }

    assert_eq!(
        frame(&mut clock, 100, NONE),
        [JUMP, NONE, JUMP, NONE, NONE, NONE]
    );
}

#[test]
fn a_release_between_two_ticks_is_not_lost() {
    let mut clock = FixedStep::new();
    assert_eq!(frame(&mut clock, 17, JUMP), [JUMP]);

    clock.hold(NONE);

    assert_eq!(frame(&mut clock, 50, JUMP), [NONE, JUMP, JUMP]);
}

#[test]
fn ticks_that_are_not_taken_stay_due() {
    let mut clock = FixedStep::new();
    assert_eq!(
        clock
            .frame(Duration::from_millis(105), NONE)
            .take(2)
            .count(),
        2
    );

    assert_eq!(clock.thousandths_into_tick(), 300);
    assert_eq!(frame(&mut clock, 0, NONE).len(), 4);
}

#[test]
fn a_stall_can_be_cut_short() {
    let mut clock = FixedStep::new().with_longest_frame(Duration::from_millis(250));
    assert_eq!(clock.frame(Duration::MAX, NONE).take(99).count(), 15);
}

#[test]
fn the_longest_possible_frame_does_not_overflow() {
    assert_eq!(
        FixedStep::new().frame(Duration::MAX, JUMP).next(),
        Some(JUMP)
    );
}
