//! The envelope that gives everything serialised its format version.
//!
//! Each stored type counts its own versions. A version is a frozen type that names the one before
//! it, so whatever was stored is read as it was written, and then upgraded one step at a time.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeOwned, DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// One version of a stored type.
pub(crate) trait Version: Sized {
    const NUMBER: u32 = Self::Previous::NUMBER + 1;

    type Previous: Version + DeserializeOwned;

    fn upgrade(previous: Self::Previous) -> Self;
}

/// Version 1 of a stored type.
pub(crate) trait FirstVersion {}

/// What comes before version 1.
#[derive(Deserialize)]
pub(crate) enum Nothing {}

impl FirstVersion for Nothing {}

impl<T: FirstVersion> Version for T {
    const NUMBER: u32 = 1;

    type Previous = Nothing;

    fn upgrade(previous: Nothing) -> Self {
        match previous {}
    }
}

/// Writes a state with the number of its version.
pub(crate) fn write<T, S>(state: &T, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Version + Serialize,
    S: Serializer,
{
    write_as(T::NUMBER, state, serializer)
}

/// The same for a state that only borrows its parts, and so cannot be read back itself.
pub(crate) fn write_as<T, S>(version: u32, state: &T, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Serialize,
    S: Serializer,
{
    let format_version = KnownVersion(version);
    Versioned {
        format_version,
        state,
    }
    .serialize(serializer)
}

/// Reads a state of version `T`, or of any earlier one.
pub(crate) fn read<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Version + Deserialize<'de>,
    D: Deserializer<'de>,
{
    let fields = &["format_version", "state"];
    deserializer.deserialize_struct("Versioned", fields, Envelope(PhantomData))
}

/// The version comes first, also in a format that sorts its keys, so that data from a newer
/// release is refused for that reason and not for some field that it added.
#[derive(Serialize)]
struct Versioned<T> {
    format_version: KnownVersion,
    state: T,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct KnownVersion(u32);

impl KnownVersion {
    fn check<Latest: Version, E: Error>(self) -> Result<Self, E> {
        let readable = match (self.0, Latest::NUMBER) {
            (number, latest) if (1..=latest).contains(&number) => return Ok(self),
            (_, 1) => "version 1".to_owned(),
            (_, latest) => format!("versions 1 to {latest}"),
        };
        Err(E::custom(format_args!(
            "format version {} is unknown: this release of kata-games reads {readable}",
            self.0
        )))
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    FormatVersion,
    State,
}

/// Reads the version, and then the state as that version wrote it.
struct Envelope<T>(PhantomData<T>);

impl<'de, T: Version + Deserialize<'de>> Visitor<'de> for Envelope<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a format version and a state")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let version: KnownVersion = fields
            .next_element()?
            .ok_or_else(|| Error::invalid_length(0, &self))?;
        fields
            .next_element_seed(Numbered::of(version.check::<T, _>()?))?
            .ok_or_else(|| Error::invalid_length(1, &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        let (mut version, mut state) = (None, None);
        while let Some(field) = fields.next_key()? {
            match field {
                Field::FormatVersion if version.is_none() => {
                    version = Some(fields.next_value::<KnownVersion>()?.check::<T, _>()?);
                }
                Field::State if state.is_none() => {
                    state = Some(match version {
                        Some(version) => fields.next_value_seed(Numbered::of(version))?,
                        None => fields.next_value::<Unnumbered<T>>()?.0,
                    });
                }
                Field::FormatVersion => return Err(Error::duplicate_field("format_version")),
                Field::State => return Err(Error::duplicate_field("state")),
            }
        }
        version.ok_or_else(|| Error::missing_field("format_version"))?;
        state.ok_or_else(|| Error::missing_field("state"))
    }
}

/// Reads a state of a known version, and brings it up to version `T`.
struct Numbered<T>(KnownVersion, PhantomData<T>);

impl<T> Numbered<T> {
    fn of(version: KnownVersion) -> Self {
        Self(version, PhantomData)
    }
}

impl<'de, T: Version + Deserialize<'de>> DeserializeSeed<'de> for Numbered<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, state: D) -> Result<T, D::Error> {
        match self.0 {
            KnownVersion(number) if number < T::NUMBER => {
                Numbered::of(self.0).deserialize(state).map(T::upgrade)
            }
            _ => T::deserialize(state),
        }
    }
}

/// A state whose version is not yet known, as a store, such as a database, has moved that behind it.
struct Unnumbered<T>(T);

impl<'de, T: Version + Deserialize<'de>> Deserialize<'de> for Unnumbered<T> {
    fn deserialize<D: Deserializer<'de>>(state: D) -> Result<Self, D::Error> {
        if T::NUMBER == 1 {
            return T::deserialize(state).map(Self);
        }
        Ok(Self(match WhicheverFits::deserialize(state)? {
            WhicheverFits::Latest(state) => state,
            WhicheverFits::Earlier(Unnumbered(previous)) => T::upgrade(previous),
        }))
    }
}

#[derive(Deserialize)]
#[serde(untagged, bound = "T: Deserialize<'de>")]
#[serde(expecting = "the state fits no known format version")]
enum WhicheverFits<T: Version> {
    Latest(T),
    Earlier(Unnumbered<T::Previous>),
}

/// A number of up to 64 bits that survives JavaScript and jq, for `#[serde(with = "crate::stored::wide")]`.
///
/// They round a number that is too large, so in a text format such a one is written as a string.
pub(crate) mod wide {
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
}
