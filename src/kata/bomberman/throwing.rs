//! The check of step 3. Each game uses the power once, as it may not last.

use super::adapter::Step3;
use super::cover::{self, Stretch};
use super::declared::{self, edge_of_throw};
use super::direction::Direction::{self, Down, Left, Right, Up};
use super::habits::still_drops;
use super::random::Games;
use super::rules::{B3_1, RADIUS, SAFE_DISTANCE};
use super::symbol::Symbol::{Bagulaa, Empty, Enemy, Melamine, Steel};
use super::symbol::Thing;
use super::trial::Trial;
use crate::kata::check::Check;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::text;

/// The check that step 3 adds.
pub fn step_3<A: Step3>() -> Vec<Check> {
    vec![
        Check::of(B3_1, |log| {
            bagulaa_lets_him_throw::<A>(log)?;
            no_other_enemy_does::<A>(log)?;
            has_the_blast_of_a_dropped_bomb::<A>(log)?;
            is_a_bomb_whatever_it_meets::<A>(log)?;
            the_power_is_no_wall::<A>(log)
        })
        .then(|log, rule| Games::<A>::of_step_3(log)?.play(log, rule, 6000..6060)),
    ]
}

/// One wall that falls and one a cell farther that stands tell where the bomb landed.
fn bagulaa_lets_him_throw<A: Step3>(log: &Log) -> Verdict {
    let fuse = declared::throw_fuse::<A>()?;
    for direction in Direction::ALL {
        let edge = edge_of_throw::<A>(direction)?;
        for (wall, survives) in [(edge, false), (edge + direction.by(1), true)] {
            let things = [(Melamine, wall)];
            let mut trial = Trial::<A>::after_killing(log, &[Bagulaa], direction, &things)?;
            trial.throw_bomb(direction)?;
            let moves = trial.take_cover(direction)?;
            if moves < fuse {
                trial.wait(fuse - moves - 1);
                trial.expect_wall(wall, true)?;
            }
            trial.wait(moves + 1);
            trial.expect_wall(wall, survives)?;
        }
    }
    Ok(())
}

fn no_other_enemy_does<A: Step3>(log: &Log) -> Verdict {
    let wall = edge_of_throw::<A>(Right)?;
    let try_to_throw = |escape: &[Stretch]| -> Verdict<Trial<'_, A>> {
        let mut trial = Trial::after_killing(log, &[Enemy], Right, &[(Melamine, wall)])?;
        log.note(text!(
            "(That enemy was not Bagulaa.)",
            "(Ese enemigo no era Bagulaa)."
        ));
        trial.try_to_throw(Right);
        refusable(|| trial.follow(escape));
        trial.wait(declared::throw_fuse::<A>()?);
        Ok(trial)
    };
    let mut trial = try_to_throw(&[])?;
    if !trial.game.is_alive() {
        // A game may drop the bomb that he cannot throw, and have no board to show once he is dead.
        trial = try_to_throw(&cover::from_a_drop::<A>(Down)?)?;
    }
    trial.expect_wall(wall, true)
}

/// The shape of a blast is free, and so is what shields from it, but they are the same for both.
fn has_the_blast_of_a_dropped_bomb<A: Step3>(log: &Log) -> Verdict {
    let corners = (1..=RADIUS).flat_map(|up| Up.by(up).line(Left, RADIUS));
    let corners = corners.map(|at| (Enemy, at)).collect();
    let shields = [
        (Left, Steel, Enemy),
        (Up, Melamine, Enemy),
        (Right, Melamine, Melamine),
    ];
    let shields = shields.map(|(way, wall, behind)| [(wall, way.by(1)), (behind, way.by(2))]);

    let landing = Up.by(SAFE_DISTANCE + declared::throw_distance::<A>()?);
    for around in [corners, shields.concat()] {
        let mut dropped = Trial::<A>::among(log, &around);
        dropped.bomb_and_run(Down)?;

        let moved = |&(symbol, at): &Thing| (symbol, landing + at);
        let things: Vec<_> = around.iter().map(moved).collect();
        let mut thrown = Trial::<A>::after_killing(log, &[Bagulaa], Up, &things)?;
        thrown.walk(Up, SAFE_DISTANCE);
        thrown.throw_and_see_it_off(Up)?;
        let cell = thrown.board.position(landing);
        log.note(text!(
            "(It should do just what a bomb dropped on {cell} does.)",
            "(Debería hacer lo mismo que una bomba dejada en {cell})."
        ));
        for thing in &around {
            thrown.expect_standing(moved(thing), dropped.stands(*thing))?;
        }
    }
    Ok(())
}

/// Where a bomb falls if its cell is taken is free, and so is refusing the throw. But steel
/// stands, and a blast that gets past anything else does not leave it there.
fn is_a_bomb_whatever_it_meets<A: Step3>(log: &Log) -> Verdict {
    let landing = Up.by(SAFE_DISTANCE + declared::throw_distance::<A>()?);
    let witness = landing + Up.by(2);
    for symbol in [Steel, Melamine, Enemy] {
        let room = (Empty, edge_of_throw::<A>(Up)? + Up.by(SAFE_DISTANCE));
        let things = [(symbol, landing), (Melamine, witness), room];
        let mut trial = Trial::<A>::after_killing(log, &[Bagulaa], Up, &things)?;
        trial.walk(Up, SAFE_DISTANCE);
        trial.try_to_throw(Up);
        let longest = declared::longest_fuse::<A>()?;
        let has_played = refusable(|| trial.wait(2 * longest)).is_some() && trial.game.is_alive();
        if has_played && (symbol == Steel || !trial.has_wall(witness)) {
            trial.expect_standing((symbol, landing), symbol == Steel)?;
        }
    }
    Ok(())
}

/// A blast may spend itself on burning a power. One that leaves the power there goes on.
fn the_power_is_no_wall<A: Step3>(log: &Log) -> Verdict {
    if !still_drops::<A>(log, &[Bagulaa])? {
        return Ok(());
    }
    let (lair, behind) = (Up.by(RADIUS), Up.by(RADIUS + 2));
    let target = lair + edge_of_throw::<A>(Right)?;
    let things = [(Bagulaa, lair), (Melamine, behind), (Melamine, target)];
    let mut trial = Trial::<A>::among(log, &things);
    for cells in [RADIUS - 1, 1] {
        trial.bomb_and_run(Down)?;
        trial.come_back(Down)?;
        trial.walk(Up, cells);
    }
    if !trial.has_wall(behind) {
        return Ok(());
    }
    trial.try_to_throw(Right);
    trial.wait(declared::throw_fuse::<A>()?);
    if trial.has_wall(target) {
        return Ok(());
    }
    log.note(text!(
        "(So the second blast did not burn the power, and had nothing to stop it.)",
        "(Así que la segunda explosión no quemó el poder, y nada debía detenerla)."
    ));
    trial.expect_wall(behind, false)
}
