//! Iteration 5, optional: actions and turns.

use kata_games::zombie::Equipment::{BottledWater, FryingPan, Katana, Pistol};
use kata_games::zombie::{Error, Event, Game, Outcome, Phase};
use rstest::rstest;

use super::support::{
    FIVE_PIECES, ana, ana_carrying, kill_survivor, name, noon, refusal, with_skills,
};

type Move = fn(&mut Game) -> Result<(), Error>;

/// Ana has spent her turn on a pan and water for her hands, and a pistol in reserve.
fn ana_spent() -> Game {
    let mut game = with_skills(0);
    for piece in [FryingPan, BottledWater, Pistol] {
        game.pick_up("Ana", piece).unwrap();
    }
    game
}

fn actions_left(game: &Game) -> [Option<u8>; 2] {
    [0, 1].map(|index| game.survivors()[index].actions_left())
}

#[test]
fn z5_1_a_survivor_has_three_actions_a_turn() {
    let game = with_skills(0);

    assert_eq!(ana(&game).actions_per_turn(), Some(3));
    assert_eq!(ana(&game).actions_left(), Some(3));
}

#[rstest]
#[case::a_pick_up(|game: &mut Game| game.pick_up("Ana", Katana))]
#[case::an_exchange(|game: &mut Game| game.exchange("Ana", Pistol, Katana))]
#[case::a_swap(|game: &mut Game| game.swap("Ana", FryingPan, Pistol))]
#[case::an_attack(|game: &mut Game| game.attack("Ana", "Walker", FryingPan))]
#[case::a_harmless_attack(|game: &mut Game| game.attack("Ana", "Walker", BottledWater))]
fn z5_1_an_action_is_spent_and_needed_by(#[case] action: Move) {
    let mut game = ana_spent();
    assert_eq!(refusal(&game, action), Error::NoActionsLeft(name("Ana")));
    game.new_turn().unwrap();

    action(&mut game).unwrap();

    assert_eq!(actions_left(&game), [Some(2), Some(3)]);
}

#[test]
fn z5_1_a_discard_and_a_bite_neither_spend_nor_need_an_action() {
    let mut game = ana_spent();
    game.pick_up("Ben", Katana).unwrap();

    for (survivor, piece) in [("Ana", Pistol), ("Ben", Katana)] {
        game.discard(survivor, piece).unwrap();
        game.bite("Walker", survivor).unwrap();
    }

    assert_eq!(actions_left(&game), [Some(0), Some(2)]);
}

#[test]
fn z5_1_a_new_turn_restores_everyones_actions_and_saves_none_up() {
    let mut game = ana_spent();
    game.pick_up("Ben", Katana).unwrap();

    for turn in [2, 3] {
        game.new_turn().unwrap();

        assert_eq!(actions_left(&game), [Some(3), Some(3)]);
        assert_eq!(game.events(), [Event::TurnStarted { turn }]);
        assert_eq!(game.turn(), Some(turn));
        game.pick_up("Ana", Katana).unwrap();
    }
}

#[test]
fn z5_1_the_dead_have_no_actions_left() {
    let mut game = with_skills(0);
    kill_survivor(&mut game, "Ana");

    game.new_turn().unwrap();

    assert_eq!(actions_left(&game), [Some(0), Some(3)]);
}

#[test]
fn z5_1_turns_run_from_the_start_to_the_end() {
    let mut game = Game::with_skills();
    assert_eq!((game.has_skills(), game.turn()), (true, None));
    assert_eq!(
        refusal(&game, Game::new_turn),
        Error::NotInPlay(Phase::Setup)
    );

    game.start(noon()).unwrap();

    let over = Phase::Over(Outcome::Draw);
    assert_eq!(game.turn(), Some(1));
    assert_eq!(refusal(&game, Game::new_turn), Error::NotInPlay(over));
}

#[test]
fn z5_1_a_game_without_skills_has_no_turns() {
    let game = ana_carrying(&FIVE_PIECES);

    assert_eq!((game.has_skills(), game.turn()), (false, None));
    assert_eq!(ana(&game).actions_per_turn(), None);
    assert_eq!(ana(&game).actions_left(), None);
    assert_eq!(refusal(&game, Game::new_turn), Error::SkillsAreOff);
}

#[rstest]
#[case(Event::TurnStarted { turn: 2 }, "Turn 2 started")]
#[case(
    Error::NoActionsLeft(name("Ana")),
    r#""Ana" has no actions left this turn"#
)]
#[case(
    Error::NotInPlay(Phase::Setup),
    "no turn can start: the game has not started"
)]
#[case(
    Error::NotInPlay(Phase::Over(Outcome::Draw)),
    "no turn can start: the game is over"
)]
#[case(
    Error::SkillsAreOff,
    "the game has no turns or skills: make it with `Game::with_skills`"
)]
fn turns_are_told_in_plain_words(#[case] told: impl ToString, #[case] words: &str) {
    assert_eq!(told.to_string(), words);
}
