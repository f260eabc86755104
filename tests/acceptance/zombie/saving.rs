//! Games, actions and events in JSON and in a binary format.

use std::fmt::Debug;

use kata_games::Checksum;
use kata_games::chrono::{DateTime, NaiveDateTime, Timelike, Utc};
use kata_games::zombie::Equipment::{Katana, Molotov};
use kata_games::zombie::{Action, Equipment, Event, Game};
use rstest::rstest;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::support::{
    FIVE_PIECES, ana_carrying, eventful_game, kill_survivor, name, noon, set_up, started,
};

/// The value as it comes back from JSON, once it is seen to come back equal from both formats.
#[track_caller]
fn reloaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let from_json: T = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    let from_bytes: T = postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap();
    assert_eq!((&from_json, &from_bytes), (value, value));
    from_json
}

fn load_error<T: DeserializeOwned + Debug>(saved: Value) -> String {
    serde_json::from_value::<T>(saved).unwrap_err().to_string()
}

/// Why a game no longer loads once the state in its saved form is edited.
fn error_after(game: &Game, edit: impl FnOnce(&mut Value)) -> String {
    let mut saved = serde_json::to_value(game).unwrap();
    edit(&mut saved["state"]);
    load_error::<Game>(saved)
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

/// Its history: the start, a pick-up, two bites, and the death and turning of Ben.
fn skirmish() -> Game {
    let mut game = started(&["Ana", "Ben"], &["Walker"]);
    game.pick_up("Ana", Katana).unwrap();
    kill_survivor(&mut game, "Ben");
    game
}

#[test]
fn a_game_is_saved_as_its_characters_and_its_history() {
    assert_eq!(
        serde_json::to_value(skirmish()).unwrap(),
        json!({
            "format_version": 1,
            "state": {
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
            },
        })
    );
}

#[rstest]
#[case::new(Game::new())]
#[case::in_setup(set_up(&["Ana"], &["Walker"]))]
#[case::drawn(started(&[], &[]))]
#[case::in_play(skirmish())]
#[case::over(eventful_game())]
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
#[case::leap_second_after_the_latest(NaiveDateTime::MAX.with_nanosecond(1_999_999_999).unwrap().and_utc())]
fn any_starting_time_loads_as_it_was(#[case] at: DateTime<Utc>) {
    let mut game = Game::new();
    game.start(at).unwrap();

    assert_eq!(
        reloaded(&game).history().to_string(),
        game.history().to_string()
    );
    reloaded(&Action::Start { at });
}

#[test]
fn six_pieces_carried_are_refused() {
    let game = ana_carrying(&FIVE_PIECES);

    let error = error_after(&game, |state| {
        list(&mut state["survivors"][0]["equipment"]).push(json!("Molotov"));
    });

    assert_eq!(
        error,
        "the history contradicts the equipment of \"Ana\": \
         it gives [Katana, Pistol, FryingPan, BaseballBat, BottledWater], \
         not [Katana, Pistol, FryingPan, BaseballBat, BottledWater, Molotov]"
    );
}

#[test]
fn six_pieces_carried_are_refused_even_if_the_history_agrees() {
    let game = ana_carrying(&FIVE_PIECES);

    let error = error_after(&game, |state| {
        let pick_up = json!({"EquipmentAcquired": {"survivor": "Ana", "equipment": "Molotov"}});
        list(&mut state["survivors"][0]["equipment"]).push(json!("Molotov"));
        list(&mut state["history"]).push(pick_up);
    });

    assert_eq!(
        error,
        "entry 7 of the history breaks a rule: \
         \"Ana\" has no room for the Molotov: they can carry 5 pieces"
    );
}

#[rstest]
#[case::two_survivors_of_one_name("/survivors/1/name", json!("Ana"), r#"the characters cannot all have joined: the name "Ana" is taken"#)]
#[case::a_zombie_named_as_a_survivor("/zombies/0/name", json!(" Ana"), r#"the characters cannot all have joined: the name "Ana" is taken"#)]
#[case::a_blank_name("/survivors/0/name", json!(" "), "a name cannot be blank")]
#[case::wounds_of_a_survivor("/survivors/0/wounds", json!(255), r#"the history contradicts the wounds of "Ana": it gives 0, not 255"#)]
#[case::a_resurrection("/survivors/1/wounds", json!(1), r#"the history contradicts the wounds of "Ben": it gives 2, not 1"#)]
#[case::experience("/survivors/0/experience", json!(u32::MAX), r#"the history contradicts the experience of "Ana": it gives 0, not 4294967295"#)]
#[case::wounds_of_a_zombie("/zombies/0/wounds", json!(6), r#"the history contradicts the wounds of "Walker": it gives 0, not 6"#)]
#[case::the_wrong_survivor_turned("/zombies/1/name", json!("Ana"), r#"the history contradicts the place among the zombies of "Ana": it gives "Ben", not "Ana""#)]
#[case::nobody_turned("/zombies", json!([{"name": "Walker", "wounds": 0, "turned": false}]), "the history contradicts the number of zombies: it gives 2, not 1")]
#[case::no_history("/history", json!([]), r#"the history contradicts the equipment of "Ana": it gives [], not [Katana]"#)]
#[case::a_stranger("/history/1/EquipmentAcquired/survivor", json!("Cora"), r#"entry 2 of the history breaks a rule: nobody is named "Cora""#)]
#[case::a_bite_for_two("/history/2/SurvivorWounded/total_wounds", json!(2), r#"entry 3 of the history should be: "Walker" bit "Ben": 1 of 2 wounds"#)]
#[case::an_end_from_nowhere("/history/1", json!({"Ended": {"outcome": "Draw"}}), "entry 2 of the history has no cause: The game ended: nobody won")]
#[case::an_absurd_time("/history/0/Started/at/seconds", json!(i64::MAX), "the time of 9223372036854775807 seconds and 0 nanoseconds is out of range")]
#[case::an_absurd_second("/history/0/Started/at/nanoseconds", json!(2_000_000_000), "the time of 1730376000 seconds and 2000000000 nanoseconds is out of range")]
fn an_edited_value_is_refused_with_its_cause(
    #[case] path: &str,
    #[case] value: Value,
    #[case] cause: &str,
) {
    let error = error_after(&skirmish(), |state| {
        *state.pointer_mut(path).unwrap() = value;
    });

    assert_eq!(error, cause);
}

#[rstest]
#[case(
    1,
    r#"entry 1 of the history breaks a rule: "Ana" cannot act: the game has not started"#
)]
#[case(
    2,
    r#"the history contradicts the equipment of "Ana": it gives [], not [Katana]"#
)]
#[case(5, r#"entry 5 of the history should be: The survivor "Ben" died"#)]
#[case(6, r#"entry 6 of the history should be: "Ben" became a zombie"#)]
fn a_history_that_lacks_an_entry_is_refused(#[case] entry: usize, #[case] cause: &str) {
    let error = error_after(&skirmish(), |state| {
        list(&mut state["history"]).remove(entry - 1);
    });

    assert_eq!(error, cause);
}

