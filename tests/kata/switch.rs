//! Switches for the second solutions.
//!
//! An adapter builds its games from nothing, so a test cannot hand it a setting. Each test has a
//! thread to itself, and leaves the setting there.

/// Defines an enum of switches, all off until a test turns them on.
macro_rules! switches {
    ($(#[$doc:meta])* $name:ident { $($variant:ident,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name { $($variant,)+ }

        const _: () = {
            thread_local!(static ON: std::cell::RefCell<Vec<$name>> = const {
                std::cell::RefCell::new(Vec::new())
            });

            impl $name {
                pub fn switch_on(self) {
                    ON.with_borrow_mut(|on| on.push(self));
                }

                pub fn is_on(self) -> bool {
                    ON.with_borrow(|on| on.contains(&self))
                }
            }
        };
    };
}
pub(super) use switches;
