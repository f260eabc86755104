//! Tries out the ways to have two bombs live at once.
//!
//! The rule does not say whether that takes a power, nor whether they are dropped or thrown. So one
//! way must be open to him, and all that are must keep time.

use super::adapter::Move;
use super::board::Cell;
use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{self, Bagulaa, Melamine, ProtoMaxJr, ProtoMaxUnits};
use super::design::{Choice, Design, unplayable};
use super::driver::Outcome;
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Placed {
    First,
    Second,
    Both,
}

/// He places a bomb, pauses, walks on and places another.
#[derive(Clone, Copy)]
struct Attempt {
    way: Way,
    pause: u32,
    cells: u32,
    /// A last step aside, which takes him out of a cross.
    turns: bool,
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
                let plan = attempt.and_run(design, Placed::Both);
                return fail_for_a_wall(search, &plan, attempt.walls(design)[1], &why);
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
        turns: false,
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
    closest.and_run(design, Placed::Both).fail(search, breach)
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
            // The step and the second bomb may each take a tick.
            timings.extend([0, 1, 2].map(|ticks| (lead.saturating_sub(ticks), 1)));
            timings.push((1, 1));
            timings.sort_unstable();
            timings.dedup();
        }
        let attempt = |(pause, cells)| Self {
            way,
            pause,
            cells,
            turns: false,
        };
        let round_a_corner = (way == PLAIN_WAYS[0]).then(|| Self {
            turns: true,
            ..attempt((0, 1))
        });
        timings
            .into_iter()
            .map(attempt)
            .chain(round_a_corner)
            .collect()
    }

    /// For each bomb, a wall that the other does not reach. The first lies just out of reach of the start.
    fn walls(self, design: &Design) -> [Cell; 2] {
        let [back, ahead] = self.way.1.map(|it| distance_of(design, it));
        let first = Cell::START.toward(Right, SAFE_DISTANCE);
        let second = first
            .toward(Right, back + self.cells + ahead)
            .toward(Up, self.turns.into());
        [first.toward(Down, RADIUS), second.toward(Right, RADIUS)]
    }

    /// These fall if the first bomb sets off the second in flight.
    fn walls_by_the_flight(self, design: &Design) -> impl Iterator<Item = Cell> {
        let count = if self.way.1[1] == Thrown { RADIUS } else { 0 };
        self.walls(design)[0].line(Right, count)
    }

    /// Up to the second bomb. One that is left out keeps its turn among the orders.
    fn plan(self, design: &Design, bombs: Placed) -> Plan<'_> {
        let (bosses, [first, second]) = self.way;
        let mut plan = design.after_killing(bosses);
        for wall in self.walls_by_the_flight(design).chain(self.walls(design)) {
            plan.put(Melamine, wall);
        }
        plan.walk(Right, SAFE_DISTANCE + distance_of(design, first));
        place(&mut plan, (bombs != Placed::Second).then_some(first), Left);
        plan.wait(self.pause);
        plan.follow([(Right, self.cells), (Up, self.turns.into())]);
        place(&mut plan, (bombs != Placed::First).then_some(second), Right);
        plan
    }

    /// He then runs, and waits. Around the second bomb's time, each step and tick is an order.
    fn and_run(self, design: &Design, bombs: Placed) -> Plan<'_> {
        let mut plan = self.plan(design, bombs);
        for (way, cells) in design.escape(Up) {
            (0..cells).for_each(|_| plan.walk(way, 1));
        }
        plan.wait(fuse_of(design, self.way.1[1]).saturating_sub(SAFE_DISTANCE + 1));
        (0..SAFE_DISTANCE + 2).for_each(|_| plan.wait(1));
        plan.wait_until_safe();
        plan
    }

    /// `None` if he cannot have even the first bomb.
    fn try_out(self, design: &Design, search: &mut Search) -> Searched<Option<SecondBomb>> {
        let [first, second] = self.walls(design);
        let outcome = self.and_run(design, Placed::Both).try_out(search)?;
        if outcome.spared(first) {
            // A later bomb with a shorter fuse may set off a thrown one on its way.
            if self.way.1 != [Thrown, Dropped] {
                self.expect_no_delay(design, search, Placed::First, &outcome)?;
            }
            return Ok(None);
        }
        let placed = self.plan(design, Placed::Both).orders.len();
        let is_whole = self
            .walls_by_the_flight(design)
            .all(|wall| outcome.spared(wall));
        Ok(Some(
            match (outcome.fell_within(first, placed), outcome.fell(second)) {
                (false, true) if outcome.fell(first) => {
                    if PLAIN_WAYS.contains(&self.way) {
                        self.expect_no_queue(design, search)?;
                        self.expect_no_delay(design, search, Placed::First, &outcome)?;
                        self.expect_no_delay(design, search, Placed::Second, &outcome)?;
                    }
                    SecondBomb::Explodes
                }
                (false, false) if is_whole && outcome.spared(second) => SecondBomb::NeverExplodes,
                (true, true) if !outcome.fell_within(first, placed - 1) => {
                    SecondBomb::ReplacesTheFirst
                }
                (true, _) if outcome.him.is_some() => SecondBomb::ComesTooLate,
                _ => SecondBomb::IsNotSeen,
            },
        ))
    }

    /// Whatever time his moves take, a bomb explodes no later in company than alone.
    fn expect_no_delay(
        self,
        design: &Design,
        search: &mut Search,
        bomb: Placed,
        both: &Outcome,
    ) -> Searched {
        let wall = self.walls(design)[usize::from(bomb == Placed::Second)];
        let alone = self.and_run(design, bomb).try_out(search)?;
        let has_run_as_far = both.him.is_some() && both.him == alone.him;
        match alone.time_of(wall) {
            Some(time) if has_run_as_far && !both.fell_within(wall, time + 1) => {
                let mut plan = self.and_run(design, Placed::Both);
                plan.orders.truncate(time + 1);
                let why = text!(
                    "with the same moves but without the other bomb, it has fallen by now",
                    "con las mismas jugadas pero sin la otra bomba, a estas alturas ya ha caído"
                );
                fail_for_a_wall(search, &plan, wall, &why)
            }
            _ => Ok(()),
        }
    }

    /// A second bomb with a shorter fuse does not wait for the first. He stands still to see it,
    /// since he may not outlive the first.
    fn expect_no_queue(self, design: &Design, search: &mut Search) -> Searched {
        let [first_fuse, second_fuse] = self.way.1.map(|it| fuse_of(design, it));
        if second_fuse >= first_fuse {
            return Ok(());
        }
        let mut plan = self.plan(design, Placed::Both);
        plan.wait(second_fuse);
        let (outcome, [first, second]) = (plan.try_out(search)?, self.walls(design));
        if !outcome.spared(first) || !outcome.spared(second) {
            return Ok(());
        }
        let why = text!(
            "the second bomb's fuse of {second_fuse} is out, whatever is left of the first's",
            "la mecha de {second_fuse} de la segunda bomba se acabó, quede lo que quede de la primera"
        );
        fail_for_a_wall(search, &plan, second, &why)
    }
}

fn fail_for_a_wall(search: &mut Search, plan: &Plan, wall: Cell, why: &Text) -> Searched {
    let breach = wrong_thing(B6_1, plan.setup().area, (Melamine, wall), false, why);
    plan.fail(search, breach)
}

fn place(plan: &mut Plan, delivery: Option<Delivery>, way: Direction) {
    plan.make_room();
    match delivery {
        None => plan.wait(0),
        Some(Dropped) => plan.make(Move::Drop),
        Some(Thrown) => _ = plan.throw(way),
    }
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
