//! Bombers move, all at once.

use super::Game;
use crate::bomberman::strides::Strides;
use crate::bomberman::{Action, Event};

impl Game {
    /// Where each living bomber would go if there were no others.
    pub(super) fn aim_bombers(&mut self, actions: &[Action]) -> Strides {
        let mut strides = Strides::new();
        for (bomber, &action) in self.bombers.iter().zip(actions) {
            if !bomber.is_alive {
                continue;
            }
            strides.stand(bomber.id, bomber.position);
            if let Action::Move(direction) = action {
                if let Some(to) = self.field.open_neighbour(bomber.position, direction) {
                    strides.aim(bomber.id, to, &self.field);
                }
            } else if let Action::Jump(direction) = action {
                match self.plan_jump(bomber, direction) {
                    Ok(Some(to)) => strides.aim(bomber.id, to, &self.field),
                    Ok(None) => {}
                    Err(reason) => self.events.push(Event::refused(bomber.id, action, reason)),
                }
            }
        }
        strides
    }

    pub(super) fn move_bombers(&mut self, strides: &Strides, actions: &[Action]) {
        for bomber in strides.unhindered() {
            let (from, to) = (strides.origin(bomber), strides.target(bomber));
            self.bombers[bomber.index()].position = to;
            self.events.push(match actions[bomber.index()] {
                Action::Jump(_) => Event::Jumped { bomber, from, to },
                _ => Event::Moved { bomber, from, to },
            });
        }
    }
}
