//! Levels with markers, with and without the rules that their host gives them.

use kata_games::Play;
use kata_games::platformer::solve::{Solver, Trick, Warning};
use kata_games::platformer::{
    Action, Challenge, Event, Level, LevelBuilder, Position, Tile, World,
};
use rstest::rstest;

use super::{at, draft};

const GATE: Position = Position::new(14, 0);

fn rules(world: &mut World) {
    for event in world.events().to_vec() {
        let Event::MarkerEntered { marker } = event else {
            continue;
        };
        let action = match world.level().markers()[marker.index()].name() {
            "coin" => Action::RemoveMarker(marker),
            "thorn" => Action::Hurt(10),
            "spring" => Action::Launch { x: 0, y: -460 },
            "portal" => Action::Teleport(at(16, 0)),
            _ => Action::SetTile(GATE, Tile::Air),
        };
        world.apply(&action).ok();
        if world.markers().count() == 0 {
            world.apply(&Action::SetTile(GATE, Tile::Air)).ok();
        }
    }
}

fn marked(map: &str, name: &str, places: &[(u16, u16)]) -> Level {
    let mark = |level: LevelBuilder, &(x, y)| level.with_marker(name, at(x, y));
    places.iter().fold(draft(map), mark).build().unwrap()
}

const GATED: &str = "........@.....#.k.D\n###################";
const CLIFF: &str = "......k.D\n......###\n......###\n......###\n......###\n@.....###\n#########";

#[rstest]
#[case::a_switch(marked(GATED, "switch", &[(0, 0)]))]
#[case::a_portal(marked(GATED, "portal", &[(0, 0)]))]
#[case::coins_that_open_a_gate(marked(GATED, "coin", &[(0, 0), (3, 0), (6, 0), (11, 0)]))]
#[case::a_spring(marked(CLIFF, "spring", &[(3, 5)]))]
fn r16_a_level_that_needs_its_host_is_proved_with_the_hosts_rules(#[case] level: Level) {
    let solver = Solver::new(&level).with_host(rules);
    let route = solver.solve_with(100_000, |_| ()).unwrap();

    let mut world = World::new(level.clone());
    for &input in route.inputs() {
        world.tick(input);
        rules(&mut world);
    }
    assert!(world.is_complete());
    assert_eq!((route.tricks(), solver.warnings()), (&[][..], vec![]));
}

#[test]
fn r16_a_route_keeps_clear_of_what_the_host_makes_deadly() {
    let level = marked(".......\n.......\n@.....D\n#######", "thorn", &[(3, 2)]);
    let route = Solver::new(&level).with_host(rules).solve().unwrap();
    assert!(route.to_string().contains("JUMP") && route.tricks().is_empty());
}

#[test]
fn r16_a_death_at_the_hosts_hands_is_a_trick_too() {
    let level = marked("D@.\n##.\n##.\n##.\n##.\n#.k\n###", "thorn", &[(1, 5)]);
    let route = Solver::new(&level)
        .with_host(rules)
        .solve_with(80_000, |_| ());
    assert!(matches!(route.unwrap().tricks(), [Trick::Death { .. }]));
}

#[test]
fn r16_a_host_may_start_the_level_again() {
    let level =
        draft("^.@..k.D\n########").with_challenge(at(5, 0), Challenge::Reach(at(1, 0).into()));
    let one_life = |world: &mut World| {
        if !world.player().is_alive() {
            *world = World::new(world.level().clone());
        }
    };
    assert!(
        Solver::new(&level.build().unwrap())
            .with_host(one_life)
            .solve_with(50_000, |_| ())
            .is_ok()
    );
}

#[test]
fn r16_without_its_host_a_level_with_markers_is_not_called_impossible() {
    let why = marked(GATED, "switch", &[(0, 0)]).solve().unwrap_err();
    assert!(!why.is_impossible());
    assert_eq!(
        why.to_string(),
        "the host's rules for the markers were left out, and without them \
         he cannot reach the door at (18, 0): he is stopped at (13, 0)"
    );
}

#[test]
fn r16_a_search_that_gives_up_without_the_host_says_so() {
    let level = marked("@.D\n###", "coin", &[(1, 0)]);
    assert_eq!(
        level.solve_with(0, |_| ()).unwrap_err().to_string(),
        "the search gave up after 0 ticks: he got as far as (0, 0); \
         the host's rules for the markers were left out"
    );
    assert!(level.solve().is_ok());
}

#[test]
fn r16_with_a_host_no_level_is_called_impossible() {
    let level = draft(GATED).build().unwrap();
    let why = Solver::new(&level)
        .with_host(|_| ())
        .solve_with(500, |_| ());
    assert!(!why.unwrap_err().is_impossible());
}

#[test]
fn nothing_is_called_out_of_reach_where_a_marker_may_help() {
    assert_eq!(marked(CLIFF, "spring", &[(3, 5)]).warnings(), []);
}

#[rstest]
#[case::in_it((2, 4), false)]
#[case::elsewhere((4, 0), true)]
fn a_marker_may_be_the_way_out_of_a_pit(#[case] spring: (u16, u16), #[case] is_a_trap: bool) {
    let level = marked(
        "@....D\n#...##\n#...##\n#...##\n#...##\n######",
        "spring",
        &[spring],
    );
    assert_eq!(
        matches!(level.warnings()[..], [Warning::Trap { .. }]),
        is_a_trap
    );
}
