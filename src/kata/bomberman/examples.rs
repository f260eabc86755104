//! The games that each rule's check plays first: its plain case, and those that chance would miss.
//!
//! Most say nothing of how they should end, since the referee judges every move. A few compare
//! two games, where the rules leave a choice but it must be the same choice in both.

use super::adapter::Move;
use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::board::{Area, Cell};
use super::design::{Choice, Design, units_gives};
use super::plan::Plan;
use super::referee::wrong_thing;
use super::rules::{B1_1, B1_2, B1_3, B2_1, B2_2, B2_3, B3_1, B4_1, B5_1, B6_1};
use super::rules::{RADIUS, SAFE_DISTANCE};
use crate::kata::text::text;
use crate::kata::{Breach, Rule, Search, Searched};

/// Draws up its plans, given a new one and the way that he is to face.
type Example = fn(Plan<'_>, Direction) -> Vec<Plan<'_>>;
type Comparison = fn(&mut Search, &Design) -> Searched;

const EXAMPLES: &[(Rule, Example)] = &[
    (B1_1, walks),
    (B1_2, bumps_into_a_wall),
    (B1_3, meets_an_enemy),
    (B2_1, breaks_melamine),
    (B2_1, bombs_beside_the_edge),
    (B2_1, clears_his_way),
    (B2_1, never_runs_out),
    (B2_2, kills_a_crowd),
    (B2_3, bombs_steel_again_and_again),
    (B3_1, throws),
    (B3_1, throws_without_the_power),
    (B3_1, drops_and_throws_in_turn),
    (B3_1, fetches_the_power_with_a_bomb_live),
    (B4_1, jumps),
    (B4_1, jumps_without_the_power),
    (B4_1, wins_the_jump_after_bagulaa),
    (B5_1, uses_what_units_gives),
    (B6_1, drops_three),
];

const COMPARISONS: &[(Rule, Comparison)] = &[
    (B3_1, walls_shield_from_both_kinds_of_bomb_alike),
    (B3_1, a_bomb_hits_what_it_lands_on),
    (B3_1, a_power_is_no_wall),
    (B4_1, one_blast_wins_what_two_do),
    (B5_1, units_gives_something_after_another_boss),
];

pub(super) fn play(search: &mut Search, design: &Design) -> Searched {
    for (_, example) in EXAMPLES.iter().filter(|it| it.0 == design.checked) {
        for way in Direction::ALL {
            for plan in example(Plan::new(design), way) {
                plan.play(search)?;
            }
        }
    }
    let mut comparisons = COMPARISONS.iter().filter(|it| it.0 == design.checked);
    comparisons.try_for_each(|(_, compare)| compare(search, design))
}

/// In the open, up to the edge ahead, along the edge on his left, and into the corner between them.
fn anywhere(plan: Plan<'_>, way: Direction, gap: u32) -> Vec<Plan<'_>> {
    let (left, lining) = (
        way.anticlockwise(),
        (plan.design.step() == 3).then_some(Melamine),
    );
    let edges = [&[way][..], &[left], &[way, left]];
    let [ahead, along, corner] = edges.map(|edges| plan.clone().beside(edges, gap, lining));
    vec![plan, ahead, along, corner]
}

/// One plan for each of some cases.
fn each<'a, T>(
    plan: Plan<'a>,
    cases: impl IntoIterator<Item = T>,
    draw_up: impl Fn(&mut Plan<'a>, T),
) -> Vec<Plan<'a>> {
    let one = |(mut plan, case)| {
        draw_up(&mut plan, case);
        plan
    };
    std::iter::repeat(plan).zip(cases).map(one).collect()
}

fn walks(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    for way in [way, way.clockwise(), way.opposite(), way.anticlockwise()] {
        plan.walk(way, 2);
    }
    plan.walk(way, 12);
    plan.walk(way.opposite(), 12);
    anywhere(plan, way, 0)
}

fn bumps_into_a_wall(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.put_ahead(Steel, way, 1);
    (0..4).for_each(|_| plan.make(Move::Walk(way)));
    plan.walk(way.opposite(), 1);
    plan.walk(way, 1);
    plan.make(Move::Walk(way));
    anywhere(plan, way, 1)
}

/// He tries every way once he is dead, and twice, in case the first only turns him.
fn meets_an_enemy(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.put_ahead(Enemy, way, 2);
    plan.walk(way, 1);
    for way in [
        way,
        way.opposite(),
        way.clockwise(),
        way,
        way.anticlockwise(),
    ] {
        (0..2).for_each(|_| plan.make(Move::Walk(way)));
    }
    anywhere(plan, way, 1)
}

/// At each distance along the lines, and on each cell off them, away from where he started.
fn breaks_melamine(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.walk(way.opposite(), 1);
    let mut plans = each(plan.clone(), 1..=SAFE_DISTANCE, |plan, distance| {
        for side in [way, way.clockwise(), way.anticlockwise()] {
            plan.put_ahead(Melamine, side, distance);
        }
        plan.bomb(way.opposite());
    });
    plans.extend(each(
        plan.clone(),
        [way.clockwise(), way.anticlockwise()],
        |plan, side| {
            plan.put_ahead(Steel, side, 1);
            plan.put_ahead(Melamine, way, 1);
            plan.put_ahead(Melamine, side.opposite(), 1);
            plan.bomb(way.opposite());
        },
    ));
    let cells =
        (1..=RADIUS).flat_map(|ahead| (ahead..=SAFE_DISTANCE).map(move |aside| (ahead, aside)));
    plans.extend(each(plan, cells, |plan, (ahead, aside)| {
        for side in [way.clockwise(), way.anticlockwise()] {
            plan.put(Melamine, plan.at.toward(way, ahead).toward(side, aside));
        }
        plan.bomb(way.opposite());
    }));
    plans
}

/// With a wall on the last cell, and with nothing to keep the blast from the edge.
fn bombs_beside_the_edge(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    let (left, right) = (way.anticlockwise(), way.clockwise());
    plan.put_ahead(Melamine, right, RADIUS);
    plan.make(Move::Drop);
    plan.follow(plan.design.escape(way.opposite()));
    plan.wait_until_safe();
    let mut plans = Vec::new();
    for gap in 0..RADIUS {
        let mut open = plan.clone();
        open.put(Melamine, Cell::START.toward(left, RADIUS));
        plans.push(open.beside(&[way], gap, Some(Melamine)));
        let mut walled = plan.clone();
        for side in [way, left] {
            walled.put(Melamine, Cell::START.toward(side, gap));
        }
        plans.push(walled.beside(&[way, left], gap, Some(Melamine)));
    }
    plans
}

/// Melamine stops him until it is broken, and a second bomb reaches what the first did not.
fn clears_his_way(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.put_ahead(Melamine, way, 1);
    plan.put_ahead(Melamine, way, 2);
    plan.put_ahead(Enemy, way.clockwise(), 1);
    plan.put_ahead(Melamine, way.clockwise(), 2);
    plan.put_ahead(Steel, way.anticlockwise(), 1);
    plan.make(Move::Walk(way));
    plan.wait(plan.design.fuse + 1);
    plan.bomb(way.opposite());
    plan.wait(3 * plan.design.fuse);
    plan.bomb(way.opposite());
    plan.walk(way.clockwise(), 1);
    plan.go_to(Cell::START);
    plan.walk(way, RADIUS);
    vec![plan]
}

fn never_runs_out(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    for _ in 0..6 {
        plan.put_ahead(Melamine, way.anticlockwise(), RADIUS);
        plan.bomb(way);
        plan.walk(way, SAFE_DISTANCE);
    }
    vec![plan]
}

/// An enemy on every cell within reach and just beyond, but for his way out.
fn kills_a_crowd(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.make(Move::Drop);
    plan.follow(plan.design.escape(way.opposite()));
    plan.wait_until_safe();
    for cell in Area::around(Cell::START, SAFE_DISTANCE).cells() {
        plan.put(Enemy, cell);
    }
    let beside = |edges: &[Direction], gap| plan.clone().beside(edges, gap, Some(Enemy));
    let corner = [way, way.anticlockwise()];
    let mut plans = vec![plan.clone(), beside(&corner, 0), beside(&corner, 1)];
    plans.extend([0, 2, RADIUS].map(|gap| beside(&[way], gap)));
    plans
}

/// In case it only wears down.
fn bombs_steel_again_and_again(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    let (left, right) = (way.anticlockwise(), way.clockwise());
    for (side, distance) in [(way, 1), (left, 2), (right, RADIUS)] {
        plan.put_ahead(Steel, side, distance);
    }
    plan.put(Steel, plan.at.toward(way, 1).toward(right, 1));
    plan.put_ahead(Melamine, right, 2);
    (0..6).for_each(|_| plan.bomb(way.opposite()));
    plan.make(Move::Walk(way));
    vec![plan.clone(), plan.beside(&[way], 1, None)]
}

/// A wall that falls and an enemy a cell farther who lives tell where the bomb landed. If he is
/// safe he stands still, so that only `tick` passes time.
fn throws(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    let (left, design) = (way.anticlockwise(), plan.design);
    plan.hunt(&[Bagulaa], left);
    plan.walk(way, SAFE_DISTANCE);
    let landing = plan.throw(way);
    let mut stays = plan.clone();
    stays.put_a_target(way);
    stays.wait(design.throw_fuse);

    plan.take_cover(design.cover(way));
    let mut crowded = plan.clone();
    plan.put(Melamine, landing.toward(way, SAFE_DISTANCE));
    plan.put(Melamine, landing.toward(left, 1));
    plan.put(Melamine, landing.toward(way.clockwise(), RADIUS));
    for cell in Area::around(landing, SAFE_DISTANCE).cells() {
        if cell.distance(Cell::START) > RADIUS {
            crowded.put(Enemy, cell);
        }
    }
    let mut steel = plan.clone();
    steel.put(Steel, landing.toward(way, 1));
    [vec![stays], anywhere(plan, way, 0), vec![crowded, steel]].concat()
}

/// At the start, and after killing someone else while Bagulaa looks on.
fn throws_without_the_power(plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    each(plan, [&[][..], &[Enemy]], |plan, enemies| {
        plan.put_ahead(Bagulaa, way.opposite(), SAFE_DISTANCE);
        plan.hunt(enemies, way.anticlockwise());
        plan.put_a_target(way);
        plan.throw(way);
        // A game may drop the bomb that he cannot throw.
        plan.take_cover(plan.design.escape(way.clockwise()));
    })
}

/// Each bomb has its own kind's fuse, before a throw and after one, and a second Bagulaa counts too.
fn drops_and_throws_in_turn(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    let left = way.anticlockwise();
    plan.hunt(&[Bagulaa, Enemy], left);
    let mut drops = plan.clone();
    plan.throw_at_a_target(way);
    plan.walk(left.opposite(), 2 * SAFE_DISTANCE);
    plan.hunt(&[Bagulaa], left.opposite());
    plan.throw_at_a_target(way);
    plan.throw_at_a_target(way.opposite());
    for plan in [&mut drops, &mut plan] {
        plan.walk(way, SAFE_DISTANCE);
        plan.put_ahead(Melamine, left, 1);
        plan.make(Move::Drop);
        plan.wait_until_safe();
    }
    vec![drops, plan]
}

fn fetches_the_power_with_a_bomb_live(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.put_ahead(Bagulaa, way, 2);
    plan.bomb(way.opposite());
    plan.walk(way, 1);
    plan.put_ahead(Melamine, way.anticlockwise(), RADIUS);
    plan.bomb(way);
    vec![plan]
}

/// Over each kind of wall, onto an enemy, onto rubble, and away from a live bomb.
fn jumps(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.hunt(&[ProtoMaxJr], way.anticlockwise());
    let [mut steel, mut melamine, mut deadly, mut rubble, mut fleeing] =
        [(); 5].map(|()| plan.clone());
    steel.jump_a_wall(Steel, way);
    melamine.jump_a_wall(Melamine, way);
    melamine.make(Move::Jump(way.opposite()));

    deadly.put_ahead(Enemy, way, SAFE_DISTANCE + 1);
    deadly.jump_a_wall(Steel, way);
    deadly.make(Move::Jump(way.opposite()));
    deadly.make(Move::Jump(way));

    rubble.put_ahead(Melamine, way, 1);
    rubble.put_ahead(Steel, way, 2);
    rubble.follow([(way.clockwise(), 1), (way, 3)]);
    rubble.walk(way.anticlockwise(), 1);
    rubble.make(Move::Jump(way.opposite()));

    fleeing.walk(way, SAFE_DISTANCE);
    fleeing.put_ahead(Melamine, way.anticlockwise(), RADIUS);
    fleeing.put_ahead(Steel, way, 1);
    fleeing.make(Move::Drop);
    fleeing.make(Move::Jump(way));
    fleeing.go_to(fleeing.at.toward(way, SAFE_DISTANCE));
    fleeing.wait_until_safe();
    [
        anywhere(steel, way, 0),
        vec![melamine, deadly, rubble, fleeing],
    ]
    .concat()
}

/// No other enemy gives it, and Proto Max Jr. gives nothing else.
fn jumps_without_the_power(plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    let mut plans = each(
        plan.clone(),
        [(Enemy, Steel), (Bagulaa, Melamine)],
        |plan, (enemy, wall)| {
            plan.put_ahead(ProtoMaxJr, way.opposite(), SAFE_DISTANCE);
            plan.hunt(&[enemy], way.anticlockwise());
            plan.jump_a_wall(wall, way);
        },
    );
    let mut throws = plan;
    throws.hunt(&[ProtoMaxJr], way.anticlockwise());
    throws.throw_at_a_target(way);
    plans.push(throws);
    plans
}

/// It makes no difference that a thrown bomb did the killing, nor which boss came first.
fn wins_the_jump_after_bagulaa(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    let mut plans = each(plan.clone(), [ProtoMaxJr, Enemy], |plan, enemy| {
        plan.hunt(&[Bagulaa], way.anticlockwise());
        hunt_by_throwing(plan, enemy, way);
        plan.jump_a_wall(Steel, way);
    });
    plan.hunt(&[ProtoMaxJr], way.opposite());
    plan.walk(way, 2 * SAFE_DISTANCE);
    plan.hunt(&[Bagulaa], way.clockwise());
    plan.throw_at_a_target(way);
    plans.push(plan);
    plans
}

fn hunt_by_throwing(plan: &mut Plan, enemy: Symbol, way: Direction) {
    plan.walk(way, SAFE_DISTANCE);
    let lair = plan.throw(way).toward(way, 1);
    plan.put(enemy, lair);
    plan.take_cover(plan.design.cover(way));
    plan.go_to(lair);
}

fn uses_what_units_gives(mut plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    plan.hunt(&[ProtoMaxUnits], way.anticlockwise());
    let mut plans = each(plan.clone(), [Steel, Melamine], |plan, wall| {
        plan.jump_a_wall(wall, way);
    });
    for side in [way, way.opposite()] {
        plan.put_a_target(side);
    }
    plan.throw_two(way);
    plan.take_cover(plan.design.cover(way));
    plans.push(plan);
    plans
}

/// Far enough apart to keep their own time, or on one cell. [`super::two_bombs`] tries the rest.
fn drops_three(plan: Plan<'_>, way: Direction) -> Vec<Plan<'_>> {
    each(plan, [0, 1, SAFE_DISTANCE], |plan, cells| {
        for _ in 0..3 {
            plan.put_ahead(Enemy, way.anticlockwise(), RADIUS);
            plan.put_ahead(Melamine, way.clockwise(), RADIUS);
            plan.make(Move::Drop);
            plan.wait(u32::from(cells < SAFE_DISTANCE));
            plan.walk(way, cells);
        }
        plan.take_cover(plan.design.escape(way));
    })
}

fn walls_shield_from_both_kinds_of_bomb_alike(search: &mut Search, design: &Design) -> Searched {
    let rows = [
        (Left, Steel, Enemy),
        (Up, Melamine, Enemy),
        (Right, Melamine, Melamine),
    ];
    let mut dropped = Plan::new(design);
    dropped.bomb(Down);
    let mut thrown = Plan::new(design);
    thrown.hunt(&[Bagulaa], Left);
    thrown.walk(Up, SAFE_DISTANCE);
    let landing = thrown.throw(Up);
    thrown.take_cover(design.cover(Up));
    for (plan, centre) in [(&mut dropped, Cell::START), (&mut thrown, landing)] {
        for (way, wall, behind) in rows {
            plan.put(wall, centre.toward(way, 1));
            plan.put(behind, centre.toward(way, 2));
        }
    }
    let (by_a_drop, by_a_throw) = (dropped.try_out(search)?, thrown.try_out(search)?);
    for (way, _, behind) in rows {
        let (stands, cell) = (
            !by_a_drop.fell(Cell::START.toward(way, 2)),
            landing.toward(way, 2),
        );
        if by_a_throw.him.is_some() && stands == by_a_throw.fell(cell) {
            let why = text!(
                "that is what comes of a bomb dropped where this one lands",
                "es lo que pasa con una bomba dejada donde cae esta"
            );
            let breach = wrong_thing(B3_1, by_a_throw.area, (behind, cell), stands, &why);
            return thrown.fail(search, breach);
        }
    }
    Ok(())
}

/// Where a bomb falls if its cell is taken is free, and so is refusing the throw. But steel
/// stands, and a blast that gets past anything else does not leave it there.
fn a_bomb_hits_what_it_lands_on(search: &mut Search, design: &Design) -> Searched {
    for symbol in [Steel, Melamine, Enemy] {
        let mut plan = Plan::new(design);
        plan.hunt(&[Bagulaa], Left);
        plan.walk(Up, SAFE_DISTANCE);
        plan.make_room();
        let landing = plan.put_ahead(symbol, Up, design.throw_distance);
        let witness = plan.put_ahead(Melamine, Up, design.throw_distance + 2);
        plan.throw(Up);
        plan.wait_until_safe();
        let outcome = plan.try_out(search)?;
        if symbol != Steel && outcome.fell(witness) && outcome.spared(landing) {
            let why = text!(
                "the bomb was aimed at it, and its blast has got past it",
                "la bomba iba a esa celda, y su explosión ha llegado más allá"
            );
            let breach = wrong_thing(B3_1, outcome.area, (symbol, landing), false, &why);
            return plan.fail(search, breach);
        }
    }
    Ok(())
}

/// A blast may spend itself on burning a power. One that leaves the power there goes on.
fn a_power_is_no_wall(search: &mut Search, design: &Design) -> Searched {
    if !design.has(Choice::DropsAfter(Bagulaa)) {
        return Ok(());
    }
    let mut plan = Plan::new(design);
    plan.put_ahead(Bagulaa, Up, RADIUS);
    let behind = plan.put_ahead(Melamine, Up, RADIUS + 2);
    for cells in [RADIUS - 1, 1] {
        plan.bomb(Down);
        plan.walk(Up, cells);
    }
    let target = plan.throw_at_a_target(Right);
    let outcome = plan.try_out(search)?;
    if !outcome.spared(behind) || !outcome.fell(target) {
        return Ok(());
    }
    let why = text!(
        "he could throw, so the second blast did not burn the power, and had nothing to stop it",
        "pudo lanzar, así que la segunda explosión no quemó el poder, y nada debía detenerla"
    );
    plan.fail(
        search,
        wrong_thing(B3_1, outcome.area, (Melamine, behind), false, &why),
    )
}

/// One power may replace another. If it does not, two bosses that die together leave both.
fn one_blast_wins_what_two_do(search: &mut Search, design: &Design) -> Searched {
    if !design.has(Choice::DropsAfter(Bagulaa)) {
        return Ok(());
    }
    let mut has_both = |plan: &mut Plan| {
        plan.jump_a_wall(Steel, Left);
        let target = plan.throw_at_a_target(Left);
        let outcome = plan.try_out(search)?;
        Ok(outcome.him == Some(plan.at) && outcome.fell(target))
    };
    let orders = [[Bagulaa, ProtoMaxJr], [ProtoMaxJr, Bagulaa]];
    for bosses in orders {
        let mut plan = Plan::new(design);
        plan.hunt_in_turn(bosses);
        if !has_both(&mut plan)? {
            return Ok(());
        }
    }
    for bosses in orders {
        let mut plan = design.after_killing(&bosses);
        if !has_both(&mut plan)? {
            let checked = text!(
                "whether he has jumped the wall and thrown the bomb",
                "si ha saltado la pared y lanzado la bomba"
            );
            let expected = text!(
                "yes: when he kills them one at a time, he keeps both powers",
                "sí: cuando los mata de uno en uno, conserva los dos poderes"
            );
            return plan.fail(search, Breach::of(B4_1, checked, &expected, &false));
        }
    }
    Ok(())
}

/// What Units gives may depend on what he had, but it is one thing or the other.
fn units_gives_something_after_another_boss(search: &mut Search, design: &Design) -> Searched {
    if !design.has(Choice::UnitsJumps) && !design.has(Choice::UnitsThrowsTwo) {
        return Ok(());
    }
    let mut plans = each(Plan::new(design), [ProtoMaxJr, Bagulaa], |plan, boss| {
        plan.hunt_in_turn([boss, ProtoMaxUnits]);
    });
    plans.truncate(1 + usize::from(design.has(Choice::DropsAfter(Bagulaa))));
    let mut by_a_throw = Plan::new(design);
    by_a_throw.hunt(&[Bagulaa], Left);
    hunt_by_throwing(&mut by_a_throw, ProtoMaxUnits, Up);
    by_a_throw.walk(Up, 1);
    plans.push(by_a_throw);
    for mut plan in plans {
        if let Some(2) | None = design.throws_two(search, plan.clone())? {
            continue;
        }
        plan.jump_a_wall(Steel, Left);
        if plan.try_out(search)?.him != Some(plan.at) {
            let got = text!(
                "neither in this game, though he does when Units is the only boss that he kills",
                "ni lo uno ni lo otro en esta partida, aunque sí cuando Units es el único jefe que mata"
            );
            return plan.fail(search, units_gives(&got));
        }
    }
    Ok(())
}
