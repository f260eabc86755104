//! Invariants of a game with skills.

use kata_games::Play;
use kata_games::zombie::{Action, Event, Game};
use proptest::prelude::*;

use super::random_games::{any_moves, games_and_actions, grown_from};

crate::suite::join!(games_and_actions(Game::with_skills));

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn z5_1_the_actions_left_are_those_of_a_turn_less_those_taken_in_it(
        mut game in grown_from(Game::with_skills),
        moves in any_moves(),
    ) {
        let _ = game.new_turn();
        prop_assume!(!game.is_over());
        let mut actors = Vec::new();

        for next in &moves {
            let action = next.action_in(&game);
            match game.apply(&action).map(|()| action) {
                Ok(Action::NewTurn) => actors.clear(),
                Ok(
                    Action::PickUp { survivor, .. }
                    | Action::Exchange { survivor, .. }
                    | Action::Swap { survivor, .. }
                    | Action::Attack { survivor, .. },
                ) => actors.push(survivor),
                _ => {}
            }

            for survivor in game.survivors().iter().filter(|survivor| survivor.is_alive()) {
                let taken = actors.iter().filter(|actor| *actor == survivor.name()).count();
                let left = usize::from(survivor.actions_left().unwrap());
                prop_assert_eq!(left + taken, if survivor.experience() < 7 { 3 } else { 4 });
            }
        }
    }

    #[test]
    fn z5_7_a_survivors_skills_are_those_in_the_history(game in grown_from(Game::with_skills)) {
        for one in game.survivors() {
            let recorded = game.history().iter().filter_map(|event| match event {
                Event::SkillUnlocked { survivor, skill } if survivor == one.name() => Some(*skill),
                _ => None,
            });

            prop_assert_eq!(recorded.collect::<Vec<_>>(), one.skills());
        }
    }
}
