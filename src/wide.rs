//! A number of up to 64 bits that survives JavaScript and jq, for `#[serde(with = "crate::wide")]`.
//!
//! They round a number that is too large, so in a text format such a one is written as a string.

use std::fmt;

use serde::de::{Error, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const LARGEST_SAFE: u64 = (1 << 53) - 1;

pub(crate) fn serialize<N, S>(number: &N, serializer: S) -> Result<S::Ok, S::Error>
where
    N: Copy + fmt::Display + Serialize + TryInto<u64>,
    S: Serializer,
{
    let is_safe = (*number).try_into().is_ok_and(|it| it <= LARGEST_SAFE);
    if serializer.is_human_readable() && !is_safe {
        serializer.collect_str(number)
    } else {
        number.serialize(serializer)
    }
}

pub(crate) fn deserialize<'de, N, D>(deserializer: D) -> Result<N, D::Error>
where
    N: Deserialize<'de>,
    D: Deserializer<'de>,
{
    if deserializer.is_human_readable() {
        let number = deserializer.deserialize_any(NumberOrString)?;
        N::deserialize(number.into_deserializer())
    } else {
        N::deserialize(deserializer)
    }
}

struct NumberOrString;

impl Visitor<'_> for NumberOrString {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number of 64 bits")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<u64, E> {
        Ok(number)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<u64, E> {
        u64::try_from(number).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<u64, E> {
        text.parse()
            .map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }
}
