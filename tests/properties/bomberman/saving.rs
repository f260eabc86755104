//! An edited saved game does no harm.

use kata_games::bomberman::{Action, Game};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::scenario::scenarios;
use crate::numbers;

fn edit() -> impl Strategy<Value = (Index, u64)> {
    let maxima = select(&[0xff, 0xffff, 0xffff_ffff, u64::MAX / 2, u64::MAX]);
    (any::<Index>(), prop_oneof![0..8_u64, maxima])
}

fn play_on(mut game: Game, ticks: &[Vec<Action>]) {
    for actions in ticks {
        let was_over = game.is_over();
        assert_eq!(game.step(actions).is_err(), was_over);
    }
    for (position, _) in game.forecast().cells() {
        assert!(game.cell(position).is_some());
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn a_state_with_an_edited_number_is_refused_or_plays_on(
        scenario in scenarios(),
        tick in any::<Index>(),
        edits in proptest::collection::vec(edit(), 16),
    ) {
        let saved = serde_json::to_value(tick.get(&scenario.states()))?;
        for (which, number) in edits {
            let mut edited = saved.clone();
            **which.get_mut(&mut numbers(&mut edited)) = number.into();
            if let Ok(game) = serde_json::from_str::<Game>(&edited.to_string()) {
                prop_assert_eq!(&serde_json::from_str::<Game>(&serde_json::to_string(&game)?)?, &game);
                play_on(game, &scenario.ticks);
            }
        }
    }
}
