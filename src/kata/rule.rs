//! A rule of a kata, and the macros that read a kata's table of rules.
//!
//! The table is a macro that hands its rows to another, since both the rules and the names of a
//! gate's tests come from it:
//!
//! ```text
//! macro_rules! __zombie_rules {
//!     ($($reader:ident)::+ { $($before:tt)* }) => { $($reader)::+! { $($before)*
//!         [1 iteration_1
//!             Z1_2 z1_2 z1_2_a_new_game_is_empty "A new game has…" "Una partida nueva…"
//!         ]
//!     } };
//! }
//! ```

use super::text::{Text, Words};

/// A rule's id, and its sentence as the briefs have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rule {
    pub(super) id: &'static str,
    pub(super) step: u8,
    pub(super) english: &'static str,
    pub(super) spanish: &'static str,
}

impl Rule {
    /// Whether the briefs give it after the other. Of two ids in a step, the longer is later.
    pub(super) fn comes_after(self, other: Self) -> bool {
        (self.step, self.id.len(), self.id) > (other.step, other.id.len(), other.id)
    }
}

impl Words for Rule {
    fn words(&self) -> Text {
        Text {
            english: self.english.into(),
            spanish: self.spanish.into(),
        }
    }
}

/// Reads a table of rules into a constant for each, and `ALL`.
macro_rules! declare_rules {
    ($([$step:tt $checks:ident
        $($rule:ident $id:ident $test:ident $english:literal $spanish:literal)+
    ])+) => {
        $($(pub(super) const $rule: $crate::kata::Rule = $crate::kata::Rule {
            id: stringify!($id),
            step: $step,
            english: $english,
            spanish: $spanish,
        };)+)+
        pub(super) const ALL: &[$crate::kata::Rule] = &[$($($rule),+),+];
    };
}
pub(super) use declare_rules;

/// Reads a table of rules, up to a step, into the tests of a gate.
#[doc(hidden)]
#[macro_export]
macro_rules! __gate {
    ($gate:tt 1 $a:tt $($later:tt)*) => { $crate::__gate!(@tests $gate $a); };
    ($gate:tt 2 $a:tt $b:tt $($later:tt)*) => { $crate::__gate!(@tests $gate $a $b); };
    ($gate:tt 3 $a:tt $b:tt $c:tt $($later:tt)*) => { $crate::__gate!(@tests $gate $a $b $c); };
    ($gate:tt 4 $a:tt $b:tt $c:tt $d:tt $($later:tt)*) => {
        $crate::__gate!(@tests $gate $a $b $c $d);
    };
    ($gate:tt 5 $a:tt $b:tt $c:tt $d:tt $e:tt $($later:tt)*) => {
        $crate::__gate!(@tests $gate $a $b $c $d $e);
    };
    ($gate:tt 6 $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt) => {
        $crate::__gate!(@tests $gate $a $b $c $d $e $f);
    };
    (@tests ($kata:ident, $adapter:ty, $language:ident) $([$step:tt $checks:ident
        $($rule:ident $id:ident $test:ident $english:literal $spanish:literal)+
    ])+) => {
        #[cfg(test)]
        static KATA_GATE: ::std::sync::LazyLock<$crate::kata::Gate> =
            ::std::sync::LazyLock::new(|| {
                let checks = [$($crate::kata::$kata::$checks::<$adapter>()),+].concat();
                $crate::kata::Gate::new(checks).with_language($crate::kata::Language::$language)
            });
        $crate::__gate!(@search all_games $($($id)+)+);
        $($(
            #[test]
            fn $test() {
                KATA_GATE.test(stringify!($id));
            }
        )+)+
    };
    // A test's prints show only if it fails. So one test, which always passes, plays all the games,
    // and a rule's test replays only the game that it tells. That test's name sorts first, and
    // holds every id, so that it also runs when the tests are filtered by one.
    (@search $name:ident $($ids:ident)*) => {
        #[cfg(test)]
        mod $name {
            use super::KATA_GATE;
            $crate::__gate!(@search $($ids)*);
        }
    };
    (@search) => {
        #[test]
        fn are_played() {
            KATA_GATE.search(|_| {});
        }
    };
    (($($gate:tt)*) $step:tt $($table:tt)*) => {
        compile_error!(concat!("this kata has no step ", stringify!($step)));
    };
}
