//! Games, actions and events in JSON, in RON and in a binary format.

use std::fmt::Debug;

use kata_games::Checksum;
use kata_games::chrono::{DateTime, NaiveDateTime, Timelike, Utc};
use kata_games::zombie::Equipment::{BottledWater, Katana, Molotov};
use kata_games::zombie::{Action, Equipment, Error, Game};
use rstest::rstest;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::support::{
    ana_carrying, ana_with, eventful_game, kill_survivor, name, noon, own_tree, set_up, started,
};

/// The value as it comes back from JSON, once it is seen to come back equal from every format.
#[track_caller]
fn reloaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let from_json: T = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let from_bytes: T = postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap();
    let from_ron: T = ron::from_str(&ron::to_string(value).unwrap()).unwrap();
    assert_eq!([&from_json, &from_bytes, &from_ron], [value; 3]);
    from_json
}

/// Its history: the start, a pick-up, two bites, and the death and turning of Ben.
pub fn skirmish() -> Game {
    let mut game = started(&["Ana", "Ben"], &["Walker"]);
    game.pick_up("Ana", Katana).unwrap();
    kill_survivor(&mut game, "Ben");
    game
}

/// In its second turn Ana has spent two actions, and the history shows only one of them.
pub fn skilled_skirmish() -> Game {
    let mut game = Game::with_skills();
    game.add_survivor_with_tree("Ana", own_tree()).unwrap();
    game.add_zombie("Walker").unwrap();
    game.start(noon()).unwrap();
    game.new_turn().unwrap();
    game.pick_up("Ana", BottledWater).unwrap();
    game.attack("Ana", "Walker", BottledWater).unwrap();
    game
}

#[test]
fn a_game_with_skills_is_saved_with_each_tree_and_the_actions_spent() {
    let saved = serde_json::to_value(skilled_skirmish()).unwrap();

    assert_eq!(saved["format_version"], 2);
    assert_eq!(
        saved["state"]["basics"]["history"][1],
        json!({"TurnStarted": {"turn": 2}})
    );
    assert_eq!(
        saved["state"]["abilities"],
        json!([{
            "tree": {
                "yellow": ["ExtraAction"],
                "orange": ["FreeMove", "Tough"],
                "red": ["Sniper", "Hoard", "ExtraRangedDie"],
            },
            "actions_spent": 2,
        }])
    );
}

#[test]
fn a_new_turn_restores_the_actions_that_were_spent_before_saving() {
    let mut game = reloaded(&skilled_skirmish());

    game.new_turn().unwrap();

    assert_eq!(game.survivors()[0].actions_left(), Some(3));
}

#[test]
fn a_game_is_saved_as_its_characters_and_its_history() {
    assert_eq!(
        serde_json::to_value(skirmish()).unwrap(),
        json!({
            "format_version": 2,
            "state": {"abilities": null, "basics": {
                "survivors": [
                    {"name": "Ana", "wounds": 0, "experience": 0, "equipment": ["Katana"]},
                    {"name": "Ben", "wounds": 2, "experience": 0, "equipment": []},
                ],
                "zombies": [
                    {"name": "Walker", "wounds": 0, "turned": false},
                    {"name": "Ben", "wounds": 0, "turned": true},
                ],
                "history": [
                    {"Started": {"at": {"seconds": 1_730_376_000, "nanoseconds": 0}}},
                    {"EquipmentAcquired": {"survivor": "Ana", "equipment": "Katana"}},
                    {"SurvivorWounded": {"survivor": "Ben", "zombie": "Walker", "total_wounds": 1}},
                    {"SurvivorWounded": {"survivor": "Ben", "zombie": "Walker", "total_wounds": 2}},
                    {"SurvivorDied": {"survivor": "Ben"}},
                    {"SurvivorTurned": {"survivor": "Ben"}},
                ],
            }},
        })
    );
}

#[rstest]
#[case::new(Game::new())]
#[case::in_setup(set_up(&["Ana"], &["Walker"]))]
#[case::drawn(started(&[], &[]))]
#[case::in_play(skirmish())]
#[case::over(eventful_game())]
#[case::new_with_skills(Game::with_skills())]
#[case::with_every_skill(ana_with(own_tree(), 129))]
#[case::with_skills_in_play(skilled_skirmish())]
fn a_game_loads_as_it_was_but_for_the_events_of_its_last_action(#[case] game: Game) {
    let loaded = reloaded(&game);

    assert_eq!(loaded.checksum(), game.checksum());
    assert_eq!(loaded.events(), []);
}

#[test]
fn actions_and_events_load_as_they_were() {
    let crowbar = Equipment::custom("crowbar", u8::MAX).unwrap();
    let mut actions: Vec<_> = ana_carrying(&[crowbar, Katana, Molotov])
        .legal_actions()
        .collect();
    actions.extend([
        Action::AddSurvivor { name: name("Ana") },
        Action::AddZombie { name: name("Zoe") },
        Action::AddHorde {
            name: name("Walker"),
            count: usize::MAX,
        },
    ]);

    reloaded(&actions);
    reloaded(&eventful_game().history().events().to_vec());
}

#[rstest]
#[case::earliest(DateTime::<Utc>::MIN_UTC)]
#[case::latest(DateTime::<Utc>::MAX_UTC)]
#[case::just_before_1970(DateTime::from_timestamp_nanos(-1))]
#[case::leap_second("2016-12-31T23:59:60.5Z".parse().unwrap())]
#[case::leap_second_within_a_minute(noon().with_nanosecond(1_999_999_999).unwrap())]
#[case::leap_second_after_the_latest(
    NaiveDateTime::MAX.with_nanosecond(1_999_999_999).unwrap().and_utc()
)]
fn any_starting_time_loads_as_it_was(#[case] at: DateTime<Utc>) {
    let mut game = Game::new();
    game.start(at).unwrap();

    assert_eq!(
        reloaded(&game).history().to_string(),
        game.history().to_string()
    );
    reloaded(&Action::Start { at });
}

#[rstest]
#[cfg(target_pointer_width = "64")]
#[case((1 << 53) - 1, json!(9_007_199_254_740_991_u64))]
#[case(1 << 53, json!("9007199254740992"))]
fn a_count_that_javascript_would_round_is_written_as_text(
    #[case] count: usize,
    #[case] written: serde_json::Value,
) {
    let horde = Action::AddHorde {
        name: name("Walker"),
        count,
    };

    assert_eq!(
        serde_json::to_value(reloaded(&horde)).unwrap()["AddHorde"]["count"],
        written
    );
}

#[test]
fn a_save_past_the_limit_on_names_opens_and_takes_in_nobody_else() {
    let long = "🧟".repeat(194);
    let zombie = |number| (format!("{long}{number:05}"), 0_u8, false);
    let zombies: Vec<_> = (0..=Game::MAX_NAME_BYTES / 781).map(zombie).collect();
    let (version, survivors, entries) = (1_u32, 0_usize, 0_usize);
    let saved = postcard::to_stdvec(&(version, survivors, &zombies, entries)).unwrap();

    let mut game: Game = postcard::from_bytes(&saved).unwrap();

    let no_room = Err(Error::NoRoomForNames {
        name: name("Ana"),
        bytes: 3,
        room: 0,
    });
    assert_eq!(game.zombies().len(), zombies.len());
    assert_eq!(game.add_survivor("Ana"), no_room);
    assert_eq!(game.add_zombie("Ana"), no_room);
}
