//! Kicks, and who gets through when bombs move as well as bombers (`bp_1`, `bp_2`).
//!
//! Everything claims the cell that it aims at. What is sent back claims its own cell too, and its
//! first claim stays, which can stop a kick at a cell that nobody enters in the end.

use super::bomber_id::PerBomber;
use super::claims::Claims;
use super::field::{Field, Marks, Place};
use super::log::Log;
use super::strides::{Stride, Strides};
use super::{Bomb, BomberId, Direction, Event};

/// The way in which each bomber would kick a bomb, if he can kick.
pub(super) type Kicks = PerBomber<Option<Direction>>;

/// The memory in which a tick's contests are settled. It holds nothing from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Sliding {
    /// They are off the field until they have moved. The bombs that are left on it stay at rest.
    sliders: Vec<Slider>,
    claims: Claims,
}

/// A bomb that slides, or that a bomber aims at.
#[derive(Debug)]
struct Slider {
    /// Where it is in the game's list.
    index: usize,
    stride: Stride,
    kicker: Option<BomberId>,
}

/// What comes of a bomb aiming at the same cell as a bomber.
#[derive(Clone, Copy)]
enum Meeting {
    Kick { beyond: Place },
    BothStop,
}

impl Sliding {
    /// Moves the bombs, and sends back the bombers who do not get through.
    pub(super) fn play(
        &mut self,
        bombers: &mut Strides,
        kicks: Kicks,
        bombs: &mut [Bomb],
        field: &mut Field,
        log: &mut Log,
    ) {
        bombers.stop_at(Marks::WALL, field);
        self.aim_bombs(bombs, bombers, field);
        self.stop_swaps(bombers, field);
        self.settle_contests(bombers, field);
        self.settle_meetings(bombers, kicks, field);
        self.settle_late_collisions(bombers, field);
        self.move_bombs(bombs, kicks, field, log);
    }

    fn aim_bombs(&mut self, bombs: &[Bomb], bombers: &Strides, field: &mut Field) {
        self.sliders.clear();
        self.claims.clear(field);
        for (index, bomb) in bombs.iter().enumerate() {
            let from = field.place(bomb.position);
            if bomb.heading.is_some() || bombers.0.iter().any(|bomber| bomber.to == from) {
                let ahead = bomb.heading.map(|way| field.neighbour(from, way));
                let to = ahead.filter(|&to| !stops_bombs(field[to])).unwrap_or(from);
                self.claims[from].departure = bomb.heading.filter(|_| to != from);
                let (stride, kicker) = (Stride { from, to }, None);
                self.sliders.push(Slider {
                    index,
                    stride,
                    kicker,
                });
                field.take_bomb(from);
            }
        }
    }

    /// Two of a kind both stay. Of a bomber and a bomb, only the bomb does. Then all stake a claim.
    fn stop_swaps(&mut self, bombers: &mut Strides, field: &Field) {
        for Slider { stride: bomb, .. } in &mut self.sliders {
            let oncoming = self.claims[bomb.to].departure;
            if oncoming.is_some_and(|way| field.neighbour(bomb.to, way) == bomb.from)
                || bombers.0.iter().any(|bomber| bomber.swaps_with(*bomb))
            {
                bomb.send_back();
            }
            self.claims[bomb.to].bombs += 1;
        }
        bombers.resolve(Stride::swaps_with);
        for bomber in bombers.0 {
            self.claims[bomber.to].bombers += 1;
        }
    }

    /// Nothing enters a cell that two bombers claim, or two bombs.
    fn settle_contests(&mut self, bombers: &mut Strides, field: &Field) {
        self.send_back_while(bombers, field, |bombers, bombs| bombers > 1 || bombs > 1);
    }

    /// A bomber and a bomb that still aim at one cell are all judged before any is changed.
    fn settle_meetings(&mut self, bombers: &mut Strides, kicks: Kicks, field: &Field) {
        let meetings = PerBomber::new(|id| self.meeting(bombers[id], kicks[id], field));
        for bomber in BomberId::ALL {
            if let Some((slider, Meeting::Kick { beyond })) = meetings[bomber] {
                self.claims[bombers[bomber].to].bombs = 0;
                self.claims[beyond].bombs += 1;
                self.sliders[slider].stride.to = beyond;
                self.sliders[slider].kicker = Some(bomber);
            }
        }
        for bomber in BomberId::ALL {
            if let Some((slider, Meeting::BothStop)) = meetings[bomber] {
                self.send_back(Some(bomber), Some(slider), bombers);
            }
        }
    }

