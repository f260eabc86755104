//! Tries out how a pair has answered the questions that the rules leave open.
//!
//! The referee judges these games too. It assumes nothing that has yet to be tried.

use super::adapter::Adapter;
use super::board::Cell;
use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::messages::{self as say, unplayable};
use super::plan::Action::{self, Bump, Cover, Draw, Drop, Hunt, Jump, Put, Room, Run, Target};
use super::plan::Action::{Throw, ThrowTwo, Ticks, Wait, Walk};
use super::plan::{Plan, Route};
use super::rules::{self, B2_1, B3_1, B5_1, RADIUS, SAFE_DISTANCE};
use super::two_bombs;
use super::unseen::Delivery;
use crate::kata::text::Text;
use crate::kata::{Breach, Rule, Search, Searched};

const LONGEST_FUSE: u32 = 1000;
const LONGEST_THROW: u32 = 50;
/// The [gaps](Cell::gaps) between a bomb and each cell that is off its row and column, yet near.
const OFF_THE_LINES: [(u32, u32); 6] = [(1, 1), (2, 1), (3, 1), (2, 2), (3, 2), (3, 3)];

#[derive(Clone)]
pub(super) struct Design {
    pub(super) adapter: Adapter,
    /// The rule whose check is playing.
    pub(super) checked: Rule,
    pub(super) fuse: u32,
    pub(super) throw_distance: u32,
    pub(super) throw_fuse: u32,
    /// Those of [`OFF_THE_LINES`] that a blast reaches.
    shape: Option<Vec<(u32, u32)>>,
    /// How he outlives a dropped bomb, for each way to set out.
    escapes: [Route; 4],
    /// How he outlives a thrown bomb, for each way to throw.
    covers: [Route; 4],
    choices: Vec<Choice>,
}

/// Each lets the referee demand more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// With this boss's power, `drop_bomb` still leaves a bomb where he stands.
    DropsAfter(Symbol),
    /// Killing an ordinary enemy costs him no power.
    KeepsPowersThroughKills,
    JumpIsItsOwnMove,
    /// "Several at a time" does not send bombs in more directions than a throw names.
    UnitsThrowsOnlyAsAsked,
    UnitsJumps,
    UnitsThrowsTwo,
    /// He can follow one live bomb with another, with no power but the one that a throw takes.
    HasTwo([Delivery; 2]),
}

impl Design {
    pub(super) fn try_out(search: &Search, adapter: Adapter) -> Searched<Self> {
        let mut design = Self {
            adapter,
            checked: search.rule(),
            fuse: 0,
            throw_distance: 0,
            throw_fuse: 0,
            shape: None,
            escapes: Direction::ALL.map(|way| [(way, SAFE_DISTANCE), (way, 0)]),
            covers: Direction::ALL.map(|way| [(way, 0); 2]),
            choices: Vec::new(),
        };
        let steps_from_2 = [
            Self::try_bombs,
            Self::try_throws,
            Self::try_jumps,
            Self::try_units,
            two_bombs::try_out,
        ];
        for try_out in &steps_from_2[..usize::from(design.step()) - 1] {
            try_out(&mut design, search)?;
        }
        Ok(design)
    }

    pub(super) fn step(&self) -> u8 {
        self.checked.step
    }

