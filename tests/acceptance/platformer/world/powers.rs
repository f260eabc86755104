//! Use cases 14 and 15: orbs and their powers.

use kata_games::platformer::{
    Ability, Cause, EnemyKind, Event, Input, ItemId, ItemKind, LevelBuilder, Power, Tuning, World,
};
use rstest::rstest;

use super::stage::{FIRST, Playing, Start, at, dummies, field, tuned};

const SPEED: Power = Power::new(Ability::Speed);
const JUMP: Power = Power::new(Ability::Jump);

fn pick_up_next_orb(world: &mut World) -> Vec<Event> {
    world.until(Input::RIGHT, |world| world.orb_in_reach().is_some());
    let events = world.tap(Input::PICK_UP);
    world.wait(5);
    events
}

/// The level's first orb is just right of the start.
fn storing(power: Power, level: LevelBuilder) -> World {
    let mut world = level.with_orb(at(1, 6), power).start();
    pick_up_next_orb(&mut world);
    world
}

fn under(ability: Ability, level: LevelBuilder) -> World {
    let mut world = storing(Power::new(ability), level);
    world.tick(Input::ACTIVATE);
    world
}

#[test]
fn cu14_main_at_an_orb_he_presses_a_button_to_store_it() {
    let mut world = field("@o..D").start();
    assert_eq!(world.tap(Input::PICK_UP), [], "it is out of reach");

    let events = pick_up_next_orb(&mut world);

    assert_eq!(
        events,
        [Event::OrbPickedUp {
            orb: ItemId::from_index(0),
            power: SPEED,
            replaced: None
        }]
    );
    assert_eq!(
        (world.player().stored_power(), world.player().active_power()),
        (Some(SPEED), None)
    );
    assert_eq!((world.items().count(), world.orb_in_reach()), (0, None));
}

#[test]
fn cu14_2_1_an_orb_that_he_does_not_pick_up_has_no_effect() {
    let mut world = field("@o.....D").start();

    assert_eq!(
        world.hold(Input::RIGHT | Input::PICK_UP, 30),
        [],
        "holding is not pressing"
    );

    assert_eq!(
        (world.player().stored_power(), world.player().velocity().0),
        (None, 120)
    );
    assert_eq!(world.items().next().unwrap().kind(), ItemKind::Orb(SPEED));
}

#[test]
fn r07_a_stored_power_is_replaced_by_the_newer_one() {
    let mut world = storing(JUMP, field("@o.o..D"));

    let events = pick_up_next_orb(&mut world);

    assert_eq!(
        events,
        [Event::OrbPickedUp {
            orb: ItemId::from_index(1),
            power: SPEED,
            replaced: Some(JUMP)
        }]
    );
    assert_eq!(world.player().stored_power(), Some(SPEED));
}

#[test]
fn cu15_main_an_activated_power_lasts_until_its_time_is_up() {
    let power = JUMP.with_ticks(100);
    let mut world = storing(power, field("@o..D"));

    assert_eq!(
        world.tap(Input::ACTIVATE),
        [Event::PowerActivated { power }]
    );
    let (active, timer) = world.player().active_power().unwrap();
    assert_eq!(
        (active, timer.ticks_left(), world.player().stored_power()),
        (power, 99, None)
    );

    assert_eq!(
        world.until_event(Input::NONE, Event::PowerEnded { power }),
        99
    );
    assert_eq!(world.jump_height(60), 3366);
}

#[test]
fn cu15_main_or_until_he_dies() {
    let mut world = under(Ability::Speed, field("@o.^.D"));

    world.until(Input::RIGHT, |world| !world.player().is_alive());

    assert_eq!(
        world.events(),
        [
            Event::Died {
                cause: Cause::Spikes
            },
            Event::PowerEnded { power: SPEED },
            returned(0)
        ]
    );
    assert_eq!(world.player().active_power(), None);
}

#[rstest]
#[case(Ability::Speed, "speed", [255, 210, 40])]
#[case(Ability::Jump, "jump", [60, 200, 90])]
#[case(Ability::Attack, "attack", [230, 50, 40])]
#[case(Ability::Defence, "defence", [60, 130, 255])]
fn cu15_main_each_power_has_its_colour(
    #[case] ability: Ability,
    #[case] name: &str,
    #[case] colour: [u8; 3],
) {
    assert_eq!(
        (ability.to_string().as_str(), Power::new(ability).colour()),
        (name, colour)
    );
    assert!(Ability::ALL.contains(&ability));
}

#[test]
fn cu15_2_1_with_none_stored_nothing_happens() {
    let mut world = under(Ability::Jump, field("@o..D"));
    world.tick(Input::NONE);

    assert_eq!(world.tap(Input::ACTIVATE), []);
    assert_eq!(world.player().active_power().unwrap().0, JUMP);
}

