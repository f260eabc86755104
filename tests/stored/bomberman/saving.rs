//! Saving and loading, and states that were edited by hand.

use std::fmt::Debug;

use kata_games::bomberman::{Board, Event, JointAction, Outcome};
use rstest::rstest;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::*;
use crate::sample::{open, refusal};

/// A game with something of everything.
fn game() -> Game {
    let rules = Rules::classic().with_capacity(2).with_tick_limit(50);
    let mut game = start("1t...#e 2.%b.#B", rules.with_roam_interval(9));
    plant(&mut game, at(4, 1), 1);
    step(&mut game, &[RIGHT, DROP]);
    step(&mut game, &[Action::Throw(Direction::Down), WAIT]);
    game
}

fn xy(x: u16, y: u16) -> Value {
    json!({ "x": x, "y": y })
}

/// Loads that game with each place in its state, named by a JSON pointer, set to a value.
fn edited(edits: &[(&str, Value)]) -> Result<Game, String> {
    let mut saved = serde_json::to_value(game()).unwrap();
    for (place, value) in edits {
        *saved["state"].pointer_mut(place).unwrap() = value.clone();
    }
    open(&saved)
}

#[track_caller]
fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let (text, bytes) = (serde_json::to_string(value), postcard::to_stdvec(value));
    assert_eq!(&serde_json::from_str::<T>(&text.unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes.unwrap()).unwrap(), value);
    for names in [false, true] {
        let style = ron::ser::PrettyConfig::new().struct_names(names);
        let text = ron::ser::to_string_pretty(value, style).unwrap();
        assert_eq!(&ron::from_str::<T>(&text).unwrap(), value);
    }
}

#[test]
fn everything_round_trips_in_text_and_in_binary() {
    assert_round_trip(&game());
    assert_round_trip(&game().rules());
    assert_round_trip(&game().events().to_vec());
    assert_round_trip(&Board::arena(9, 7, 3, 1).unwrap());
    assert_round_trip(&JointAction::from([WAIT, UP, JUMP_RIGHT, THROW_RIGHT]));
    assert_round_trip(&Event::Ended {
        outcome: Outcome::Won(BomberId::FOUR),
    });
}

#[rstest]
fn a_bomber_keeps_the_power_that_he_took(#[values("@t", "@j", "@u", "@b", "@r")] board: &str) {
    let mut game = classic(board);
    play(&mut game, &[RIGHT]);
    assert_round_trip(&game);
}

#[rstest]
fn a_flame_keeps_the_ticks_that_it_has_left(#[values(1, 2, 3, 4)] ticks: u16) {
    let mut game = classic("@..");
    plant(&mut game, at(2, 0), 1);
    wait(&mut game, ticks);
    assert_round_trip(&game);
}

#[test]
fn a_flame_keeps_whose_bomb_lit_it() {
    let mut game = edited(&[("/bombers/0/position", xy(3, 0))]).unwrap();
    step(&mut game, &[RIGHT, WAIT]);
    assert_eq!(game.blame(), [(ONE, game.events()[1])]);
}

#[test]
fn a_saved_game_is_its_primary_facts() {
    let bomber = |position, throws| {
        json!({
            "position": position, "is_alive": true, "capacity": 2, "range": 1,
            "can_jump": false, "throws": throws, "can_kick": false,
        })
    };
    let bomb = |owner, position, fuse, was_thrown| {
        json!({
            "owner": owner, "position": position, "fuse": fuse, "range": 1,
            "was_thrown": was_thrown, "heading": null,
        })
    };
    let state = json!({
        "rules": {
            "fuse": 10, "range": 1, "capacity": 2, "blast": "Cross", "chain_reactions": true,
            "flame_ticks": 3, "immune_bombers": false, "throw_distance": 4, "throw_fuse": 3,
            "roam_interval": 9, "roam_seed": 0, "tick_limit": 50,
            "timed_lone_bomber": false, "burning_powers": false, "max_range": null,
            "max_bombs_in_hand": null, "collapse": null, "teams": false, "fog": null,
        },
        "ticks": 2,
        "random": 0,
        "terrain": [".....#.", "..%..#."],
        "powers": [{ "power": "ExtraBomb", "position": xy(3, 1) }],
        "flames": [
            { "position": xy(4, 0), "ticks": 2, "lit_by": [1] },
            { "position": xy(3, 1), "ticks": 2, "lit_by": [1] },
            { "position": xy(4, 1), "ticks": 2, "lit_by": [1] },
        ],
        "enemies": [
            { "kind": "Common", "position": xy(6, 0) },
            { "kind": "Bagulaa", "position": xy(6, 1) },
        ],
        "bombers": [bomber(xy(1, 0), "OneAtATime"), bomber(xy(0, 1), "Never")],
        "bombs": [bomb(2, xy(0, 1), 9, false), bomb(1, xy(1, 1), 3, true)],
        "awaits_verdict": false,
    });
    assert_eq!(
        json!(game()),
        json!({ "format_version": 2, "state": state })
    );
}

