//! Games, replays and events that a released version serialised still open whole.
//!
//! The samples are never regenerated. If one no longer opens, or has another checksum, the format
//! has changed, and needs a new version and a migration. Only a corrected rule may change what
//! `verify` says of a replay.

use std::fmt::Debug;
use std::fs;

use kata_games::{Checksum, Play, Replay, bomberman, platformer, zombie};
use serde::de::DeserializeOwned;

/// Opens `tests/stored/v{version}/{name}` from JSON, from postcard and, where it has them, from RON
/// with and without the names of structs.
///
/// JSON stores names and postcard stores positions, so they agree only if neither has changed.
pub fn sample<T: DeserializeOwned + PartialEq + Debug>(version: u32, name: &str) -> T {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
    let read = |format| fs::read(format!("{folder}/v{version}/{name}.{format}"));
    let value = serde_json::from_slice(&read("json").unwrap()).unwrap();
    let from_postcard: T = postcard::from_bytes(&read("postcard").unwrap()).unwrap();
    assert_eq!(from_postcard, value);
    for ron in ["ron", "named.ron"].into_iter().flat_map(read) {
        assert_eq!(ron::de::from_bytes::<T>(&ron).unwrap(), value);
    }
    value
}

/// The three samples of a game come from one playthrough, saved after `saved_after` actions.
fn assert_opens_whole<G>(name: &str, saved_after: usize, checksum: u64)
where
    G: Play<Action: DeserializeOwned, Event: DeserializeOwned> + Checksum + DeserializeOwned,
{
    let game: G = sample(1, &format!("{name}-game"));
    let replay: Replay<G> = sample(1, &format!("{name}-replay"));
    let events: Vec<G::Event> = sample(1, &format!("{name}-events"));

    assert_eq!(game.checksum(), checksum);
    assert_eq!(replay.verify(), Ok(()));
    assert_eq!(replay.game_after(saved_after), Some(game));
    assert!(replay.game().is_over());
    assert!(events.ends_with(replay.game().events()));
}

#[test]
fn a_version_1_zombie_game_opens_whole() {
    assert_opens_whole::<zombie::Game>("zombie", 25, 0xf095_3e34_86ef_193a);
}

#[test]
fn a_version_1_bomberman_game_opens_whole() {
    assert_opens_whole::<bomberman::Game>("bomberman", 14, 0x3f35_ac03_e098_f376);
}

#[test]
fn a_version_1_platformer_world_opens_whole() {
    assert_opens_whole::<platformer::World>("platformer", 318, 0x6b54_5d3d_e928_f9f0);
}

#[test]
fn a_version_1_platformer_game_opens_whole() {
    let game: platformer::Game = sample(1, "platformer-menus");

    assert_eq!(game.screen(), platformer::Screen::Paused);
    assert_eq!(game.world().unwrap().statistics().ticks(), 40);
    assert_eq!(game.checksum(), 0xcff8_b978_25c4_a852);
}
