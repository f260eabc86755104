//! Tries out the ways to have two bombs live at once.
//!
//! The rule does not say whether that takes a power, nor whether they are dropped or thrown. So one
//! way must be open to him, and all that are must keep time.

use super::board::Cell;
use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{self, Bagulaa, Melamine, ProtoMaxJr, ProtoMaxUnits};
use super::design::{Choice, Design};
use super::driver::Outcome;
use super::messages::{self as say, unplayable};
use super::plan::Action::{self, Drop, Room, Throw, Ticks, Wait, Walk};
use super::plan::Plan;
use super::rules::{B6_1, RADIUS, SAFE_DISTANCE};
use super::unseen::Delivery::{self, Dropped, Thrown};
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

pub(super) fn try_out(design: &mut Design, search: &Search) -> Searched {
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
            let at_once = tried.iter().any(|it| it.0.pause == 0 && it.1 == Explodes);
            let is_always_open = at_once && lost.clone().next().is_none();
            design.learn(Choice::HasTwo(deliveries), is_always_open);
            if let Some((attempt, _)) = lost.find(|it| it.0.pause > 0) {
                let plan = attempt.and_run(design, Placed::Both);
                let wall = (B6_1, attempt.walls(design)[1]);
                return plan.fail_for(search, wall, true, &say::falls_at_other_times());
            }
        }
    }
    if has_two || has_no_room_to_tell(design, search)? {
        return Ok(());
    }

    let closest = Attempt::new(PLAIN_WAYS[0], (0, 1));
    let breach = match closest.try_out(design, search)? {
        // His fuse leaves no time for two.
        Some(ComesTooLate) => return Ok(()),
        Some(IsNotSeen) if design.fuse <= SAFE_DISTANCE => {
            unplayable(B6_1, "fuse", &say::no_time_for_two(), design.fuse)
        }
        _ => {
            let (expected, got) = (say::explodes_too(), say::never_explodes());
            Breach::of(B6_1, say::the_second_bomb(), &expected, &got)
        }
    };
    closest.and_run(design, Placed::Both).fail(search, breach)
}

/// Small numbers keep no two throws apart, and then it is enough that he throws two together.
fn has_no_room_to_tell(design: &Design, search: &Search) -> Searched<bool> {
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
    fn new(way: Way, (pause, cells): (u32, u32)) -> Self {
        Self {
            way,
            pause,
            cells,
            turns: false,
        }
    }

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
        let attempt = |timing| Self::new(way, timing);
        let round_a_corner = (way == PLAIN_WAYS[0]).then(|| Self {
            turns: true,
            ..attempt((0, 1))
        });
        let straight_on = timings.into_iter().map(attempt);
        straight_on.chain(round_a_corner).collect()
    }

    /// For each bomb, a wall that the other does not reach. The first lies just out of reach of the start.
    fn walls(self, design: &Design) -> [Cell; 2] {
        let [back, ahead] = self.way.1.map(|it| distance_of(design, it));
        let first = Cell::START.toward(Right, SAFE_DISTANCE);
        let row = first.toward(Up, self.turns.into());
        let second = row.toward(Right, back + self.cells + ahead);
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
        plan.then(&[Walk(Right, SAFE_DISTANCE + distance_of(design, first))])
            .then(&place(first, Left, bombs != Placed::Second))
            .then(&[Ticks(self.pause), Walk(Right, self.cells)])
            .then(&[Walk(Up, self.turns.into())])
            .then(&place(second, Right, bombs != Placed::First))
    }

    /// He then runs, and waits. Around the second bomb's time, each step and tick is an order.
    fn and_run(self, design: &Design, bombs: Placed) -> Plan<'_> {
        let mut plan = self.plan(design, bombs);
        for (way, cells) in design.escape(Up) {
            plan.add(&vec![Walk(way, 1); cells as usize]);
        }
        let early = fuse_of(design, self.way.1[1]).saturating_sub(SAFE_DISTANCE + 1);
        plan.then(&[Ticks(early)])
            .then(&[Ticks(1); 6])
            .then(&[Wait])
    }

    /// `None` if he cannot have even the first bomb.
    fn try_out(self, design: &Design, search: &Search) -> Searched<Option<SecondBomb>> {
        let [first, second] = self.walls(design);
        let outcome = self.and_run(design, Placed::Both).play(search)?;
        if outcome.spared(first) {
            // A later bomb with a shorter fuse may set off a thrown one on its way.
            if self.way.1 != [Thrown, Dropped] {
                self.expect_no_delay(design, search, Placed::First, &outcome)?;
            }
            return Ok(None);
        }
        let placed = self.plan(design, Placed::Both).orders.len();
        let mut by_the_flight = self.walls_by_the_flight(design);
        let has_flown = by_the_flight.all(|wall| outcome.spared(wall));
        let first_was_gone = outcome.fell_within(first, placed);
        Ok(Some(match (first_was_gone, outcome.fell(second)) {
            (false, true) if outcome.fell(first) => {
                if PLAIN_WAYS.contains(&self.way) {
                    self.expect_no_queue(design, search)?;
                    self.expect_no_delay(design, search, Placed::First, &outcome)?;
                    self.expect_no_delay(design, search, Placed::Second, &outcome)?;
                }
                SecondBomb::Explodes
            }
            (false, false) if has_flown && outcome.spared(second) => SecondBomb::NeverExplodes,
            (true, true) if !outcome.fell_within(first, placed - 1) => SecondBomb::ReplacesTheFirst,
            (true, _) if outcome.him.is_some() => SecondBomb::ComesTooLate,
            _ => SecondBomb::IsNotSeen,
        }))
    }

    /// Whatever time his moves take, a bomb explodes no later in company than alone.
    fn expect_no_delay(
        self,
        design: &Design,
        search: &Search,
        bomb: Placed,
        both: &Outcome,
    ) -> Searched {
        let wall = self.walls(design)[usize::from(bomb == Placed::Second)];
        let alone = self.and_run(design, bomb).play(search)?;
        let has_run_as_far = both.him.is_some() && both.him == alone.him;
        match alone.time_of(wall) {
            Some(time) if has_run_as_far && !both.fell_within(wall, time + 1) => {
                let mut plan = self.and_run(design, Placed::Both);
                plan.orders.truncate(time + 1);
                plan.fail_for(search, (B6_1, wall), true, &say::falls_when_alone())
            }
            _ => Ok(()),
        }
    }

    /// A second bomb with a shorter fuse does not wait for the first. He stands still to see it,
    /// since he may not outlive the first.
    fn expect_no_queue(self, design: &Design, search: &Search) -> Searched {
        let [first_fuse, second_fuse] = self.way.1.map(|it| fuse_of(design, it));
        if second_fuse >= first_fuse {
            return Ok(());
        }
        let plan = self.plan(design, Placed::Both).then(&[Ticks(second_fuse)]);
        let (outcome, [first, second]) = (plan.play(search)?, self.walls(design));
        if !outcome.spared(first) || !outcome.spared(second) {
            return Ok(());
        }
        let why = say::second_fuse_is_out(&second_fuse);
        plan.fail_for(search, (B6_1, second), true, &why)
    }
}

fn place(delivery: Delivery, way: Direction, is_placed: bool) -> [Action; 2] {
    match delivery {
        _ if !is_placed => [Room, Ticks(0)],
        Dropped => [Room, Drop],
        Thrown => [Room, Throw(way)],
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