#[rstest]
#[case(
    "/bombers/0/position",
    xy(5, 0),
    "the bomber at (5, 0) is inside a wall"
)]
#[case(
    "/bombers/0/position",
    xy(7, 0),
    "the bomber at (7, 0) is off the board"
)]
#[case(
    "/bombers/0/position",
    xy(0, 1),
    "the bomber at (0, 1) is not the only one there"
)]
#[case(
    "/bombers/0/position",
    xy(4, 0),
    "the bomber at (4, 0) is alive in a flame"
)]
#[case(
    "/bombers/0/position",
    xy(6, 0),
    "the bomber at (6, 0) is alive on an enemy's cell"
)]
#[case(
    "/powers/0/position",
    xy(1, 0),
    "the bomber at (1, 0) is on a power that he has not taken"
)]
#[case("/powers/0/position", xy(2, 1), "the power at (2, 1) is inside a wall")]
#[case(
    "/enemies/0/position",
    xy(0, 2),
    "the enemy at (0, 2) is off the board"
)]
#[case(
    "/enemies/0/position",
    xy(6, 1),
    "the enemy at (6, 1) is not the only one there"
)]
#[case(
    "/enemies/0/position",
    xy(4, 1),
    "the enemy at (4, 1) is alive in a flame"
)]
#[case("/flames/0/position", xy(5, 1), "the flame at (5, 1) is inside a wall")]
#[case(
    "/flames/0/position",
    xy(4, 1),
    "the flame at (4, 1) is not the only one there"
)]
#[case("/bombs/0/position", xy(2, 1), "the bomb at (2, 1) is inside a wall")]
#[case("/bombs/0/position", xy(9, 9), "the bomb at (9, 9) is off the board")]
#[case("/bombs/0/position", xy(1, 1), "there is already a bomb at (1, 1)")]
fn a_thing_in_an_impossible_place_is_refused(
    #[case] place: &str,
    #[case] position: Value,
    #[case] cause: &str,
) {
    assert_eq!(edited(&[(place, position)]).unwrap_err(), cause);
}

#[rstest]
#[case("/rules/fuse", json!(0), "the fuse must be at least 1 tick")]
#[case("/ticks", json!(51), "51 ticks have been played, and the limit is 50")]
#[case("/random", json!("7up"), "string \"7up\", expected a whole number of 64 bits")]
#[case("/random", json!(-1), "integer `-1`, expected a whole number of 64 bits")]
#[case("/terrain", json!([]), "in the terrain, the grid has no rows")]
#[case("/terrain/1", json!("..e..#."), "in the terrain, line 2, column 3: unknown symbol 'e'")]
#[case("/terrain/0", json!(".".repeat(1025)), "a row has at most 1024 cells")]
#[case("/terrain", json!(vec!["."; 1025]), "a grid has at most 1024 rows")]
#[case("/flames/0/ticks", json!(0), "has 0 ticks left, and flames last from 1 to 3")]
#[case("/flames/0/ticks", json!(4), "has 4 ticks left, and flames last from 1 to 3")]
#[case("/flames/0/lit_by", json!([3]), "this game has no bomber 3")]
#[case("/bombers", json!([]), "a game has 1 to 4 bombers, not 0")]
#[case("/bombers/1/capacity", json!(1), "bomber 2 has less capacity or range than he started with")]
#[case("/bombers/1/range", json!(0), "bomber 2 has less capacity or range than he started with")]
#[case("/bombers/0/throws", json!("UpToCapacity"), "but cannot jump, and one power gives both")]
#[case("/bombers/0/throws", json!("Never"), "more thrown bombs live than his powers allow")]
#[case("/awaits_verdict", json!(true), "only if a ring that has just fallen has decided it")]
#[case("/bombs/0/fuse", json!(0), "the bomb at (0, 1) needs a fuse of at least 1 tick")]
#[case("/bombs/0/owner", json!(3), "this game has no bomber 3")]
#[case("/bombs/0/owner", json!(5), "expected a bomber's number, from 1 to 4")]
#[case("/bombs/0/owner", json!(0), "expected a bomber's number, from 1 to 4")]
#[case("/bombs/0", json!({ "kicked": true }), "unknown field `kicked`")]
fn an_impossible_value_is_refused(#[case] place: &str, #[case] value: Value, #[case] cause: &str) {
    let message = edited(&[(place, value)]).unwrap_err();
    assert!(message.contains(cause), "{message}");
}