    /// Those that a board may hold. Steps 3 to 5 bring one each.
    pub(super) fn bosses(&self) -> &'static [Symbol] {
        &[Bagulaa, ProtoMaxJr, ProtoMaxUnits][..usize::from(self.step().clamp(2, 5)) - 2]
    }

    pub(super) fn has(&self, choice: Choice) -> bool {
        self.choices.contains(&choice)
    }

    pub(super) fn learn(&mut self, choice: Choice, is_made: bool) {
        self.choices.extend(is_made.then_some(choice));
    }

    pub(super) fn longest_fuse(&self) -> u32 {
        self.fuse.max(self.throw_fuse)
    }

    pub(super) fn escape(&self, way: Direction) -> Route {
        self.escapes[way as usize]
    }

    pub(super) fn cover(&self, thrown: Direction) -> Route {
        self.covers[thrown as usize]
    }

    /// With nothing in the way, if it is known. A shape is a radius: the same on every side.
    pub(super) fn blast_reaches(&self, bomb: Cell, cell: Cell) -> Option<bool> {
        match bomb.gaps(cell) {
            (distance, 0) => Some(distance <= RADIUS),
            gaps => Some(self.shape.as_ref()?.contains(&gaps)),
        }
    }

    /// Bombs do not show, so one mistake may look like several: too short a radius also looks like
    /// too short a throw. A breach is therefore told only while the rules before it hold.
    pub(super) fn after_earlier_rules(&self, breach: Box<Breach>) -> Box<Breach> {
        let is_met = |rule: &Rule| *rule == self.checked || *rule == breach.rule;
        let last = rules::ALL.iter().rposition(is_met).unwrap_or_default();
        breach.perhaps_from(&rules::ALL[..last])
    }

    pub(super) fn plan(&self, actions: &[Action]) -> Plan<'_> {
        Plan::new(self).then(actions)
    }

    pub(super) fn after_killing(&self, enemies: &'static [Symbol]) -> Plan<'_> {
        self.plan(&[Hunt(enemies, Up)])
    }

    fn try_bombs(&mut self, search: &Search) -> Searched {
        self.fuse = declared_fuse(search, B2_1, "fuse", self.adapter.fuse)?;
        // He stays on the bomb, so that only `tick` passes time.
        self.plan(&[Drop, Draw("*+"), Ticks(self.fuse)])
            .play(search)?;
        if self.fuse <= SAFE_DISTANCE {
            for way in Direction::ALL {
                let routes = [self.escape(way), [(way, 1), (way.clockwise(), 1)]];
                let breach = unplayable(B2_1, "fuse", &say::no_escape(), self.fuse);
                let plan = self.plan(&[Drop]);
                self.escapes[way as usize] = first_safe_route(search, &plan, &routes, breach)?;
            }
        }
        self.try_the_shape(search)
    }

    /// One wall on each side at a time, so that none shields another.
    fn try_the_shape(&mut self, search: &Search) -> Searched {
        let mut shape = Vec::new();
        for both in OFF_THE_LINES.chunks(2) {
            let mut plan = self.plan(&[Drop, Run(Down)]);
            for (&(aside, up), side) in both.iter().zip([Left, Right]) {
                plan.put(Melamine, Cell::START.toward(side, aside).toward(Up, up));
            }
            let outcome = plan.play(search)?;
            for &(_, wall) in plan.things.iter().filter(|it| outcome.fell(it.1)) {
                let (long, short) = wall.gaps(Cell::START);
                let nearer = [(long - 1, short - 1), (long - 1, short.min(long - 1))];
                shape.push((long, short));
                if nearer.iter().any(|it| it.1 > 0 && !shape.contains(it)) {
                    return plan.fail_for(search, (B2_1, wall), false, &say::no_holes());
                }
            }
        }
        self.shape = Some(shape);
        Ok(())
    }

    fn try_throws(&mut self, search: &Search) -> Searched {
        let distance = declared_distance(search, self.adapter.throw_distance)?;
        self.throw_distance = distance;
        self.throw_fuse = declared_fuse(search, B3_1, "throw_fuse", self.adapter.throw_fuse)?;
        let throw = [Target(Right), Throw(Right), Ticks(self.throw_fuse)];
        self.after_killing(&[Bagulaa]).then(&throw).play(search)?;
        for way in Direction::ALL
            .into_iter()
            .filter(|_| distance < SAFE_DISTANCE)
        {
            let aside = (0..=SAFE_DISTANCE).map(|cells| (way.clockwise(), cells));
            let back = (way.opposite(), SAFE_DISTANCE - distance);
            let routes: Vec<_> = aside.chain([back]).map(|it| [it, (way, 0)]).collect();
            let breach = unplayable(B3_1, "throw_distance", &say::no_cover(), distance);
            let plan = self.plan(&[Hunt(&[Bagulaa], way.anticlockwise()), Throw(way)]);
            self.covers[way as usize] = first_safe_route(search, &plan, &routes, breach)?;
        }
        if self.drops_after(search, &[Bagulaa])? {
            self.learn(Choice::DropsAfter(Bagulaa), true);
            let plan = self.plan(&in_turn(&[Bagulaa], &[Enemy]));
            let plan = plan.then(&[Target(Right), Throw(Right), Cover(Right)]);
            let keeps = plan.play(search)?.fell(plan.last_put());
            self.learn(Choice::KeepsPowersThroughKills, keeps);
        }
        Ok(())
    }

    /// Only a bomb on his own cell reaches the edge of its blast on all four sides.
    fn drops_after(&self, search: &Search, bosses: &'static [Symbol]) -> Searched<bool> {
        for side in Direction::ALL {
            let plan = self.plan(&[Hunt(bosses, Up), Walk(Right, 8), Walk(Down, 1), Room]);
            let plan = plan.then(&[Put(Melamine, side, RADIUS), Drop]);
            let (wall, stays) = (plan.last_put(), plan.clone().then(&[Wait]).play(search)?);
            // His death may hide the blast, and a bomb thrown a short way may kill him too.
            let runs = plan.then(&[Run(side.opposite())]);
            let is_dropped = stays.fell(wall)
                || stays.him.is_none()
                    && (self.throw_distance >= SAFE_DISTANCE || runs.play(search)?.fell(wall));
            if !is_dropped {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn try_jumps(&mut self, search: &Search) -> Searched {
        let plan = self.plan(&[
            Hunt(&[ProtoMaxJr], Up),
            Put(Steel, Right, 1),
            Bump(Right, 1),
        ]);
        let stays = plan.gets_there(search)?;
        self.learn(Choice::JumpIsItsOwnMove, stays);
        Ok(())
    }

    fn try_units(&mut self, search: &Search) -> Searched {
        let (alone, both) = (&[ProtoMaxUnits], &[Bagulaa, ProtoMaxUnits]);
        // A fan of bombs, thrown in place of a drop, could pass for a drop.
        if !self.throws_a_fan(search, alone)? && !self.throws_a_fan(search, both)? {
            let drops = self.drops_after(search, alone)? && self.drops_after(search, both)?;
            self.learn(Choice::UnitsThrowsOnlyAsAsked, true);
            self.learn(Choice::DropsAfter(ProtoMaxUnits), drops);
        }
        let mut jumps = false;
        for (way, wall) in Direction::ALL
            .map(|it| [(it, Steel), (it, Melamine)])
            .concat()
        {
            let plan = self.plan(&[Hunt(alone, way.anticlockwise())]);
            jumps = jumps || plan.then(&jump_a_wall(wall, way)).gets_there(search)?;
        }
        self.learn(Choice::UnitsJumps, jumps);
        let broken = self.throws_two(search, self.after_killing(alone))?;
        self.learn(Choice::UnitsThrowsTwo, broken == Some(2));
        if jumps || matches!(broken, Some(2) | None) {
            return Ok(());
        }

        // Throwing several may build on Bagulaa's power, as long as that alone is not enough.
        let (bosses, got): (&[_], _) = match self.throws_two(search, self.after_killing(both))? {
            Some(2) | None => match self.throws_two(search, self.after_killing(&[Bagulaa]))? {
                // With a fuse of 1, the first may have gone off as he threw the second.
                Some(2) if self.throw_fuse > 1 => (&[Bagulaa], say::nothing_new()),
                _ => return Ok(()),
            },
            _ if broken == Some(1) => (alone, say::one_throw()),
            _ => (alone, say::nothing()),
        };
        throw_at_two_targets(self.after_killing(bosses)).fail(search, units_gives(&got))
    }

    fn throws_a_fan(&self, search: &Search, bosses: &'static [Symbol]) -> Searched<bool> {
        for throw in [[Target(Left), Throw(Right)], [Room, ThrowTwo(Left)]] {
            // Clear of the blast that killed them, and of the way from there.
            let away = [Walk(Right, self.throw_distance + 8), Walk(Down, 1), Room];
            let plan = self
                .after_killing(bosses)
                .then(&away)
                .then(&[Target(Up), Target(Down)]);
            let plan = plan.then(&throw).then(&[Cover(Right)]);
            let outcome = plan.play(search)?;
            let is_unseen = outcome.is_cleared && self.throw_distance < SAFE_DISTANCE;
            if is_unseen
                || plan
                    .things
                    .iter()
                    .any(|it| it.0 == Melamine && outcome.fell(it.1))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How many walls fall in time when he goes on to throw a bomb at one on each side. Two short
    /// throws may rightly leave him nowhere to hide, and then there may be no telling.
    pub(super) fn throws_two(&self, search: &Search, plan: Plan) -> Searched<Option<usize>> {
        let plan = throw_at_two_targets(plan);
        let outcome = plan.clone().then(&[Wait]).play(search)?;
        let targets = plan.things.iter().filter(|it| it.0 == Melamine);
        let broken = targets.filter(|it| outcome.fell_within(it.1, plan.orders.len()));
        let is_unseen = outcome.is_cleared && self.throw_distance < SAFE_DISTANCE;
        Ok((!is_unseen).then(|| broken.count()))
    }
}

/// With a bomb for each. He ends below the start, with the row on either side of him clear.
pub(super) const fn in_turn(first: &'static [Symbol], second: &'static [Symbol]) -> [Action; 3] {
    [Hunt(first, Up), Walk(Down, 8), Hunt(second, Down)]
}

/// It stands just out of the reach of a bomb dropped where he sets out.
pub(super) const fn jump_a_wall(wall: Symbol, way: Direction) -> [Action; 3] {
    [Walk(way, RADIUS), Put(wall, way, 1), Jump(way)]
}

fn throw_at_two_targets(plan: Plan) -> Plan {
    let mut plan = plan.then(&[Target(Left), Target(Right), Room, ThrowTwo(Left)]);
    plan.follow(plan.design.cover(Right));
    let fuse = plan.design.throw_fuse;
    plan.then(&[Ticks(fuse)])
}

pub(super) fn units_gives(got: &Text) -> Box<Breach> {
    Breach::of(
        B5_1,
        say::what_units_gives(),
        &say::jump_or_two_throws(),
        got,
    )
}

/// With a short fuse or a short throw he may be immune, walk in no time, or step out of a cross.
fn first_safe_route(
    search: &Search,
    with_a_bomb: &Plan,
    routes: &[Route],
    if_none: Box<Breach>,
) -> Searched<Route> {
    let mut plan = with_a_bomb.clone();
    for &route in routes {
        plan = with_a_bomb.clone();
        plan.follow(route);
        plan.add(&[Wait]);
        if plan.gets_there(search)? {
            return Ok(route);
        }
    }
    plan.fail(search, if_none)
}

fn declared_fuse(search: &Search, rule: Rule, name: &str, ask: fn() -> u32) -> Searched<u32> {
    let refuse = |needed, fuse| Err(unplayable(rule, name, &needed, fuse));
    search.ask(|| match ask() {
        0 => refuse(say::fuse_too_short(), 0),
        fuse @ 1..=LONGEST_FUSE => Ok(fuse),
        fuse => refuse(say::fuse_too_long(&LONGEST_FUSE), fuse),
    })
}

fn declared_distance(search: &Search, ask: fn() -> u32) -> Searched<u32> {
    let refuse = |needed, cells| Err(unplayable(B3_1, "throw_distance", &needed, cells));
    search.ask(|| match ask() {
        0 => refuse(say::throw_too_short(), 0),
        cells @ 1..=LONGEST_THROW => Ok(cells),
        cells => refuse(say::throw_too_long(&LONGEST_THROW), cells),
    })
}
