//! Healing, dropping, the shield's direction and the kept jump.

use kata_games::platformer::{Cause, Condition, Enemy, Event, Facing, Input, ItemId, TILE, World};
use rstest::rstest;

use super::super::stage::{Playing, corridor, dummies, field, level};
use super::{both, second};

const DROP: Input = Input::from_bits(Input::BLOCK.bits() | Input::JUMP.bits());

#[test]
fn e2_5_when_he_dies_living_enemies_get_their_health_back() {
    let worlds =
        both(corridor("^@AG.D").with_tuning(dummies().with_sword_damage(4).with_sword_reach(2000)));

    let healths = worlds.map(|mut world| {
        world.tick(Input::ATTACK);
        world.until_event(
            Input::LEFT,
            Event::Died {
                cause: Cause::Spikes,
            },
        );
        world.until(Input::NONE, |world| world.player().is_alive());
        world.enemies().map(Enemy::health).collect::<Vec<_>>()
    });

    assert_eq!(healths, [[10], [14]]);
}

fn wounded(world: &mut World) {
    world.until(Input::NONE, |world| world.player().health() < 10);
}

#[test]
fn e2_6_a_checkpoint_heals_him_when_he_reaches_it() {
    let checkpoint = ItemId::from_index(0);

    let healths = both(corridor("A...@.c.D")).map(|mut world| {
        wounded(&mut world);
        world.until_event(Input::RIGHT, Event::CheckpointReached { checkpoint });
        world.player().health()
    });

    assert_eq!(healths, [8, 10]);
}

#[test]
fn e2_6_the_checkpoint_that_he_has_does_not_heal_him_again() {
    let mut world = second(corridor("A...@c#D"));
    world.hold(Input::RIGHT, 20);
    wounded(&mut world);

    world.hold(Input::LEFT, 20);
    world.hold(Input::RIGHT, 20);

    assert_eq!((world.player().tile().x, world.player().health()), (5, 8));
}

#[rstest]
#[case::to_the_floor("...\n.@D\n===\n...\n###", 4)]
#[case::to_the_next_platform("...\n.@D\n===\n===\n===\n###", 3)]
fn e2_7_with_the_shield_up_a_press_of_jump_drops_him_through_one_platform(
    #[case] map: &str,
    #[case] row: i32,
) {
    let [mut first, mut second] = both(level(map)).map(|mut world| {
        world.tick(Input::BLOCK);
        world
    });

    assert_eq!(first.tap(DROP), [Event::ShieldLowered, Event::Jumped]);
    assert_eq!(
        second.hold(DROP, 90),
        [Event::ShieldLowered, Event::Landed, Event::ShieldRaised]
    );
    assert_eq!(second.feet(), row * TILE);
}

#[test]
fn e2_7_a_drop_gives_no_grace_for_a_jump() {
    let mut world = second(level("..\n@D\n==\n..\n##"));
    world.tick(Input::BLOCK);

    world.tick(DROP);

    assert_eq!(world.condition(), Condition::Airborne);
}

#[rstest]
#[case::without_the_shield("...\n@.D\n===\n###", 0, Input::JUMP)]
#[case::on_solid_ground("...\n@.D\n###\n###", 0, DROP)]
#[case::with_a_foot_on_it("...\n@.D\n=##\n###", 5, DROP)]
#[case::on_a_head("...\n@.D\nG==\n###", 0, DROP)]
#[case::on_a_head_beside_the_platform("...\n@.D\n=G=\n###", 5, DROP)]
fn e2_7_he_jumps_as_ever(#[case] map: &str, #[case] steps: u32, #[case] input: Input) {
    let mut world = second(level(map).with_tuning(dummies()));
    world.hold(Input::RIGHT, steps);
    world.wait(1);

    assert!(world.tap(input).contains(&Event::Jumped));
}

#[test]
fn e2_7_a_press_before_the_landing_is_a_jump() {
    let mut world = second(level("@D\n..\n==\n##"));
    world.until(Input::BLOCK, |world| world.feet() > 2 * TILE - 300);

    assert!(world.hold(DROP, 6).contains(&Event::Jumped));
}

#[test]
fn e2_8_he_raises_the_shield_toward_the_direction_held() {
    let facings = both(corridor(".@.D")).map(|mut world| {
        world.tick(Input::LEFT | Input::BLOCK);
        assert_eq!(
            (world.condition(), world.x()),
            (Condition::Blocking, TILE + 192)
        );
        world.player().facing()
    });

    assert_eq!(facings, [Facing::Right, Facing::Left]);
}

#[test]
fn e2_8_once_it_is_up_he_does_not_turn() {
    let mut world = second(corridor(".@.D"));
    world.tick(Input::BLOCK);

    world.tick(Input::LEFT | Input::BLOCK);

    assert_eq!(world.player().facing(), Facing::Right);
}

#[rstest]
#[case::at_the_last_moment(13, true)]
#[case::five_ticks_early(9, true)]
#[case::too_early(8, false)]
fn e2_9_a_jump_pressed_just_before_a_swing_ends_is_kept(#[case] after: u32, #[case] kept: bool) {
    let jumps = both(field("@.D")).map(|mut world| {
        world.hold(Input::ATTACK, after);
        assert_eq!(world.hold(Input::JUMP, 14 - after), []);
        world.tap(Input::JUMP) == [Event::Jumped]
    });

    assert_eq!(jumps, [false, kept]);
}
