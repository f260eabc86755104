//! What a bot is told is true, and what it imagines is a game.

use kata_games::bomberman::{Action, BomberId, Event, Game};
use proptest::prelude::*;
use proptest::sample::Index;

use super::scenario::{every_action, ids, scenarios};

fn view(game: &Game, id: BomberId) -> Vec<u16> {
    let mut view = vec![0; game.view_len()];
    game.observe(id, &mut view).unwrap();
    view
}

/// Loading checks every rule that a state can break.
fn assert_is_a_game(game: &Game) {
    #[cfg(feature = "serde")]
    assert_eq!(
        postcard::from_bytes(&postcard::to_stdvec(game).unwrap()).as_ref(),
        Ok(game)
    );
    let nobody_acts = vec![Action::Wait; game.bombers().len()];
    assert_eq!(game.clone().step(&nobody_acts).is_err(), game.is_over());
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn an_imagined_game_looks_to_him_like_the_real_one(scenario in scenarios(), seed: u64) {
        let mut guess = scenario.start();
        for game in scenario.states().iter().step_by(3) {
            for id in ids(game) {
                guess.imagine(&view(game, id), seed)?;
                assert_is_a_game(&guess);
                prop_assert_eq!(view(&guess, id), view(game, id));
                if game.bomber(id).unwrap().is_alive() {
                    prop_assert_eq!(guess.bomber(id), game.bomber(id));
                }
            }
        }
    }

    #[test]
    fn all_that_a_bomber_is_offered_follows_from_his_view(
        mut scenario in scenarios(),
        sight in 0..3_u16,
        seed: u64,
    ) {
        scenario.rules = scenario.rules.with_fog(sight);
        for game in scenario.states().iter().rev().step_by(2) {
            for id in ids(game) {
                // Another game that gives him the same view.
                let (seen, mut twin, mut guess) = (view(game, id), scenario.start(), game.clone());
                twin.imagine(&seen, seed)?;
                prop_assert_eq!(&view(&twin, id), &seen);
                prop_assert_eq!(twin.useful_actions(id), game.useful_actions(id));

                guess.imagine(&seen, seed)?;
                prop_assert_eq!(guess, twin);
            }
        }
    }

    #[test]
    fn an_edited_view_is_refused_or_gives_a_game(
        scenario in scenarios(),
        tick: Index,
        edits in proptest::collection::vec((any::<Index>(), prop_oneof![0..5_u16, Just(u16::MAX)]), 24),
    ) {
        let game = tick.get(&scenario.states()).clone();
        for (which, value) in edits {
            let (mut seen, mut guess) = (view(&game, BomberId::ONE), game.clone());
            *which.get_mut(&mut seen) = value;
            if guess.imagine(&seen, 0).is_ok() {
                assert_is_a_game(&guess);
            } else {
                prop_assert_eq!(&guess, &game);
            }
        }
    }

    #[test]
    fn an_action_that_is_masked_out_neither_moves_him_nor_places_a_bomb(scenario in scenarios()) {
        for (game, actions) in scenario.states().iter().zip(&scenario.ticks).step_by(3) {
            let mask = game.useful_actions(BomberId::ONE);
            for action in every_action().into_iter().filter(|&action| !mask.contains(action)) {
                let mut next = game.clone();
                let _ = next.step(&[&[action], &actions[1..]].concat());
                let is_his_doing = |event: &Event| matches!(
                    event,
                    Event::Moved { bomber, .. } | Event::Jumped { bomber, .. }
                    | Event::BombDropped { bomber, .. } | Event::BombThrown { bomber, .. }
                    if *bomber == BomberId::ONE
                );
                prop_assert!(game.is_over() || !next.events().iter().any(is_his_doing));
            }
        }
    }
}
