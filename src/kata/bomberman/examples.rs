//! The games that each rule's check plays first: its plain case, and those that chance would miss.
//!
//! Most say nothing of how they should end, since the referee judges every move. A few compare
//! two games, where the rules leave a choice but it must be the same choice in both.

use std::ops::Range;

use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::design::{Choice, Design, in_turn, jump_a_wall, units_gives};
use super::messages as say;
use super::plan::Action::{self, Bomb, Bump, Cover, Crowd, Draw, Drop, Hunt, HuntByThrowing, Jump};
use super::plan::Action::{Put, Room, Run, Target, Throw, ThrowTwo, Ticks, Wait, Walk};
use super::plan::Plan;
use super::rules::{B1_1, B1_2, B1_3, B2_1, B2_2, B2_3, B3_1, B4_1, B5_1, B6_1};
use crate::kata::{Breach, Rule, Search, Searched};

const INLAND: Range<u32> = 0..0;
const BAGULAA: Action = Hunt(&[Bagulaa], Right);
const JR: Action = Hunt(&[ProtoMaxJr], Right);
const UNITS: Action = Hunt(&[ProtoMaxUnits], Right);
/// Out of the reach of the last blast.
const ON: Action = Walk(Up, 4);

/// Each is played facing every way. It is played again with the top edge, the right edge and both
/// brought so many cells from where he and his bombs go.
#[rustfmt::skip]
const EXAMPLES: &[(Rule, Range<u32>, &[Action])] = &[
    (B1_1, 0..1, &[Walk(Up, 2), Walk(Right, 2), Walk(Down, 2), Walk(Left, 2), Walk(Up, 12), Walk(Down, 12)]),
    (B1_2, 1..2, &[Put(Steel, Up, 1), Bump(Up, 4), Walk(Down, 1), Walk(Up, 1), Bump(Up, 1)]),
    // Dead, he tries every way, and twice, in case the first only turns him.
    (B1_3, 1..2, &[Put(Enemy, Up, 2), Walk(Up, 1), Bump(Up, 2), Bump(Down, 2), Bump(Right, 2), Bump(Up, 2), Bump(Left, 2)]),

    (B2_1, 1..2, &[Drop, Run(Down), Draw(".+. +*+")]),
    (B2_1, 2..3, &[Drop, Run(Down), Draw("..+.. ..... +.*.+")]),
    (B2_1, 0..4, &[Drop, Run(Down), Draw("...+... ....... ....... +..*..+")]),
    (B2_1, 0..1, &[Drop, Run(Down), Draw("....+.... ......... ......... +.......+ +...*...+")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw("+.+ .*.")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw(".+.+. +...+ ..*..")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw("..+.+.. .+...+. +.....+ ...*...")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw(".+...+. +.....+ ....... ...*...")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw("+.....+ ....... ....... ...*...")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw(".+. #*+")]),
    (B2_1, INLAND, &[Drop, Run(Down), Draw(".+. +*#")]),
    // Melamine stops him until it is broken, and a second bomb reaches what the first did not.
    (B2_1, INLAND, &[Draw("+.. +.. *e+"), Bump(Up, 1), Ticks(7), Bomb(Down), Wait, Wait, Bomb(Down), Walk(Right, 2), Walk(Left, 2), ON]),
    // He never runs out.
    (B2_1, INLAND, &[Bomb(Up), ON, Bomb(Up), ON, Bomb(Up), ON, Bomb(Up), ON, Bomb(Up), Draw("+*"), ON, Bomb(Up), Draw("+*")]),
    (B2_2, 0..3, &[Drop, Run(Down), Crowd]),
    // In case it only wears down.
    (B2_3, 1..2, &[Draw("..##.. #.*.+#"), Bomb(Down), Bomb(Down), Bomb(Down), Bomb(Down), Bomb(Down), Bomb(Down), Bump(Up, 1)]),

    (B3_1, INLAND, &[BAGULAA, ON, Target(Up), Throw(Up), Wait]),
    (B3_1, INLAND, &[Hunt(&[Bagulaa, Enemy], Right), Target(Up), Throw(Up), Cover(Up)]),
    (B3_1, 0..1, &[BAGULAA, ON, Throw(Up), Cover(Up), Draw(".+... ..... ..... ..... +*..+")]),
    (B3_1, 0..1, &[BAGULAA, ON, ON, Throw(Up), Cover(Up), Crowd]),
    (B3_1, INLAND, &[BAGULAA, ON, Throw(Up), Cover(Up), Draw(".#. +*#")]),
    // Without the power. A game may drop the bomb that he cannot throw.
    (B3_1, INLAND, &[Put(Bagulaa, Down, 4), Target(Up), Throw(Up), Run(Right)]),
    (B3_1, INLAND, &[Put(Bagulaa, Down, 4), Hunt(&[Enemy], Left), Target(Up), Throw(Up), Run(Right)]),
    // A drop keeps its fuse, and a second Bagulaa counts too.
    (B3_1, INLAND, &[BAGULAA, ON, Drop, Draw("+*"), Wait]),
    (B3_1, INLAND, &[BAGULAA, Target(Up), Throw(Up), Cover(Up), Walk(Left, 8), Hunt(&[Bagulaa], Left), Target(Up), Throw(Up),
        Cover(Up), Target(Down), Throw(Down), Cover(Down), ON, Drop, Draw("+*"), Wait]),
    // Over rubble and a dead enemy's cell, and fetched with a bomb live.
    (B3_1, INLAND, &[Draw("+ e *"), BAGULAA, Target(Up), Throw(Up), Cover(Up)]),
    (B3_1, INLAND, &[Put(Bagulaa, Up, 2), Bomb(Down), Walk(Up, 1), Bomb(Up), Draw("+..*"), Target(Right), Throw(Right), Cover(Right)]),

    (B4_1, 0..1, &[JR, Walk(Up, 3), Put(Steel, Up, 1), Jump(Up)]),
    (B4_1, INLAND, &[JR, Walk(Up, 3), Put(Melamine, Up, 1), Jump(Up), Jump(Down)]),
    // Onto an enemy, onto rubble, and away from a live bomb.
    (B4_1, INLAND, &[JR, ON, Put(Steel, Up, 1), Put(Enemy, Up, 2), Jump(Up), Jump(Down), Jump(Up)]),
    (B4_1, INLAND, &[Draw("# + *"), JR, Walk(Left, 1), Walk(Up, 3), Walk(Right, 1), Jump(Down)]),
    (B4_1, INLAND, &[JR, ON, Drop, Draw("...# +..*"), Jump(Up), Walk(Up, 2), Wait]),
    // No other enemy gives it, and Proto Max Jr. gives nothing else.
    (B4_1, INLAND, &[Put(ProtoMaxJr, Down, 4), Hunt(&[Enemy], Right), ON, Put(Steel, Up, 1), Jump(Up)]),
    (B4_1, INLAND, &[BAGULAA, ON, Put(Melamine, Up, 1), Jump(Up)]),
    (B4_1, INLAND, &[JR, Target(Up), Throw(Up), Run(Left)]),
    // It makes no difference that a thrown bomb did the killing, nor which boss came first.
    (B4_1, INLAND, &[BAGULAA, ON, HuntByThrowing(ProtoMaxJr), ON, Put(Steel, Up, 1), Jump(Up)]),
    (B4_1, INLAND, &[BAGULAA, ON, HuntByThrowing(Enemy), ON, Put(Steel, Up, 1), Jump(Up)]),
    (B4_1, INLAND, &[BAGULAA, ON, ON, BAGULAA, ON, ON, JR, ON, Put(Steel, Up, 1), Jump(Up)]),
    (B4_1, INLAND, &[JR, ON, ON, BAGULAA, Target(Up), Throw(Up), Cover(Up)]),

    (B5_1, INLAND, &[UNITS, ON, Put(Steel, Up, 1), Jump(Up)]),
    (B5_1, INLAND, &[UNITS, ON, Put(Melamine, Up, 1), Jump(Up)]),
    (B5_1, INLAND, &[UNITS, Target(Up), Target(Down), ThrowTwo(Up), Cover(Up)]),

    // A tick after one bomb he places another, and stands still, so that no move blurs its count.
    (B6_1, INLAND, &[Drop, Draw("+*"), Ticks(1), ON, Drop, Draw("+*"), Wait]),
    (B6_1, INLAND, &[BAGULAA, ON, Drop, Ticks(1), ON, Target(Up), Throw(Up), Wait]),
    (B6_1, INLAND, &[BAGULAA, Target(Up), Throw(Up), Ticks(1), Walk(Down, 4), Drop, Draw("+*"), Wait]),
    (B6_1, INLAND, &[UNITS, Target(Up), Throw(Up), Ticks(1), Target(Down), Throw(Down), Wait]),
    // Three bombs, far apart and close, two on one cell, and one of each kind. `two_bombs` has more.
    (B6_1, INLAND, &[Drop, Draw("e*+"), ON, Drop, Draw("e*+"), ON, Drop, Draw("e*+"), Run(Up)]),
    (B6_1, INLAND, &[Drop, Draw("e..*..+"), Walk(Up, 1), Drop, Draw("e..*..+"), Walk(Up, 1), Drop, Draw("e..*..+"), Run(Up)]),
    (B6_1, INLAND, &[Drop, Draw("+*"), Ticks(1), Drop, Wait]),
    (B6_1, INLAND, &[BAGULAA, ON, Target(Up), Throw(Up), Walk(Left, 1), Drop, Put(Melamine, Down, 3), Run(Left)]),
    (B6_1, INLAND, &[BAGULAA, ON, Drop, Draw("*..+"), Walk(Left, 1), Target(Up), Throw(Up), Run(Left)]),
];

