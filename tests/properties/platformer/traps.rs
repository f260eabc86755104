//! No enemy can hold him where he can neither leave, kill it nor die.

use std::cell::Cell;

use kata_games::platformer::{Input, Level, Map, Rect, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::arbitrary;
use crate::seeded;

/// Five columns of holes, shafts and steps, with enemies to drop or to be knocked into them.
fn cramped_level() -> impl Strategy<Value = Level> {
    let row = |symbols: &str| vec(select(symbols.chars().collect::<Vec<_>>()), 5);
    let rows = [
        row("....GWA"),
        row(".....=GWA"),
        row("..##=A"),
        row("..###"),
    ];
    (rows, 5..20_usize).prop_map(|(mut rows, start)| {
        rows[start / 5][start % 5] = '@';
        let rows = rows.map(|row| String::from_iter(row) + "#.\n").concat();
        let map: Map = (rows + "######D").parse().unwrap();
        Level::builder(map).build().unwrap()
    })
}

/// Whether an enemy is within a quarter of a tile of him, to a side, above or below.
fn is_hemmed_in(world: &World) -> bool {
    let him = world.player().bounds();
    let across = Rect {
        left: him.left - 256,
        right: him.right + 256,
        ..him
    };
    let upright = Rect {
        top: him.top - 256,
        bottom: him.bottom + 256,
        ..him
    };
    let mut living = world.enemies().filter(|it| it.is_alive());
    living.any(|it| it.bounds().overlaps(across) || it.bounds().overlaps(upright))
}

/// Whether repeating some buttons for ten seconds rids him of his neighbours, kills one, or kills him.
fn ends_it(world: &World, inputs: &[Input]) -> bool {
    let (mut world, kills) = (world.clone(), world.statistics().kills());
    let held = inputs.iter().flat_map(|&input| [input; 6]).cycle();
    held.take(600).any(|input| {
        world.tick(input);
        !world.player().is_alive()
            || world.statistics().kills() > kills
            || world.player().is_grounded() && !is_hemmed_in(&world)
    })
}

#[test]
fn cu06_main_no_enemy_holds_him_where_he_can_neither_leave_kill_it_nor_die() {
    let struggles = [Input::LEFT, Input::RIGHT].map(|way| {
        [
            vec![Input::ATTACK, Input::NONE],
            vec![way, way | Input::ATTACK],
            vec![way | Input::JUMP, way | Input::JUMP, way],
        ]
    });
    let struggles = struggles.concat();
    let times_hemmed_in = Cell::new(0);
    let play = |(level, inputs): (Level, Vec<Input>)| {
        let mut world = World::new(level);
        for stretch in inputs.chunks(50) {
            for &input in stretch {
                world.tick(input);
            }
            if is_hemmed_in(&world) {
                times_hemmed_in.set(times_hemmed_in.get() + 1);
                let escapes = struggles.iter().any(|inputs| ends_it(&world, inputs));
                prop_assert!(escapes, "he is held:\n{}", world);
            }
        }
        Ok(())
    };

    TestRunner::new(seeded(150))
        .run(&(cramped_level(), arbitrary::inputs()), play)
        .unwrap();

    assert!(times_hemmed_in.get() > 200, "{times_hemmed_in:?}");
}
