//! Tries out how a pair has answered the questions that the rules leave open.
//!
//! The referee judges these games too. It assumes nothing that has yet to be tried.

use super::adapter::{Adapter, Move};
use super::board::Cell;
use super::board::Direction::{self, Down, Left, Right, Up};
use super::board::Symbol::{self, Bagulaa, Enemy, Melamine, ProtoMaxJr, ProtoMaxUnits, Steel};
use super::plan::{Plan, Route};
use super::referee::wrong_thing;
use super::rules::{self, B2_1, B3_1, B5_1, RADIUS, SAFE_DISTANCE};
use super::two_bombs;
use super::unseen::Delivery;
use crate::kata::text::{Text, text};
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
    pub(super) fn try_out(search: &mut Search, adapter: Adapter) -> Searched<Self> {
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

    fn try_bombs(&mut self, search: &mut Search) -> Searched {
        self.fuse = declared_fuse(search, B2_1, "fuse", self.adapter.fuse)?;
        // He stays on the bomb, so that only `tick` passes time.
        let mut plan = Plan::new(self);
        plan.put_ahead(Melamine, Right, 1);
        plan.make(Move::Drop);
        plan.wait(self.fuse);
        plan.play(search)?;

        if self.fuse <= SAFE_DISTANCE {
            for way in Direction::ALL {
                self.escapes[way as usize] = self.find_an_escape(search, way)?;
            }
        }
        self.try_the_shape(search)
    }

    fn find_an_escape(&self, search: &mut Search, way: Direction) -> Searched<Route> {
        let mut plan = Plan::new(self);
        plan.make(Move::Drop);
        let routes = [self.escape(way), [(way, 1), (way.clockwise(), 1)]];
        let needed = text!(
            "time to get away: his own bomb kills him, whether he runs 4 cells or turns a corner",
            "tiempo para alejarse: su propia bomba lo mata, tanto si corre 4 celdas como si dobla una esquina"
        );
        let breach = unplayable(B2_1, "fuse", &needed, self.fuse);
        first_safe_route(search, &plan, &routes, breach)
    }

    /// One wall on each side at a time, so that none shields another.
    fn try_the_shape(&mut self, search: &mut Search) -> Searched {
        let mut shape = Vec::new();
        for both in OFF_THE_LINES.chunks(2) {
            let mut plan = Plan::new(self);
            let cell = |(&(aside, up), side)| Cell::START.toward(side, aside).toward(Up, up);
            let walls: Vec<_> = both.iter().zip([Left, Right]).map(cell).collect();
            plan.things
                .extend(walls.iter().map(|&wall| (Melamine, wall)));
            plan.bomb(Down);
            let outcome = plan.try_out(search)?;
            for wall in walls.into_iter().filter(|&wall| outcome.fell(wall)) {
                let (long, short) = wall.gaps(Cell::START);
                let nearer = [(long - 1, short - 1), (long - 1, short.min(long - 1))];
                shape.push((long, short));
                if nearer.iter().any(|it| it.1 > 0 && !shape.contains(it)) {
                    let why = text!(
                        "a radius has no holes, and the same blast spares a wall that is nearer",
                        "un radio no tiene huecos, y la misma explosión no rompe una pared más cercana"
                    );
                    let breach = wrong_thing(B2_1, outcome.area, (Melamine, wall), true, &why);
                    return plan.fail(search, breach);
                }
            }
        }
        self.shape = Some(shape);
        Ok(())
    }

    fn try_throws(&mut self, search: &mut Search) -> Searched {
        self.throw_distance = declared_distance(search, self.adapter.throw_distance)?;
        self.throw_fuse = declared_fuse(search, B3_1, "throw_fuse", self.adapter.throw_fuse)?;
        if self.throw_distance < SAFE_DISTANCE {
            for way in Direction::ALL {
                self.covers[way as usize] = self.find_cover(search, way)?;
            }
        }
        let drops = self.drops_after(search, &[Bagulaa])?;
        self.learn(Choice::DropsAfter(Bagulaa), drops);
        if drops {
            let mut plan = Plan::new(self);
            plan.hunt_in_turn([Bagulaa, Enemy]);
            let target = plan.throw_at_a_target(Right);
            let keeps = plan.try_out(search)?.fell(target);
            self.learn(Choice::KeepsPowersThroughKills, keeps);
        }
        Ok(())
    }

    fn find_cover(&self, search: &mut Search, way: Direction) -> Searched<Route> {
        let mut plan = Plan::new(self);
        plan.hunt(&[Bagulaa], way.anticlockwise());
        plan.throw(way);
        let aside = (0..=SAFE_DISTANCE).map(|cells| (way.clockwise(), cells));
        let back = (way.opposite(), SAFE_DISTANCE - self.throw_distance);
        let routes: Vec<_> = aside.chain([back]).map(|it| [it, (way, 0)]).collect();
        let needed = text!(
            "a throw that he outlives: it kills him, whether he stays, steps aside or steps back",
            "un lanzamiento al que sobreviva: muere tanto si se queda como si se aparta o retrocede"
        );
        let breach = unplayable(B3_1, "throw_distance", &needed, self.throw_distance);
        first_safe_route(search, &plan, &routes, breach)
    }

    /// Only a bomb on his own cell reaches the edge of its blast on all four sides.
    fn drops_after(&self, search: &mut Search, bosses: &[Symbol]) -> Searched<bool> {
        for side in Direction::ALL {
            let mut stays = Plan::new(self);
            stays.hunt(bosses, Up);
            stays.follow([(Right, 2 * SAFE_DISTANCE), (Down, 1)]);
            stays.make_room();
            let wall = stays.put_ahead(Melamine, side, RADIUS);
            stays.make(Move::Drop);
            let mut runs = stays.clone();
            stays.wait_until_safe();
            runs.take_cover(self.escape(side.opposite()));
            // His death may hide the blast, and a bomb thrown a short way may kill him too.
            let outcome = stays.try_out(search)?;
            let is_dropped = outcome.fell(wall)
                || outcome.him.is_none()
                    && (self.throw_distance >= SAFE_DISTANCE || runs.try_out(search)?.fell(wall));
            if !is_dropped {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn try_jumps(&mut self, search: &mut Search) -> Searched {
        let mut plan = Plan::new(self);
        plan.hunt(&[ProtoMaxJr], Up);
        plan.put_ahead(Steel, Right, 1);
        plan.make(Move::Walk(Right));
        let stays = plan.try_out(search)?.him == Some(plan.at);
        self.learn(Choice::JumpIsItsOwnMove, stays);
        Ok(())
    }

    fn try_units(&mut self, search: &mut Search) -> Searched {
        let (alone, with_bagulaa) = (&[ProtoMaxUnits], &[Bagulaa, ProtoMaxUnits]);
        // A fan of bombs, thrown in place of a drop, could pass for a drop.
        if !self.throws_a_fan(search, alone)? && !self.throws_a_fan(search, with_bagulaa)? {
            let drops =
                self.drops_after(search, alone)? && self.drops_after(search, with_bagulaa)?;
            self.learn(Choice::UnitsThrowsOnlyAsAsked, true);
            self.learn(Choice::DropsAfter(ProtoMaxUnits), drops);
        }
        let jumps = self.units_jumps_anything(search)?;
        self.learn(Choice::UnitsJumps, jumps);
        let walls_broken = self.throws_two(search, self.after_killing(alone))?;
        self.learn(Choice::UnitsThrowsTwo, walls_broken == Some(2));
        if jumps || matches!(walls_broken, Some(2) | None) {
            return Ok(());
        }

        // Throwing several may build on Bagulaa's power, as long as that alone is not enough.
        let with_both = self.throws_two(search, self.after_killing(with_bagulaa))?;
        let (bosses, got): (&[_], _) = if matches!(with_both, Some(2) | None) {
            if self.throws_two(search, self.after_killing(&[Bagulaa]))? != Some(2) {
                return Ok(());
            }
            (
                &[Bagulaa],
                text!(
                    "nothing new: he does not jump, and Bagulaa's power alone throws two",
                    "nada nuevo: no salta, y el poder de Bagulaa ya lanza dos por sí solo"
                ),
            )
        } else if walls_broken == Some(1) {
            (
                alone,
                text!(
                    "a throw that breaks only one of the walls in time, and no jump",
                    "un lanzamiento que solo rompe a tiempo una de las paredes, y ningún salto"
                ),
            )
        } else {
            (
                alone,
                text!(
                    "nothing: he does not jump, no wall falls in time, and with Bagulaa's power too at most one does",
                    "nada: no salta, no cae a tiempo ninguna pared y, sumando el poder de Bagulaa, cae una como mucho"
                ),
            )
        };
        let mut plan = self.after_killing(bosses);
        throw_at_two_targets(&mut plan);
        plan.fail(search, units_gives(&got))
    }

    pub(super) fn after_killing(&self, enemies: &[Symbol]) -> Plan<'_> {
        let mut plan = Plan::new(self);
        plan.hunt(enemies, Up);
        plan
    }

    fn throws_a_fan(&self, search: &mut Search, bosses: &[Symbol]) -> Searched<bool> {
        let one = (Move::Throw(Right), &[Up, Down, Left][..]);
        for (throw, other_ways) in [one, (Move::ThrowTwo(Left), &[Up, Down])] {
            let mut plan = self.after_killing(bosses);
            // Clear of the blast that killed them, and of the way from there.
            plan.follow([(Right, self.throw_distance + 2 * SAFE_DISTANCE), (Down, 1)]);
            plan.make_room();
            let targets: Vec<_> = other_ways
                .iter()
                .map(|&way| plan.put_a_target(way))
                .collect();
            plan.make(throw);
            plan.follow(self.cover(Right));
            plan.wait_until_safe();
            let outcome = plan.try_out(search)?;
            let is_unseen = outcome.is_cleared && self.throw_distance < SAFE_DISTANCE;
            if is_unseen || targets.into_iter().any(|target| outcome.fell(target)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn units_jumps_anything(&self, search: &mut Search) -> Searched<bool> {
        for way in Direction::ALL {
            for wall in [Steel, Melamine] {
                let mut plan = Plan::new(self);
                plan.hunt(&[ProtoMaxUnits], way.anticlockwise());
                plan.jump_a_wall(wall, way);
                if plan.try_out(search)?.him == Some(plan.at) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// How many walls fall in time when he goes on to throw a bomb at one on each side. Two short
    /// throws may rightly leave him nowhere to hide, and then there may be no telling.
    pub(super) fn throws_two(
        &self,
        search: &mut Search,
        mut plan: Plan,
    ) -> Searched<Option<usize>> {
        let targets = throw_at_two_targets(&mut plan);
        let in_time = plan.orders.len();
        plan.wait(2 * self.throw_fuse);
        let outcome = plan.try_out(search)?;
        let broken = targets
            .iter()
            .filter(|&&it| outcome.fell_within(it, in_time));
        let is_unseen = outcome.is_cleared && self.throw_distance < SAFE_DISTANCE;
        Ok((!is_unseen).then(|| broken.count()))
    }
}

fn throw_at_two_targets(plan: &mut Plan) -> [Cell; 2] {
    let targets = [Left, Right].map(|way| plan.put_a_target(way));
    plan.make_room();
    plan.throw_two(Left);
    plan.follow(plan.design.cover(Right));
    plan.wait(plan.design.throw_fuse);
    targets
}

pub(super) fn units_gives(got: &Text) -> Box<Breach> {
    let checked = text!(
        "what he gains by killing Proto-Max Units",
        "qué gana al matar a Proto-Max Units"
    );
    let expected = text!(
        "that he jumps walls, or that two bombs thrown together break both walls",
        "que salte paredes, o que dos bombas lanzadas a la vez rompan las dos paredes"
    );
    Breach::of(B5_1, checked, &expected, got)
}

/// With a short fuse or a short throw he may be immune, walk in no time, or step out of a cross.
fn first_safe_route(
    search: &mut Search,
    with_a_bomb: &Plan,
    routes: &[Route],
    if_none: Box<Breach>,
) -> Searched<Route> {
    let mut plan = with_a_bomb.clone();
    for &route in routes {
        plan = with_a_bomb.clone();
        plan.follow(route);
        plan.wait_until_safe();
        if plan.try_out(search)?.him == Some(plan.at) {
            return Ok(route);
        }
    }
    plan.fail(search, if_none)
}

fn declared_fuse(
    search: &mut Search,
    rule: Rule,
    function: &'static str,
    declare: fn() -> u32,
) -> Searched<u32> {
    search.ask(move |_| {
        let ticks = declare();
        let needed = match ticks {
            1..=LONGEST_FUSE => return Ok(ticks),
            0 => text!(
                "at least 1, since it takes a tick to set a bomb off",
                "al menos 1, porque hace falta un tick para que explote una bomba"
            ),
            _ => text!(
                "at most {LONGEST_FUSE}, since hundreds of fuses are waited out tick by tick",
                "como mucho {LONGEST_FUSE}, porque se esperan cientos de mechas tick a tick"
            ),
        };
        Err(unplayable(rule, function, &needed, ticks))
    })
}

fn declared_distance(search: &mut Search, declare: fn() -> u32) -> Searched<u32> {
    search.ask(move |_| {
        let cells = declare();
        let needed = match cells {
            1..=LONGEST_THROW => return Ok(cells),
            0 => text!(
                "at least 1, or a throw cannot be told from a drop",
                "al menos 1, o no se distingue lanzar una bomba de dejarla"
            ),
            _ => text!(
                "at most {LONGEST_THROW}, since hundreds of boards must have room for a throw",
                "como mucho {LONGEST_THROW}, porque el lanzamiento debe caber en cientos de tableros"
            ),
        };
        Err(unplayable(B3_1, "throw_distance", &needed, cells))
    })
}

/// Refuses a number, with what the checks need of it and why.
pub(super) fn unplayable(rule: Rule, function: &str, needed: &Text, number: u32) -> Box<Breach> {
    let checked = text!(
        "the number that `{function}()` declares",
        "el número que declara `{function}()`"
    );
    Breach::of(rule, checked, needed, &number)
}
