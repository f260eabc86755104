//! Bombers move, all at once.

use super::Game;
use crate::bomberman::strides::{Stride, Strides};
use crate::bomberman::{Action, Event};

impl Game {
    pub(super) fn move_bombers(&mut self, actions: &[Action]) -> Strides {
        let strides = self.aim(actions);
        for (mover, action) in self.bombers.iter_mut().zip(actions) {
            let bomber = mover.id;
            if let Some(Stride { from, to }) = strides.completed(bomber) {
                mover.position = to;
                self.events.push(match action {
                    Action::Jump(_) => Event::Jumped { bomber, from, to },
                    _ => Event::Moved { bomber, from, to },
                });
            }
        }
        strides
    }

    /// Where each living bomber would go if there were no others.
    fn aim(&mut self, actions: &[Action]) -> Strides {
        let mut strides = Strides::NONE;
        for (bomber, &action) in self.bombers.iter().zip(actions) {
            if !bomber.is_alive {
                continue;
            }
            let from = bomber.position;
            let destination = match action {
                Action::Move(direction) => self.field.open_neighbour(from, direction),
                Action::Jump(direction) => match self.plan_jump(bomber, direction) {
                    Ok(landing) => landing,
                    Err(reason) => {
                        self.events.push(Event::refused(bomber.id, action, reason));
                        None
                    }
                },
                Action::Wait | Action::Drop | Action::Throw(_) => None,
            };
            let to = destination.unwrap_or(from);
            strides.set(bomber.id, Stride { from, to });
        }
        strides
    }
}
