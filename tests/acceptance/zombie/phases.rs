//! Setup, playing and over.

use kata_games::Play;
use kata_games::zombie::Equipment::{Katana, Pistol};
use kata_games::zombie::{Error, Event, Game, Outcome, Phase};
use rstest::rstest;

use super::support::{kill_survivor, name, noon, refusal, set_up, started, two_a_side};

#[test]
fn a_game_goes_from_setup_to_playing_to_over() {
    let mut game = set_up(&["Ana"], &["Walker"]);
    assert_eq!((game.phase(), Play::is_over(&game)), (Phase::Setup, false));

    game.start(noon()).unwrap();
    assert_eq!(
        (game.phase(), Play::is_over(&game)),
        (Phase::Playing, false)
    );

    kill_survivor(&mut game, "Ana");
    let over = Phase::Over(Outcome::ZombiesWon);
    assert_eq!((game.phase(), Play::is_over(&game)), (over, true));
}

#[rstest]
#[case(&["Ana"], &[], Outcome::SurvivorsWon, "the survivors won")]
#[case(&[], &["Walker"], Outcome::ZombiesWon, "the zombies won")]
#[case(&[], &[], Outcome::Draw, "nobody won")]
fn starting_with_an_empty_side_ends_the_game_at_once(
    #[case] survivors: &[&str],
    #[case] zombies: &[&str],
    #[case] outcome: Outcome,
    #[case] in_words: &str,
) {
    let game = started(survivors, zombies);

    assert_eq!(game.outcome(), Some(outcome));
    assert_eq!(
        game.events(),
        [Event::Started { at: noon() }, Event::Ended { outcome }]
    );
    assert_eq!(outcome.to_string(), in_words);
}

#[rstest]
#[case::pick_up("Ana", |game: &mut Game| game.pick_up("Ana", Katana))]
#[case::discard("Ana", |game: &mut Game| game.discard("Ana", Katana))]
#[case::exchange("Ana", |game: &mut Game| game.exchange("Ana", Katana, Pistol))]
#[case::swap("Ana", |game: &mut Game| game.swap("Ana", Katana, Pistol))]
#[case::attack("Ana", |game: &mut Game| game.attack("Ana", "Walker", Katana))]
#[case::bite("Walker", |game: &mut Game| game.bite("Walker", "Ana"))]
fn nobody_acts_before_the_start_or_after_the_end(
    #[case] actor: &str,
    #[case] action: fn(&mut Game) -> Result<(), Error>,
) {
    let mut game = set_up(&["Ana"], &["Walker"]);
    assert_eq!(refusal(&game, action), Error::NotStarted(name(actor)));

    game.start(noon()).unwrap();
    kill_survivor(&mut game, "Ana");

    let (actor, outcome) = (name(actor), Outcome::ZombiesWon);
    assert_eq!(refusal(&game, action), Error::GameOver { actor, outcome });
}

#[rstest]
#[case::playing(two_a_side())]
#[case::over(started(&[], &[]))]
fn a_game_never_returns_to_its_setup(#[case] game: Game) {
    let too_late = Error::TooLateToJoin(name("Cora"));

    assert_eq!(refusal(&game, |game| game.add_survivor("Cora")), too_late);
    assert_eq!(refusal(&game, |game| game.add_zombie("Cora")), too_late);
    assert_eq!(refusal(&game, |game| game.add_horde("Cora", 2)), too_late);
    assert_eq!(
        refusal(&game, |game| game.start(noon())),
        Error::AlreadyStarted
    );
}
