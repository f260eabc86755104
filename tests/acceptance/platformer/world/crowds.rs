//! Enemies keep apart.

use kata_games::platformer::{Enemy, EnemyKind, Event, Input, Rect, TILE, Tuning, World};
use rstest::rstest;

use super::stage::{Playing, SECOND, Start, corridor, level, tuned};

fn any_overlap(world: &World) -> bool {
    let boxes: Vec<Rect> = world.enemies().map(Enemy::bounds).collect();
    (0..boxes.len()).any(|one| boxes[..one].iter().any(|other| other.overlaps(boxes[one])))
}

fn lefts(world: &World) -> Vec<i32> {
    world.enemies().map(|enemy| enemy.bounds().left).collect()
}

fn harmless() -> Tuning {
    tuned(EnemyKind::Giant, |giant| giant.with_reach(0))
}

#[rstest]
#[case::from_the_right("@.G..G.GD", [832, 832 + TILE, 832 + 2 * TILE])]
#[case::from_the_left("G.G..G.@D", [4288, 4288 + TILE, 4288 + 2 * TILE])]
fn pr_4_those_that_follow_him_queue_up(#[case] row: &str, #[case] queue: [i32; 3]) {
    let mut world = corridor(row).with_tuning(harmless()).start();

    for _ in 0..240 {
        world.tick(Input::NONE);
        assert!(!any_overlap(&world), "{world}");
    }

    assert_eq!(lefts(&world), queue);
}

#[rstest]
#[case::giants("GGGG")]
#[case::archers("AAAA")]
#[case::all_sorts("WAGWGA")]
fn pr_4_those_that_land_in_one_place_spread_out(
    #[case] kinds: &str,
    #[values(("@....", "......."), ("....", "...@..."))] sides: (&str, &str),
) {
    let (left, right) = (".".repeat(sides.0.len()), ".".repeat(sides.1.len()));
    let mut rows: Vec<_> = kinds
        .chars()
        .map(|kind| format!("{left}{kind}{right}."))
        .collect();
    rows.push(format!("{}.{}D", sides.0, sides.1));
    rows.push("#".repeat(rows[0].len()));
    let sturdy = Tuning::default().with_health(9999).with_knock_back(0);
    let mut world = level(&rows.join("\n")).with_tuning(sturdy).start();

    world.wait(1200);

    assert!(!any_overlap(&world), "{:?}", lefts(&world));
}

#[test]
fn pr_4_archers_that_back_into_a_corner_stay_apart() {
    let mut world = corridor("D@A.A#").start();

    world.wait(60);

    assert_eq!(lefts(&world), [5 * TILE - 2 * 640, 5 * TILE - 640]);
}

#[test]
fn pr_4_one_that_is_knocked_into_another_steps_out_of_it() {
    let blunt = Tuning::default().with_sword_damage(0);
    let mut world = corridor("D@AA#").with_tuning(blunt).start();
    world.wait(20);
    world.hold(Input::RIGHT, 5);

    world.until(Input::ATTACK, any_overlap);
    world.wait(40);

    assert_eq!(lefts(&world), [4 * TILE - 2 * 640, 4 * TILE - 640]);
}

#[test]
fn pr_4_a_giant_is_not_held_up_behind_an_archer() {
    let sturdy = Tuning::default().with_health(99);
    let mut world = corridor("@....A.G.D").with_tuning(sturdy).start();

    world.until_event(Input::BLOCK, Event::EnemyWoundUp { enemy: SECOND });

    assert!(!any_overlap(&world));
}

#[test]
fn pr_4_one_on_another_floor_is_in_nobody_s_way() {
    let mut world = level("...G..\n======\n@...GD\n######")
        .with_tuning(harmless())
        .start();

    world.wait(200);

    assert_eq!(lefts(&world), [832, 832]);
}

#[test]
fn pr_4_nor_is_one_that_is_dying() {
    let lingering = tuned(EnemyKind::Giant, |giant| {
        giant.with_reach(0).with_dying_ticks(999)
    });
    let mut world = corridor("@G..GD")
        .with_tuning(lingering.with_sword_damage(99))
        .start();

    world.hold(Input::ATTACK, 200);

    assert_eq!(lefts(&world), [TILE, 832]);
}
