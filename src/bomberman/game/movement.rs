//! Bombers move, all at once, and so do the bombs that they have kicked.

use super::Game;
use crate::bomberman::field::Marks;
use crate::bomberman::sliding::Kicks;
use crate::bomberman::strides::{Stride, Strides};
use crate::bomberman::{Action, BomberId, Event, JointAction};

impl Game {
    /// `b1_1`: each goes where he aims, unless something stops him.
    pub(super) fn move_bombers_and_bombs(&mut self, actions: &JointAction) -> Strides {
        let mut strides = Strides::new(|bomber| self.aim_move(bomber, actions));
        let has_a_jump = actions.has_a_jump();
        if has_a_jump {
            self.aim_jumps(&mut strides, actions);
        }
        if *self.bombs_may_slide || self.is_a_kick_tried(&strides) {
            self.slide_bombs(&mut strides, actions);
        } else {
            strides.settle(&self.field);
        }
        self.take_strides(&strides);
        if has_a_jump {
            self.report_jumps(actions);
        }
        strides
    }

    /// Where he would walk if nothing were in the way. The dead are walled in.
    #[inline]
    fn aim_move(&self, bomber: BomberId, actions: &JointAction) -> Stride {
        let from = self.bombers.place(bomber);
        let way = match *actions.of(bomber) {
            Action::Move(direction) => Some(direction),
            _ => None,
        };
        let to = from + self.field.layout.step(way);
        Stride { from, to }
    }

    #[inline(never)]
    fn aim_jumps(&mut self, aims: &mut Strides, actions: &JointAction) {
        for bomber in self.bombers.living().iter() {
            if let action @ Action::Jump(direction) = *actions.of(bomber) {
                match self.plan_jump(&self.bombers[bomber], direction) {
                    Ok(Some(landing)) => aims[bomber].to = self.field.place(landing),
                    Ok(None) => {}
                    Err(reason) => self.log.push(Event::refused(bomber, action, reason)),
                }
            }
        }
    }

    fn is_a_kick_tried(&self, aims: &Strides) -> bool {
        BomberId::ALL.into_iter().any(|bomber| {
            let aim = aims[bomber];
            self.bombers[bomber].can_kick && aim.is_a_move() & self.field[aim.to].has(Marks::BOMB)
        })
    }

    #[inline(never)]
    fn slide_bombs(&mut self, strides: &mut Strides, actions: &JointAction) {
        let kicks = Kicks::new(|id| {
            actions
                .of(id)
                .direction()
                .filter(|_| self.bombers[id].can_kick)
        });
        let (bombs, field) = (&mut self.bombs, &mut self.field);
        self.sliding
            .play(strides, kicks, bombs, field, &mut self.log);
        *self.bombs_may_slide = false;
        for index in 0..self.bombs.len() {
            if self.bombs[index].heading.is_some() {
                *self.bombs_may_slide = true;
                self.light_if_in_flame(index);
            }
        }
    }

    fn take_strides(&mut self, strides: &Strides) {
        self.log.push_for_each_bomber(|bomber| {
            let (from, stride) = (self.bombers[bomber].position, strides[bomber]);
            let to = self.bombers.put(bomber, stride.to, &self.field.layout);
            (Event::Moved { bomber, from, to }, stride.is_a_move())
        });
    }

    /// Those who jumped were reported with the others, as having moved.
    #[inline(never)]
    fn report_jumps(&mut self, actions: &JointAction) {
        for event in &mut self.log.events {
            if let Event::Moved { bomber, from, to } = *event
                && let Action::Jump(_) = actions.of(bomber)
            {
                *event = Event::Jumped { bomber, from, to };
            }
        }
    }
}
