//! The order of events in a tick, and what befalls those who stand on a cell.

use std::mem;

use super::Game;
use crate::bomberman::action::Action;
use crate::bomberman::bomber::{Bomber, BomberSet};
use crate::bomberman::enemy::Enemy;
use crate::bomberman::event::{Event, Hazard, Log};
use crate::bomberman::field::{Cell, Field};

impl Game {
    /// There is an action for each bomber.
    pub(super) fn tick(&mut self, actions: &[Action]) {
        self.play_out(actions);
        self.end_if_decided();
        self.collapse_if_due();
    }

    /// All of a tick that comes before the check for the game's end.
    pub(crate) fn play_out(&mut self, actions: &[Action]) {
        self.begin_tick();
        self.burn_fuses();
        self.place_bombs(actions);
        let moves = self.move_bombers_and_bombs(actions);
        self.move_enemies(&moves);
        self.kill_by_contact_and_flames();
        self.take_powers();
        self.field.let_flames_die_down();
        self.explode_due_bombs();
    }

    fn begin_tick(&mut self) {
        self.ticks = Self::LAST_TICK.min(self.ticks + 1);
        self.log.clear();
    }

    /// An enemy kills the bomber on his cell (`b1_3`), and a flame kills both (`bc_8`).
    fn kill_by_contact_and_flames(&mut self) {
        for bomber in self.bombers.living_mut() {
            let cell = &self.field[bomber.position];
            if let Some(enemy) = cell.enemy {
                kill(bomber, Hazard::Enemy(enemy), &self.field, &mut self.log);
            } else if cell.has_flame() && !self.rules.immune_bombers {
                kill(bomber, Hazard::Flame, &self.field, &mut self.log);
            }
        }
        if self.is_time_to_roam() {
            self.kill_enemies_where(Cell::has_flame);
        }
    }

    fn take_powers(&mut self) {
        for bomber in self.bombers.living_mut() {
            let at = bomber.position;
            if self.field[at].powers.is_empty() {
                continue;
            }
            for power in mem::take(&mut self.field[at].powers).iter() {
                bomber.gain(power, &self.rules);
                let bomber = bomber.id;
                self.log.push(Event::PowerTaken { bomber, power, at });
            }
        }
    }

    pub(super) fn kill_bombers_where(&mut self, is_deadly: impl Fn(Cell) -> bool, cause: Hazard) {
        for bomber in self.bombers.living_mut() {
            if is_deadly(self.field[bomber.position]) {
                kill(bomber, cause, &self.field, &mut self.log);
            }
        }
    }

    /// `b2_2`. A boss leaves his power where he dies, unless the cell has turned to steel.
    pub(super) fn kill_enemies_where(&mut self, is_deadly: impl Fn(Cell) -> bool) {
        if self.is_cleared() {
            return;
        }
        self.enemies.retain(|&Enemy { kind, position: at }| {
            let cell = &mut self.field[at];
            if !is_deadly(*cell) {
                return true;
            }
            cell.enemy = None;
            self.log
                .push_harm(Event::EnemyKilled { enemy: kind, at }, cell.lit_by);
            if let Some(power) = kind.power().filter(|_| !cell.is_wall()) {
                cell.powers.insert(power);
                self.log.push(Event::PowerAppeared { power, at });
            }
            false
        });
        if self.is_cleared() {
            self.log.push(Event::Cleared);
        }
    }
}

#[cold]
pub(super) fn kill(bomber: &mut Bomber, cause: Hazard, field: &Field, log: &mut Log) {
    bomber.is_alive = false;
    let (bomber, at) = (bomber.id, bomber.position);
    let culprits = match cause {
        Hazard::Blast | Hazard::Flame => field[at].lit_by,
        Hazard::Enemy(_) | Hazard::Collapse => BomberSet::EMPTY,
    };
    log.push_harm(Event::BomberDied { bomber, at, cause }, culprits);
}
