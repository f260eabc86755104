//! The saved form of a horde's count, which in an action can be any number.
//!
//! Many readers of JSON round a number above 2^53, so a text format holds such a count as text.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const LARGEST_EXACT_NUMBER: u64 = 1 << 53;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a count is a whole number of 0 or more")]
enum Count {
    Number(usize),
    Text(String),
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde's signature")]
pub(in crate::zombie) fn serialize<S: Serializer>(
    count: &usize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() && *count as u64 > LARGEST_EXACT_NUMBER {
        return serializer.collect_str(count);
    }
    count.serialize(serializer)
}

pub(in crate::zombie) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<usize, D::Error> {
    if !deserializer.is_human_readable() {
        return usize::deserialize(deserializer);
    }
    match Count::deserialize(deserializer)? {
        Count::Number(count) => Ok(count),
        Count::Text(text) => text
            .parse()
            .map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a count")),
    }
}
