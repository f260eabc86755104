//! A saved game that play could not have given is refused, with the cause.

use kata_games::zombie::{Action, Event, Game};
use rstest::rstest;
use serde_json::{Value, json};

use super::saving::{skilled_skirmish, skirmish};
use super::support::{FIVE_PIECES, ana_carrying};
use crate::sample::refusal;

/// Why a game no longer loads once the state in its saved form is edited. Without skills,
/// the basics are all of it.
fn error_after(game: &Game, edit: impl FnOnce(&mut Value)) -> String {
    let mut saved = serde_json::to_value(game).unwrap();
    let state = if game.has_skills() {
        "/state"
    } else {
        "/state/basics"
    };
    edit(saved.pointer_mut(state).unwrap());
    refusal::<Game>(&saved)
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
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
#[case::two_survivors_of_one_name(
    "/survivors/1/name", json!("Ana"),
    r#"the characters cannot all have joined: the name "Ana" is taken"#
)]
#[case::a_zombie_named_as_a_survivor(
    "/zombies/0/name", json!(" Ana"),
    r#"the characters cannot all have joined: the name "Ana" is taken"#
)]
#[case::a_blank_name("/survivors/0/name", json!(" "), "a name cannot be blank")]
#[case::wounds_of_a_survivor(
    "/survivors/0/wounds", json!(255),
    r#"the history contradicts the wounds of "Ana": it gives 0, not 255"#
)]
#[case::a_resurrection(
    "/survivors/1/wounds", json!(1),
    r#"the history contradicts the wounds of "Ben": it gives 2, not 1"#
)]
#[case::experience(
    "/survivors/0/experience", json!(u32::MAX),
    r#"the history contradicts the experience of "Ana": it gives 0, not 4294967295"#
)]
#[case::wounds_of_a_zombie(
    "/zombies/0/wounds", json!(6),
    r#"the history contradicts the wounds of "Walker": it gives 0, not 6"#
)]
#[case::the_wrong_survivor_turned(
    "/zombies/1/name", json!("Ana"),
    r#"the history contradicts the place among the zombies of "Ana": it gives "Ben", not "Ana""#
)]
#[case::nobody_turned(
    "/zombies", json!([{"name": "Walker", "wounds": 0, "turned": false}]),
    "the history contradicts the number of zombies: it gives 2, not 1"
)]
#[case::no_history(
    "/history", json!([]),
    r#"the history contradicts the equipment of "Ana": it gives [], not [Katana]"#
)]
#[case::a_stranger(
    "/history/1/EquipmentAcquired/survivor", json!("Cora"),
    r#"entry 2 of the history breaks a rule: nobody is named "Cora""#
)]
#[case::a_bite_for_two(
    "/history/2/SurvivorWounded/total_wounds", json!(2),
    r#"entry 3 of the history should be: "Walker" bit "Ben": 1 of 2 wounds"#
)]
#[case::an_end_from_nowhere(
    "/history/1", json!({"Ended": {"outcome": "Draw"}}),
    "entry 2 of the history has no cause: The game ended: nobody won"
)]
#[case::an_absurd_time(
    "/history/0/Started/at/seconds", json!(i64::MAX),
    "the time of 9223372036854775807 seconds and 0 nanoseconds is out of range"
)]
#[case::an_absurd_second(
    "/history/0/Started/at/nanoseconds", json!(2_000_000_000),
    "the time of 1730376000 seconds and 2000000000 nanoseconds is out of range"
)]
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

#[rstest]
#[case::an_action_given_back(
    "/abilities/0/actions_spent", json!(0),
    r#"the history contradicts the actions spent of "Ana": it gives 1 to 3, not 0"#
)]
#[case::a_fourth_action(
    "/abilities/0/actions_spent", json!(4),
    r#"the history contradicts the actions spent of "Ana": it gives 1 to 3, not 4"#
)]
#[case::an_action_before_the_start(
    "/basics",
    json!({
        "survivors": [{"name": "Ana", "wounds": 0, "experience": 0, "equipment": []}],
        "zombies": [],
        "history": [],
    }),
    r#"the history contradicts the actions spent of "Ana": it gives 0 to 0, not 2"#
)]
#[case::a_survivor_without_a_tree(
    "/abilities", json!([]),
    "each survivor needs one entry in the abilities: that makes 1, not 0"
)]
#[case::turns_without_skills(
    "/abilities", json!(null),
    "entry 2 of the history breaks a rule: \
     the game has no turns or skills: make it with `Game::with_skills`"
)]
#[case::a_turn_skipped(
    "/basics/history/1/TurnStarted/turn", json!(3),
    "entry 2 of the history should be: Turn 2 started"
)]
#[case::a_skill_from_nowhere(
    "/basics/history/1", json!({"SkillUnlocked": {"survivor": "Ana", "skill": "Hoard"}}),
    r#"entry 2 of the history has no cause: "Ana" unlocked the skill Hoard"#
)]
#[case::another_yellow_skill(
    "/abilities/0/tree/yellow/0", json!("ExtraMeleeDie"),
    "the Yellow skill must be +1 Action, not +1 Die Melee"
)]
fn an_edited_game_with_skills_is_refused_with_its_cause(
    #[case] path: &str,
    #[case] value: Value,
    #[case] cause: &str,
) {
    let error = error_after(&skilled_skirmish(), |state| {
        *state.pointer_mut(path).unwrap() = value;
    });

    assert_eq!(error, cause);
}

#[test]
fn a_later_format_is_refused() {
    assert_eq!(
        refusal::<Game>(&json!({"format_version": 3, "state": {}})),
        "format version 3 is unknown: this release of kata-games reads versions 1 to 2"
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

    assert_eq!(refusal::<Action>(&json!({"PickUp": fields})), cause);
    assert_eq!(
        refusal::<Event>(&json!({"EquipmentAcquired": fields})),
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

#[rstest]
#[case(json!(-1), "invalid value: integer `-1`, expected a whole number of 64 bits")]
#[case(json!("many"), r#"invalid value: string "many", expected a whole number of 64 bits"#)]
fn a_horde_needs_a_count(#[case] count: Value, #[case] cause: &str) {
    let horde = json!({"AddHorde": {"name": "Walker", "count": count}});

    assert_eq!(refusal::<Action>(&horde), cause);
}
