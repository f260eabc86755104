//! The numbers that an adapter declares, within the bounds that the checks can play with.

use super::adapter::{Step2, Step3};
use super::direction::{Direction, Offset};
use super::moves::Delivery;
use super::rules::RADIUS;
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::text::{Text, text};

const LONGEST_FUSE: u32 = 1000;
const LONGEST_THROW: u32 = 50;

pub(super) fn fuse<A: Step2>() -> Verdict<u32> {
    ticks("fuse", A::fuse())
}

pub(super) fn throw_fuse<A: Step3>() -> Verdict<u32> {
    ticks("throw_fuse", A::throw_fuse())
}

pub(super) fn fuse_of<A: Step3>(delivery: Delivery) -> Verdict<u32> {
    match delivery {
        Delivery::Dropped => fuse::<A>(),
        Delivery::Thrown => throw_fuse::<A>(),
    }
}

pub(super) fn longest_fuse<A: Step3>() -> Verdict<u32> {
    Ok(fuse::<A>()?.max(throw_fuse::<A>()?))
}

pub(super) fn throw_distance<A: Step3>() -> Verdict<u32> {
    let cells = A::throw_distance();
    let needed = match cells {
        1..=LONGEST_THROW => return Ok(cells),
        0 => text!(
            "at least 1, or a throw cannot be told from a drop",
            "al menos 1, o no se distingue lanzar una bomba de dejarla"
        ),
        _ => text!(
            "at most {LONGEST_THROW}, since hundreds of boards must have room for a throw",
            "como mucho {LONGEST_THROW}, porque el lanzamiento debe caber en cientos de tableros"
        ),
    };
    Err(unplayable("throw_distance", &needed, cells))
}

/// The farthest cell that a bomb thrown this way reaches, and that a dropped one does not.
pub(super) fn edge_of_throw<A: Step3>(direction: Direction) -> Verdict<Offset> {
    Ok(direction.by(throw_distance::<A>()? + RADIUS))
}

fn ticks(function: &str, ticks: u32) -> Verdict<u32> {
    let needed = match ticks {
        1..=LONGEST_FUSE => return Ok(ticks),
        0 => text!(
            "at least 1, since it takes a tick to set a bomb off",
            "al menos 1, porque hace falta un tick para que explote una bomba"
        ),
        _ => text!(
            "at most {LONGEST_FUSE}, since hundreds of fuses are waited out tick by tick",
            "como mucho {LONGEST_FUSE}, porque se esperan cientos de mechas tick a tick"
        ),
    };
    Err(unplayable(function, &needed, ticks))
}

/// Refuses a number, with what the checks need of it and why.
pub(super) fn unplayable(function: &str, needed: &Text, number: u32) -> Mismatch {
    let checked = text!(
        "the number that `{function}()` declares",
        "el número que declara `{function}()`"
    );
    Mismatch::new(checked, needed, &number)
}
