//! What the two tunings have in common: a list of numbers, each with a range.

use std::ops::RangeInclusive;

use super::EntryError;

/// The range of a setting for which every value makes sense.
pub(super) const ANY: RangeInclusive<u16> = 0..=u16::MAX;
/// The range of a setting for which zero makes none.
pub(super) const POSITIVE: RangeInclusive<u16> = 1..=u16::MAX;

pub(super) fn check_range(
    setting: &'static str,
    value: u16,
    range: RangeInclusive<u16>,
) -> Result<(), EntryError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(EntryError::OutOfRange {
        setting,
        value,
        min,
        max,
    })
}

/// Declares a struct of numbers, each with a getter, a `with_*` method and a range, so that a
/// setting is named once. The fields after `and` are not numbers, and get no methods.
macro_rules! settings {
    (
        $(#[$type_doc:meta])+
        $type:ident { $($(#[$doc:meta])+ $name:ident, $with:ident: $range:expr;)+ }
        and { $($other:ident: $other_type:ty,)+ }
    ) => {
        $(#[$type_doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $type {
            $(pub(crate) $name: u16,)+
            $(pub(crate) $other: $other_type,)+
        }

        impl $type {
            /// The name of every numeric setting, which is the name of its getter.
            pub const SETTINGS: &[&str] = &[$(stringify!($name)),+];

            /// Changes a numeric setting by name, for a file reader or a tuning panel. Gives
            /// `None` if the name is not among the [`SETTINGS`](Self::SETTINGS).
            pub fn with_setting(self, name: &str, value: u16) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(self.$with(value)),)+
                    _ => None,
                }
            }

            $(
                $(#[$doc])+
                pub const fn $name(&self) -> u16 {
                    self.$name
                }

                #[doc = concat!("Changes [`", stringify!($name), "`](Self::", stringify!($name), ").")]
                #[must_use]
                pub const fn $with(mut self, value: u16) -> Self {
                    self.$name = value;
                    self
                }
            )+

            /// Every numeric setting with its name.
            #[cfg(feature = "files")]
            pub(crate) fn numbers(&self) -> impl Iterator<Item = (&'static str, u16)> {
                [$((stringify!($name), self.$name)),+].into_iter()
            }

            fn check_ranges(&self) -> Result<(), super::EntryError> {
                $(super::settings::check_range(stringify!($name), self.$name, $range)?;)+
                Ok(())
            }
        }
    };
}
pub(super) use settings;
