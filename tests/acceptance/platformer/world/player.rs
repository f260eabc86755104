//! Healing, dropping, the shield's direction and the kept jump.

use kata_games::platformer::{Cause, Condition, Enemy, Event, Facing, Input, ItemId, TILE, World};
use rstest::rstest;

use super::stage::{Playing, Start, corridor, dummies, field, level};

const DROP: Input = Input::from_bits(Input::BLOCK.bits() | Input::JUMP.bits());

#[test]
fn pr_5_when_he_dies_living_enemies_get_their_health_back() {
    let mut world = corridor("^@AG.D")
        .with_tuning(dummies().with_sword_damage(4).with_sword_reach(2000))
        .start();

    world.tick(Input::ATTACK);
    world.until_event(
        Input::LEFT,
        Event::Died {
            cause: Cause::Spikes,
        },
    );
    world.until(Input::NONE, |world| world.player().is_alive());

    let healths: Vec<_> = world.enemies().map(Enemy::health).collect();
    assert_eq!(healths, [14]);
}

fn wounded(world: &mut World) {
    world.until(Input::NONE, |world| world.player().health() < 10);
}

#[test]
fn pr_6_a_checkpoint_heals_him_when_he_reaches_it() {
    let checkpoint = ItemId::from_index(0);

    let mut world = corridor("A...@.c.D").start();
    wounded(&mut world);
    world.until_event(Input::RIGHT, Event::CheckpointReached { checkpoint });

    assert_eq!(world.player().health(), 10);
}

#[test]
fn pr_6_the_checkpoint_that_he_has_does_not_heal_him_again() {
    let mut world = corridor("A...@c#D").start();
    world.hold(Input::RIGHT, 20);
    wounded(&mut world);

    world.hold(Input::LEFT, 20);
    world.hold(Input::RIGHT, 20);

    assert_eq!((world.player().tile().x, world.player().health()), (5, 8));
}

#[rstest]
#[case::to_the_floor("...\n.@D\n===\n...\n###", 4)]
#[case::to_the_next_platform("...\n.@D\n===\n===\n===\n###", 3)]
fn pr_7_with_the_shield_up_a_press_of_jump_drops_him_through_one_platform(
    #[case] map: &str,
    #[case] row: i32,
) {
    let mut world = level(map).start();
    world.tick(Input::BLOCK);

    assert_eq!(
        world.hold(DROP, 90),
        [Event::ShieldLowered, Event::Landed, Event::ShieldRaised]
    );
    assert_eq!(world.feet(), row * TILE);
}

#[test]
fn pr_7_a_drop_gives_no_grace_for_a_jump() {
    let mut world = level("..\n@D\n==\n..\n##").start();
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
fn pr_7_he_jumps_as_ever(#[case] map: &str, #[case] steps: u32, #[case] input: Input) {
    let mut world = level(map).with_tuning(dummies()).start();
    world.hold(Input::RIGHT, steps);
    world.wait(1);

    assert!(world.tap(input).contains(&Event::Jumped));
}

#[test]
fn pr_7_a_press_before_the_landing_is_a_jump() {
    let mut world = level("@D\n..\n==\n##").start();
    world.until(Input::BLOCK, |world| world.feet() > 2 * TILE - 300);

    assert!(world.hold(DROP, 6).contains(&Event::Jumped));
}

#[test]
fn pr_8_he_raises_the_shield_toward_the_direction_held() {
    let mut world = corridor(".@.D").start();
    world.tick(Input::LEFT | Input::BLOCK);
    assert_eq!(
        (world.condition(), world.x()),
        (Condition::Blocking, TILE + 192)
    );

    assert_eq!(world.player().facing(), Facing::Left);
}

#[test]
fn pr_8_once_it_is_up_he_does_not_turn() {
    let mut world = corridor(".@.D").start();
    world.tick(Input::BLOCK);

    world.tick(Input::LEFT | Input::BLOCK);

    assert_eq!(world.player().facing(), Facing::Right);
}

#[rstest]
#[case::at_the_last_moment(13, true)]
#[case::five_ticks_early(9, true)]
#[case::too_early(8, false)]
fn pr_9_a_jump_pressed_just_before_a_swing_ends_is_kept(#[case] after: u32, #[case] kept: bool) {
    let mut world = field("@.D").start();
    world.hold(Input::ATTACK, after);
    assert_eq!(world.hold(Input::JUMP, 14 - after), []);

    assert_eq!(world.tap(Input::JUMP) == [Event::Jumped], kept);
}
