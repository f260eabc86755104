//! What the search can do. Each route is played, to see that it does it.

use kata_games::platformer::solve::{Route, Trick};
use kata_games::platformer::{
    Ability, Cause, Challenge, EnemyKind, EnemyTuning, Event, Level, Power, Scene, Tuning, World,
};
use rstest::rstest;

use super::{at, draft, level, pit, tuned};

/// The route that is found, which must end in the door, and all that happens on it.
fn played(level: &Level) -> (Route, Vec<Event>) {
    let route = level.solve_with(300_000, |_| ()).unwrap();
    let mut world = World::new(level.clone());
    let mut events = Vec::new();
    for &input in route.inputs() {
        world.tick(input);
        events.extend_from_slice(world.events());
    }
    assert!(world.is_complete(), "{world}");
    assert_eq!(world.statistics().ticks(), route.ticks());
    (route, events)
}

fn solved(level: &Level) -> Vec<Event> {
    played(level).1
}

fn deaths(events: &[Event]) -> usize {
    let is_death = |event: &&Event| matches!(event, Event::Died { .. });
    events.iter().filter(is_death).count()
}

#[test]
fn r16_a_level_proves_that_it_can_be_finished() -> Result<(), Box<dyn std::error::Error>> {
    let level = level("@..k..D\n#######");

    let route = level.solve()?;

    let mut world = World::new(level);
    for &input in route.inputs() {
        world.tick(input);
    }
    assert!(world.is_complete());
    assert_eq!(route.ticks(), 47);
    Ok(())
}

#[test]
fn r16_the_same_level_gives_the_same_route() {
    let map = "...k.....\n.........\n@.^..A..D\n#########";
    assert_eq!(level(map).solve().unwrap(), level(map).solve().unwrap());
}

#[test]
fn r16_the_route_makes_the_longest_jump_that_there_is() {
    assert_eq!(deaths(&solved(&level(&pit(6, '.')))), 0);
}

/// Under this ceiling only a late jump, with the button let go and held again, goes far enough.
#[rstest]
fn r16_the_route_makes_a_tight_jump_however_long_the_level_is(#[values(0, 40)] hall: usize) {
    let (air, rock) = (".".repeat(hall), "#".repeat(hall));
    let pit = format!("{rock}#........{rock}\n").repeat(4);
    solved(&level(&format!(
        "{air}.........{air}\n{air}.........{air}\n@{air}.......{air}D\n\
         {rock}#.....###{rock}\n{pit}{rock}#########{rock}"
    )));
}

#[test]
fn r16_the_route_climbs_and_goes_the_long_way_round() {
    let maze = level(
        "
        ...........
        ..#######..
        ..#k....#.=
        ==####..#..
        ..#.....#..
        ..#..####=.
        ==#........
        .@#D#..^...
        ###########
        ",
    );
    assert_eq!(deaths(&solved(&maze)), 0);
}

#[test]
fn r16_the_route_leaves_for_last_the_key_from_which_there_is_no_way_back() {
    let level = level(
        "
        k..........@..
        ############.#
        ############.#
        ############.#
        ############k#
        D............#
        ##############
        ",
    );
    let keys = level
        .items()
        .iter()
        .map(|key| Event::KeyTaken { key: key.id() });
    let mut events = solved(&level);
    events.retain(|event| matches!(event, Event::KeyTaken { .. }));
    assert_eq!(events, keys.collect::<Vec<_>>());
}

#[test]
fn r16_the_route_fights_through_a_tunnel() {
    let events = solved(&level("@..W..W..D\n##########"));
    let is_kill = |event: &&Event| matches!(event, Event::EnemyDefeated { .. });
    assert_eq!(events.iter().filter(is_kill).count(), 2);
    assert_eq!(deaths(&events), 0);
}

#[test]
fn r16_the_route_clears_a_ledge_before_it_lands_there() {
    let level = level("....D\n.....\n.....\n....W\n....=\n.....\n@....\n=....");
    assert_eq!(deaths(&solved(&level)), 0);
}

#[test]
fn r16_the_route_meets_every_kind_of_challenge() {
    let level = draft(".............\n.............\nA...@kkk.D.G.\n#############")
        .with_enemy_name(at(11, 2), "Porter")
        .with_challenge(at(5, 2), Challenge::Reach(at(12, 0).into()))
        .with_challenge(at(6, 2), Challenge::Defeat("Porter".into()))
        .with_challenge(at(7, 2), Challenge::DefeatAll);
    assert_eq!(deaths(&solved(&level.build().unwrap())), 0);
}

#[test]
fn r16_the_route_does_not_sit_through_a_scene() {
    let speech = Scene::new("Hear me out.").with_zone(at(2, 0));
    let level = draft("@..k..D\n#######").with_scene(speech.with_ticks(60_000));
    let route = level.build().unwrap().solve().unwrap();
    assert!(route.ticks() < 60, "{route}");
}

#[test]
fn r16_the_route_fetches_an_orb_for_a_wall_that_is_too_high() {
    let level = draft(
        "
        ..............
        .............D
        ............##
        ............##
        ............##
        ............##
        o.......@...##
        ##############
        ",
    )
    .with_orb(at(0, 6), Power::new(Ability::Jump).with_ticks(30));
    let events = solved(&level.build().unwrap());
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::PowerActivated { .. }))
    );
}