pub(super) fn play(search: &Search, design: &Design) -> Searched {
    let lining = match design.checked {
        B2_1 | B3_1 => Some(Melamine),
        B2_2 => Some(Enemy),
        _ => None,
    };
    for (_, gaps, actions) in EXAMPLES.iter().filter(|it| it.0 == design.checked) {
        for up in Direction::ALL {
            let mut plan = Plan::new(design);
            plan.facing = up;
            plan.add(actions);
            plan.play(search)?;
            for gap in gaps.clone() {
                for edges in [&[up][..], &[up.clockwise()], &[up, up.clockwise()]] {
                    plan.clone().beside(edges, gap, lining).play(search)?;
                }
            }
        }
    }
    if matches!(design.checked, B3_1 | B4_1 | B5_1) {
        every_move_meets_every_enemy(search, design)?;
    }
    let still_drops = design.has(Choice::DropsAfter(Bagulaa));
    match design.checked {
        B3_1 => {
            walls_shield_from_both_kinds_of_bomb_alike(search, design)?;
            a_bomb_hits_what_it_lands_on(search, design)?;
            a_power_is_no_wall(search, design)
        }
        B4_1 if still_drops => one_blast_wins_what_two_do(search, design),
        B5_1 if design.has(Choice::UnitsJumps) || design.has(Choice::UnitsThrowsTwo) => {
            units_gives_something_after_another_boss(search, design)
        }
        _ => Ok(()),
    }
}