#[rstest]
fn an_unknown_field_is_refused(
    #[values(
        "",
        "/survivors/0",
        "/zombies/0",
        "/history/0/Started",
        "/history/0/Started/at"
    )]
    path: &str,
) {
    let error = error_after(&skirmish(), |state| {
        state.pointer_mut(path).unwrap()["luck"] = json!(7);
    });

    assert!(error.starts_with("unknown field `luck`"), "{error}");
}

#[test]
fn a_later_format_is_refused() {
    assert_eq!(
        load_error::<Game>(json!({"format_version": 2, "state": {}})),
        "format version 2 is unknown: this release of kata-games reads version 1"
    );
}

#[rstest]
#[case("A\nna", "crowbar", r"a name cannot hold the control character '\n'")]
#[case("Ana", "", "a name cannot be blank")]
#[case("Ana", "Sartén", r#""Sartén" is the name of a built-in piece"#)]
fn names_and_custom_pieces_are_validated_in_actions_and_events(
    #[case] survivor: &str,
    #[case] piece: &str,
    #[case] cause: &str,
) {
    let equipment = json!({"Custom": {"name": piece, "wounds_dealt": 1}});
    let fields = json!({"survivor": survivor, "equipment": equipment});

    assert_eq!(load_error::<Action>(json!({"PickUp": fields})), cause);
    assert_eq!(
        load_error::<Event>(json!({"EquipmentAcquired": fields})),
        cause
    );
}

#[test]
fn an_absurd_declared_size_is_refused_without_being_allocated() {
    let (version, survivors) = (1_u32, usize::MAX);
    let bytes = postcard::to_stdvec(&(version, survivors)).unwrap();

    assert_eq!(
        postcard::from_bytes::<Game>(&bytes),
        Err(postcard::Error::DeserializeUnexpectedEnd)
    );
}
