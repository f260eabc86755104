//! A refusal says who and why, and changes nothing.

use kata_games::Play;
use kata_games::zombie::Equipment::{FryingPan, Katana, Molotov, Pistol};
use kata_games::zombie::{Action, Error, Game};
use rstest::rstest;

use super::support::{
    FIVE_PIECES, ana_carrying, kill_survivor, name, noon, refusal, set_up, started,
};

type Attempt = fn(&mut Game) -> Result<(), Error>;

/// Ana, fully loaded, faces Walker. Ben has turned, and Runner is dead.
fn after_a_death_on_each_side() -> Game {
    let mut game = ana_carrying(&FIVE_PIECES);
    game.attack("Ana", "Runner", Katana).unwrap();
    game.attack("Ana", "Runner", Katana).unwrap();
    kill_survivor(&mut game, "Ben");
    game
}

#[test]
fn check_gives_the_verdict_on_an_action_without_playing_it() {
    let game = after_a_death_on_each_side();
    let bite = |survivor| Action::Bite {
        zombie: name("Walker"),
        survivor: name(survivor),
    };

    assert_eq!(game.check(&bite("Ana")), Ok(()));
    assert_eq!(
        game.check(&bite("Ben")),
        Err(Error::DeadSurvivor(name("Ben")))
    );
}

#[rstest]
#[case("Cora", Error::UnknownName(name("Cora")))]
#[case("Walker", Error::NotASurvivor(name("Walker")))]
#[case("Ben", Error::DeadSurvivor(name("Ben")))]
fn only_a_living_survivor_acts_or_is_bitten(#[case] who: &str, #[case] why: Error) {
    let game = after_a_death_on_each_side();

    assert_eq!(refusal(&game, |game| game.pick_up(who, Katana)), why);
    assert_eq!(refusal(&game, |game| game.discard(who, Katana)), why);
    assert_eq!(
        refusal(&game, |game| game.exchange(who, Katana, Pistol)),
        why
    );
    assert_eq!(refusal(&game, |game| game.swap(who, Katana, Pistol)), why);
    assert_eq!(
        refusal(&game, |game| game.attack(who, "Walker", Katana)),
        why
    );
    assert_eq!(refusal(&game, |game| game.bite("Walker", who)), why);
}

#[rstest]
#[case("Cora", Error::UnknownName(name("Cora")))]
#[case("Ana", Error::NotAZombie(name("Ana")))]
#[case("Runner", Error::DeadZombie(name("Runner")))]
fn only_a_living_zombie_bites_or_is_attacked(#[case] who: &str, #[case] why: Error) {
    let game = after_a_death_on_each_side();

    assert_eq!(refusal(&game, |game| game.bite(who, "Ana")), why);
    assert_eq!(refusal(&game, |game| game.attack("Ana", who, Katana)), why);
}

#[rstest]
#[case(|game: &mut Game| game.add_zombie("Ana"), r#"the name "Ana" is taken"#)]
#[case(
    |game: &mut Game| game.pick_up("Ana", Katana),
    r#""Ana" cannot act: the game has not started"#
)]
#[case(
    |game: &mut Game| game.add_horde("Walker", 5_000_000),
    r#""Walker" cannot join: the game has room for 1999999 more, not 5000000"#
)]
fn a_refusal_in_the_setup_is_explained(#[case] attempt: Attempt, #[case] message: &str) {
    assert_eq!(
        refusal(&set_up(&["Ana"], &[]), attempt).to_string(),
        message
    );
}

#[rstest]
#[case(|game: &mut Game| game.start(noon()), "the game has already started")]
#[case(
    |game: &mut Game| game.add_survivor("Cora"),
    r#""Cora" cannot join: the game has already started"#
)]
#[case(|game: &mut Game| game.bite("Cora", "Ana"), r#"nobody is named "Cora""#)]
#[case(|game: &mut Game| game.bite("Walker", "Walker"), r#""Walker" is a zombie, not a survivor"#)]
#[case(|game: &mut Game| game.bite("Ana", "Walker"), r#""Ana" is a survivor, not a zombie"#)]
#[case(|game: &mut Game| game.bite("Walker", "Ben"), r#"the survivor "Ben" is dead"#)]
#[case(|game: &mut Game| game.bite("Runner", "Ana"), r#"the zombie "Runner" is dead"#)]
#[case(|game: &mut Game| game.discard("Ana", Molotov), r#""Ana" does not carry the Molotov"#)]
#[case(
    |game: &mut Game| game.pick_up("Ana", Molotov),
    r#""Ana" has no room for the Molotov: they can carry 5 pieces"#
)]
#[case(
    |game: &mut Game| game.attack("Ana", "Walker", FryingPan),
    r#""Ana" does not have the frying pan in hand"#
)]
#[case(
    |game: &mut Game| game.swap("Ana", Katana, Pistol),
    r#""Ana" does not have the pistol in reserve"#
)]
fn a_refusal_in_play_is_explained(#[case] attempt: Attempt, #[case] message: &str) {
    assert_eq!(
        refusal(&after_a_death_on_each_side(), attempt).to_string(),
        message
    );
}

#[test]
fn a_refusal_after_the_end_is_explained() {
    let reason = refusal(&started(&["Ana"], &[]), |game| game.pick_up("Ana", Katana));

    assert_eq!(
        reason.to_string(),
        r#""Ana" cannot act: the game is over and the survivors won"#
    );
}
