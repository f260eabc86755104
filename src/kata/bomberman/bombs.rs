//! The checks of step 2.
//!
//! The rules give a radius and no shape. So a blast is demanded only along the bomb's row and
//! column, and never behind a wall: there a diamond, a square and both kinds of cross agree.

use super::adapter::Step2;
use super::declared;
use super::direction::Direction::{self, Down, Left, Right, Up};
use super::random::Games;
use super::rules::{B2_1, B2_2, B2_3, RADIUS, SAFE_DISTANCE};
use super::symbol::Symbol::{Enemy, Melamine, Steel};
use super::trial::Trial;
use crate::kata::check::Check;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::text;

/// The checks that step 2 adds, in the order of its rules.
pub fn step_2<A: Step2>() -> Vec<Check> {
    vec![
        Check::of(B2_1, |log| {
            explodes_on_time::<A>(log)?;
            breaks_melamine::<A>(log)
        })
        .then(|log, rule| Games::<A>::of_step_2()?.play(log, rule, 3000..3060)),
        Check::of(B2_2, |log| {
            kills_enemies::<A>(log)?;
            touches_walls_and_enemies_alike::<A>(log)
        })
        .then(|log, rule| Games::<A>::of_step_2()?.play(log, rule, 4000..4025)),
        Check::of(B2_3, spares_steel::<A>)
            .then(|log, rule| Games::<A>::of_step_2()?.play(log, rule, 5000..5015)),
    ]
}

/// He stays on the bomb, so that only `tick` passes time. It may hurt him or not.
fn explodes_on_time<A: Step2>(log: &Log) -> Verdict {
    let fuse = declared::fuse::<A>()?;
    let wall = Right.by(1);
    let mut trial = Trial::<A>::among(log, &[(Melamine, wall)]);
    trial.drop_bomb();
    for (ticks, due) in [(fuse - 1, false), (1, true)] {
        trial.wait(ticks);
        let checked = text!(
            "whether the bomb has exploded (`fuse()` declares {fuse})",
            "si la bomba ha explotado (`fuse()` declara {fuse})"
        );
        let exploded = !trial.game.is_alive() || !trial.has_wall(wall);
        expect(checked, &due, &exploded)?;
    }
    Ok(())
}

fn breaks_melamine<A: Step2>(log: &Log) -> Verdict {
    for direction in Direction::ALL {
        for distance in 1..=SAFE_DISTANCE {
            let wall = direction.by(distance);
            let mut trial = Trial::<A>::among(log, &[(Melamine, wall)]);
            trial.bomb_and_run(direction.opposite())?;
            trial.expect_wall(wall, distance > RADIUS)?;
        }
    }

    // Several walls at once, around a cell that he did not start on.
    let walls = [Up, Left, Right].map(|way| (Melamine, Down.by(1) + way.by(RADIUS)));
    let mut trial = Trial::<A>::among(log, &walls);
    trial.walk(Down, 1);
    trial.bomb_and_run(Down)?;
    walls
        .iter()
        .try_for_each(|&(_, at)| trial.expect_wall(at, false))
}

fn kills_enemies<A: Step2>(log: &Log) -> Verdict {
    for escape in [Down, Up] {
        let ahead = escape.opposite();
        let enemies = [(ahead, 1), (ahead, 3), (Left, 2), (Right, 3), (Left, 4)];
        let things = enemies.map(|(way, distance)| (Enemy, way.by(distance)));
        let mut trial = Trial::<A>::among(log, &things);
        trial.bomb_and_run(escape)?;
        for (way, distance) in enemies {
            trial.expect_enemy(way.by(distance), distance > RADIUS)?;
        }
    }
    Ok(())
}

/// Off the row and the column a blast may have any shape, but it has only one.
fn touches_walls_and_enemies_alike<A: Step2>(log: &Log) -> Verdict {
    for (up, aside) in [
        (1, Left.by(1)),
        (1, Right.by(2)),
        (2, Left.by(2)),
        (3, Right.by(3)),
    ] {
        let at = Up.by(up) + aside;
        let mut trial = Trial::<A>::among(log, &[(Melamine, at)]);
        trial.bomb_and_run(Down)?;
        let spared = trial.has_wall(at);

        let mut trial = Trial::<A>::among(log, &[(Enemy, at)]);
        trial.bomb_and_run(Down)?;
        log.note(if spared {
            text!(
                "(The same bomb does not reach a melamine wall on that cell.)",
                "(La misma bomba no alcanza una pared de melamina en esa celda)."
            )
        } else {
            text!(
                "(The same bomb breaks a melamine wall on that cell.)",
                "(La misma bomba rompe una pared de melamina en esa celda)."
            )
        });
        trial.expect_enemy(at, spared)?;
    }
    Ok(())
}

fn spares_steel<A: Step2>(log: &Log) -> Verdict {
    for distance in 1..=RADIUS {
        let (steel, melamine) = (Right.by(distance), Left.by(1));
        let mut trial = Trial::<A>::among(log, &[(Steel, steel), (Melamine, melamine)]);
        // Again and again, in case the steel only wears down.
        for _ in 0..3 {
            trial.bomb_and_run(Down)?;
            trial.expect_wall(melamine, false)?;
            trial.expect_wall(steel, true)?;
            trial.come_back(Down)?;
        }
    }
    Ok(())
}
