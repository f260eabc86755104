//! Use case 7: the shield, and hits that it does not stop.

use kata_games::platformer::{
    Activity, Condition, EnemyKind, Event, Facing, Input, Magic, Swing, Tuning, World,
};
use rstest::rstest;

use super::stage::{FIRST, Playing, SECOND, Start, corridor, field, level, tuned};

const BLOCKED: Event = Event::Blocked { enemy: FIRST };

fn hurt(damage: u16) -> Event {
    Event::Hurt { by: FIRST, damage }
}

fn until_hurt(world: &mut World, input: Input) -> u32 {
    world.until(input, |world| {
        world
            .events()
            .iter()
            .any(|event| matches!(event, Event::Hurt { .. }))
    })
}

#[rstest]
#[case::arrow("@....A.D")]
#[case::spell("@....W.D")]
fn cu07_main_the_shield_blocks_attacks_from_the_front(#[case] row: &str) {
    let mut world = corridor(row).start();
    let x = world.x();

    assert_eq!(world.tap(Input::BLOCK)[0], Event::ShieldRaised);
    world.until_event(Input::BLOCK, BLOCKED);
    world.hold(Input::BLOCK, 5);

    assert_eq!((world.player().health(), world.x()), (10, x));
    assert_eq!(world.player().activity(), Activity::Blocking);
    assert_eq!(world.tap(Input::NONE), [Event::ShieldLowered]);
}

#[test]
fn behind_the_shield_he_neither_walks_nor_turns() {
    let mut world = corridor("@....D").start();
    world.hold(Input::RIGHT, 10);
    let x = world.x();

    assert_eq!(world.tap(Input::BLOCK), [Event::ShieldRaised]);
    assert_eq!(world.hold(Input::BLOCK | Input::LEFT, 10), []);
    assert_eq!((world.x(), world.player().facing()), (x, Facing::Right));
}

#[rstest]
#[case(Input::JUMP, Event::Jumped)]
#[case(Input::ATTACK, Event::Swung { swing: Swing::First })]
fn a_jump_or_a_swing_lowers_the_shield(#[case] button: Input, #[case] event: Event) {
    let mut world = field("@.D").start();
    world.tick(Input::BLOCK);

    assert_eq!(
        world.tap(Input::BLOCK | button),
        [Event::ShieldLowered, event]
    );
}

#[test]
fn the_shield_drops_when_the_ground_goes() {
    let slow = Tuning::default().with_knock_back_speed(8);
    let mut world = level("..@..A.D\n..######\n########")
        .with_tuning(slow)
        .start();
    world.hold(Input::LEFT, 7);
    world.until(Input::NONE, |world| world.player().is_invulnerable());
    assert_eq!(world.tap(Input::BLOCK), [Event::ShieldRaised]);

    world.until(Input::BLOCK, |world| !world.player().is_grounded());

    assert_eq!(world.events(), [Event::ShieldLowered]);
}

#[test]
fn cu07_2_3_asked_for_during_an_attack_the_block_waits_for_its_end() {
    let mut world = corridor("@.D").start();
    world.tick(Input::ATTACK);

    assert_eq!(world.until_event(Input::BLOCK, Event::ShieldRaised), 14);
}

#[test]
fn cu07_2_4_asked_for_in_the_air_it_waits_for_the_landing() {
    let mut world = field("@.D").start();
    world.tick(Input::JUMP);

    assert_eq!(
        world.hold(Input::BLOCK, 60),
        [Event::Landed, Event::ShieldRaised]
    );
}

#[test]
fn release_cancels_a_block_that_waits() {
    let mut world = corridor("@.D").start();
    world.tick(Input::ATTACK);
    world.hold(Input::BLOCK, 13);

    assert_eq!(world.wait(10), []);
}

#[test]
fn a_block_that_waits_gives_no_protection() {
    let mut world = corridor("@....A.D").start();
    let flight = until_hurt(&mut world.clone(), Input::NONE);
    world.wait(flight - 3);
    world.tick(Input::ATTACK);

    assert!(world.hold(Input::BLOCK, 2).contains(&hurt(2)));
}

