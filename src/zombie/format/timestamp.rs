//! The saved form of a time.
//!
//! chrono's own is text, which does not bring back every value that a `DateTime` can hold: a leap
//! second in the middle of a minute returns as the second after it.

use chrono::{DateTime, Timelike, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Timestamp {
    /// Since the start of 1970.
    seconds: i64,
    /// A thousand million or more during a leap second.
    nanoseconds: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("the time of {} seconds and {} nanoseconds is out of range", .0.seconds, .0.nanoseconds)]
struct TimestampError(Timestamp);

pub(in crate::zombie) fn serialize<S: Serializer>(
    time: &DateTime<Utc>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let timestamp = Timestamp {
        seconds: time.timestamp(),
        nanoseconds: time.nanosecond(),
    };
    timestamp.serialize(serializer)
}

pub(in crate::zombie) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<DateTime<Utc>, D::Error> {
    let timestamp = Timestamp::deserialize(deserializer)?;
    DateTime::from_timestamp(timestamp.seconds, 0)
        // Unlike a `DateTime`, a naive time accepts a leap second on the very last day too.
        .and_then(|time| time.naive_utc().with_nanosecond(timestamp.nanoseconds))
        .map(|time| time.and_utc())
        .ok_or_else(|| de::Error::custom(TimestampError(timestamp)))
}
