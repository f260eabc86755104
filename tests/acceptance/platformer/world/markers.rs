//! Markers: zones that only report.

use kata_games::Play;
use kata_games::platformer::{
    Action, Cause, Error, Event, Input, Marker, MarkerId, Tuning, World, Zone,
};
use rstest::rstest;

use super::stage::{Playing, Start, at, corridor};

const COIN: MarkerId = MarkerId::from_index(0);
const ENTERED: Event = Event::MarkerEntered { marker: COIN };
const LEFT: Event = Event::MarkerLeft { marker: COIN };

fn two_coins() -> World {
    corridor("@.......D")
        .with_marker("coin", at(2, 0))
        .with_marker("coin", at(6, 0))
        .start()
}

#[rstest]
fn a_marker_reports_when_he_enters_and_leaves_at_any_speed(#[values(120, u16::MAX)] speed: u16) {
    let tuning = Tuning::default()
        .with_run_speed(speed)
        .with_acceleration(speed);
    let level = corridor("@......D").with_tuning(tuning);
    let mut plain = level.clone().start();
    let mut world = level.with_marker("coin", [at(2, 0), at(3, 0)]).start();

    let ticks = plain.until(Input::RIGHT, World::is_complete);

    assert_eq!(
        world.hold(Input::RIGHT, ticks),
        [ENTERED, LEFT, Event::Completed]
    );
    assert_eq!(world.x(), plain.x());
}

#[test]
fn a_level_lists_its_markers_in_the_order_given() {
    let world = two_coins();

    let second = &world.level().markers()[1];

    assert_eq!(
        (second.id().index(), second.name(), second.zone()),
        (1, "coin", Zone::from(at(6, 0)))
    );
}

#[test]
fn a_removed_marker_is_left_and_never_heard_of_again() {
    let mut world = two_coins();
    world.until_event(Input::RIGHT, ENTERED);

    world.apply(&Action::RemoveMarker(COIN)).unwrap();

    assert_eq!(
        world.events(),
        [LEFT, Event::MarkerRemoved { marker: COIN }]
    );
    assert!(world.markers().map(Marker::zone).eq([at(6, 0).into()]));
    assert_eq!(world.hold(Input::LEFT, 30), []);
    assert_eq!(world.hold(Input::RIGHT, 30), []);
    for marker in [COIN, MarkerId::from_index(2)] {
        assert_eq!(
            world.apply(&Action::RemoveMarker(marker)),
            Err(Error::NoSuchMarker { marker })
        );
    }
}

#[test]
fn he_leaves_a_marker_by_dying_and_enters_it_by_restarting() {
    let mut world = corridor("@^D")
        .with_marker("mist", [at(0, 0), at(1, 0)])
        .start();
    assert_eq!(world.wait(1), [ENTERED]);

    world.until_event(Input::RIGHT, LEFT);

    assert_eq!(
        world.events(),
        [
            LEFT,
            Event::Died {
                cause: Cause::Spikes
            }
        ]
    );
    assert_eq!(world.wait(60), [Event::Respawned { at: at(0, 0) }, ENTERED]);
}

#[test]
fn the_tick_after_a_teleport_reports_the_markers() {
    let mut world = two_coins();

    world.apply(&Action::Teleport(at(2, 0))).unwrap();

    assert_eq!(world.events(), [Event::Teleported { to: at(2, 0) }]);
    assert_eq!(world.wait(1), [ENTERED]);
}

#[rstest]
#[case(" ", 1, "marker 1: the name is blank")]
#[case("coin", 3, "marker 1: (3, 0) is outside the map")]
fn a_marker_has_a_name_and_is_on_the_map(#[case] name: &str, #[case] x: u16, #[case] cause: &str) {
    let refusal = corridor("@.D").with_marker(name, at(x, 0)).build();

    assert_eq!(refusal.unwrap_err().to_string(), cause);
}
