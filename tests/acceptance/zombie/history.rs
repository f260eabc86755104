//! Iteration 4: what the game records, and in which order.

use kata_games::Play;
use kata_games::zombie::Equipment::{BottledWater, FryingPan, Katana, Molotov, Pistol};
use kata_games::zombie::Level::{Blue, Orange, Red, Yellow};
use kata_games::zombie::{Equipment, Event, Game, Level, Outcome};

use super::support::{
    FIVE_PIECES, against_a_horde, ana_carrying, eventful_game, kill_survivor, kill_zombies, name,
    noon, set_up, started, two_a_side,
};

fn acquired(equipment: Equipment) -> Event {
    let survivor = name("Ana");
    Event::EquipmentAcquired {
        survivor,
        equipment,
    }
}

fn discarded(equipment: Equipment) -> Event {
    let survivor = name("Ana");
    Event::EquipmentDiscarded {
        survivor,
        equipment,
    }
}

fn bitten(total_wounds: u8) -> Event {
    Event::SurvivorWounded {
        survivor: name("Ana"),
        zombie: name("Walker"),
        total_wounds,
    }
}

fn died() -> Event {
    let survivor = name("Ana");
    Event::SurvivorDied { survivor }
}

fn turned() -> Event {
    let survivor = name("Ana");
    Event::SurvivorTurned { survivor }
}

fn hit(equipment: Equipment, total_wounds: u8) -> Event {
    Event::ZombieWounded {
        zombie: name("Walker"),
        survivor: name("Ana"),
        equipment,
        total_wounds,
    }
}

fn levelled_up(level: Level) -> Event {
    let survivor = name("Ana");
    Event::SurvivorLevelledUp { survivor, level }
}

fn level_changed(from: Level, to: Level) -> Event {
    Event::GameLevelChanged { from, to }
}

fn ended(outcome: Outcome) -> Event {
    Event::Ended { outcome }
}

fn entries(game: &Game, wanted: fn(&Event) -> bool) -> Vec<Event> {
    game.history()
        .iter()
        .filter(|event| wanted(event))
        .cloned()
        .collect()
}

#[test]
fn z4_1_the_game_keeps_all_that_happened_and_shows_the_last_action_apart() {
    let mut game = ana_carrying(&[Katana]);

    game.bite("Walker", "Ana").unwrap();

    let start = Event::Started { at: noon() };
    assert_eq!(
        game.history().events(),
        [start, acquired(Katana), bitten(1)]
    );
    assert_eq!(game.events(), [bitten(1)]);
    assert_eq!(Play::events(&game), [bitten(1)]);
}

#[test]
fn z4_1_two_games_do_not_share_a_history() {
    let mut game = two_a_side();
    let (other, copy) = (two_a_side(), game.clone());

    game.pick_up("Ana", Katana).unwrap();

    assert_eq!(other.history().events(), [Event::Started { at: noon() }]);
    assert_eq!(copy.history(), other.history());
}

#[test]
fn z4_1_each_entry_prints_as_a_line() {
    let history = eventful_game().history().to_string();

    let lines = history.lines().filter(|line| !line.contains("Shambler"));
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [
            "The game started at 2024-10-31 12:00:00 UTC",
            r#""Ana" picked up the Molotov"#,
            r#""Ben" picked up the Molotov"#,
            r#""Ana" picked up the katana"#,
            r#""Ana" picked up the "crowbar""#,
            r#""Ana" picked up the pistol"#,
            r#""Ana" picked up the frying pan"#,
            r#""Ana" discarded the pistol"#,
            r#""Ana" picked up the baseball bat"#,
            r#""Ben" picked up the bottled water"#,
            r#""Ana" stowed the katana and drew the "crowbar""#,
            r#""Ana" hit "Walker" with the "crowbar": 2 of 5 wounds"#,
            r#""Ana" reached level Yellow"#,
            "The game's level went from Blue to Yellow",
            r#""Walker" bit "Ana": 1 of 2 wounds"#,
            r#""Ana" discarded the baseball bat"#,
            r#""Walker" bit "Ana": 2 of 2 wounds"#,
            r#"The survivor "Ana" died"#,
            r#""Ana" became a zombie"#,
            "The game's level went from Yellow to Blue",
            r#""Walker" bit "Ben": 1 of 2 wounds"#,
            r#""Walker" bit "Ben": 2 of 2 wounds"#,
            r#"The survivor "Ben" died"#,
            r#""Ben" became a zombie"#,
            "The game ended: the zombies won",
        ]
    );
    assert!(history.contains("\nThe zombie \"Shambler 1\" died\n"));
}

