//! The check of step 5.

use super::adapter::Step5;
use super::declared::{self, edge_of_throw};
use super::direction::Direction::{Left, Right};
use super::direction::Offset;
use super::habits::still_drops;
use super::jumping::{every_jump, expect_jumps, gets_over, jumps};
use super::moves::Move;
use super::random::Games;
use super::rules::{B5_1, SAFE_DISTANCE};
use super::symbol::Symbol::{self, Bagulaa, Melamine, ProtoMaxUnits, Steel};
use super::symbol::Thing;
use super::trial::Trial;
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::{Text, text};

const ALONE: &[Symbol] = &[ProtoMaxUnits];
const WITH_BAGULAA: &[Symbol] = &[Bagulaa, ProtoMaxUnits];

/// The check that step 5 adds.
pub fn step_5<A: Step5>() -> Vec<Check> {
    vec![
        Check::of(B5_1, |log| {
            if gives_the_jump::<A>(log)? {
                gives_something_after_bagulaa::<A>(log)
            } else {
                gives_several_throws::<A>(log)
            }
        })
        .then(|log, rule| Games::<A>::of_step_5(log)?.play(log, rule, 8000..8060)),
    ]
}

/// It is a mismatch if he then jumps some walls and not others.
fn gives_the_jump<A: Step5>(log: &Log) -> Verdict<bool> {
    for (wall, direction) in every_jump() {
        if jumps::<A>(log, ProtoMaxUnits, wall, direction)? {
            let some_walls = text!(
                "With that power he jumps some walls, but not this one.",
                "Con ese poder salta algunas paredes, pero no esta."
            );
            let verdict = expect_jumps::<A>(log, ProtoMaxUnits, true);
            return verdict.map(|()| true).map_err(|it| it.under(some_walls));
        }
    }
    Ok(false)
}

fn gives_something_after_bagulaa<A: Step5>(log: &Log) -> Verdict {
    if !still_drops::<A>(log, &[Bagulaa])? {
        return Ok(());
    }
    let bosses = [Bagulaa, ProtoMaxUnits];
    let walls = walls_on_each_side::<A>()?;
    let mut trial = Trial::<A>::after_killing_in_turn(log, bosses, &walls)?;
    if throw_two(&mut trial, declared::throw_fuse::<A>()?)? == 2 {
        return Ok(());
    }
    let wall = [(Steel, Left.by(SAFE_DISTANCE))];
    let mut trial = Trial::<A>::after_killing_in_turn(log, bosses, &wall)?;
    if gets_over(&mut trial, Offset::START, Left) {
        return Ok(());
    }
    Err(gains(&text!(
        "the jump, but only if he has not killed Bagulaa first",
        "el salto, pero solo si no ha matado antes a Bagulaa"
    )))
}

fn gives_several_throws<A: Step5>(log: &Log) -> Verdict {
    let fuse = declared::throw_fuse::<A>()?;
    let broken = |enemies, ticks| walls_broken_by_two_throws::<A>(log, enemies, ticks);
    if broken(ALONE, fuse)? == 2 {
        return Ok(());
    }

    // Each cause ends on the game that shows it.
    let got = if broken(WITH_BAGULAA, fuse)? == 2 {
        // Throwing several may build on Bagulaa's power, as long as that alone is not enough.
        if broken(&[Bagulaa], fuse)? < 2 {
            return Ok(());
        }
        text!(
            "nothing new: he does not jump, and Bagulaa's power alone throws two",
            "nada nuevo: no salta, y el poder de Bagulaa ya lanza dos por sí solo"
        )
    } else if broken(WITH_BAGULAA, 3 * fuse)? == 2 || broken(ALONE, 3 * fuse)? == 2 {
        text!(
            "two bombs, but not within the {fuse} ticks that `throw_fuse()` declares",
            "dos bombas, pero no en los {fuse} ticks que declara `throw_fuse()`"
        )
    } else if broken(ALONE, fuse)? == 1 {
        text!(
            "a throw that breaks only one of the walls, and no jump",
            "un lanzamiento que solo rompe una de las paredes, y ningún salto"
        )
    } else {
        text!(
            "nothing: he does not jump, no wall falls, and with Bagulaa's power too at most one does",
            "nada: no salta, no cae ninguna pared y, sumando el poder de Bagulaa, cae una como mucho"
        )
    };
    Err(gains(&got))
}

fn gains(got: &Text) -> Mismatch {
    Mismatch::new(
        text!(
            "what he gains by killing Proto-Max Units",
            "qué gana al matar a Proto-Max Units"
        ),
        &text!(
            "that he jumps walls, or that two bombs thrown together break both walls",
            "que salte paredes, o que dos bombas lanzadas a la vez rompan las dos paredes"
        ),
        got,
    )
}

/// He kills these enemies, tries to throw a bomb at a wall on each side, and waits so many ticks.
pub(super) fn walls_broken_by_two_throws<A: Step5>(
    log: &Log,
    enemies: &[Symbol],
    ticks: u32,
) -> Verdict<usize> {
    let mut trial = Trial::<A>::after_killing(log, enemies, Right, &walls_on_each_side::<A>()?)?;
    throw_two(&mut trial, ticks)
}

fn walls_on_each_side<A: Step5>() -> Verdict<[Thing; 2]> {
    Ok([edge_of_throw::<A>(Left)?, edge_of_throw::<A>(Right)?].map(|at| (Melamine, at)))
}

fn throw_two<A: Step5>(trial: &mut Trial<'_, A>, ticks: u32) -> Verdict<usize> {
    trial.log.note(Move::ThrowTwo(Left).told(1));
    refusable(|| trial.game.throw_two_bombs(Left, Right));
    trial.take_cover(Right)?;
    trial.wait(ticks);
    if !trial.game.is_alive() {
        trial.note_his_death();
    }
    // Two short throws may rightly leave him nowhere to hide.
    if trial.is_cleared() && declared::throw_distance::<A>()? >= SAFE_DISTANCE {
        return Ok(0);
    }
    let walls = walls_on_each_side::<A>()?.into_iter();
    Ok(walls.filter(|&wall| !trial.stands(wall)).count())
}