/// Whatever its kind, an enemy kills him, dies in a blast and shields nothing.
fn every_move_meets_every_enemy(search: &Search, design: &Design) -> Searched {
    let beyond = design.throw_distance + 1;
    for &enemy in design.bosses().iter().chain(&[Enemy]) {
        let ahead = design.plan(&[Put(enemy, Up, 1), Put(Melamine, Up, 2)]);
        ahead.clone().then(&[Bump(Up, 1)]).play(search)?;
        ahead.then(&[Drop, Run(Down)]).play(search)?;
        let plan = design.plan(&[BAGULAA, ON, Put(enemy, Up, beyond), Target(Up)]);
        plan.then(&[Throw(Up), Cover(Up)]).play(search)?;
        for jumper in [JR, UNITS].into_iter().take(design.bosses().len() - 1) {
            for wall in [Steel, Melamine] {
                let plan = design.plan(&[jumper, ON, Put(wall, Up, 1), Put(enemy, Up, 2)]);
                plan.then(&[Jump(Up)]).play(search)?;
            }
        }
    }
    Ok(())
}

fn walls_shield_from_both_kinds_of_bomb_alike(search: &Search, design: &Design) -> Searched {
    let shields = Draw("..e.. ..+.. e#*++");
    let dropped = design.plan(&[Drop, Run(Down), shields]);
    let thrown = design.plan(&[BAGULAA, ON, ON, Throw(Up), Cover(Up), shields]);
    let (by_a_drop, by_a_throw) = (dropped.play(search)?, thrown.play(search)?);
    for way in [Left, Up, Right] {
        let [model, cell] = [&dropped, &thrown].map(|plan| plan.bomb.toward(way, 2));
        let is_there = thrown.is_taken(cell) && thrown.is_taken(thrown.bomb.toward(way, 1));
        if is_there && by_a_throw.him.is_some() && by_a_drop.fell(model) != by_a_throw.fell(cell) {
            let stands = by_a_throw.spared(cell);
            return thrown.fail_for(search, (B3_1, cell), stands, &say::as_when_dropped());
        }
    }
    Ok(())
}

