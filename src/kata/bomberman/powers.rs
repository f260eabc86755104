//! The checks of steps 3, 4 and 5. Each game uses its power once, as it may not last.

use super::adapter::{Step3, Step4, Step5};
use super::board::{BAGULAA, ENEMY, MELAMINE, PROTO_MAX_JR, PROTO_MAX_UNITS, STEEL};
use super::declared;
use super::direction::Direction::{self, Left, Right};
use super::direction::Offset;
use super::trial::{RADIUS, SAFE_DISTANCE, Trial};
use crate::kata::check::{Check, refusable};
use crate::kata::failure::{Mismatch, Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::{Words, text};

/// The check that step 3 adds.
pub fn step_3<A: Step3>() -> Vec<Check> {
    vec![Check {
        rule: "b3_1",
        english: "Bagulaa, killed by a blast, drops the power to throw bombs. A thrown bomb travels n cells and explodes m ticks later.",
        spanish: "Bagulaa, al morir en una explosión, suelta el poder de lanzar bombas. Una bomba lanzada recorre n celdas y explota m ticks después.",
        play: bagulaa_lets_him_throw::<A>,
    }]
}

/// The check that step 4 adds.
pub fn step_4<A: Step4>() -> Vec<Check> {
    vec![Check {
        rule: "b4_1",
        english: "Proto Max Jr., killed by a blast, drops the power to jump over any kind of wall.",
        spanish: "Proto Max Jr., al morir en una explosión, suelta el poder de saltar cualquier tipo de pared.",
        play: proto_max_jr_lets_him_jump::<A>,
    }]
}

/// The check that step 5 adds.
pub fn step_5<A: Step5>() -> Vec<Check> {
    vec![Check {
        rule: "b5_1",
        english: "Proto-Max Units, killed by a blast, drops the power to jump or to throw several bombs at a time.",
        spanish: "Proto-Max Units, al morir en una explosión, suelta el poder de saltar o de lanzar varias bombas a la vez.",
        play: proto_max_units_gives_either::<A>,
    }]
}

/// The farthest cell that a bomb thrown this way reaches, and that a dropped one does not.
pub(super) fn edge_of_throw<A: Step3>(direction: Direction) -> Verdict<Offset> {
    Ok(direction.by(declared::throw_distance::<A>()? + RADIUS))
}

/// One wall that falls and one a cell farther that stands tell where the bomb landed.
fn bagulaa_lets_him_throw<A: Step3>(log: &Log) -> Verdict {
    let fuse = declared::throw_fuse::<A>()?;
    for direction in Direction::ALL {
        let edge = edge_of_throw::<A>(direction)?;
        for (wall, survives) in [(edge, false), (edge + direction.by(1), true)] {
            let things = [(MELAMINE, wall)];
            let mut trial = Trial::<A>::after_killing(log, &[BAGULAA], direction, &things)?;
            trial.throw_bomb(direction)?;
            trial.wait(fuse - 1);
            trial.expect_wall(wall, true)?;
            trial.wait(1);
            trial.expect_wall(wall, survives)?;
        }
    }

    let wall = edge_of_throw::<A>(Right)?;
    let mut trial = Trial::<A>::after_killing(log, &[ENEMY], Right, &[(MELAMINE, wall)])?;
    log.note(text!(
        "(That enemy was not Bagulaa.)",
        "(Ese enemigo no era Bagulaa)."
    ));
    trial.try_to_throw(Right);
    trial.wait(fuse);
    trial.expect_wall(wall, true)
}

fn proto_max_jr_lets_him_jump<A: Step4>(log: &Log) -> Verdict {
    for (enemy, expected) in [(PROTO_MAX_JR, true), (ENEMY, false)] {
        for direction in Direction::ALL {
            for wall in [STEEL, MELAMINE] {
                let jumped = jumps::<A>(log, enemy, wall, direction)?;
                let checked = text!(
                    "whether he is on the cell just past the wall",
                    "si está en la celda que sigue a la pared"
                );
                expect(checked, &expected, &jumped)?;
            }
        }
    }
    Ok(())
}

fn proto_max_units_gives_either<A: Step5>(log: &Log) -> Verdict {
    let can_jump = jumps::<A>(log, PROTO_MAX_UNITS, STEEL, Right)?
        && jumps::<A>(log, PROTO_MAX_UNITS, MELAMINE, Left)?;
    // Throwing several may build on Bagulaa's power, as long as that alone is not enough.
    let adds_to_bagulaa =
        throws_two::<A>(log, &[BAGULAA, PROTO_MAX_UNITS])? && !throws_two::<A>(log, &[BAGULAA])?;
    if can_jump || adds_to_bagulaa || throws_two::<A>(log, &[PROTO_MAX_UNITS])? {
        return Ok(());
    }
    Err(Mismatch::new(
        text!(
            "what he gains by killing Proto-Max Units",
            "qué gana al matar a Proto-Max Units"
        ),
        &text!(
            "that he jumps walls, or that two bombs thrown together break both walls",
            "que salte paredes, o que dos bombas lanzadas a la vez rompan las dos paredes"
        ),
        &text!(
            "neither (the jump was tried in another game)",
            "ninguna de las dos cosas (el salto se probó en otra partida)"
        ),
    ))
}

/// Whether he gets over a wall after killing this enemy.
fn jumps<A: Step4>(log: &Log, enemy: char, wall: char, direction: Direction) -> Verdict<bool> {
    let at = direction.by(SAFE_DISTANCE);
    let mut trial = Trial::<A>::after_killing(log, &[enemy], direction, &[(wall, at)])?;
    trial.walk(direction, SAFE_DISTANCE - 1);
    log.note(text!(
        "He tries to jump {direction}.",
        "Intenta saltar {direction}.",
        direction
    ));
    refusable(|| trial.game.jump(direction));
    if trial.is_at(at) {
        trial.walk(direction, 1);
    }
    Ok(trial.is_at(at + direction.by(1)))
}

/// Whether he throws two bombs at a time after killing these enemies.
fn throws_two<A: Step5>(log: &Log, enemies: &[char]) -> Verdict<bool> {
    let fuse = declared::throw_fuse::<A>()?;
    let walls = [edge_of_throw::<A>(Left)?, edge_of_throw::<A>(Right)?];
    let things = walls.map(|at| (MELAMINE, at));
    let mut trial = Trial::<A>::after_killing(log, enemies, Right, &things)?;
    log.note(text!(
        "He tries to throw two bombs, left and right.",
        "Intenta lanzar dos bombas, una a cada lado."
    ));
    refusable(|| trial.game.throw_two_bombs(Left, Right));
    trial.wait(fuse);
    Ok(walls.iter().all(|&at| !trial.has_wall(at)))
}
