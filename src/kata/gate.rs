//! What the two gates share: turning checks into tests.

/// One test for each name. A name starts with the id of the rule whose check it runs.
#[doc(hidden)]
#[macro_export]
macro_rules! __gate_tests {
    ($checks:expr, $language:ident, $($name:ident)+) => {$(
        #[test]
        fn $name() {
            let check = $checks
                .into_iter()
                .find(|check| stringify!($name).starts_with(&format!("{}_", check.rule())))
                .expect("every test of a gate is named after a rule");
            if let ::core::result::Result::Err(failure) = check.run() {
                panic!("\n{}\n", failure.explain($crate::kata::Language::$language));
            }
        }
    )+};
}
