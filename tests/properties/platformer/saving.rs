//! Stored worlds, with a number changed.

use kata_games::platformer::{Input, Level, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{arbitrary, invariants};
use crate::{numbers, seeded};

fn played(level: Level, inputs: &[Input]) -> World {
    let mut world = World::new(level);
    for &input in inputs {
        world.tick(input);
    }
    world
}

fn awkward_number() -> impl Strategy<Value = i64> {
    let edges = [
        i32::MIN.into(),
        i32::MAX.into(),
        u16::MAX.into(),
        u32::MAX.into(),
    ];
    prop_oneof![
        -2..3_i64,
        0..20_000_i64,
        proptest::sample::select(edges.to_vec())
    ]
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_state_with_an_edited_number_is_refused_or_plays_by_the_rules(
        level in arbitrary::level(),
        inputs in arbitrary::inputs(),
        edits in vec((any::<Index>(), awkward_number()), 12),
    ) {
        let (past, future) = inputs.split_at(inputs.len() / 2);
        let stored = serde_json::to_value(played(level, past)).unwrap();
        for (which, number) in edits {
            let mut edited = stored.clone();
            **which.get_mut(&mut numbers(&mut edited)) = number.into();
            if let Ok(world) = serde_json::from_str(&edited.to_string()) {
                invariants::play(world, &future[..future.len() / 2]);
            }
        }
    }
}
