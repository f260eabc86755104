//! The player's attack, and its two-hit combo.

use super::buttons::Buttons;
use super::enemy::EnemyState;
use super::geometry::Rect;
use super::geometry::TILE;
use super::player::Stance;
use super::{Deed, Event, Permission, Timer, World};
use crate::platformer::input::Input;
use crate::platformer::level::{Ability, Tuning};

/// Which hit of the combo a swing of the sword is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Swing {
    /// A single attack, or the start of a combo.
    First,
    /// The stronger hit that a quick second press chains.
    Second,
}

impl Swing {
    pub(crate) fn ticks(self, tuning: &Tuning) -> u16 {
        match self {
            Self::First => tuning.swing_ticks(),
            Self::Second => tuning.combo_swing_ticks(),
        }
    }

    fn damage(self, tuning: &Tuning) -> u16 {
        match self {
            Self::First => tuning.sword_damage(),
            Self::Second => tuning.combo_damage(),
        }
    }
}

impl World {
    /// `r06`: a second press, during the first swing or soon after it, chains the second.
    pub(super) fn attack(&mut self, buttons: Buttons) {
        if !buttons.presses(Input::ATTACK) {
            return;
        }
        match (self.permission(Deed::Attack), &mut self.player.stance) {
            (Permission::Now, _) if self.player.ticks_left.combo > 0 => {
                self.start_swing(Swing::Second);
            }
            (Permission::Now, _) => self.start_swing(Swing::First),
            (Permission::Later, Stance::Swinging { chained, .. }) => *chained = true,
            _ => {}
        }
    }

    fn start_swing(&mut self, swing: Swing) {
        self.lower_shield();
        self.plant_feet();
        let timer = Timer::start(swing.ticks(self.level.tuning()));
        self.player.stance = Stance::Swinging {
            swing,
            timer,
            chained: false,
        };
        self.player.ticks_left.combo = 0;
        for enemy in &mut self.enemies {
            enemy.struck = false;
        }
        self.events.push(Event::Swung { swing });
    }

    pub(super) fn finish_swing(&mut self, swing: Swing, chained: bool) {
        self.player.stance = Stance::Free;
        match swing {
            Swing::First if chained => self.start_swing(Swing::Second),
            Swing::First => self.player.ticks_left.combo = self.level.tuning().combo_window_ticks(),
            Swing::Second => {}
        }
    }

    /// `cu06_main`: the sword damages every enemy in its reach. It is dangerous throughout a swing,
    /// but hits each only once.
    pub(super) fn strike(&mut self) {
        let Stance::Swinging { swing, .. } = self.player.stance else {
            return;
        };
        let (blade, column) = (self.blade(), self.above_and_below());
        let reaches =
            |it: Rect| it.overlaps(column) || blade.is_some_and(|blade| it.overlaps(blade));
        let damage = self.empowered(Ability::Attack, swing.damage(self.level.tuning()));
        let is_hit =
            |enemy: &EnemyState| enemy.is_alive() && !enemy.struck && reaches(enemy.body.bounds);
        for id in self.ids_spanning(is_hit) {
            if is_hit(&self.enemies[id.index()]) {
                self.enemies[id.index()].struck = true;
                self.wound_enemy(id, damage, self.player.body.facing);
            }
        }
    }

    /// A swing also hits what he stands on, and what rests on him or lies over a hole that he is
    /// in, or an enemy could hold him for good.
    fn above_and_below(&self) -> Rect {
        let him = self.player.body.bounds;
        Rect {
            top: him.bottom - TILE - 1,
            bottom: him.bottom + 1,
            ..him
        }
    }

    /// What a swing would cover in front of him.
    pub(super) fn blade(&self) -> Option<Rect> {
        let (body, reach) = (self.player.body, self.level.tuning().sword_reach());
        self.terrain()
            .swept_by_weapon(body.bounds, body.facing, reach)
    }
}