#[rstest]
#[case::by_default(4, 50, 2)]
#[case::rounded_down(7, 50, 3)]
#[case::at_least_one(4, 0, 1)]
#[case::less_than_full(4, 100, 3)]
#[case::the_weakest(2, 100, 1)]
fn cu07_3_1_a_powerful_attack_still_does_damage_but_less(
    #[case] full: u16,
    #[case] percent: u16,
    #[case] damage: u16,
) {
    let giant = tuned(EnemyKind::Giant, |giant| {
        giant
            .with_damage(full)
            .with_magic(Some(Magic::Paralysis { ticks: 9 }))
    });
    let mut world = corridor(".@G.D")
        .with_tuning(giant.with_blocked_damage_percent(percent))
        .start();
    let x = world.x();

    until_hurt(&mut world, Input::BLOCK);
    assert_eq!(world.events()[1..], [BLOCKED, hurt(damage)]);

    world.tick(Input::BLOCK);
    assert_eq!((world.x(), world.condition()), (x, Condition::Blocking));
    assert!(!world.player().is_invulnerable());
}

#[test]
fn cu07_3_2_an_attack_from_behind_does_its_damage() {
    let mut world = corridor("A....@.D").start();

    until_hurt(&mut world, Input::BLOCK);

    assert_eq!(world.events()[0], hurt(2));
    assert_eq!(
        (world.player().health(), world.statistics().damage_taken()),
        (8, 2)
    );
}

#[rstest]
#[case(Input::RIGHT, 10)]
#[case(Input::LEFT, 8)]
fn the_front_is_judged_by_the_direction_of_the_hit_and_not_by_the_attacker(
    #[case] turn: Input,
    #[case] health: u16,
) {
    let slow = tuned(EnemyKind::Archer, |archer| archer.with_projectile_speed(40));
    let mut world = corridor(".@....A.D")
        .with_tuning(slow.with_sword_reach(9000).with_sword_damage(9))
        .start();
    world.until(Input::NONE, |world| !world.projectiles().is_empty());
    world.until_event(Input::ATTACK, Event::EnemyVanished { enemy: FIRST });
    world.tick(turn);

    world.until(Input::BLOCK, |world| world.projectiles().is_empty());

    assert_eq!(world.player().health(), health);
}

#[rstest]
#[case("..@G.D", -1)]
#[case(".G@..D", 1)]
fn an_unblocked_hit_knocks_him_back(#[case] row: &str, #[case] sign: i32) {
    let mut world = corridor(row).start();
    let x = world.x();
    until_hurt(&mut world, Input::NONE);

    world.wait(1);
    assert_eq!(world.x() - x, sign * 64);
    world.wait(10);
    assert_eq!(world.x() - x, sign * 384);
}

#[test]
fn a_hit_never_pushes_him_into_a_wall() {
    let mut world = corridor("#@G.D").start();

    world.wait(60);

    assert_eq!((world.player().health(), world.x()), (6, 1024));
}

#[test]
fn an_unblocked_hit_makes_him_invulnerable_for_a_short_while() {
    let relentless = tuned(EnemyKind::Giant, |giant| {
        giant.with_wind_up_ticks(1).with_recovery_ticks(1)
    });
    let mut world = corridor("@G.D").with_tuning(relentless).start();
    until_hurt(&mut world, Input::NONE);
    assert!(world.player().is_invulnerable());

    assert_eq!(until_hurt(&mut world, Input::NONE), 45);
}

#[test]
fn while_he_is_invulnerable_nothing_gets_through_the_shield() {
    let mut world = corridor("G@G.D")
        .with_tuning(Tuning::default().with_knock_back(0))
        .start();

    until_hurt(&mut world, Input::BLOCK);

    assert!(
        world
            .events()
            .ends_with(&[Event::Blocked { enemy: SECOND }])
    );
    assert_eq!(world.player().health(), 6);
}
