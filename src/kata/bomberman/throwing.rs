//! The check of step 3. Each game uses the power once, as it may not last.

use super::adapter::Step3;
use super::board::{BAGULAA, EMPTY, ENEMY, MELAMINE, STEEL, Thing};
use super::declared;
use super::direction::Direction::{self, Down, Left, Right, Up};
use super::direction::Offset;
use super::random::Games;
use super::rules::B3_1;
use super::trial::{RADIUS, SAFE_DISTANCE, Trial};
use crate::kata::check::Check;
use crate::kata::failure::{Verdict, expect};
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
    let mut trial = Trial::<A>::after_killing(log, &[ENEMY], Right, &[(MELAMINE, wall)])?;
    log.note(text!(
        "(That enemy was not Bagulaa.)",
        "(Ese enemigo no era Bagulaa)."
    ));
    trial.try_to_throw(Right);
    trial.wait(declared::throw_fuse::<A>()?);
    trial.expect_wall(wall, true)
}

/// The shape of a blast is free, and so is what shields from it, but they are the same for both.
fn has_the_blast_of_a_dropped_bomb<A: Step3>(log: &Log) -> Verdict {
    let corners = (1..=RADIUS).flat_map(|up| Up.by(up).line(Left, RADIUS));
    let corners = corners.map(|at| (ENEMY, at)).collect();
    let shields = [
        (Left, STEEL, ENEMY),
        (Up, MELAMINE, ENEMY),
        (Right, MELAMINE, MELAMINE),
    ];
    let shields = shields.map(|(way, wall, behind)| [(wall, way.by(1)), (behind, way.by(2))]);

    let landing = Up.by(SAFE_DISTANCE + declared::throw_distance::<A>()?);
    for around in [corners, shields.concat()] {
        let mut dropped = Trial::<A>::among(log, &around);
        dropped.bomb_and_run(Down)?;

        let moved = |&(symbol, at): &Thing| (symbol, landing + at);
        let things: Vec<_> = around.iter().map(moved).collect();
        let mut thrown = Trial::<A>::after_killing(log, &[BAGULAA], Up, &things)?;
        thrown.walk(Up, SAFE_DISTANCE);
        thrown.try_to_throw(Up);
        thrown.take_cover(Up)?;
        thrown.wait(declared::throw_fuse::<A>()?);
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
    for symbol in [STEEL, MELAMINE, ENEMY] {
        let room = (EMPTY, edge_of_throw::<A>(Up)? + Up.by(SAFE_DISTANCE));
        let things = [(symbol, landing), (MELAMINE, witness), room];
        let mut trial = Trial::<A>::after_killing(log, &[BAGULAA], Up, &things)?;
        trial.walk(Up, SAFE_DISTANCE);
        trial.try_to_throw(Up);
        let longest = declared::fuse::<A>()?.max(declared::throw_fuse::<A>()?);
        let has_played = refusable(|| trial.wait(2 * longest)).is_some() && trial.game.is_alive();
        if has_played && (symbol == STEEL || !trial.has_wall(witness)) {
            trial.expect_standing((symbol, landing), symbol == STEEL)?;
        }
    }
    Ok(())
}

/// A blast may spend itself on burning a power. One that leaves the power there goes on.
fn the_power_is_no_wall<A: Step3>(log: &Log) -> Verdict {
    if !still_drops::<A>(log, &[BAGULAA])? {
        return Ok(());
    }
    let (lair, behind) = (Up.by(RADIUS), Up.by(RADIUS + 2));
    let target = lair + edge_of_throw::<A>(Right)?;
    let things = [(BAGULAA, lair), (MELAMINE, behind), (MELAMINE, target)];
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

/// Whether he can still throw after he has killed an ordinary enemy too.
pub(super) fn keeps_the_power_through_a_kill<A: Step3>(log: &Log) -> Verdict<bool> {
    if !still_drops::<A>(log, &[BAGULAA])? {
        return Ok(false);
    }
    let wall = edge_of_throw::<A>(Right)?;
    let mut trial = Trial::<A>::after_killing_in_turn(log, [BAGULAA, ENEMY], &[(MELAMINE, wall)])?;
    trial.try_to_throw(Right);
    trial.take_cover(Right)?;
    trial.wait(declared::throw_fuse::<A>()?);
    Ok(!trial.has_wall(wall))
}

/// Whether he still drops bombs after killing these enemies. It is a mismatch if they keep bad time.
///
/// Only a bomb on his own cell reaches the edge of its blast on all four sides.
pub(super) fn still_drops<A: Step3>(log: &Log, enemies: &[char]) -> Verdict<bool> {
    let fuse = declared::fuse::<A>()?;
    let longest = fuse.max(declared::throw_fuse::<A>()?);
    let distance = declared::throw_distance::<A>()?;
    let centre = Right.by(2 * SAFE_DISTANCE) + Down.by(1);
    let mut count = fuse;
    for side in Direction::ALL {
        let wall = centre + side.by(RADIUS);
        let mut things = Direction::ALL
            .map(|way| (EMPTY, centre + way.by(distance)))
            .to_vec();
        things.push((MELAMINE, wall));
        let mut trial = Trial::<A>::after_killing(log, enemies, Right, &things)?;
        trial.follow(&vec![(Right, 2 * SAFE_DISTANCE), (Down, 1)]);
        refusable(|| trial.drop_bomb());
        log.note(text!("He waits.", "Espera."));
        let has_exploded = |_: &u32| {
            trial.while_alive(1, A::tick);
            // A bomb thrown a short way may kill him too, and his death may clear the board.
            distance >= SAFE_DISTANCE && !trial.game.is_alive()
                || !trial.has_wall(wall) && trial.stands(trial.board.bystander())
        };
        match refusable(|| (1..=2 * longest).find(has_exploded)).flatten() {
            Some(ticks) => count = ticks,
            None => return Ok(false),
        }
    }
    let checked = text!(
        "after how many ticks the bomb that he dropped explodes",
        "tras cuántos ticks explota la bomba que dejó"
    );
    expect(checked, &fuse, &count).map(|()| true)
}
