//! Invariants of the platformer rules.

mod arbitrary;
mod extremes;
mod invariants;
mod pairs;
#[cfg(feature = "serde")]
mod saving;
mod traps;

use std::cell::RefCell;
use std::collections::HashSet;
use std::time::Duration;
use std::{iter, mem};

use kata_games::Checksum;
use kata_games::platformer::{Action, FixedStep, Input, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::seeded;

crate::suite::join!(arbitrary::worlds_and_actions());

#[test]
fn no_body_enters_a_solid_or_another_and_paralysis_always_ends() {
    let seen = RefCell::new(HashSet::new());
    let play = |(world, actions): (_, Vec<Action>)| {
        let events = invariants::play(world, &actions);
        seen.borrow_mut()
            .extend(events.iter().map(mem::discriminant));
        Ok(())
    };

    TestRunner::new(seeded(120))
        .run(&arbitrary::worlds_and_actions(), play)
        .unwrap();

    // Otherwise the invariants could hold for want of anything happening.
    assert_eq!(seen.into_inner().len(), 40, "every kind of event occurs");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_same_inputs_give_the_same_world(level in arbitrary::level(), inputs in arbitrary::inputs()) {
        let mut twin = World::new(level.to_builder().build().unwrap());
        let mut world = World::new(level);
        for input in inputs {
            world.tick(input);
            twin.tick(input);
            prop_assert_eq!(world.events(), twin.events());
        }
        prop_assert_eq!(world.checksum(), twin.checksum());
        prop_assert_eq!(world, twin);
    }

    #[test]
    fn every_press_reaches_exactly_one_tick(frames in vec((0..60_u64, any::<u8>()), 0..40)) {
        let mut clock = FixedStep::new();
        let frames = frames.into_iter().map(|(length, bits)| (length, Input::from_bits(bits)));
        let frames: Vec<_> = frames.chain([(2000, Input::NONE)]).collect();

        let mut ticks = Vec::new();
        for &(length, held) in &frames {
            ticks.extend(clock.frame(Duration::from_millis(length), held));
        }

        let held: Vec<Input> = frames.iter().map(|&(_, held)| held).collect();
        prop_assert_eq!(presses(&ticks), presses(&held));
    }
}

/// How often each button goes down.
fn presses(inputs: &[Input]) -> [usize; 8] {
    std::array::from_fn(|bit| {
        let before = iter::once(&Input::NONE).chain(inputs);
        let went_down = |(before, now): &(&Input, &Input)| {
            now.without(**before).contains(Input::from_bits(1 << bit))
        };
        before.zip(inputs).filter(went_down).count()
    })
}
