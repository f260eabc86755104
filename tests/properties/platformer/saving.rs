//! Stored worlds, as they were saved and with a number changed.

use kata_games::Checksum;
use kata_games::platformer::{Input, Level, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;

use super::{arbitrary, invariants};
use crate::seeded;

fn played(level: Level, inputs: &[Input]) -> World {
    let mut world = World::new(level);
    for &input in inputs {
        world.tick(input);
    }
    world
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Number(_) => vec![value],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        _ => Vec::new(),
    }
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
    fn a_world_saved_at_any_tick_goes_on_as_the_original(level in arbitrary::level(), inputs in arbitrary::inputs()) {
        let mut world = World::new(level);
        for input in inputs {
            let mut loaded: World = postcard::from_bytes(&postcard::to_stdvec(&world).unwrap()).unwrap();
            prop_assert_eq!(&loaded, &world);
            if world.is_complete() {
                break;
            }
            world.tick(input);
            loaded.tick(input);
            prop_assert_eq!((loaded.checksum(), loaded.events()), (world.checksum(), world.events()));
        }
    }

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
            if let Ok(world) = serde_json::from_value(edited) {
                invariants::play(world, &future[..future.len() / 2]);
            }
        }
    }
}
