//! What every game promises through `Play`, `Checksum` and serde, shown by random play.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use kata_games::{Checksum, Play, Replay};

/// Runs the suite on a game, given a strategy for a start and a list of actions to try.
macro_rules! join {
    ($games:expr) => {
        crate::suite::join!(@tests $games;
            apply_agrees_with_check_and_a_refusal_changes_nothing,
            a_clone_plays_on_as_the_original,
            rolling_back_and_playing_again_gives_the_same_checksums,
            a_replay_passes_through_the_same_states_and_undo_restores_them,
            #[cfg(feature = "serde")] a_saved_game_plays_on_as_the_original,
            #[cfg(feature = "serde")] every_state_on_the_way_can_be_saved_and_loaded,
            #[cfg(feature = "serde")] a_stored_replay_reproduces,
            #[cfg(feature = "serde")] actions_and_events_are_serialisable
        );
    };
    (@tests $games:expr; $($(#[$condition:meta])? $promise:ident),+) => {
        proptest::proptest! {
            #![proptest_config(crate::seeded(24))]
            $(
                $(#[$condition])?
                #[test]
                fn $promise((start, actions) in $games, cut: proptest::sample::Index) {
                    let (before, after) = actions.split_at(cut.index(actions.len() + 1));
                    crate::suite::Trial { start, before, after }.$promise();
                }
            )+
        }
    };
}
pub(crate) use join;

/// Random play, cut at a random moment. Some of the actions will be refused.
pub struct Trial<'a, G: Play> {
    pub start: G,
    pub before: &'a [G::Action],
    pub after: &'a [G::Action],
}

impl<G: Play + Checksum> Trial<'_, G> {
    pub fn apply_agrees_with_check_and_a_refusal_changes_nothing(self) {
        let mut game = self.start.clone();
        for action in self.actions() {
            let earlier = game.clone();

            let result = game.apply(action);

            assert_eq!(result, earlier.check(action));
            assert!(result.is_err() || !earlier.is_over());
            if result.is_err() {
                assert_same(&game, &earlier);
                assert_eq!(game.events(), earlier.events());
            }
        }
    }

    pub fn a_clone_plays_on_as_the_original(self) {
        let game = self.at_the_cut();

        assert_play_on_alike(game.clone(), game, self.after);
    }

    pub fn rolling_back_and_playing_again_gives_the_same_checksums(self) {
        let mut game = self.at_the_cut();
        let saved = game.clone();
        let first_time = checksums(&mut game, self.after);

        game.clone_from(&saved);

        assert_same(&game, &saved);
        assert_eq!(game.events(), saved.events());
        assert_eq!(checksums(&mut game, self.after), first_time);
    }

    pub fn a_replay_passes_through_the_same_states_and_undo_restores_them(self) {
        let mut game = self.start.clone();
        let mut states = vec![game.clone()];
        for action in self.actions() {
            if game.apply(action).is_ok() {
                states.push(game.clone());
            }
        }

        let mut replay = self.recorded();

        assert_same(replay.game(), &game);
        let halfway = states.len() / 2;
        assert_same(&replay.game_after(halfway).unwrap(), &states[halfway]);
        for earlier in states.iter().rev().skip(1).take(4) {
            replay.undo().unwrap();
            assert_same(replay.game(), earlier);
            assert_eq!(replay.game().events(), earlier.events());
        }
    }

    fn actions(&self) -> impl Iterator<Item = &G::Action> {
        self.before.iter().chain(self.after)
    }

    fn at_the_cut(&self) -> G {
        let mut game = self.start.clone();
        for action in self.before {
            let _ = game.apply(action);
        }
        game
    }

    fn recorded(&self) -> Replay<G> {
        let mut replay = Replay::new(self.start.clone());
        for action in self.actions() {
            let _ = replay.apply(action.clone());
        }
        replay
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::{Checksum, Play, Trial, assert_play_on_alike};

    pub trait Stored: Serialize + DeserializeOwned {}
    impl<T: Serialize + DeserializeOwned> Stored for T {}

    impl<G: Play<Action: Stored, Event: Stored> + Checksum + Stored> Trial<'_, G> {
        pub fn a_saved_game_plays_on_as_the_original(self) {
            let game = self.at_the_cut();

            for loaded in saved_and_loaded(&game) {
                assert_play_on_alike(loaded, game.clone(), self.after);
            }
        }

        pub fn every_state_on_the_way_can_be_saved_and_loaded(self) {
            let mut game = self.at_the_cut();

            for action in self.after.iter().take(60) {
                let _ = game.apply(action);

                let bytes = postcard::to_stdvec(&game).unwrap();
                assert_eq!(postcard::from_bytes::<G>(&bytes).unwrap(), game);
            }
        }

        pub fn a_stored_replay_reproduces(self) {
            let replay = self.recorded();

            for loaded in saved_and_loaded(&replay) {
                assert_eq!(loaded.verify(), Ok(()));
                assert_eq!(loaded, replay);
            }
        }

        pub fn actions_and_events_are_serialisable(self) {
            let mut game = self.start.clone();
            let mut log = Vec::new();
            for action in self.actions() {
                let _ = game.apply(action);
                log.push((action.clone(), game.events().to_vec()));
            }

            for loaded in saved_and_loaded(&log) {
                assert_eq!(loaded, log);
            }
        }
    }

    /// Through a text format, and through a binary one.
    fn saved_and_loaded<T: Stored>(value: &T) -> [T; 2] {
        [
            serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap(),
        ]
    }
}

fn assert_same<G: Play + Checksum>(one: &G, other: &G) {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    assert_eq!(one, other);
    assert_eq!(hasher.hash_one(one), hasher.hash_one(other));
    assert_eq!(one.checksum(), other.checksum());
}

fn assert_play_on_alike<G: Play + Checksum>(mut one: G, mut other: G, actions: &[G::Action]) {
    assert_same(&one, &other);
    for action in actions {
        let result = one.apply(action);
        assert_eq!(result, other.apply(action));
        if result.is_ok() {
            assert_eq!(one.events(), other.events());
        }
    }
    assert_same(&one, &other);
}

fn checksums<G: Play + Checksum>(game: &mut G, actions: &[G::Action]) -> Vec<u64> {
    let checksum_after = |action| {
        let _ = game.apply(action);
        game.checksum()
    };
    actions.iter().map(checksum_after).collect()
}