#[rstest]
#[case("powers", 2, "the power at (3, 1) is not the only one there")]
#[case("bombers", 5, "a game has 1 to 4 bombers, not 5")]
fn too_many_of_a_thing_are_refused(#[case] list: &str, #[case] count: usize, #[case] cause: &str) {
    let copies = json!(vec![&json!(game())["state"][list][0]; count]);
    assert_eq!(edited(&[(&format!("/{list}"), copies)]).unwrap_err(), cause);
}

#[test]
fn more_live_bombs_than_capacity_are_refused() {
    let edits = ["/rules/capacity", "/bombers/0/capacity"].map(|place| (place, json!(0)));
    assert_eq!(edited(&edits).unwrap_err(), "bomber 1 has no bomb left");
}

#[rstest]
#[case("/rules/max_range", "/bombers/1/range", 2)]
#[case("/rules/max_bombs_in_hand", "/bombers/1/capacity", 4)]
fn more_than_the_greatest_value_is_refused(
    #[case] rule: &str,
    #[case] his: &str,
    #[case] value: u32,
) {
    let cause = "bomber 2 has more range or bombs in hand than the rules allow";
    assert_eq!(
        edited(&[(rule, json!(1)), (his, json!(value))]).unwrap_err(),
        cause
    );
    assert!(edited(&[(rule, json!(1)), (his, json!(value - 1))]).is_ok());
}

#[rstest]
#[case::on_a_fallen_ring(2, xy(5, 0), None)]
#[case::before_it_falls(3, xy(5, 0), Some("the bomber at (5, 0) is inside a wall"))]
#[case::off_the_board(2, xy(9, 0), Some("the bomber at (9, 0) is off the board"))]
fn the_dead_may_be_in_steel_only_where_the_board_has_collapsed(
    #[case] first_tick: u32,
    #[case] position: Value,
    #[case] cause: Option<&str>,
) {
    let loaded = edited(&[
        ("/rules/collapse", json!([first_tick, 9])),
        ("/bombers/0/is_alive", json!(false)),
        ("/bombers/0/position", position),
    ]);
    assert_eq!(loaded.err().as_deref(), cause);
}

#[rstest]
#[case::undecided(true, 2, 50)]
#[case::no_ring_has_just_fallen(false, 1, 50)]
#[case::out_of_time(false, 2, 2)]
fn only_a_ring_that_has_just_fallen_puts_off_a_verdict(
    #[case] is_alive: bool,
    #[case] first_tick: u32,
    #[case] limit: u32,
) {
    let awaiting = |is_alive, first_tick, limit| {
        edited(&[
            ("/awaits_verdict", json!(true)),
            ("/bombers/0/is_alive", json!(is_alive)),
            ("/rules/collapse", json!([first_tick, 9])),
            ("/rules/tick_limit", json!(limit)),
        ])
    };
    assert_eq!(awaiting(false, 2, 50).unwrap().outcome(), None);
    assert!(awaiting(is_alive, first_tick, limit).is_err());
}

