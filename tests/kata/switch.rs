//! Switches for the solutions under test.
//!
//! An adapter builds its games from nothing, so a test cannot hand it a setting. It leaves the
//! setting under its own name, with which the name of the checks' thread begins.

/// In a process of its own, this names switches that are on for every test.
pub const VARIABLE: &str = "KATA_TEST_SWITCHES";

/// The name of the test that this thread works for.
pub fn test_name() -> String {
    let thread = std::thread::current();
    thread.name().unwrap().split(' ').next().unwrap().to_owned()
}

/// Defines an enum of switches, all off until a test turns them on.
macro_rules! switches {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($(#[$about])* $variant,)+ }

        const _: () = {
            use crate::switch::test_name;

            static ON: std::sync::Mutex<Vec<(String, $name)>> = std::sync::Mutex::new(Vec::new());
            // Each run of a check has a new thread, so what it reads here is up to date.
            thread_local!(static IS_ON: [bool; [$($name::$variant),+].len()] = {
                let (test, on) = (test_name(), ON.lock().unwrap());
                let on: Vec<_> = on.iter().filter(|it| it.0 == test).map(|it| it.1).collect();
                let named = std::env::var(crate::switch::VARIABLE).unwrap_or_default();
                let named: Vec<_> = named.split(' ').collect();
                [$(on.contains(&$name::$variant) || named.contains(&stringify!($variant))),+]
            });

            impl $name {
                pub fn switch_on(self) {
                    ON.lock().unwrap().push((test_name(), self));
                }

                pub fn is_on(self) -> bool {
                    IS_ON.with(|is_on| is_on[self as usize])
                }
            }
        };
    };
}
pub(super) use switches;
