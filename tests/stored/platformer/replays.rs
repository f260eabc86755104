//! Worlds, games and replays that were stored under other rules.
//!
//! Each `platformer-edition-*` sample has four of one short run: in edition 1 and then in edition 2,
//! which is today's rules but for `pr_11`, and in each without and then with an orb spent.

use kata_games::platformer::{Event, Game, Input, World};
use kata_games::{Checksum, Play, Replay};
use serde_json::json;

use crate::sample::{open, sample};

#[test]
fn a_version_1_world_and_its_replay_open_whole() {
    let world: World = sample(1, "platformer-game");
    let replay: Replay<World> = sample(1, "platformer-replay");
    let events: Vec<Event> = sample(1, "platformer-events");

    assert_eq!(world.checksum(), 0x8f13_edd5_1864_c767);
    assert_eq!(world.statistics().ticks(), 318);
    assert!(replay.verify().is_err());
    assert_eq!(events.last(), Some(&Event::Completed));
}

#[test]
fn worlds_and_games_of_both_editions_open_and_play_on() {
    let worlds: Vec<World> = sample(2, "platformer-edition-worlds");
    let games: Vec<Game> = sample(2, "platformer-edition-games");

    assert_eq!(worlds[2].checksum(), 0xa1f1_c947_7e86_cfc2);
    assert_eq!(worlds[3].checksum(), 0x1b8a_d5bf_e104_6bc1);
    for (mut world, mut game) in worlds.into_iter().zip(games) {
        assert_eq!(game.world(), Some(&world));
        world.tick(Input::LEFT);
        game.tick(Input::LEFT);
        assert_eq!(game.world(), Some(&world));
        assert_eq!(world.statistics().ticks(), 73);
    }
}

#[test]
fn only_a_replay_that_these_rules_reproduce_verifies() {
    fn opened<G: Play + Checksum>(replays: &[Replay<G>]) -> Vec<(usize, bool)> {
        let open = |replay: &Replay<G>| (replay.actions().len(), replay.verify().is_ok());
        replays.iter().map(open).collect()
    }
    let worlds: Vec<Replay<World>> = sample(2, "platformer-edition-replays");
    let games: Vec<Replay<Game>> = sample(2, "platformer-edition-game-replays");

    let verified = [false, false, true, false];
    assert_eq!(opened(&worlds), verified.map(|verifies| (72, verifies)));
    assert_eq!(opened(&games), verified.map(|verifies| (73, verifies)));
}

/// Of edition 1 and of edition 2, on a bare floor. Today Resume also holds keys back, but none follows.
#[test]
fn a_replay_that_ends_as_it_did_verifies_and_is_stored_again() {
    let replays: Vec<Replay<Game>> = sample(2, "platformer-just-resumed-replays");

    let again: Vec<Replay<Game>> = open(&json!(replays)).unwrap();

    let verdicts: Vec<_> = replays.iter().chain(&again).map(Replay::verify).collect();
    assert_eq!(verdicts, [const { Ok(()) }; 4]);
}

#[test]
fn pr_11_an_orb_that_was_spent_before_the_world_was_stored_comes_back() {
    let mut world = sample::<Vec<World>>(2, "platformer-edition-worlds").remove(3);

    world.tick(Input::NONE);

    assert!(matches!(world.events(), [.., Event::OrbReturned { .. }]));
}

/// Its checksum counts the orb, the number of keys and the enemy's numbers that it spells out.
#[test]
fn a_replay_of_a_level_that_spells_out_defaults_verifies_and_is_stored_again() {
    let replay: Replay<World> = sample(2, "platformer-spelt-out-replay");

    let again: Replay<World> =
        serde_json::from_str(&serde_json::to_string(&replay).unwrap()).unwrap();

    assert_eq!((replay.verify(), again.verify()), (Ok(()), Ok(())));
}
