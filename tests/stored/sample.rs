//! Opening what is stored: JSON that a test has made, and the samples in `v1/`, `v2/` and so on.

use std::fmt::Debug;
use std::fs;

#[cfg(any(feature = "zombie", feature = "bomberman"))]
use kata_games::{Checksum, Play, Replay};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Opens JSON, or gives the cause of its refusal, without the place in the text.
///
/// `from_value` would do, but each further reader compiles every stored type once more.
pub fn open<T: DeserializeOwned>(stored: &Value) -> Result<T, String> {
    serde_json::from_str(&stored.to_string()).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        error.to_string().replace(&place, "")
    })
}

/// Why JSON does not open.
#[track_caller]
pub fn refusal<T: DeserializeOwned + Debug>(stored: &Value) -> String {
    open::<T>(stored).unwrap_err()
}

/// Opens `tests/stored/v{version}/{name}` from JSON, from postcard and, where it has them, from RON
/// with and without the names of structs.
///
/// JSON stores names and postcard stores positions, so they agree only if neither has changed.
pub fn sample<T: DeserializeOwned + PartialEq + Debug>(version: u32, name: &str) -> T {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
    let read = |format| fs::read(format!("{folder}/v{version}/{name}.{format}"));
    let json = String::from_utf8(read("json").unwrap()).unwrap();
    let value = serde_json::from_str(&json).unwrap();
    let from_postcard: T = postcard::from_bytes(&read("postcard").unwrap()).unwrap();
    assert_eq!(from_postcard, value);
    for ron in ["ron", "named.ron"].into_iter().flat_map(read) {
        assert_eq!(ron::de::from_bytes::<T>(&ron).unwrap(), value);
    }
    value
}

/// The three samples of a game come from one playthrough, saved after `saved_after` actions.
#[cfg(any(feature = "zombie", feature = "bomberman"))]
pub fn assert_opens_whole<G>(name: &str, saved_after: usize, checksum: u64)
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
