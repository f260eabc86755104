//! The order of events in a tick, and the steps that befall a bomber.

use std::hint::select_unpredictable;

use super::Game;
use crate::bomberman::bomber_id::{BomberSet, PerBomber};
use crate::bomberman::field::Marks;
use crate::bomberman::strides::Strides;
use crate::bomberman::{Action, BomberId, Event, Hazard};

impl Game {
    /// Plays a tick, given the actions in bomber order. Those who have none wait.
    pub(in crate::bomberman) fn tick(&mut self, actions: &[Action]) {
        let actions = self.actions_of_the_living(actions);
        let earlier_bombs = self.bombs.len();

        self.begin_tick();
        self.place_bombs(&actions);
        let strides = self.move_bombers_and_bombs(&actions);
        self.move_enemies(&strides);
        self.kill_by_contact_and_flames(&strides);
        self.take_powers(&strides);
        self.burn_fuses(earlier_bombs);
        self.field.let_flames_die_down();
        self.explode_due_bombs();
        self.end_if_decided();
        self.collapse_if_due();
    }

    /// The dead and the absent wait.
    fn actions_of_the_living(&self, actions: &[Action]) -> PerBomber<Action> {
        PerBomber::new(|id| {
            let action = actions.get(id.index()).copied().unwrap_or_default();
            select_unpredictable(self.bombers[id].is_alive, action, Action::Wait)
        })
    }

    fn begin_tick(&mut self) {
        self.ticks = Self::LAST_TICK.min(self.ticks + 1);
        self.log.clear();
        self.explosion.clear();
    }

    /// An enemy kills the bomber on his cell (`b1_3`), and so does a flame (`bc_8`).
    fn kill_by_contact_and_flames(&mut self, strides: &Strides) {
        for bomber in BomberId::ALL {
            let place = strides[bomber].to;
            if self.field[place].has(Marks::ENEMY)
                && let Some(enemy) = self.field.cell(place).enemy
            {
                self.kill(bomber, Hazard::Enemy(enemy));
            } else if self.field[place].has(Marks::FLAME) && !self.rules.immune_bombers {
                self.kill(bomber, Hazard::Flame);
            }
        }
        if self.is_time_to_roam() {
            self.kill_enemies_in(Marks::FLAME);
        }
    }

    fn take_powers(&mut self, strides: &Strides) {
        for bomber in BomberId::ALL {
            let (finder, place) = (&mut self.bombers[bomber], strides[bomber].to);
            if self.field[place].has(Marks::POWER) && finder.is_alive {
                for power in self.field.take_powers(place).iter() {
                    finder.gain(power, &self.rules);
                    let at = finder.position;
                    self.log.push(Event::PowerTaken { bomber, power, at });
                }
            }
        }
    }

    /// Kills that bomber, unless he is dead already.
    pub(super) fn kill(&mut self, bomber: BomberId, cause: Hazard) {
        let victim = &mut self.bombers[bomber];
        if victim.is_alive {
            victim.is_alive = false;
            let at = victim.position;
            let culprits = match cause {
                Hazard::Blast | Hazard::Flame => self.field.culprits(self.field.place(at)),
                Hazard::Enemy(_) | Hazard::Collapse => BomberSet::default(),
            };
            self.log
                .push_harm(Event::BomberDied { bomber, at, cause }, culprits);
        }
    }
}