#[test]
fn the_outcome_follows_from_what_is_loaded() {
    let one_dead = edited(&[("/bombers/0/is_alive", json!(false))]).unwrap();
    assert_eq!(one_dead.outcome(), Some(Outcome::Won(TWO)));

    let out_of_time = edited(&[("/ticks", json!(50))]).unwrap();
    assert_eq!(out_of_time.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_dead_and_the_immune_may_be_in_a_flame() {
    let in_flame = ("/bombers/0/position", xy(4, 0));
    for excuse in [
        ("/bombers/0/is_alive", json!(false)),
        ("/rules/immune_bombers", json!(true)),
    ] {
        let game = edited(&[in_flame.clone(), excuse]).unwrap();
        assert_eq!(game.bombers()[0].position(), at(4, 0));
    }
}

#[test]
fn a_lone_bombers_limit_holds_after_loading() {
    let saved = json!(start("@", Rules::kata().with_tick_limit(1)));
    let mut game: Game = open(&saved).unwrap();
    wait(&mut game, 1);
    assert!(game.has_timed_out());
    assert_round_trip(&game);
}

#[test]
fn the_longest_tick_limit_is_reached() {
    let limit = ("/rules/tick_limit", json!(u32::MAX));
    let mut game = edited(&[limit, ("/ticks", json!(u32::MAX - 2))]).unwrap();
    wait(&mut game, 2);
    assert_eq!(
        game.events(),
        [Event::Ended {
            outcome: Outcome::Draw
        }]
    );
}

#[test]
fn a_clock_with_room_to_go_on_is_loaded_and_one_without_is_refused() {
    let at_tick =
        |ticks: u64| edited(&[("/rules/tick_limit", json!(null)), ("/ticks", json!(ticks))]);
    let mut game = at_tick(u64::MAX / 2).unwrap();
    wait(&mut game, 3);
    assert_eq!(game.bombs(), []);

    let message = at_tick(u64::MAX).unwrap_err();
    assert!(message.ends_with("and the limit is 9223372036854775807"));
}

#[test]
fn the_clock_stops_at_its_last_tick_and_the_game_still_plays_and_saves() {
    let last = u64::MAX / 2;
    let no_limit = ("/rules/tick_limit", json!(null));
    let mut game = edited(&[no_limit, ("/ticks", json!(last - 1))]).unwrap();
    for flames in [3, 0] {
        wait(&mut game, 1);
        assert_eq!((game.ticks(), game.flames().count()), (last, flames));
        assert_round_trip(&game);
    }
}

#[rstest]
#[case((1 << 53) - 1, json!(9_007_199_254_740_991_u64))]
#[case(1 << 53, json!("9007199254740992"))]
fn a_number_that_javascript_might_round_is_written_as_text(
    #[case] number: u64,
    #[case] written: Value,
) {
    let places = ["/rules/roam_seed", "/random", "/ticks"];
    let mut edits = places.map(|place| (place, json!(number))).to_vec();
    edits.push(("/rules/tick_limit", json!(null)));
    let game = edited(&edits).unwrap();

    for place in places {
        assert_eq!(json!(game)["state"].pointer(place), Some(&written));
    }
    assert_eq!(json!(game.rules())["state"]["roam_seed"], written);
    assert_round_trip(&game);
}

#[cfg(feature = "files")]
#[rstest]
fn a_seed_goes_through_toml_whose_numbers_are_signed(#[values(7, u64::MAX)] seed: u64) {
    let rules = Rules::kata().with_roam_seed(seed);
    assert_eq!(toml::Value::try_from(rules).unwrap().try_into(), Ok(rules));
}

#[test]
fn rules_boards_and_joint_actions_are_checked_too() {
    let mut rules = json!(Rules::kata());
    rules["state"]["tick_limit"] = json!(0);
    assert_eq!(
        refusal::<Rules>(&rules),
        "the tick limit must be at least 1 tick"
    );

    let board = json!({ "format_version": 1, "state": ["1.", ".3"] });
    let cause = "line 2, column 2: there is a bomber 3 but no bomber 2";
    assert_eq!(refusal::<Board>(&board), cause);

    let five = json!(vec!["Wait"; 5]);
    assert_eq!(
        refusal::<JointAction>(&five),
        "a tick has at most 4 actions, not 5"
    );
}

#[test]
fn a_newer_format_is_refused_as_such() {
    let mut saved = json!(game());
    saved["format_version"] = json!(3);
    assert!(refusal::<Game>(&saved).starts_with("format version 3 is unknown"));
}
