//! Rehearsals that show how a game answers a question that the rules leave open.

use super::adapter::{Step3, Step4, Step5};
use super::declared::{self, edge_of_throw};
use super::direction::Direction::{self, Down, Left, Right, Up};
use super::direction::Offset;
use super::rules::{RADIUS, SAFE_DISTANCE};
use super::symbol::Symbol::{
    self, Bagulaa, Empty, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel,
};
use super::trial::Trial;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::text;

/// Whether he still drops bombs after killing these enemies. It is a mismatch if they keep bad time.
///
/// Only a bomb on his own cell reaches the edge of its blast on all four sides.
pub(super) fn still_drops<A: Step3>(log: &Log, enemies: &[Symbol]) -> Verdict<bool> {
    let fuse = declared::fuse::<A>()?;
    let longest = declared::longest_fuse::<A>()?;
    let distance = declared::throw_distance::<A>()?;
    let centre = Right.by(2 * SAFE_DISTANCE) + Down.by(1);
    let mut count = fuse;
    for side in Direction::ALL {
        let wall = centre + side.by(RADIUS);
        let mut things = Direction::ALL
            .map(|way| (Empty, centre + way.by(distance)))
            .to_vec();
        things.push((Melamine, wall));
        let mut trial = Trial::<A>::after_killing(log, enemies, Right, &things)?;
        trial.follow(&[(Right, 2 * SAFE_DISTANCE), (Down, 1)]);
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

/// Whether he can still throw after he has killed an ordinary enemy too.
pub(super) fn keeps_the_power_through_a_kill<A: Step3>(log: &Log) -> Verdict<bool> {
    if !still_drops::<A>(log, &[Bagulaa])? {
        return Ok(false);
    }
    let wall = edge_of_throw::<A>(Right)?;
    let mut trial = Trial::<A>::after_killing_in_turn(log, [Bagulaa, Enemy], &[(Melamine, wall)])?;
    trial.throw_and_see_it_off(Right)?;
    Ok(trial.game.is_alive() && !trial.has_wall(wall))
}

/// Whether a walk at a wall takes him over it, once he has the power.
pub(super) fn jumps_by_walking<A: Step4>(log: &Log) -> Verdict<bool> {
    let things = [(Steel, Right.by(1))];
    let mut trial = Trial::<A>::after_killing(log, &[ProtoMaxJr], Right, &things)?;
    refusable(|| trial.walk(Right, 1));
    Ok(!trial.is_at(Offset::START))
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
    for enemies in [&[ProtoMaxUnits][..], &[Bagulaa, ProtoMaxUnits]] {
        for (throw, other_ways) in [one, two] {
            // Clear of where the bosses died, and of the way from there.
            let centre = Right.by(ahead) + Down.by(1);
            let edge = |way: Direction| Ok((Melamine, centre + edge_of_throw::<A>(way)?));
            let walls: Vec<_> = other_ways
                .iter()
                .copied()
                .map(edge)
                .collect::<Verdict<_>>()?;
            let room = [Left, Right].map(|way| (Empty, centre + way.by(ahead)));
            let things = [&room[..], &walls].concat();
            let mut trial = Trial::<A>::after_killing(log, enemies, Right, &things)?;
            trial.follow(&[(Right, ahead), (Down, 1)]);
            refusable(|| throw(&mut trial.game));
            trial.wait(declared::throw_fuse::<A>()?);
            if walls.iter().any(|&wall| !trial.stands(wall)) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
