//! The numbers that an adapter declares, within the bounds that the checks can play with.

use std::ops::RangeInclusive;

use super::adapter::{Step2, Step3};
use crate::kata::failure::{Verdict, expect_within};
use crate::kata::text::text;

pub(super) fn fuse<A: Step2>() -> Verdict<u32> {
    declared("fuse", 5..=100, A::fuse())
}

pub(super) fn throw_distance<A: Step3>() -> Verdict<u32> {
    declared("throw_distance", 4..=20, A::throw_distance())
}

pub(super) fn throw_fuse<A: Step3>() -> Verdict<u32> {
    declared("throw_fuse", 2..=100, A::throw_fuse())
}

fn declared(function: &str, bounds: RangeInclusive<u32>, value: u32) -> Verdict<u32> {
    let checked = text!(
        "the number that `{function}()` declares",
        "el número que declara `{function}()`"
    );
    expect_within(checked, bounds, value)
}
