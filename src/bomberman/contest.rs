//! Who gets through when bombers and bombs all move at once (`bc_1` to `bc_4`, `bp_1`, `bp_2`).
//!
//! Everything claims the cell that it aims at. What is sent back claims its own cell too, and its
//! first claim stays, which can stop a kick at a cell that nobody enters in the end.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

use super::action::Direction;
use super::bomb::Bomb;
use super::bomber::{BomberId, Bombers, MAX_BOMBERS};
use super::field::{Cell, CellIndex, Field};

/// Where something is as a tick begins, and where it aims. What stays aims at its own cell.
#[derive(Clone, Copy)]
pub(super) struct PlannedMove {
    pub(super) from: CellIndex,
    pub(super) to: CellIndex,
}

impl PlannedMove {
    /// A bomb aims at the cell ahead of it, if it slides and that cell does not stop it.
    fn of_bomb(from: CellIndex, heading: Option<Direction>, field: &Field) -> Self {
        let ahead = field.next(from, heading);
        let is_stopped = field[ahead].stops_bombs();
        let to = if is_stopped { from } else { ahead };
        Self { from, to }
    }

    #[inline]
    pub(super) fn enters_a_bomb(self, field: &Field) -> bool {
        self.is_a_move() & field[self.to].has_bomb()
    }

    pub(super) fn is_a_move(self) -> bool {
        self.to != self.from
    }

    pub(super) fn swaps_with(self, other: Self) -> bool {
        self.to == other.from && self.from == other.to
    }
}

/// The move of each bomber. Random moves would make a processor guess wrong at a branch for each, so
/// its methods avoid them.
pub(super) struct Moves([PlannedMove; MAX_BOMBERS]);

impl Moves {
    #[inline]
    pub(super) fn new(plan: impl Fn(BomberId) -> PlannedMove) -> Self {
        let [a, b, c, d] = BomberId::ALL;
        Self([plan(a), plan(b), plan(c), plan(d)])
    }

    /// Has the dead stay where they are, and those who aim at a barred cell.
    #[inline]
    pub(super) fn stop_at(
        &mut self,
        is_barred: impl Fn(Cell) -> bool,
        field: &Field,
        bombers: &Bombers,
    ) {
        for id in BomberId::ALL {
            let PlannedMove { from, to } = self[id];
            let stays = !bombers[id].is_alive | is_barred(field[to]);
            self[id].to = select_unpredictable(stays, from, to);
        }
    }

    /// Whether one of the living heads for the cell that another heads for, or is on.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "one branch for all the pairs")]
    pub(super) fn may_clash(&self, bombers: &Bombers) -> bool {
        let meet = |&(a, b): &(BomberId, BomberId)| {
            (self[a].to == self[b].to) | (self[a].to == self[b].from)
        };
        let both_live =
            |&&(a, b): &&(BomberId, BomberId)| bombers[a].is_alive && bombers[b].is_alive;
        let [a, b, c, d] = BomberId::ALL;
        let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)];
        let any_meet = pairs.iter().fold(false, |any, pair| any | meet(pair));
        any_meet && pairs.iter().filter(both_live).any(meet)
    }
}

impl Index<BomberId> for Moves {
    type Output = PlannedMove;

    fn index(&self, bomber: BomberId) -> &PlannedMove {
        &self.0[bomber.index()]
    }
}

impl IndexMut<BomberId> for Moves {
    fn index_mut(&mut self, bomber: BomberId) -> &mut PlannedMove {
        &mut self.0[bomber.index()]
    }
}

/// A living bomber, as he enters a contest.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub(super) id: BomberId,
    pub(super) plan: PlannedMove,
    /// The way in which he would kick a bomb, if he can kick.
    pub(super) kick: Option<Direction>,
}

/// A bomb that slides, or that a bomber moves into. The others have no part but to hold their cells.
#[derive(Clone, Copy)]
pub(super) struct Slider {
    /// Where it is in the game's list of bombs.
    pub(super) index: usize,
    pub(super) plan: PlannedMove,
    pub(super) kicker: Option<Walker>,
}

