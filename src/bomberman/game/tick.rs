//! The order of events in a tick, and the steps that befall a bomber.

use super::Game;
use crate::bomberman::bomber_id::BomberSet;
use crate::bomberman::field::Marks;
use crate::bomberman::{BomberId, Event, Hazard, JointAction};

impl Game {
    pub(in crate::bomberman) fn tick(&mut self, actions: &JointAction) {
        self.begin_tick();
        self.burn_fuses();
        self.place_bombs(actions);
        let strides = self.move_bombers_and_bombs(actions);
        self.move_enemies(&strides);
        let underfoot = self.underfoot();
        self.kill_by_contact_and_flames(underfoot);
        self.take_powers(underfoot);
        self.field.let_flames_die_down();
        self.explode_due_bombs();
        self.end_if_decided();
        self.collapse_if_due();
    }

    fn begin_tick(&mut self) {
        self.ticks = Self::LAST_TICK.min(self.ticks + 1);
        self.log.clear();
    }

    /// An enemy kills the bomber on his cell (`b1_3`), and so does a flame (`bc_8`).
    fn kill_by_contact_and_flames(&mut self, underfoot: Marks) {
        const DEADLY: Marks = Marks::ENEMY.or(Marks::FLAME);
        if underfoot.has(DEADLY) {
            for bomber in self.bombers_on(DEADLY) {
                match self.field.cell(self.bombers.place(bomber)).enemy {
                    Some(enemy) => self.kill(bomber, Hazard::Enemy(enemy)),
                    None if self.rules.immune_bombers => {}
                    None => self.kill(bomber, Hazard::Flame),
                }
            }
        }
        if self.is_time_to_roam() {
            self.kill_enemies_in(Marks::FLAME);
        }
    }

    fn take_powers(&mut self, underfoot: Marks) {
        if !underfoot.has(Marks::POWER) {
            return;
        }
        for bomber in self.bombers_on(Marks::POWER) {
            let at = self.bombers[bomber].position;
            for power in self.field.take_powers(self.bombers.place(bomber)).iter() {
                self.bombers[bomber].gain(power, &self.rules);
                self.log.push(Event::PowerTaken { bomber, power, at });
            }
        }
    }

    /// All the marks of the cells that the bombers are on, which as a rule spare a look at each.
    fn underfoot(&self) -> Marks {
        let marks = |bomber| self.field[self.bombers.place(bomber)];
        BomberId::ALL
            .into_iter()
            .map(marks)
            .fold(Marks::NONE, Marks::or)
    }

    /// The living bombers whose cell has any of those marks.
    #[inline]
    pub(super) fn bombers_on(&self, marks: Marks) -> impl Iterator<Item = BomberId> + use<> {
        let is_on = |bomber| self.field[self.bombers.place(bomber)].has(marks);
        BomberSet::matching(is_on)
            .among(self.bombers.living())
            .iter()
    }

    /// Kills that bomber, unless he is dead already.
    #[cold]
    pub(super) fn kill(&mut self, bomber: BomberId, cause: Hazard) {
        let culprits = match cause {
            Hazard::Blast | Hazard::Flame => self.field.culprits(self.bombers.place(bomber)),
            Hazard::Enemy(_) | Hazard::Collapse => BomberSet::default(),
        };
        if self.bombers.kill(bomber, &self.field.layout) {
            let at = self.bombers[bomber].position;
            self.log
                .push_harm(Event::BomberDied { bomber, at, cause }, culprits);
        }
    }
}
