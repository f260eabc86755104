//! Invariants of the zombie rules.

mod random_games;
#[cfg(feature = "serde")]
mod saving;
mod skills;

use std::collections::HashSet;

use kata_games::Play;
use kata_games::zombie::{Action, Equipment, Event, Game, Level, Phase, Skill, Survivor, Zombie};
use proptest::prelude::*;

use random_games::{any_game, any_moves, every_action, games_and_actions};

crate::suite::join!(games_and_actions(Game::new));

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn z3_12_the_game_always_has_the_level_of_its_best_living_survivor(
        mut game in any_game(),
        moves in any_moves(),
    ) {
        for next in &moves {
            let _ = game.apply(&next.action_in(&game));

            let living = game.survivors().iter().filter(|survivor| survivor.is_alive());
            let best = living.map(Survivor::level).max();
            prop_assert_eq!(game.level(), best.unwrap_or(Level::Blue));
        }
    }

    #[test]
    fn z1_5_a_started_game_is_over_exactly_when_a_side_has_nobody_left(
        mut game in any_game(),
        moves in any_moves(),
    ) {
        for next in &moves {
            let _ = game.apply(&next.action_in(&game));

            let both_remain = game.survivors().iter().any(Survivor::is_alive)
                && game.zombies().iter().any(Zombie::is_alive);
            prop_assert_eq!(game.is_over(), game.phase() != Phase::Setup && !both_remain);
        }
    }

    #[test]
    fn z2_1_nobody_ever_carries_too_much(mut game in any_game(), moves in any_moves()) {
        for next in &moves {
            let _ = game.apply(&next.action_in(&game));

            for survivor in game.survivors() {
                let load = survivor.equipment().len();
                let most = if survivor.skills().contains(&Skill::Hoard) { 6 } else { 5 };
                prop_assert!(load + usize::from(survivor.wounds()) <= most);
                prop_assert_eq!(survivor.in_hand().len(), load.min(2));
            }
        }
    }

    #[test]
    fn z4_1_the_history_is_the_events_of_each_accepted_action_in_turn(
        mut game in any_game(),
        moves in any_moves(),
    ) {
        let mut told: Vec<Event> = game.history().events().to_vec();

        for next in &moves {
            if game.apply(&next.action_in(&game)).is_ok() {
                told.extend_from_slice(game.events());
            }
        }

        prop_assert_eq!(game.history().events(), told);
    }

    #[test]
    fn the_legal_actions_are_those_that_check_accepts(game in any_game()) {
        let accepted: HashSet<Action> = every_action(&game)
            .filter(|action| game.check(action).is_ok() && !acquires_a_custom_piece(action))
            .collect();

        let listed: Vec<Action> = game.legal_actions().collect();

        prop_assert_eq!(listed.len(), accepted.len());
        prop_assert_eq!(HashSet::from_iter(listed), accepted);
    }
}

fn acquires_a_custom_piece(action: &Action) -> bool {
    matches!(
        action,
        Action::PickUp {
            equipment: Equipment::Custom(_),
            ..
        } | Action::Exchange {
            new: Equipment::Custom(_),
            ..
        }
    )
}
