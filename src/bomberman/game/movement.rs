//! Bombers move, all at once, and so do the bombs that they have kicked.

use std::hint::select_unpredictable;

use super::Game;
use crate::bomberman::bomber_id::{BomberSet, PerBomber};
use crate::bomberman::field::{Marks, Place};
use crate::bomberman::sliding::Kicks;
use crate::bomberman::strides::{Stride, Strides};
use crate::bomberman::{Action, Bomber, BomberId, Direction, Event};

impl Game {
    /// `b1_1`: each goes where he aims, unless something stops him.
    pub(super) fn move_bombers_and_bombs(&mut self, actions: &PerBomber<Action>) -> Strides {
        let mut strides = Strides::new(|id| self.aim(&self.bombers[id], actions[id]));
        self.aim_jumps(actions, &mut strides);
        if *self.bombs_may_slide || self.is_a_kick_tried(&strides) {
            self.slide_bombs(actions, &mut strides);
        } else {
            strides.settle(&self.field);
        }
        for bomber in BomberId::ALL {
            self.take_stride(bomber, strides[bomber], actions[bomber]);
        }
        strides
    }

    /// Where he would walk if there were only walls, which stop him (`b1_2`).
    #[inline]
    fn aim(&self, bomber: &Bomber, action: Action) -> Stride {
        let here = self.field.place(bomber.position);
        let from = select_unpredictable(bomber.is_alive, here, Place::parking(bomber.id));
        let ahead = self
            .field
            .neighbour(here, action.direction().unwrap_or(Direction::Up));
        let to = select_unpredictable(matches!(action, Action::Move(_)), ahead, from);
        let mut stride = Stride { from, to };
        stride.stop_at(Marks::WALL, &self.field);
        stride
    }

    fn aim_jumps(&mut self, actions: &PerBomber<Action>, strides: &mut Strides) {
        for bomber in BomberSet::matching(|id| actions[id].is_a_jump()).iter() {
            let action = actions[bomber];
            let Action::Jump(direction) = action else {
                continue;
            };
            match self.plan_jump(&self.bombers[bomber], direction) {
                Ok(Some(landing)) => strides[bomber].to = self.field.place(landing),
                Ok(None) => {}
                Err(reason) => self.log.push(Event::refused(bomber, action, reason)),
            }
        }
    }

    fn is_a_kick_tried(&self, strides: &Strides) -> bool {
        self.bombers
            .0
            .iter()
            .zip(strides.0)
            .any(|(bomber, stride)| {
                bomber.can_kick && stride.is_a_move() & self.field[stride.to].has(Marks::BOMB)
            })
    }

    #[inline(never)]
    fn slide_bombs(&mut self, actions: &PerBomber<Action>, strides: &mut Strides) {
        let kicks = Kicks::new(|id| {
            actions[id]
                .direction()
                .filter(|_| self.bombers[id].can_kick)
        });
        let (bombs, field) = (&mut self.bombs, &mut self.field);
        self.sliding
            .play((strides, &kicks), bombs, field, &mut self.log);
        *self.bombs_may_slide = bombs.iter().any(|bomb| bomb.heading.is_some());
    }

    #[inline]
    fn take_stride(&mut self, bomber: BomberId, stride: Stride, action: Action) {
        let (from, to) = (
            self.bombers[bomber].position,
            self.field.position(stride.to),
        );
        self.bombers[bomber].position = select_unpredictable(stride.is_a_move(), to, from);
        let event = match action {
            Action::Jump(_) => Event::Jumped { bomber, from, to },
            _ => Event::Moved { bomber, from, to },
        };
        self.log.push_if(stride.is_a_move(), event);
    }
}
