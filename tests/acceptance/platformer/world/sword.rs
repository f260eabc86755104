//! Use case 6 and requirement 6: the sword and its combo.

use kata_games::platformer::{
    Activity, Cause, Challenge, Condition, Enemy, EnemyKind, Event, Facing, Input, Rect, Swing,
    TILE, World,
};
use rstest::rstest;

use super::stage::{FIRST, Playing, SECOND, Start, at, corridor, dummies, field, level, tuned};

const SINGLE: Event = Event::Swung {
    swing: Swing::First,
};
const COMBO: Event = Event::Swung {
    swing: Swing::Second,
};

fn hurt(damage: u16) -> Event {
    Event::EnemyHurt {
        enemy: FIRST,
        damage,
    }
}

fn before_a_dummy() -> World {
    field("@G.D").with_tuning(dummies()).start()
}

#[test]
fn cu06_main_the_sword_damages_every_enemy_within_its_reach() {
    let mut world = corridor("G@GGG.D")
        .with_tuning(dummies().with_sword_reach(1300))
        .start();

    world.tick(Input::ATTACK);

    let healths: Vec<u16> = world.enemies().map(Enemy::health).collect();
    assert_eq!(healths, [14, 12, 12, 14]);
}

#[rstest]
#[case(0, 14)]
#[case(192, 14)]
#[case(193, 12)]
fn cu06_main_its_reach_is_exact(#[case] reach: u16, #[case] health: u16) {
    let mut world = corridor("@G.D")
        .with_tuning(dummies().with_sword_reach(reach))
        .start();

    world.tick(Input::ATTACK);

    assert_eq!(world.first_enemy().health(), health);
}

#[test]
fn cu06_main_he_can_turn_and_swing_in_one_tick() {
    let mut world = corridor("G@G.D").with_tuning(dummies()).start();
    assert_eq!(world.player().sword(), None);

    assert_eq!(world.tap(Input::LEFT | Input::ATTACK), [SINGLE, hurt(2)]);
    assert_eq!(world.player().facing(), Facing::Left);
    let blade = Rect {
        left: 1216 - 960,
        top: 128,
        right: 1216,
        bottom: TILE,
    };
    assert_eq!(world.player().sword(), Some(blade));
}

#[test]
fn cu06_main_it_hits_one_that_he_has_knocked_into_a_dip_and_stands_on() {
    let stubborn = tuned(EnemyKind::Archer, |archer| archer.with_health(9));
    let mut world = level("..........\n..........\n@..A...k.D\n####.#####\n##########")
        .with_tuning(stubborn)
        .with_challenge(at(7, 2), Challenge::DefeatAll)
        .start();
    world.until(Input::RIGHT, |world| world.x() > 2400);
    while world.first_enemy().tile().y == 2 {
        world.tick(Input::ATTACK);
        world.hold(Input::RIGHT, 30);
    }

    world.until(Input::RIGHT, |world| {
        world.feet() == world.first_enemy().bounds().top
    });
    for input in [Input::ATTACK, Input::NONE].repeat(60) {
        world.tick(input);
    }

    assert_eq!((world.statistics().kills(), world.items().count()), (1, 1));
}

#[test]
fn cu06_main_it_hits_one_that_rests_on_him() {
    let mut world = level("..G....\n.......\n......D\n##@####\n#######").start();
    world.wait(60);

    assert_eq!(world.tap(Input::ATTACK), [SINGLE, hurt(2)]);
}

#[rstest]
#[case::just_over_his_head("DG\n@=\n##", 12)]
#[case::a_storey_up("DG\n.=\n@.\n##", 14)]
#[case::under_his_feet("@.D\n=G=\n###", 12)]
#[case::under_his_platform("@.D\n===\n.G.\n###", 14)]
fn cu06_main_above_and_below_it_reaches_no_further_than_his_own_tile(
    #[case] map: &str,
    #[case] health: u16,
) {
    let mut world = level(map).with_tuning(dummies()).start();
    world.hold(Input::RIGHT, 8);

    world.tick(Input::ATTACK);

    assert_eq!(world.first_enemy().health(), health);
}

#[test]
fn a_wall_stops_the_sword() {
    let mut world = corridor("@#G.D")
        .with_tuning(dummies().with_sword_reach(5000))
        .start();

    assert_eq!(world.tap(Input::ATTACK), [SINGLE]);
    assert_eq!(world.player().sword().unwrap().right, TILE);
}

#[test]
fn a_swing_hits_each_enemy_once_and_holding_the_button_does_not_repeat_it() {
    assert_eq!(before_a_dummy().hold(Input::ATTACK, 60), [SINGLE, hurt(2)]);
}

#[test]
fn an_enemy_that_walks_into_a_swing_is_hit() {
    let mut world = corridor("@.G.D")
        .with_tuning(tuned(EnemyKind::Giant, |giant| giant.with_reach(0)))
        .start();

    assert_eq!(world.tap(Input::ATTACK), [SINGLE]);
    assert_eq!(world.wait(13), [hurt(2)]);
}

