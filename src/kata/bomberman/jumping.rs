//! The check of step 4. Each game uses a power once, as it may not last.

use super::adapter::Step4;
use super::board::{BAGULAA, ENEMY, MELAMINE, PROTO_MAX_JR, STEEL};
use super::direction::Direction::{self, Left, Right, Up};
use super::direction::Offset;
use super::moves::Move;
use super::random::Games;
use super::rules::B4_1;
use super::throwing::{edge_of_throw, still_drops};
use super::trial::{SAFE_DISTANCE, Trial};
use super::{cover, declared};
use crate::kata::check::Check;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::{Text, text};

/// The check that step 4 adds.
pub fn step_4<A: Step4>() -> Vec<Check> {
    vec![
        Check::of(B4_1, |log| {
            expect_jumps::<A>(log, PROTO_MAX_JR, true)?;
            expect_jumps::<A>(log, ENEMY, false)?;
            expect_a_jump_after_a_throw::<A>(log, PROTO_MAX_JR, true)?;
            expect_a_jump_after_a_throw::<A>(log, ENEMY, false)?;
            one_blast_wins_what_two_do::<A>(log)
        })
        .then(|log, rule| Games::<A>::of_step_4(log)?.play(log, rule, 7000..7090)),
    ]
}

/// Each kind of wall on each side.
pub(super) fn every_jump() -> impl Iterator<Item = (char, Direction)> {
    let ways = Direction::ALL.into_iter();
    ways.flat_map(|way| [(STEEL, way), (MELAMINE, way)])
}

pub(super) fn expect_jumps<A: Step4>(log: &Log, enemy: char, expected: bool) -> Verdict {
    every_jump().try_for_each(|(wall, direction)| {
        let jumped = jumps::<A>(log, enemy, wall, direction)?;
        expect(whether_he_is_past_the_wall(), &expected, &jumped)
    })
}

/// Whether he gets over a wall after killing this enemy.
pub(super) fn jumps<A: Step4>(log: &Log, enemy: char, wall: char, way: Direction) -> Verdict<bool> {
    let things = [(wall, way.by(SAFE_DISTANCE))];
    let mut trial = Trial::<A>::after_killing(log, &[enemy], way, &things)?;
    Ok(gets_over(&mut trial, Offset::START, way))
}

/// Whether a walk at a wall takes him over it, once he has the power.
pub(super) fn jumps_by_walking<A: Step4>(log: &Log) -> Verdict<bool> {
    let things = [(STEEL, Right.by(1))];
    let mut trial = Trial::<A>::after_killing(log, &[PROTO_MAX_JR], Right, &things)?;
    refusable(|| trial.walk(Right, 1));
    Ok(!trial.is_at(Offset::START))
}

/// Goes from his cell to a wall that is just out of a blast's reach, and tries to jump it.
pub(super) fn gets_over<A: Step4>(
    trial: &mut Trial<'_, A>,
    from: Offset,
    direction: Direction,
) -> bool {
    trial.walk(direction, SAFE_DISTANCE - 1);
    trial.log.note(Move::Jump(direction).told(1));
    refusable(|| trial.game.jump(direction));
    if trial.is_at(from + direction.by(SAFE_DISTANCE)) {
        trial.walk(direction, 1);
    }
    trial.is_at(from + direction.by(SAFE_DISTANCE + 1))
}

fn whether_he_is_past_the_wall() -> Text {
    text!(
        "whether he is on the cell just past the wall",
        "si está en la celda que sigue a la pared"
    )
}

/// It makes no difference that the enemy was killed by a thrown bomb.
fn expect_a_jump_after_a_throw<A: Step4>(log: &Log, enemy: char, expected: bool) -> Verdict {
    let distance = declared::throw_distance::<A>()? + 1;
    let lair = Up.by(SAFE_DISTANCE + distance);
    let things = [(enemy, lair), (STEEL, lair + Up.by(SAFE_DISTANCE))];
    let mut trial = Trial::<A>::after_killing(log, &[BAGULAA], Up, &things)?;
    trial.walk(Up, SAFE_DISTANCE);
    trial.try_to_throw(Up);
    trial.take_cover(Up)?;
    trial.wait(declared::throw_fuse::<A>()?);
    trial.expect_enemy(lair, false)?;
    trial.retrace(cover::from_a_throw::<A>(Up)?);
    trial.walk(Up, distance);
    expect(
        whether_he_is_past_the_wall(),
        &expected,
        &gets_over(&mut trial, lair, Up),
    )
}

/// One power may replace another. If it does not, two bosses that die together leave both.
fn one_blast_wins_what_two_do<A: Step4>(log: &Log) -> Verdict {
    if !still_drops::<A>(log, &[BAGULAA])? {
        return Ok(());
    }
    let orders = [[BAGULAA, PROTO_MAX_JR], [PROTO_MAX_JR, BAGULAA]];
    let target = Left.by(SAFE_DISTANCE + 1) + edge_of_throw::<A>(Left)?;
    let things = [(STEEL, Left.by(SAFE_DISTANCE)), (MELAMINE, target)];
    for bosses in orders {
        let mut trial = Trial::<A>::after_killing_in_turn(log, bosses, &things)?;
        if expect_both_powers(&mut trial, target).is_err() {
            return Ok(());
        }
    }
    orders.iter().try_for_each(|bosses| {
        let mut trial = Trial::<A>::after_killing(log, bosses, Right, &things)?;
        log.note(text!(
            "(When he kills them one at a time, he keeps both powers.)",
            "(Cuando los mata de uno en uno, conserva los dos poderes)."
        ));
        expect_both_powers(&mut trial, target)
    })
}

/// He jumps a wall on his left, and throws on from there.
fn expect_both_powers<A: Step4>(trial: &mut Trial<'_, A>, target: Offset) -> Verdict {
    expect(
        whether_he_is_past_the_wall(),
        &true,
        &gets_over(trial, Offset::START, Left),
    )?;
    trial.try_to_throw(Left);
    trial.take_cover(Left)?;
    trial.wait(declared::throw_fuse::<A>()?);
    trial.expect_wall(target, false)
}
