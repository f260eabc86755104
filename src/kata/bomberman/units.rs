//! The check of step 5.

use super::adapter::Step5;
use super::board::{BAGULAA, EMPTY, MELAMINE, PROTO_MAX_UNITS, STEEL, Thing};
use super::declared;
use super::direction::Direction::{self, Down, Left, Right, Up};
use super::direction::Offset;
use super::jumping::{every_jump, expect_jumps, gets_over, jumps};
use super::moves::Move;
use super::random::Games;
use super::rules::B5_1;
use super::throwing::{edge_of_throw, still_drops};
use super::trial::{SAFE_DISTANCE, Trial};
use crate::kata::check::Check;
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::{Text, text};

const ALONE: &[char] = &[PROTO_MAX_UNITS];
const WITH_BAGULAA: &[char] = &[BAGULAA, PROTO_MAX_UNITS];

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
        if jumps::<A>(log, PROTO_MAX_UNITS, wall, direction)? {
            let some_walls = text!(
                "With that power he jumps some walls, but not this one.",
                "Con ese poder salta algunas paredes, pero no esta."
            );
            let verdict = expect_jumps::<A>(log, PROTO_MAX_UNITS, true);
            return verdict.map(|()| true).map_err(|it| it.under(some_walls));
        }
    }
    Ok(false)
}

fn gives_something_after_bagulaa<A: Step5>(log: &Log) -> Verdict {
    if !still_drops::<A>(log, &[BAGULAA])? {
        return Ok(());
    }
    let bosses = [BAGULAA, PROTO_MAX_UNITS];
    let walls = walls_on_each_side::<A>()?;
    let mut trial = Trial::<A>::after_killing_in_turn(log, bosses, &walls)?;
    if throw_two(&mut trial, declared::throw_fuse::<A>()?)? == 2 {
        return Ok(());
    }
    let wall = [(STEEL, Left.by(SAFE_DISTANCE))];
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
        if broken(&[BAGULAA], fuse)? < 2 {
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
    enemies: &[char],
    ticks: u32,
) -> Verdict<usize> {
    let mut trial = Trial::<A>::after_killing(log, enemies, Right, &walls_on_each_side::<A>()?)?;
    throw_two(&mut trial, ticks)
}

fn walls_on_each_side<A: Step5>() -> Verdict<[Thing; 2]> {
    Ok([edge_of_throw::<A>(Left)?, edge_of_throw::<A>(Right)?].map(|at| (MELAMINE, at)))
}

fn throw_two<A: Step5>(trial: &mut Trial<'_, A>, ticks: u32) -> Verdict<usize> {
    trial.log.note(Move::ThrowTwo(Left).told(1));
    refusable(|| trial.game.throw_two_bombs(Left, Right));
    trial.take_cover(Right)?;
    trial.wait(ticks);
    let walls = walls_on_each_side::<A>()?.into_iter();
    Ok(walls.filter(|&wall| !trial.stands(wall)).count())
}

/// Whether "several at a time" means, in this game, more bombs than he is asked for.
pub(super) fn throws_a_fan<A: Step5>(log: &Log) -> Verdict<bool> {
    let distance = declared::throw_distance::<A>()?;
    let ahead = distance + SAFE_DISTANCE;
    let one: (fn(&mut A), _) = (|game| game.throw_bomb(Right), [Up, Down, Left].as_slice());
    let two: (fn(&mut A), _) = (
        |game| game.throw_two_bombs(Left, Right),
        [Up, Down].as_slice(),
    );
    for enemies in [ALONE, WITH_BAGULAA] {
        for (throw, other_ways) in [one, two] {
            // Clear of where the bosses died, and of the way from there.
            let centre = Right.by(ahead) + Down.by(1);
            let edge = |way: Direction| Ok((MELAMINE, centre + edge_of_throw::<A>(way)?));
            let walls: Vec<_> = other_ways
                .iter()
                .copied()
                .map(edge)
                .collect::<Verdict<_>>()?;
            let room = [Left, Right].map(|way| (EMPTY, centre + way.by(ahead)));
            let things = [&room[..], &walls].concat();
            let mut trial = Trial::<A>::after_killing(log, enemies, Right, &things)?;
            trial.follow(&vec![(Right, ahead), (Down, 1)]);
            refusable(|| throw(&mut trial.game));
            trial.wait(declared::throw_fuse::<A>()?);
            if walls.iter().any(|&wall| !trial.stands(wall)) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
