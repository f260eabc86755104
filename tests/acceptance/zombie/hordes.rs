//! Many zombies in one call.

use kata_games::Play;
use kata_games::zombie::{Action, Error, Game, NameError};
use rstest::rstest;

use super::support::{name, refusal, set_up};

#[rstest]
#[case(0, &[])]
#[case(1, &["Walker 1"])]
#[case(3, &["Walker 1", "Walker 2", "Walker 3"])]
fn a_horde_is_zombies_numbered_from_one(#[case] count: usize, #[case] names: &[&str]) {
    let mut game = Game::new();

    game.add_horde(" Walker ", count).unwrap();

    assert_eq!(game, set_up(&[], names));
}

#[test]
fn one_taken_name_keeps_the_whole_horde_out() {
    let game = set_up(&["Walker 3"], &[]);

    let reason = refusal(&game, |game| game.add_horde("Walker", 5));

    assert_eq!(reason, Error::NameTaken(name("Walker 3")));
}

#[test]
fn one_name_that_is_too_long_keeps_the_whole_horde_out() {
    let mut game = Game::new();
    let long = "a".repeat(198);

    let reason = refusal(&game, |game| game.add_horde(&long, 10));

    assert_eq!(reason, Error::InvalidName(NameError::TooLong));
    assert_eq!(game.add_horde(&long, 9), Ok(()));
}

#[rstest]
fn a_horde_that_does_not_fit_is_refused_at_once(
    #[values(Game::MAX_CHARACTERS - 1, usize::MAX)] count: usize,
) {
    let game = set_up(&["Ana"], &["Runner"]);

    assert_eq!(
        refusal(&game, |game| game.add_horde("Walker", count)),
        Error::TooManyCharacters {
            name: name("Walker"),
            count,
            room: Game::MAX_CHARACTERS - 2
        }
    );
}

#[test]
fn a_horde_that_just_fits_is_not_refused_for_its_size() {
    let game = set_up(&["Ana"], &["Runner"]);

    assert_eq!(
        game.check(&horde("Walker", Game::MAX_CHARACTERS - 2)),
        Ok(())
    );
}

#[test]
fn a_horde_is_refused_without_being_made() {
    let mut game = set_up(&["Walker 1999999"], &[]);

    for _ in 0..1000 {
        let reason = game.add_horde("Walker", 1_999_999).unwrap_err();

        assert_eq!(reason, Error::NameTaken(name("Walker 1999999")));
    }
}

/// A small horde and a large one are held against the game's names in different ways.
#[rstest]
fn a_horde_is_refused_for_its_lowest_taken_number(#[values(3, 1000)] count: usize) {
    let game = set_up(
        &["Walker 3", "Ana"],
        &["Walker 2", "Walker 1000", "Runner 1"],
    );

    assert_eq!(
        game.check(&horde("Walker", count)),
        Err(Error::NameTaken(name("Walker 2")))
    );
}

#[rstest]
fn a_name_that_only_looks_like_a_member_does_not_keep_a_horde_out(#[values(1, 1000)] count: usize) {
    let numbers = [
        "Walker 0",
        "Walker 01",
        "Walker +1",
        "Walker 1001",
        "Walker 1 1",
    ];
    let game = set_up(&numbers, &["Walker", "Walker1", "Walker  1", "walker 1"]);

    assert_eq!(game.check(&horde("Walker", count)), Ok(()));
}

#[test]
fn a_horde_of_nobody_needs_no_room_for_a_number() {
    assert_eq!(Game::new().add_horde(&"a".repeat(200), 0), Ok(()));
}

#[test]
fn a_horde_whose_names_are_too_much_together_is_refused_at_once() {
    let long = "🧟".repeat(190);

    let reason = refusal(&Game::new(), |game| game.add_horde(&long, 2_000_000));

    assert_eq!(
        reason.to_string(),
        format!(
            "\"{long}\" cannot join: \
             the game has room for 67108864 more bytes of names, not 1534888896"
        )
    );
}

#[test]
fn the_names_of_both_sides_can_fill_the_limit_to_the_byte() {
    // A million names of 60 bytes, a space and a number take 66,888,896 bytes.
    let (long, bytes) = ("a".repeat(60), 66_888_896);
    let mut game = Game::new();
    game.add_horde(&"b".repeat(190), 1133).unwrap();
    game.add_survivor(&"é".repeat(68)).unwrap();
    game.add_zombie("Zeke").unwrap();
    assert_eq!(game.check(&horde(&long, 1_000_000)), Ok(()));

    game.add_survivor("A").unwrap();

    assert_eq!(
        game.check(&horde(&long, 1_000_000)),
        Err(Error::NoRoomForNames {
            name: name(&long),
            bytes,
            room: bytes - 1
        })
    );
}

fn horde(text: &str, count: usize) -> Action {
    Action::AddHorde {
        name: name(text),
        count,
    }
}
