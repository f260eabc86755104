//! Many zombies in one call.

use kata_games::zombie::{Error, Game, NameError};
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
    // The taken name spares this test from making two million zombies.
    let game = set_up(&["Ana"], &["Walker 1"]);

    let reason = refusal(&game, |game| {
        game.add_horde("Walker", Game::MAX_CHARACTERS - 2)
    });

    assert_eq!(reason, Error::NameTaken(name("Walker 1")));
}