#[test]
fn z4_2_the_first_entry_is_the_time_of_the_start() {
    let mut game = set_up(&["Ana"], &["Walker"]);
    assert_eq!(game.history().events(), []);

    game.start(noon()).unwrap();

    assert_eq!(game.history().events(), [Event::Started { at: noon() }]);
}

#[test]
fn z4_3_a_pick_up_is_recorded() {
    assert_eq!(ana_carrying(&[Katana]).events(), [acquired(Katana)]);
}

#[test]
fn z4_3_a_refused_pick_up_is_not_recorded() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.pick_up("Ana", Molotov).unwrap_err();

    assert_eq!(game.history().events()[1..], FIVE_PIECES.map(acquired));
}

#[test]
fn z4_3_discards_exchanges_and_swaps_are_recorded() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.discard("Ana", BottledWater).unwrap();
    assert_eq!(game.events(), [discarded(BottledWater)]);

    game.exchange("Ana", Katana, Molotov).unwrap();
    assert_eq!(game.events(), [discarded(Katana), acquired(Molotov)]);

    game.swap("Ana", FryingPan, Molotov).unwrap();
    let swapped = Event::EquipmentSwapped {
        survivor: name("Ana"),
        stowed: FryingPan,
        drawn: Molotov,
    };
    assert_eq!(game.events(), [swapped]);
}

#[test]
fn z4_4_a_wound_is_recorded_before_the_discard_that_it_causes() {
    let mut game = ana_carrying(&FIVE_PIECES);

    game.bite("Walker", "Ana").unwrap();

    assert_eq!(game.events(), [bitten(1), discarded(BottledWater)]);
}

#[test]
fn z4_4_the_wounds_of_a_zombie_are_recorded_too() {
    let mut game = ana_carrying(&[Pistol]);

    game.attack("Ana", "Walker", Pistol).unwrap();

    assert_eq!(game.events(), [hit(Pistol, 3)]);
}

#[test]
fn z4_5_a_fatal_bite_records_the_death_and_no_discard() {
    let mut game = ana_carrying(&FIVE_PIECES);

    kill_survivor(&mut game, "Ana");

    assert_eq!(game.events(), [bitten(2), died(), turned()]);
}

#[test]
fn z4_6_each_level_up_is_recorded_once() {
    let mut game = against_a_horde(50);

    kill_zombies(&mut game, "Ana", 50);

    assert_eq!(
        entries(&game, |event| matches!(
            event,
            Event::SurvivorLevelledUp { .. }
        )),
        [Yellow, Orange, Red].map(levelled_up)
    );
}

#[test]
fn z4_7_each_rise_and_fall_of_the_level_of_the_game_is_recorded_once() {
    let mut game = against_a_horde(50);

    kill_zombies(&mut game, "Ana", 43);
    kill_zombies(&mut game, "Ben", 7);
    kill_survivor(&mut game, "Ana");
    kill_survivor(&mut game, "Ben");

    assert_eq!(
        entries(&game, |event| matches!(
            event,
            Event::GameLevelChanged { .. }
        )),
        [
            level_changed(Blue, Yellow),
            level_changed(Yellow, Orange),
            level_changed(Orange, Red),
            level_changed(Red, Yellow),
            level_changed(Yellow, Blue),
        ]
    );
}

#[test]
fn z4_8_the_end_is_recorded_after_the_last_death_and_all_that_it_causes() {
    let mut game = against_a_horde(7);
    kill_zombies(&mut game, "Ana", 7);
    kill_survivor(&mut game, "Ben");

    kill_survivor(&mut game, "Ana");

    let end = ended(Outcome::ZombiesWon);
    assert_eq!(
        game.events(),
        [
            bitten(2),
            died(),
            turned(),
            level_changed(Yellow, Blue),
            end
        ]
    );
}

#[test]
fn z4_8_the_end_is_recorded_after_the_last_kill_and_all_that_it_causes() {
    let mut game = against_a_horde(6);

    kill_zombies(&mut game, "Ana", 7);

    assert_eq!(
        game.events(),
        [
            hit(Molotov, 5),
            Event::ZombieDied {
                zombie: name("Walker")
            },
            levelled_up(Yellow),
            level_changed(Blue, Yellow),
            ended(Outcome::SurvivorsWon),
        ]
    );
}

#[test]
fn z4_8_the_end_is_recorded_once() {
    let mut game = started(&["Ana"], &["Walker"]);
    kill_survivor(&mut game, "Ana");

    game.bite("Walker", "Ana").unwrap_err();
    game.start(noon()).unwrap_err();

    assert_eq!(
        entries(&game, |event| matches!(event, Event::Ended { .. })),
        [ended(Outcome::ZombiesWon)]
    );
}