#[test]
fn cu06_3_1_an_enemy_with_no_health_left_is_defeated() {
    let mut world = corridor("@A.D")
        .with_tuning(dummies().with_sword_damage(9))
        .start();

    let defeated = Event::EnemyDefeated {
        enemy: FIRST,
        cause: Cause::Wounds,
        points: 100,
    };
    assert_eq!(world.tap(Input::ATTACK), [SINGLE, hurt(4), defeated]);
    assert!(!world.first_enemy().is_alive());

    world.wait(13);
    assert_eq!(
        world.tap(Input::ATTACK),
        [COMBO],
        "the dying are not hit again"
    );
}

#[rstest]
#[case::as_the_swing_ends(14, [COMBO, hurt(3)])]
#[case::last_moment(25, [COMBO, hurt(3)])]
#[case::too_slow(26, [SINGLE, hurt(2)])]
fn r06_a_quick_second_press_makes_a_combo(#[case] ticks_later: u32, #[case] events: [Event; 2]) {
    let mut world = before_a_dummy();
    world.tick(Input::ATTACK);
    world.wait(ticks_later - 1);

    assert_eq!(world.tap(Input::ATTACK), events);
}

#[test]
fn r06_a_press_during_the_first_swing_is_kept_for_the_second() {
    let mut world = before_a_dummy();
    world.tick(Input::ATTACK);
    world.tick(Input::NONE);

    assert_eq!(world.tap(Input::ATTACK), []);
    assert_eq!(world.until_event(Input::NONE, COMBO), 11);
    assert_eq!(world.tap(Input::NONE), [hurt(3)]);
    assert_eq!(
        world.until(Input::NONE, |world| world.condition() == Condition::Free),
        19
    );
}

#[test]
fn r06_there_is_never_a_third_hit() {
    let mut world = corridor("@.D").start();

    let mashing = [Input::ATTACK, Input::NONE].repeat(30);
    let swings: Vec<Event> = mashing
        .into_iter()
        .flat_map(|input| world.tap(input))
        .collect();

    assert_eq!(swings, [SINGLE, COMBO, SINGLE, COMBO]);
}

#[test]
fn r06_a_combo_uses_its_window_up() {
    let patient = dummies().with_combo_window_ticks(100);
    let mut world = corridor("@.D").with_tuning(patient).start();

    let swings = [(); 3].map(|()| [world.tap(Input::ATTACK), world.wait(20)].concat());

    assert_eq!(swings, [[SINGLE], [COMBO], [SINGLE]]);
}

#[test]
fn he_may_attack_in_the_air_where_he_flies_on() {
    let mut world = field("@........D").start();
    world.hold(Input::RIGHT, 10);
    world.hold(Input::RIGHT | Input::JUMP, 15);
    let mut unarmed = world.clone();

    assert_eq!(
        world.tap(Input::RIGHT | Input::JUMP | Input::ATTACK),
        [SINGLE]
    );
    world.hold(Input::LEFT | Input::JUMP, 12);
    unarmed.hold(Input::RIGHT | Input::JUMP, 13);

    assert!(matches!(
        world.player().activity(),
        Activity::Attacking(Swing::First, _)
    ));
    assert_eq!(world.player().bounds(), unarmed.player().bounds());
}

#[test]
fn the_sword_staggers_a_small_enemy_and_knocks_it_back() {
    let mut world = corridor("@W..D").start();
    world.until_event(Input::NONE, Event::EnemyWoundUp { enemy: FIRST });
    let x = world.first_enemy().bounds().left;

    world.tick(Input::ATTACK);
    assert!(matches!(
        world.first_enemy().activity(),
        Activity::Staggered(_)
    ));
    assert_eq!(world.first_enemy().bounds().left, x + 64);

    assert_eq!(
        world.until_event(Input::NONE, Event::EnemyWoundUp { enemy: FIRST }),
        16
    );
    assert_eq!(world.first_enemy().bounds().left, x + 256);
}

#[test]
fn the_sword_does_not_interrupt_a_giant() {
    let mut world = corridor("@G..D").start();
    world.tick(Input::NONE);

    world.tick(Input::ATTACK);

    assert_eq!(
        world.until_event(Input::NONE, Event::EnemyAttacked { enemy: FIRST }),
        39
    );
}

#[test]
fn a_hit_wakes_a_sleeper_for_long_enough_to_be_knocked_back() {
    let tuning =
        tuned(EnemyKind::Giant, |giant| giant.with_knock_back(100)).with_waking_distance(0);
    let mut world = level(
        "
        @GG.D
        #####
    ",
    )
    .with_tuning(tuning)
    .start();

    world.hold(Input::ATTACK, 5);

    assert_eq!(world.first_enemy().bounds().left, TILE + 100);
    assert_eq!(world.first_enemy().activity(), Activity::Asleep);
    assert_eq!(world.enemy(SECOND).unwrap().bounds().left, 2 * TILE);
}
