//! The check of step 4. Each game uses a power once, as it may not last.

use super::adapter::Step4;
use super::cover;
use super::declared::{self, edge_of_throw};
use super::direction::Direction::{self, Left, Right, Up};
use super::direction::Offset;
use super::habits::still_drops;
use super::moves::Move;
use super::random::Games;
use super::rules::{B4_1, SAFE_DISTANCE};
use super::symbol::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, Steel};
use super::trial::Trial;
use crate::kata::check::Check;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::{Text, text};

/// The check that step 4 adds.
pub fn step_4<A: Step4>() -> Vec<Check> {
    vec![
        Check::of(B4_1, |log| {
            expect_jumps::<A>(log, ProtoMaxJr, true)?;
            expect_jumps::<A>(log, Enemy, false)?;
            expect_a_jump_after_a_throw::<A>(log, ProtoMaxJr, true)?;
            expect_a_jump_after_a_throw::<A>(log, Enemy, false)?;
            one_blast_wins_what_two_do::<A>(log)
        })
        .then(|log, rule| Games::<A>::of_step_4(log)?.play(log, rule, 7000..7090)),
    ]
}

/// Each kind of wall on each side.
pub(super) fn every_jump() -> impl Iterator<Item = (Symbol, Direction)> {
    let ways = Direction::ALL.into_iter();
    ways.flat_map(|way| [(Steel, way), (Melamine, way)])
}

pub(super) fn expect_jumps<A: Step4>(log: &Log, enemy: Symbol, expected: bool) -> Verdict {
    every_jump().try_for_each(|(wall, direction)| {
        let jumped = jumps::<A>(log, enemy, wall, direction)?;
        expect(whether_he_is_past_the_wall(), &expected, &jumped)
    })
}

/// Whether he gets over a wall after killing this enemy.
pub(super) fn jumps<A: Step4>(
    log: &Log,
    enemy: Symbol,
    wall: Symbol,
    way: Direction,
) -> Verdict<bool> {
    let things = [(wall, way.by(SAFE_DISTANCE))];
    let mut trial = Trial::<A>::after_killing(log, &[enemy], way, &things)?;
    Ok(gets_over(&mut trial, Offset::START, way))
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
fn expect_a_jump_after_a_throw<A: Step4>(log: &Log, enemy: Symbol, expected: bool) -> Verdict {
    let distance = declared::throw_distance::<A>()? + 1;
    let lair = Up.by(SAFE_DISTANCE + distance);
    let things = [(enemy, lair), (Steel, lair + Up.by(SAFE_DISTANCE))];
    let mut trial = Trial::<A>::after_killing(log, &[Bagulaa], Up, &things)?;
    trial.walk(Up, SAFE_DISTANCE);
    trial.throw_and_see_it_off(Up)?;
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
    if !still_drops::<A>(log, &[Bagulaa])? {
        return Ok(());
    }
    let orders = [[Bagulaa, ProtoMaxJr], [ProtoMaxJr, Bagulaa]];
    let target = Left.by(SAFE_DISTANCE + 1) + edge_of_throw::<A>(Left)?;
    let things = [(Steel, Left.by(SAFE_DISTANCE)), (Melamine, target)];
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
    trial.throw_and_see_it_off(Left)?;
    trial.expect_wall(target, false)
}