/// What moves in one tick. It is kept from tick to tick only for its memory.
#[derive(Default)]
pub(super) struct Contest {
    /// Whether one was as this tick began.
    pub(super) is_a_bomb_sliding: bool,
    pub(super) walkers: Vec<Walker>,
    pub(super) sliders: Vec<Slider>,
    claims: Claims,
}

impl Contest {
    /// Leaves in `walkers` and `sliders` where each ends up. It takes the sliders off the field, for
    /// the caller to put back.
    pub(super) fn settle(
        &mut self,
        walkers: impl Iterator<Item = Walker>,
        bombs: &[Bomb],
        field: &mut Field,
    ) {
        self.walkers.clear();
        self.walkers.extend(walkers);
        self.aim_bombs(bombs, field);
        self.stop_swaps(field);
        self.stake_claims(field);
        self.send_back_while(field, |claim| claim.bombers > 1 || claim.bombs > 1);
        if self.walkers.iter().any(|it| self.bomb_met_by(it).is_some()) {
            self.kick_or_stop(field);
            self.send_back_while(field, |claim| claim.bombers + claim.bombs > 1);
        }
    }

    fn aim_bombs(&mut self, bombs: &[Bomb], field: &Field) {
        self.sliders.clear();
        for (index, bomb) in bombs.iter().enumerate() {
            let at = field.index_of(bomb.position);
            let is_aimed_at = || {
                self.walkers
                    .iter()
                    .any(|it| (it.plan.to == at) & it.plan.is_a_move())
            };
            if bomb.heading.is_some() || is_aimed_at() {
                let plan = PlannedMove::of_bomb(at, bomb.heading, field);
                let kicker = None;
                self.sliders.push(Slider {
                    index,
                    plan,
                    kicker,
                });
            }
        }
    }

    /// Two of a kind that would swap both stay (`bc_2`). Of a bomber and a bomb, only the bomb does.
    fn stop_swaps(&mut self, field: &Field) {
        for Slider { plan, .. } in &mut self.sliders {
            let bomb_ahead = field[plan.to].bomb;
            let oncoming =
                bomb_ahead.map(|bomb| PlannedMove::of_bomb(plan.to, bomb.heading, field));
            let bombers = self.walkers.iter().map(|walker| walker.plan);
            if bombers.chain(oncoming).any(|other| plan.swaps_with(other)) {
                plan.to = plan.from;
            }
        }
        let mut rest = self.walkers.as_mut_slice();
        while let [one, others @ ..] = rest {
            if let Some(other) = others.iter_mut().find(|it| it.plan.swaps_with(one.plan)) {
                (one.plan.to, other.plan.to) = (one.plan.from, other.plan.from);
            }
            rest = others;
        }
    }

    fn stake_claims(&mut self, field: &mut Field) {
        self.claims.clear(field);
        for walker in &self.walkers {
            self.claims.edit(walker.plan.to).bombers += 1;
        }
        for slider in &self.sliders {
            field[slider.plan.from].bomb = None;
            self.claims.edit(slider.plan.to).bombs += 1;
        }
    }