#[rstest]
fn r08_he_may_activate_it_at_any_moment(
    #[values(Input::RIGHT, Input::JUMP, Input::ATTACK, Input::BLOCK)] busy: Input,
) {
    let mut world = storing(JUMP, field("@o..D"));
    world.hold(busy, 3);

    assert_eq!(
        world.tap(busy | Input::ACTIVATE),
        [Event::PowerActivated { power: JUMP }]
    );
}

#[test]
fn one_may_be_stored_while_another_is_active_and_activating_replaces_that() {
    let mut world = under(Ability::Jump, field("@o.o..D"));
    pick_up_next_orb(&mut world);
    assert_eq!(world.player().active_power().unwrap().0, JUMP);

    let events = world.tap(Input::ACTIVATE);

    assert_eq!(
        events,
        [
            Event::PowerEnded { power: JUMP },
            Event::PowerActivated { power: SPEED }
        ]
    );
}

#[test]
fn pressing_both_buttons_at_an_orb_loses_no_power() {
    let mut world = storing(JUMP, field("@o.o..D"));
    world.until(Input::RIGHT, |world| {
        world.orb_in_reach() == Some(ItemId::from_index(1))
    });

    world.tick(Input::ACTIVATE | Input::PICK_UP);

    assert_eq!(world.player().active_power().unwrap().0, JUMP);
    assert_eq!(world.player().stored_power(), Some(SPEED));
}

#[rstest]
#[case(Ability::Speed, (180, 3366, 2, 4))]
#[case(Ability::Jump, (120, 5628, 2, 4))]
#[case(Ability::Attack, (120, 3366, 4, 4))]
#[case(Ability::Defence, (120, 3366, 2, 2))]
fn pc_2_a_power_affects_one_ability(
    #[case] ability: Ability,
    #[case] expected: (i32, i32, u16, u16),
) {
    let mut world = under(ability, field("@o.......G.D"));

    let height = world.jump_height(60);
    world.hold(Input::RIGHT, 15);
    let speed = world.player().velocity().0;
    world.until(Input::RIGHT, |world| world.player().health() < 10);
    world.hold(Input::ATTACK, 1);

    let (dealt, taken) = (
        14 - world.first_enemy().health(),
        10 - world.player().health(),
    );
    assert_eq!((speed, height, dealt, taken), expected);
}

#[test]
fn defence_never_makes_a_hit_harmless() {
    let tuning = Tuning::default().with_defence_power_percent(0);
    let mut world = under(Ability::Defence, field("@o...G.D").with_tuning(tuning));

    world.until_event(
        Input::NONE,
        Event::Hurt {
            by: FIRST,
            damage: 1,
        },
    );

    assert_eq!(world.player().health(), 9);
}

#[test]
fn a_raised_number_stops_at_the_most_that_a_setting_holds() {
    let tuning = tuned(EnemyKind::Giant, |_| {
        dummies().enemy(EnemyKind::Giant).with_health(u16::MAX)
    });
    let mut world = under(
        Ability::Attack,
        field("@oG.D").with_tuning(tuning.with_sword_damage(40_000)),
    );

    assert!(world.tap(Input::ATTACK).contains(&Event::EnemyHurt {
        enemy: FIRST,
        damage: u16::MAX
    }));
}

fn returned(index: u16) -> Event {
    let orb = ItemId::from_index(index);
    Event::OrbReturned { orb }
}

#[test]
fn pr_11_an_orb_comes_back_as_soon_as_its_power_ends() {
    let mut world = under(Ability::Jump, field("@o..D"));

    world.until(Input::NONE, |world| world.items().count() == 1);

    assert_eq!(
        world.events(),
        [Event::PowerEnded { power: JUMP }, returned(0)]
    );
    world.tick(Input::PICK_UP);
    assert_eq!(world.player().stored_power(), Some(JUMP));
}

#[test]
fn pr_11_none_comes_back_while_he_has_a_power_stored() {
    let mut world = under(Ability::Jump, field("@o.o..D"));
    pick_up_next_orb(&mut world);

    assert_eq!(world.wait(700), [Event::PowerEnded { power: JUMP }]);

    world.until_event(Input::ACTIVATE, Event::PowerEnded { power: SPEED });
    assert_eq!(world.events()[1..], [returned(0), returned(1)]);
}

#[test]
fn pr_11_one_that_was_replaced_comes_back_too_but_no_key_does() {
    let mut world = storing(JUMP, field("@oko..D"));
    pick_up_next_orb(&mut world);

    world.until_event(Input::ACTIVATE, Event::PowerEnded { power: SPEED });

    assert_eq!(world.events()[1..], [returned(0), returned(2)]);
    assert_eq!(world.items().count(), 2);
}

#[test]
fn pr_11_a_death_gives_back_the_orb_unless_its_power_is_still_stored() {
    let stored = storing(JUMP, field("@o.^.D"));
    let active = under(Ability::Jump, field("@o.^.D"));

    let orbs = [stored, active].map(|mut world| {
        world.until_event(Input::RIGHT, Event::Respawned { at: at(0, 6) });
        world.items().count()
    });

    assert_eq!(orbs, [0, 1]);
}
