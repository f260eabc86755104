//! The stored form of a replay.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Replay, play_through};
use crate::checksum::Checksum;
use crate::play::Play;
use crate::stored::{self, FirstVersion};

/// Generic, so that writing can borrow what reading has to own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot<Start, Actions> {
    start: Start,
    actions: Actions,
    final_checksum: Hexadecimal,
}

impl<Start, Actions> FirstVersion for Snapshot<Start, Actions> {}

/// A checksum as text, because many readers of JSON round a number of 64 bits.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Hexadecimal(u64);

#[derive(Debug, thiserror::Error)]
#[error("the checksum {0:?} is not a hexadecimal number of 64 bits")]
struct NotHexadecimal(String);

impl From<Hexadecimal> for String {
    fn from(Hexadecimal(checksum): Hexadecimal) -> Self {
        format!("{checksum:016x}")
    }
}

impl TryFrom<String> for Hexadecimal {
    type Error = NotHexadecimal;

    fn try_from(text: String) -> Result<Self, NotHexadecimal> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| NotHexadecimal(text))
    }
}

impl<G> Serialize for Replay<G>
where
    G: Play<Action: Serialize> + Checksum + Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Storing it again must not hide that a replay no longer reproduces.
        let checksum = self.missed_checksum.unwrap_or_else(|| self.game.checksum());
        let snapshot = Snapshot {
            start: &self.start,
            actions: &self.actions,
            final_checksum: Hexadecimal(checksum),
        };
        stored::write(&snapshot, serializer)
    }
}

impl<'de, G> Deserialize<'de> for Replay<G>
where
    G: Play<Action: Deserialize<'de>> + Checksum + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let snapshot: Snapshot<G, Vec<G::Action>> = stored::read(deserializer)?;
        let game = play_through(&snapshot.start, &snapshot.actions);
        let Hexadecimal(stored) = snapshot.final_checksum;
        Ok(Self {
            missed_checksum: (stored != game.checksum()).then_some(stored),
            start: snapshot.start,
            actions: snapshot.actions,
            game,
        })
    }
}
