//! Wherever play leads, the game comes back from being stored.

use std::collections::HashSet;

use fastrand::Rng;
use kata_games::Play;
use kata_games::platformer::{Action, Answer, Choice, Game, GameAction, Input, Request};

use super::host::{all_changed, campaign, disk_full, level, stopped_at_the_bridge};

fn random_answer(request: &Request, rng: &mut Rng) -> Answer {
    let result = if rng.u8(..4) == 0 {
        Err(disk_full())
    } else {
        Ok(())
    };
    match request {
        Request::LoadProgress => Answer::Progress(result.map(|()| Some(stopped_at_the_bridge()))),
        Request::LoadOptions => Answer::Options(result.map(|()| None)),
        Request::LoadLevel(id) => Answer::Level(id.clone(), result.map(|()| level(id.as_str()))),
        Request::SaveProgress(_) => Answer::ProgressSaved(result),
        Request::SaveOptions(_) => Answer::OptionsSaved(result),
    }
}

fn take_a_random_step(game: &mut Game, rng: &mut Rng) {
    let mut actions = vec![
        GameAction::TogglePause,
        GameAction::SetOptions(all_changed()),
        GameAction::World(Action::Tick(Input::from_bits(rng.u8(..)))),
    ];
    let choices = game
        .choices()
        .into_iter()
        .filter(|choice| *choice != Choice::Quit);
    actions.extend(choices.map(GameAction::Choose));
    let answers = game
        .requests()
        .iter()
        .map(|request| random_answer(request, rng));
    actions.extend(answers.map(GameAction::Answer));
    actions.retain(|action| game.check(action).is_ok());

    game.apply(&rng.choice(actions).unwrap()).unwrap();
    if rng.u8(..4) == 0 {
        (0..40).for_each(|_| game.tick(Input::RIGHT));
    }
}

#[test]
fn a_game_on_any_screen_survives_being_serialised() {
    let mut screens = HashSet::new();
    let mut check = |game: &Game| {
        let json = serde_json::to_string(game).unwrap();
        assert_eq!(&serde_json::from_str::<Game>(&json).unwrap(), game);
        let bytes = postcard::to_stdvec(game).unwrap();
        assert_eq!(&postcard::from_bytes::<Game>(&bytes).unwrap(), game);
        screens.insert(game.screen());
    };
    for seed in 0..10 {
        let (mut game, mut rng) = (Game::new(campaign()), Rng::with_seed(seed));
        for _ in 0..50 {
            take_a_random_step(&mut game, &mut rng);
            check(&game);
        }
        game.quit().unwrap();
        check(&game);
    }
    assert_eq!(screens.len(), 11, "{screens:?}");
}
