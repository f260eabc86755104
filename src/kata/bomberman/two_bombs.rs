//! Tries out the ways to have two bombs live at once.
//!
//! The rule does not say whether that takes a power, nor whether they are dropped or thrown. So one
//! way must be open to him, and all that are must keep time.

use super::adapter::Move;
use super::board::Cell;
use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{self, Bagulaa, Melamine, ProtoMaxJr, ProtoMaxUnits};
use super::design::{Choice, Design, unplayable};
use super::plan::Plan;
use super::referee::wrong_thing;
use super::rules::{B6_1, RADIUS, SAFE_DISTANCE};
use super::unseen::Delivery::{self, Dropped, Thrown};
use crate::kata::text::{Text, text};
use crate::kata::{Breach, Search, Searched};

/// Whom he kills first, and how each bomb leaves his hands.
type Way = (&'static [Symbol], [Delivery; 2]);

/// If one of these is open to him at all, it is open wherever and whenever he tries.
const PLAIN_WAYS: [Way; 3] = [
    (&[], [Dropped, Dropped]),
    (&[Bagulaa], [Dropped, Thrown]),
    (&[Bagulaa], [Thrown, Dropped]),
];
const OTHER_WAYS: [Way; 8] = [
    (&[Bagulaa], [Thrown, Thrown]),
    (&[Bagulaa], [Dropped, Dropped]),
    (&[ProtoMaxJr], [Dropped, Dropped]),
    (&[ProtoMaxUnits], [Thrown, Thrown]),
    (&[ProtoMaxUnits], [Dropped, Dropped]),
    (&[ProtoMaxUnits], [Dropped, Thrown]),
    (&[Bagulaa, ProtoMaxUnits], [Thrown, Thrown]),
    (&[Bagulaa, ProtoMaxUnits], [Dropped, Thrown]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum SecondBomb {
    Explodes,
    NeverExplodes,
    /// It explodes, but the first went off as he placed it.
    ReplacesTheFirst,
    /// The first was gone before.
    ComesTooLate,
    /// The first has killed him, or may have set it off in flight.
    IsNotSeen,
}

/// He places a bomb, pauses, walks on and places another.
#[derive(Clone, Copy)]
struct Attempt {
    way: Way,
    pause: u32,
    cells: u32,
}

pub(super) fn try_out(design: &mut Design, search: &mut Search) -> Searched {
    use SecondBomb::{ComesTooLate, Explodes, IsNotSeen, NeverExplodes, ReplacesTheFirst};

    let mut has_two = false;
    for way @ (_, deliveries) in PLAIN_WAYS.into_iter().chain(OTHER_WAYS) {
        let mut tried = Vec::new();
        for attempt in Attempt::all(design, way) {
            match attempt.try_out(design, search)? {
                Some(second) => tried.push((attempt, second)),
                None => break,
            }
        }
        let any = |second| tried.iter().any(|it| it.1 == second);
        has_two |= any(Explodes) || any(ReplacesTheFirst) && !any(NeverExplodes);

        // A game may refuse a bomb while he stands on another, or two in one tick.
        tried.retain(|(attempt, _)| attempt.cells > 0);
        if PLAIN_WAYS.contains(&way) && tried.iter().any(|it| it.1 == Explodes) {
            let mut lost = tried.iter().filter(|it| it.1 == NeverExplodes);
            design.learn(Choice::HasTwo(deliveries), lost.clone().next().is_none());
            if let Some((attempt, _)) = lost.find(|it| it.0.pause > 0) {
                let why = text!(
                    "the second bomb breaks it when it is placed at another time or distance",
                    "la segunda bomba la rompe si se coloca en otro momento o a otra distancia"
                );
                return attempt.fail_for_the_second(design, search, &why);
            }
        }
    }
    if has_two || has_no_room_to_tell(design, search)? {
        return Ok(());
    }

    let closest = Attempt {
        way: PLAIN_WAYS[0],
        pause: 0,
        cells: 1,
    };
    let breach = match closest.try_out(design, search)? {
        // His fuse leaves no time for two.
        Some(ComesTooLate) => return Ok(()),
        Some(IsNotSeen) if design.fuse <= SAFE_DISTANCE => {
            let needed = text!(
                "time to drop two bombs and get away: he dies before the second can be seen to explode",
                "tiempo para dejar dos bombas y alejarse: muere antes de que se vea explotar la segunda"
            );
            unplayable(B6_1, "fuse", &needed, design.fuse)
        }
        _ => Breach::of(
            B6_1,
            text!("the second bomb", "la segunda bomba"),
            &text!("that it explodes too", "que también explote"),
            &text!(
                "it never does, dropped or thrown, with or without powers",
                "nunca explota, ni dejada ni lanzada, ni con poderes ni sin ellos"
            ),
        ),
    };
    and_run(closest.both_bombs(design)).fail(search, breach)
}

/// Small numbers keep no two throws apart, and then it is enough that he throws two together.
fn has_no_room_to_tell(design: &Design, search: &mut Search) -> Searched<bool> {
    if design.throw_fuse == 1 || design.throw_distance < SAFE_DISTANCE {
        for bosses in [&[Bagulaa][..], &[ProtoMaxUnits], &[Bagulaa, ProtoMaxUnits]] {
            if let Some(2) | None = design.throws_two(search, design.after_killing(bosses))? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

impl Attempt {
    /// At once and later, near and far, and so that both are due together.
    fn all(design: &Design, way @ (bosses, deliveries): Way) -> Vec<Self> {
        let may_throw_it = |&boss| boss != ProtoMaxJr && !design.has(Choice::DropsAfter(boss));
        if deliveries.contains(&Dropped) && bosses.iter().any(may_throw_it) {
            return Vec::new();
        }
        let mut timings = match deliveries {
            [Dropped, Dropped] => vec![(0, 1), (0, SAFE_DISTANCE), (1, 1)],
            _ => vec![(0, 0), (1, 0), (0, 1)],
        };
        if PLAIN_WAYS.contains(&way) {
            let [first, second] = deliveries.map(|it| fuse_of(design, it));
            let lead = first.saturating_sub(second);
            timings.extend([0, 1].map(|pause| (pause, SAFE_DISTANCE)));
            timings.extend([1, lead.saturating_sub(1), lead].map(|pause| (pause, 1)));
            timings.sort_unstable();
            timings.dedup();
        }
        let attempt = |(pause, cells)| Self { way, pause, cells };
        timings.into_iter().map(attempt).collect()
    }

    /// For each bomb, a wall that the other does not reach. The first lies just out of reach of the start.
    fn walls(self, design: &Design) -> [Cell; 2] {
        let [back, ahead] = self.way.1.map(|it| distance_of(design, it));
        let first = Cell::START.toward(Right, SAFE_DISTANCE);
        let second = first.toward(Right, back + self.cells + ahead);
        [first.toward(Down, RADIUS), second.toward(Right, RADIUS)]
    }

    /// These fall if the first bomb sets off the second in flight.
    fn walls_by_the_flight(self, design: &Design) -> impl Iterator<Item = Cell> {
        let count = if self.way.1[1] == Thrown { RADIUS } else { 0 };
        self.walls(design)[0].line(Right, count)
    }

    fn first_bomb(self, design: &Design) -> Plan<'_> {
        let (bosses, [first, _]) = self.way;
        let mut plan = design.after_killing(bosses);
        for wall in self.walls_by_the_flight(design).chain(self.walls(design)) {
            plan.put(Melamine, wall);
        }
        plan.walk(Right, SAFE_DISTANCE + distance_of(design, first));
        place(&mut plan, first, Left);
        plan.wait(self.pause);
        plan.walk(Right, self.cells);
        plan
    }

    fn both_bombs(self, design: &Design) -> Plan<'_> {
        let mut plan = self.first_bomb(design);
        place(&mut plan, self.way.1[1], Right);
        plan
    }

    /// `None` if he cannot have even the first bomb.
    fn try_out(self, design: &Design, search: &mut Search) -> Searched<Option<SecondBomb>> {
        let [first, second] = self.walls(design);
        let placed = self.both_bombs(design).orders.len();
        let plan = and_run(self.both_bombs(design));
        let outcome = plan.try_out(search)?;
        if outcome.spared(first) {
            // A later bomb with a shorter fuse may set off a thrown one on its way.
            let is_alone_enough = self.way.1 != [Thrown, Dropped]
                && and_run(self.first_bomb(design))
                    .try_out(search)?
                    .fell(first);
            if !is_alone_enough {
                return Ok(None);
            }
            let why = text!(
                "the first bomb breaks it when there is no second",
                "la primera bomba la rompe cuando no hay una segunda"
            );
            let breach = wrong_thing(B6_1, outcome.area, (Melamine, first), false, &why);
            return plan.fail(search, breach);
        }
        let is_whole = self
            .walls_by_the_flight(design)
            .all(|wall| outcome.spared(wall));
        Ok(Some(
            match (outcome.fell_within(first, placed), outcome.fell(second)) {
                (false, true) if outcome.fell(first) => {
                    self.expect_no_queue(design, search)?;
                    SecondBomb::Explodes
                }
                (false, false) if outcome.spared(second) && is_whole => SecondBomb::NeverExplodes,
                (true, true) if !outcome.fell_within(first, placed - 1) => {
                    SecondBomb::ReplacesTheFirst
                }
                (true, _) if outcome.him.is_some() => SecondBomb::ComesTooLate,
                _ => SecondBomb::IsNotSeen,
            },
        ))
    }

    /// A second bomb with a shorter fuse does not wait for the first. He stands still to see it,
    /// since a move would blur the count.
    fn expect_no_queue(self, design: &Design, search: &mut Search) -> Searched {
        let [first_fuse, second_fuse] = self.way.1.map(|it| fuse_of(design, it));
        if second_fuse >= first_fuse {
            return Ok(());
        }
        let mut plan = self.both_bombs(design);
        plan.wait(second_fuse);
        let (outcome, [first, second]) = (plan.try_out(search)?, self.walls(design));
        if !outcome.spared(first) || !outcome.spared(second) {
            return Ok(());
        }
        let why = text!(
            "the second bomb's fuse of {second_fuse} is out, whatever is left of the first's",
            "la mecha de {second_fuse} de la segunda bomba se acabó, quede lo que quede de la primera"
        );
        let breach = wrong_thing(B6_1, outcome.area, (Melamine, second), false, &why);
        plan.fail(search, breach)
    }

    fn fail_for_the_second(self, design: &Design, search: &mut Search, why: &Text) -> Searched {
        let plan = and_run(self.both_bombs(design));
        let wall = (Melamine, self.walls(design)[1]);
        plan.fail(
            search,
            wrong_thing(B6_1, plan.setup().area, wall, false, why),
        )
    }
}

fn place(plan: &mut Plan, delivery: Delivery, way: Direction) {
    plan.make_room();
    match delivery {
        Dropped => plan.make(Move::Drop),
        Thrown => _ = plan.throw(way),
    }
}

fn and_run(mut plan: Plan) -> Plan {
    plan.follow(plan.design.escape(Up));
    plan.wait_until_safe();
    plan
}

fn fuse_of(design: &Design, delivery: Delivery) -> u32 {
    match delivery {
        Dropped => design.fuse,
        Thrown => design.throw_fuse,
    }
}

fn distance_of(design: &Design, delivery: Delivery) -> u32 {
    match delivery {
        Dropped => 0,
        Thrown => design.throw_distance,
    }
}
