//! The order of events in a tick, and what befalls those who stand on a cell.

use std::mem;

use super::Game;
use crate::bomberman::action::JointAction;
use crate::bomberman::bomber::{BomberId, BomberSet};
use crate::bomberman::contest::Moves;
use crate::bomberman::enemy::Enemy;
use crate::bomberman::event::{Event, Hazard};
use crate::bomberman::field::Cell;

impl Game {
    pub(super) fn tick(&mut self, actions: &JointAction) {
        self.play_out(actions);
        self.end_if_decided();
        self.collapse_if_due();
    }

    /// All of a tick that comes before the check for the game's end, which a forecast leaves out.
    pub(crate) fn play_out(&mut self, actions: &JointAction) {
        self.begin_tick();
        self.burn_fuses();
        self.place_bombs(actions);
        let moves = self.move_bombers_and_bombs(actions);
        self.move_enemies(&moves);
        self.meet_what_is_underfoot(&moves);
        self.field.let_flames_die_down();
        self.explode_due_bombs();
    }

    fn begin_tick(&mut self) {
        self.ticks = Self::LAST_TICK.min(self.ticks + 1);
        self.log.clear();
    }

    /// In most ticks the enemies stand still, and every bomber is on bare floor or on a bomb.
    fn meet_what_is_underfoot(&mut self, moves: &Moves) {
        let is_affected = |id| self.field[moves[id].to].affects_a_bomber();
        if self.bombers.any_living(is_affected) || self.is_time_to_roam() {
            self.kill_by_contact_and_flames();
            self.take_powers();
        }
    }

    /// An enemy kills the bomber on his cell (`b1_3`), and a flame kills both (`bc_8`).
    #[cold]
    fn kill_by_contact_and_flames(&mut self) {
        for id in self.bombers.living_set().iter() {
            let cell = self.field[self.bombers[id].position];
            if let Some(enemy) = cell.enemy {
                self.kill(id, Hazard::Enemy(enemy));
            } else if cell.has_flame() && !self.rules.immune_bombers {
                self.kill(id, Hazard::Flame);
            }
        }
        if self.is_time_to_roam() {
            self.kill_enemies_where(Cell::has_flame);
        }
    }

    #[cold]
    fn take_powers(&mut self) {
        for bomber in self.bombers.living_set().iter() {
            let at = self.bombers[bomber].position;
            for power in mem::take(&mut self.field[at].powers).iter() {
                self.bombers[bomber].gain(power, &self.rules);
                self.log.push(Event::PowerTaken { bomber, power, at });
            }
        }
    }

    pub(super) fn kill_bombers_where(&mut self, is_deadly: impl Fn(Cell) -> bool, cause: Hazard) {
        let is_victim = |id| is_deadly(self.field[self.bombers[id].position]);
        for id in self.bombers.living_who(is_victim).iter() {
            self.kill(id, cause);
        }
    }

    #[cold]
    pub(super) fn kill(&mut self, bomber: BomberId, cause: Hazard) {
        self.bombers[bomber].is_alive = false;
        let at = self.bombers[bomber].position;
        let culprits = match cause {
            Hazard::Blast | Hazard::Flame => self.field[at].lit_by,
            Hazard::Enemy(_) | Hazard::Collapse => BomberSet::EMPTY,
        };
        self.log
            .push_harm(Event::BomberDied { bomber, at, cause }, culprits);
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