    /// The slider that a bomber meets, if he does, and what comes of it.
    #[inline]
    fn meeting(
        &self,
        bomber: Stride,
        kick: Option<Direction>,
        field: &Field,
    ) -> Option<(usize, Meeting)> {
        let slider = self
            .sliders
            .iter()
            .position(|it| it.stride.to == bomber.to)?;
        let beyond = kick.map(|way| field.neighbour(bomber.to, way));
        let is_free =
            |&cell: &Place| !stops_bombs(field[cell]) && self.count(cell, field) == (0, 0);
        match beyond.filter(is_free) {
            Some(beyond) if bomber.is_a_move() => Some((slider, Meeting::Kick { beyond })),
            _ => Some((slider, Meeting::BothStop)),
        }
    }

    /// Nothing enters a cell that anything else claims. A kick fails as a whole.
    fn settle_late_collisions(&mut self, bombers: &mut Strides, field: &Field) {
        self.send_back_while(bombers, field, |bombers, bombs| bombers + bombs > 1);
    }

    /// Sends back whatever is bound for a cell with too many claims, of bombers and of bombs.
    #[inline]
    fn send_back_while(
        &mut self,
        bombers: &mut Strides,
        field: &Field,
        too_many: impl Fn(u8, u8) -> bool,
    ) {
        let is_crowded = |sliding: &Self, cell| {
            let (bombers, bombs) = sliding.count(cell, field);
            too_many(bombers, bombs)
        };
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for id in BomberId::ALL {
                if is_crowded(self, bombers[id].to) && bombers[id].is_a_move() {
                    let kicked = self.sliders.iter().position(|it| it.kicker == Some(id));
                    self.send_back(Some(id), kicked, bombers);
                    is_settled = false;
                }
            }
            for index in 0..self.sliders.len() {
                let slider = &self.sliders[index];
                if slider.is_under_way() && is_crowded(self, slider.stride.to) {
                    self.send_back(slider.kicker, Some(index), bombers);
                    is_settled = false;
                }
            }
        }
    }

    fn send_back(
        &mut self,
        bomber: Option<BomberId>,
        slider: Option<usize>,
        bombers: &mut Strides,
    ) {
        if let Some(bomber) = bomber.filter(|&id| bombers[id].is_a_move()) {
            bombers[bomber].send_back();
            self.claims[bombers[bomber].to].bombers += 1;
        }
        if let Some(slider) = slider.map(|index| &mut self.sliders[index]) {
            slider.stride.send_back();
            slider.kicker = None;
            self.claims[slider.stride.to].bombs += 1;
        }
    }

    /// The claims of bombers and of bombs on a cell. A bomb that is on the field claims its own.
    fn count(&self, cell: Place, field: &Field) -> (u8, u8) {
        let claim = self.claims[cell];
        (
            claim.bombers,
            claim.bombs + u8::from(field[cell].has(Marks::BOMB)),
        )
    }

    /// A kicked bomb takes its kicker's direction, and one that did not move comes to rest.
    fn move_bombs(&self, bombs: &mut [Bomb], kicks: Kicks, field: &mut Field, log: &mut Log) {
        for slider in &self.sliders {
            let bomb = &mut bombs[slider.index];
            let (from, to) = (bomb.position, field.position(slider.stride.to));
            if let Some(bomber) = slider.kicker {
                bomb.heading = kicks[bomber];
                log.push(Event::BombKicked { bomber, from, to });
            } else if slider.stride.is_a_move() {
                log.push(Event::BombSlid { from, to });
            } else {
                bomb.heading = None;
            }
            bomb.position = to;
            field.put_bomb(bomb);
        }
    }
}

impl Slider {
    /// A bomb that is kicked back to where it came from is under way too.
    fn is_under_way(&self) -> bool {
        self.stride.is_a_move() || self.kicker.is_some()
    }
}

/// A wall does, and so do an enemy and a power that is not burning.
pub(super) fn stops_bombs(cell: Marks) -> bool {
    cell.has(Marks::WALL.or(Marks::ENEMY)) || (cell.has(Marks::POWER) && !cell.has(Marks::FLAME))
}