#[test]
fn pr_11_the_route_takes_one_orb_twice() {
    let wall = "#.........#\n".repeat(3);
    let level = draft(&format!(
        "...........\nk.........D\n#.........#\n{wall}#....o@...#\n###########"
    ))
    .with_orb(at(5, 6), Power::new(Ability::Jump).with_ticks(20));
    let is_pick_up = |event: &&Event| matches!(event, Event::OrbPickedUp { .. });
    assert!(
        solved(&level.build().unwrap())
            .iter()
            .filter(is_pick_up)
            .count()
            >= 2
    );
}

#[test]
fn r16_the_route_takes_an_orb_for_a_pit_that_is_too_wide() {
    assert_eq!(deaths(&solved(&level(&pit(8, 'o')))), 0);
}

#[test]
fn r16_the_route_lures_a_giant_to_a_wall_and_jumps_from_its_head_and_says_so() {
    let (route, _) = played(&level(
        "
        ...............
        ..............D
        ............###
        ............###
        ............###
        G.....@.....###
        ###############
        ",
    ));
    let [trick @ Trick::Head { at, .. }] = route.tricks() else {
        panic!("{:?}", route.tricks());
    };
    assert_eq!(
        trick.to_string(),
        format!("a step on the head of the giant at {at}")
    );
    assert!(at.y == 5 && (6..12).contains(&at.x), "{at}");
}

#[test]
fn r16_the_route_goes_the_long_way_to_do_without_a_head() {
    let (route, _) = played(&level(
        "
        ..............
        .............D
        ..=====...####
        ............##
        =...........##
        ........@..G##
        ##############
        ",
    ));
    assert_eq!(route.tricks(), []);
}

#[test]
fn r16_the_route_dies_where_nothing_else_will_do_and_says_so() {
    let (route, events) = played(&level(
        "
        D.@....
        ####.##
        ####.##
        ####.##
        ####k.^
        #######
        ",
    ));
    assert_eq!(deaths(&events), 1);
    let [trick @ Trick::Death { at }] = route.tricks() else {
        panic!("{:?}", route.tricks());
    };
    assert_eq!(trick.to_string(), format!("a death at {at}"));
    assert!(at.y == 4 && at.x >= 5, "{at}");
}

#[test]
fn r16_the_route_lets_an_enemy_kill_him_where_nothing_else_will_do() {
    let well = tuned("D@...\n##k.A\n#####", |tuning| tuning.with_jump_speed(0));
    let death = Event::Died {
        cause: Cause::Wounds,
    };
    assert!(solved(&well.build().unwrap()).contains(&death));
}

#[test]
fn r16_the_route_pushes_onto_spikes_an_enemy_that_the_sword_cannot_wound() {
    let blunt = |tuning: Tuning| tuning.with_sword_damage(0).with_combo_damage(0);
    let level = tuned("Dk@..A.^\n########", blunt).with_challenge(at(1, 0), Challenge::DefeatAll);
    let is_pricked = |event: &Event| {
        matches!(
            event,
            Event::EnemyDefeated {
                cause: Cause::Spikes,
                ..
            }
        )
    };
    assert!(solved(&level.build().unwrap()).iter().any(is_pricked));
}

#[test]
fn r16_the_route_dodges_an_enemy_that_kills_with_one_blow() {
    let king = EnemyTuning::of(EnemyKind::Giant)
        .with_health(30)
        .with_damage(20);
    let level = draft("..........\n..........\nDk@....G..\n##########")
        .with_enemy_tuning(at(7, 2), king)
        .with_challenge(at(1, 2), Challenge::DefeatAll);
    assert_eq!(deaths(&solved(&level.build().unwrap())), 0);
}

#[test]
fn r16_the_route_drops_through_a_platform() {
    solved(&draft("@...\n====\n...D\n####").build().unwrap());
}

#[test]
fn r16_the_route_steers_down_a_shaft_of_spikes() {
    let air = "#.......\n".repeat(8);
    let shaft =
        format!("@.......\n{air}#^..^^^^\n{air}#^^^..^^\n{air}#^..^^^^\n#......D\n########");
    assert_eq!(deaths(&solved(&level(&shaft))), 0);
}

#[cfg(feature = "files")]
#[test]
fn r16_each_built_in_level_has_a_plain_route_and_no_warning() {
    let levels = kata_games::platformer::files::Levels::built_in();
    for chapter in levels.campaign().chapters() {
        let file = levels.load(chapter.id()).unwrap();
        let (route, _) = played(file.level());
        assert!(route.duration().as_secs() < 60, "{}", chapter.id());
        assert_eq!(route.tricks(), []);
        assert_eq!(file.level().warnings(), []);
    }
}

#[rstest]
#[case::on_the_moon(&[("gravity", 1), ("fall_speed", 30)])]
#[case::on_ice(&[("acceleration", 1), ("braking", 1)])]
#[case::no_steering(&[("air_control", 0)])]
#[case::at_a_crawl(&[("run_speed", 8), ("gravity", 1), ("jump_speed", 100), ("fall_speed", 8)])]
#[case::in_a_blur(&[("run_speed", 3000), ("acceleration", 900), ("air_control", 900)])]
#[case::leaden(&[("gravity", 400), ("jump_speed", 1500), ("fall_speed", 4000), ("run_speed", 400)])]
fn r16_a_route_is_found_under_any_tuning(#[case] settings: &[(&str, u16)]) {
    let map = "......k.....\n............\n............\n@........#.D\n####..######";
    let set =
        |tuning: Tuning, &(name, value): &(&str, u16)| tuning.with_setting(name, value).unwrap();
    solved(
        &tuned(map, |tuning| settings.iter().fold(tuning, set))
            .build()
            .unwrap(),
    );
}
