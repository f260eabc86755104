//! No head is a safe place, and the dying fall.

use kata_games::platformer::{Activity, Cause, EnemyKind, Event, Input, TILE, Tuning, World};
use rstest::rstest;

use super::stage::{FIRST, Playing, Start, dummies, level, tuned};

const WOUND_UP: Event = Event::EnemyWoundUp { enemy: FIRST };
const ATTACKED: Event = Event::EnemyAttacked { enemy: FIRST };

/// He drops on to the head of an enemy that neither walks nor attacks of itself.
fn on_the_head(map: &str, tuning: Tuning) -> World {
    let rooted = |tuning: Tuning, &kind| {
        tuning.with_enemy(kind, tuning.enemy(kind).with_speed(0).with_reach(0))
    };
    let tuning = EnemyKind::ALL.iter().fold(tuning, rooted);
    let mut world = level(map).with_tuning(tuning).start();
    world.until_event(Input::NONE, Event::Landed);
    world
}

#[rstest]
#[case("G", 40, 4)]
#[case("W", 34, 1)]
#[case("A", 30, 2)]
fn pr_2_an_enemy_that_he_stands_on_winds_up_hurts_him_and_throws_him_off(
    #[case] kind: &str,
    #[case] wind_up: u32,
    #[case] damage: u16,
    #[values(Input::NONE, Input::BLOCK)] held: Input,
    #[values(0, 8192)] waking_distance: u16,
) {
    let map = format!(".......\n...@...\n...{kind}..D\n#######");
    let tuning = Tuning::default().with_waking_distance(waking_distance);
    let mut world = on_the_head(&map, tuning);

    assert!(world.events().contains(&WOUND_UP));
    assert_eq!(world.until_event(held, ATTACKED), wind_up);
    assert!(world.events().contains(&Event::Hurt { by: FIRST, damage }));
    assert_eq!(world.player().velocity(), (-120, -150));
    assert!(world.projectiles().is_empty());

    world.until_event(Input::RIGHT, Event::Landed);
    assert_eq!(world.feet(), 3 * TILE);
}

#[rstest]
#[case::the_nearer_side("...@...", Input::RIGHT, 4)]
#[case::the_other_nearer_side("...@...", Input::LEFT, 2)]
#[case::away_from_a_wall("..#@...", Input::LEFT, 4)]
#[case::away_from_the_other_wall("...@#..", Input::RIGHT, 2)]
fn pr_2_he_is_thrown_to(#[case] row: &str, #[case] lean: Input, #[case] column: u16) {
    let map = format!("{row}\n...G..D\n#######");
    let mut world = on_the_head(&map, Tuning::default());
    world.hold(lean, 2);

    world.until_event(Input::NONE, ATTACKED);
    world.until_event(Input::NONE, Event::Landed);

    assert_eq!(world.player().tile().x.clamp(2, 4), column);
}

#[test]
fn pr_2_he_is_thrown_even_if_he_cannot_be_hurt_and_cannot_jump_in_the_throw() {
    let tuning = Tuning::default().with_invulnerability_ticks(999);
    let mut world = on_the_head("#.#\n#@#\n#G#\nD##", tuning);
    world.until_event(Input::NONE, ATTACKED);
    world.wait(1);

    world.until_event(Input::BLOCK, ATTACKED);

    assert_eq!(world.events(), [ATTACKED, Event::ShieldLowered]);
    assert_eq!(world.player().activity(), Activity::Jumping);
    assert_eq!(world.tap(Input::JUMP), []);
}

#[test]
fn pr_2_he_is_unhurt_if_he_leaves_in_time() {
    let mut world = on_the_head("...@...\n...G..D\n#######", Tuning::default());

    world.until_event(Input::LEFT, ATTACKED);

    assert_eq!(world.player().health(), 10);
}

#[rstest]
fn pr_2_hopping_on_the_head_does_not_save_him(#[values(2, 16, 50)] period: usize) {
    let mut world = on_the_head("...\n...\n...\n.@.\n.GD\n###", Tuning::default());
    let hop = [vec![Input::JUMP; period - 1], vec![Input::NONE]].concat();

    let mut hopping = hop.into_iter().cycle().take(200);
    let attack = hopping
        .find_map(|input| Some(world.tap(input)).filter(|events| events.contains(&ATTACKED)));

    assert!(attack.unwrap().contains(&Event::Hurt {
        by: FIRST,
        damage: 4
    }));
}

#[test]
fn pr_2_it_waits_for_him_only_while_he_could_come_down_on_it() {
    let mut world = on_the_head("...\n...\n...\n.=.\n.@.\n.GD\n###", Tuning::default());
    world.wait(20);

    assert_eq!(world.until_event(Input::JUMP, ATTACKED), 20);
    assert!(!world.player().is_grounded());
}

#[test]
fn pr_2_a_throw_that_kills_him_leaves_him_where_he_was() {
    let frail = Tuning::default().with_health(1);
    let mut world = on_the_head("...@...\n...G..D\n#######", frail);

    world.until_event(
        Input::NONE,
        Event::Died {
            cause: Cause::Wounds,
        },
    );

    assert_eq!(world.player().velocity(), (0, 0));
}

#[test]
fn pr_10_an_enemy_killed_in_the_air_falls_as_it_dies_even_through_him() {
    let deadly = dummies().with_sword_damage(99);
    let mut world = level("G.D\n...\n@..\n###").with_tuning(deadly).start();

    world.wait(30);
    world.tick(Input::ATTACK);
    world.wait(20);
    assert!(matches!(world.first_enemy().activity(), Activity::Dying(_)));

    assert_eq!(world.first_enemy().bounds().bottom, 3 * TILE);
}

#[rstest]
#[case::on_spikes("@DA\n##.\n##^\n###", 3 * TILE..=3 * TILE)]
#[case::out_of_the_level("@DA\n##.", 2 * TILE + 896..=2 * TILE + 896 + 360)]
fn pr_10_it_dies_once_and_falls_no_further_than_it_can(
    #[case] map: &str,
    #[case] feet: std::ops::RangeInclusive<i32>,
) {
    let lingering = tuned(EnemyKind::Archer, |archer| archer.with_dying_ticks(999));
    let mut world = level(map).with_tuning(lingering).start();

    world.wait(200);

    assert_eq!(world.statistics().kills(), 1);
    assert!(feet.contains(&world.first_enemy().bounds().bottom));
}