    /// Sends back whatever is bound for a crowded cell (`bc_1`), and then whatever followed it
    /// (`bc_3`). A kick fails as a whole.
    fn send_back_while(&mut self, field: &Field, is_crowded: impl Fn(Claim) -> bool) {
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for index in 0..self.walkers.len() {
                let Walker { id, plan, .. } = self.walkers[index];
                if is_crowded(self.claims.on(plan.to, field)) && plan.is_a_move() {
                    let kicked = self.sliders.iter().position(|it| it.is_kicked_by(id));
                    self.send_back(Some(index), kicked);
                    is_settled = false;
                }
            }
            for index in 0..self.sliders.len() {
                let slider = self.sliders[index];
                if slider.is_under_way() && is_crowded(self.claims.on(slider.plan.to, field)) {
                    let kicker = self
                        .walkers
                        .iter()
                        .position(|it| slider.is_kicked_by(it.id));
                    self.send_back(kicker, Some(index));
                    is_settled = false;
                }
            }
        }
    }

    /// Where a bomber and a bomb aim at one cell, he kicks it on (`bp_1`), or else both stay
    /// (`bc_4`). All such meetings are judged before any claim changes.
    fn kick_or_stop(&mut self, field: &Field) {
        let mut meetings = [None; MAX_BOMBERS];
        for (walker, meeting) in self.walkers.iter().zip(&mut meetings) {
            let bomb = self.bomb_met_by(walker);
            *meeting = bomb.map(|slider| (slider, self.cell_to_kick_to(walker, field)));
        }
        for (&walker, meeting) in self.walkers.iter().zip(meetings) {
            if let Some((slider, Some(beyond))) = meeting {
                self.claims.edit(walker.plan.to).bombs = 0;
                self.claims.edit(beyond).bombs += 1;
                self.sliders[slider].plan.to = beyond;
                self.sliders[slider].kicker = Some(walker);
            }
        }
        for (walker, meeting) in meetings.into_iter().enumerate() {
            if let Some((slider, None)) = meeting {
                self.send_back(Some(walker), Some(slider));
            }
        }
    }

    /// The place in the list of the slider that aims at the same cell as he does.
    fn bomb_met_by(&self, walker: &Walker) -> Option<usize> {
        self.sliders
            .iter()
            .position(|it| it.plan.to == walker.plan.to)
    }

    /// The cell beyond the one that he enters, if he can kick a bomb there.
    fn cell_to_kick_to(&self, walker: &Walker, field: &Field) -> Option<CellIndex> {
        let beyond = field.next(walker.plan.to, Some(walker.kick?));
        let is_unclaimed = self.claims.on(beyond, field) == Claim::default();
        (walker.plan.is_a_move() && is_unclaimed && !field[beyond].stops_bombs()).then_some(beyond)
    }

    /// Each is given by its place in its list.
    fn send_back(&mut self, walker: Option<usize>, slider: Option<usize>) {
        if let Some(Walker { plan, .. }) = walker.map(|index| &mut self.walkers[index])
            && plan.is_a_move()
        {
            plan.to = plan.from;
            self.claims.edit(plan.from).bombers += 1;
        }
        if let Some(Slider { plan, kicker, .. }) = slider.map(|index| &mut self.sliders[index]) {
            (plan.to, *kicker) = (plan.from, None);
            self.claims.edit(plan.from).bombs += 1;
        }
    }
}

impl Slider {
    fn is_kicked_by(&self, bomber: BomberId) -> bool {
        self.kicker.is_some_and(|kicker| kicker.id == bomber)
    }

    /// A bomb that is kicked back to where it came from is under way too.
    fn is_under_way(&self) -> bool {
        self.plan.is_a_move() || self.kicker.is_some()
    }
}

/// How many of each kind have claimed a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Claim {
    bombers: u8,
    bombs: u8,
}

/// A [`Claim`] for each cell. Clearing them takes time only for those that were edited.
#[derive(Default)]
struct Claims {
    cells: Vec<Claim>,
    edited: Vec<CellIndex>,
}

impl Claims {
    fn clear(&mut self, field: &Field) {
        for at in self.edited.drain(..) {
            self.cells[at.get()] = Claim::default();
        }
        self.cells.resize(field.len(), Claim::default());
        self.edited.reserve(4 * MAX_BOMBERS);
    }

    /// A bomb that is still on the field claims its own cell.
    fn on(&self, at: CellIndex, field: &Field) -> Claim {
        let mut claim = self.cells[at.get()];
        claim.bombs += u8::from(field[at].has_bomb());
        claim
    }

    fn edit(&mut self, at: CellIndex) -> &mut Claim {
        self.edited.push(at);
        &mut self.cells[at.get()]
    }
}