/// Where a bomb falls if its cell is taken is free, and so is refusing the throw. But steel
/// stands, and a blast that gets past anything else does not leave it there.
fn a_bomb_hits_what_it_lands_on(search: &Search, design: &Design) -> Searched {
    let distance = design.throw_distance;
    for symbol in [Steel, Melamine, Enemy] {
        let things = [Put(symbol, Up, distance), Put(Melamine, Up, distance + 2)];
        let plan = design.plan(&[BAGULAA, ON, Room]).then(&things);
        let plan = plan.then(&[Throw(Up), Wait]);
        let outcome = plan.play(search)?;
        if symbol != Steel && outcome.fell(plan.last_put()) && outcome.spared(plan.bomb) {
            return plan.fail_for(search, (B3_1, plan.bomb), true, &say::was_aimed_at());
        }
    }
    Ok(())
}

/// A blast may spend itself on burning a power. One that leaves the power there goes on.
fn a_power_is_no_wall(search: &Search, design: &Design) -> Searched {
    let plan = design.plan(&[Put(Bagulaa, Up, 3), Put(Melamine, Up, 5), Bomb(Down)]);
    let behind = plan.last_put();
    let plan = plan.then(&[Walk(Up, 2), Bomb(Down), Walk(Up, 1)]);
    let plan = plan.then(&[Target(Right), Throw(Right), Cover(Right)]);
    let outcome = plan.play(search)?;
    let has_dropped_twice = design.has(Choice::DropsAfter(Bagulaa));
    if has_dropped_twice && outcome.spared(behind) && outcome.fell(plan.last_put()) {
        return plan.fail_for(search, (B3_1, behind), true, &say::power_is_no_wall());
    }
    Ok(())
}

/// One power may replace another. If it does not, two bosses that die together leave both.
fn one_blast_wins_what_two_do(search: &Search, design: &Design) -> Searched {
    let in_turn = [
        in_turn(&[Bagulaa], &[ProtoMaxJr]),
        in_turn(&[ProtoMaxJr], &[Bagulaa]),
    ];
    let together = [&[Bagulaa, ProtoMaxJr], &[ProtoMaxJr, Bagulaa]].map(|it| Hunt(it, Up));
    for hunt in in_turn.iter().map(|it| &it[..]).chain(together.chunks(1)) {
        let plan = design.plan(hunt).then(&jump_a_wall(Steel, Left));
        let plan = plan.then(&[Target(Left), Throw(Left), Cover(Left)]);
        let outcome = plan.play(search)?;
        if outcome.him != Some(plan.at) || !outcome.fell(plan.last_put()) {
            let breach = Breach::of(B4_1, say::whether_he_has_both(), &say::keeps_both(), &false);
            return match hunt {
                [_] => plan.fail(search, breach),
                _ => Ok(()),
            };
        }
    }
    Ok(())
}

/// What Units gives may depend on what he had, but it is one thing or the other.
fn units_gives_something_after_another_boss(search: &Search, design: &Design) -> Searched {
    let hunts: [&[Action]; 3] = [
        &in_turn(&[ProtoMaxJr], &[ProtoMaxUnits]),
        &[BAGULAA, ON, HuntByThrowing(ProtoMaxUnits), Walk(Up, 1)],
        &in_turn(&[Bagulaa], &[ProtoMaxUnits]),
    ];
    for hunt in &hunts[..2 + usize::from(design.has(Choice::DropsAfter(Bagulaa)))] {
        let plan = design.plan(hunt).then(&jump_a_wall(Steel, Left));
        let broken = design.throws_two(search, design.plan(hunt))?;
        if broken.is_some_and(|it| it < 2) && !plan.gets_there(search)? {
            return plan.fail(search, units_gives(&say::only_when_alone()));
        }
    }
    Ok(())
}
