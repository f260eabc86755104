//! A checksum that is the same on every platform.
//!
//! `Hash` cannot give one: what it feeds a hasher depends on the word size, the byte order and
//! the compiler. So each type spells out its bytes through [`Encode`].

use crate::position::Position;

/// A game whose state can be summed up in 64 bits, to compare across machines.
///
/// ```
/// use kata_games::{Checksum, Game};
///
/// let (mut here, mut there) = (Game::new(), Game::new());
/// here.add_survivor("Ana")?;
/// assert_ne!(here.checksum(), there.checksum());
///
/// there.add_survivor("Ana")?;
/// assert_eq!(here.checksum(), there.checksum());
/// # Ok::<(), kata_games::zombie::Error>(())
/// ```
pub trait Checksum {
    /// The checksum of the state. Equal games have the same one on every platform, and in later
    /// releases except where the [changelog](crate::manual::changelog) says.
    ///
    /// It reveals accidents, such as two peers drifting apart. It is no defence against forgery.
    fn checksum(&self) -> u64;

    /// Whether a replay that ends in this state was stored with that checksum, by any release.
    #[doc(hidden)]
    fn was_stored_with(&self, checksum: u64) -> bool {
        checksum == self.checksum()
    }
}

/// A running 64-bit FNV-1a hash. Changing any one byte of its input changes the result.
pub(crate) struct Digest(u64);

impl Digest {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    /// The checksum of a value's encoding.
    pub(crate) fn of(value: &(impl Encode + ?Sized)) -> u64 {
        let mut digest = Self(Self::OFFSET_BASIS);
        value.encode(&mut digest);
        digest.0
    }

    /// Takes in state that the first release did not have, under its name. At its default it counts
    /// for nothing, so a game that uses nothing new keeps its checksum.
    pub(crate) fn add<T: Encode + Default + PartialEq>(&mut self, name: &str, value: &T) {
        if *value != T::default() {
            (name, value).encode(self);
        }
    }

    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
        }
    }
}

/// An explicit little-endian encoding. It is part of the stored formats: stored replays end
/// with a checksum, so what a released type encodes never changes.
pub(crate) trait Encode {
    fn encode(&self, digest: &mut Digest);
}

/// Encodes a struct as its fields, in the order given. One that is in no list is a compile error,
/// so that new state cannot be forgotten.
///
/// Fields that came after the first release go under `added`: see [`Digest::add`]. Those under
/// `except` are left out.
macro_rules! encode_fields {
    (
        $type:ty { $($field:ident),+ $(,)? }
        $(added { $($added:ident),+ $(,)? })?
        $(except { $($left_out:ident),+ $(,)? })?
    ) => {
        impl $crate::checksum::Encode for $type {
            fn encode(&self, digest: &mut $crate::checksum::Digest) {
                let Self { $($field,)+ $($($added,)+)? $($($left_out: _,)+)? } = self;
                $($crate::checksum::Encode::encode($field, digest);)+
                $($(digest.add(stringify!($added), $added);)+)?
            }
        }
    };
}
pub(crate) use encode_fields;

/// Encodes an enum without data as one byte: the number given to each variant here, which stays
/// the same however the enum is rearranged.
macro_rules! encode_variants {
    ($type:ty { $($variant:ident = $tag:literal),+ $(,)? }) => {
        impl $crate::checksum::Encode for $type {
            fn encode(&self, digest: &mut $crate::checksum::Digest) {
                let tag: u8 = match self { $(Self::$variant => $tag,)+ };
                $crate::checksum::Encode::encode(&tag, digest);
            }
        }
    };
}
pub(crate) use encode_variants;

// `usize` is missing on purpose: its width depends on the platform.
macro_rules! encode_integers {
    ($($integer:ty),+) => {
        $(impl Encode for $integer {
            fn encode(&self, digest: &mut Digest) {
                digest.write(&self.to_le_bytes());
            }
        })+
    };
}
encode_integers!(u8, u16, u32, u64, i32, i64);

impl Encode for bool {
    fn encode(&self, digest: &mut Digest) {
        u8::from(*self).encode(digest);
    }
}

impl Encode for str {
    fn encode(&self, digest: &mut Digest) {
        self.as_bytes().encode(digest);
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, digest: &mut Digest) {
        (self.len() as u64).encode(digest);
        for item in self {
            item.encode(digest);
        }
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, digest: &mut Digest) {
        self.is_some().encode(digest);
        if let Some(value) = self {
            value.encode(digest);
        }
    }
}

impl<A: Encode, B: Encode> Encode for (A, B) {
    fn encode(&self, digest: &mut Digest) {
        self.0.encode(digest);
        self.1.encode(digest);
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, digest: &mut Digest) {
        T::encode(self, digest);
    }
}

impl Encode for String {
    fn encode(&self, digest: &mut Digest) {
        self.as_str().encode(digest);
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, digest: &mut Digest) {
        self.as_slice().encode(digest);
    }
}

encode_fields!(Position { x, y });

#[cfg(test)]
mod tests {
    use super::Digest;

    #[test]
    fn the_digest_is_fnv_1a() {
        assert_eq!(Digest::of(&b'a'), 0xaf63_dc4c_8601_ec8c);
    }

    #[test]
    fn integers_are_little_endian() {
        assert_eq!(Digest::of(&0x0201_u16), Digest::of(&(1_u8, 2_u8)));
    }

    #[test]
    fn a_text_is_its_length_in_64_bits_and_then_its_bytes() {
        assert_eq!(Digest::of(&"a".to_owned()), Digest::of(&(1_u64, b'a')));
    }

    #[test]
    fn an_added_field_counts_under_its_name_unless_it_is_at_its_default() {
        struct Grown {
            old: u8,
            new: u8,
        }
        encode_fields!(Grown { old } added { new });

        assert_eq!(Digest::of(&Grown { old: 7, new: 0 }), Digest::of(&7_u8));
        assert_eq!(
            Digest::of(&Grown { old: 7, new: 1 }),
            Digest::of(&(7_u8, ("new", 1_u8)))
        );
    }

    #[test]
    fn an_option_says_whether_it_holds_a_value() {
        assert_eq!(Digest::of(&Some(7_u8)), Digest::of(&(1_u8, 7_u8)));
        assert_eq!(Digest::of(&None::<u8>), Digest::of(&0_u8));
    }
}
