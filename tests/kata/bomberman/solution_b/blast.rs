//! What time does to the bombs of solution B.

use kata_games::kata::bomberman::Direction::{self, Down, Left, Right, Up};

use super::Choice::*;
use super::Fault::*;
use super::{Bomb, Cell, SolutionB, is_enemy, is_wall, numbers};

pub const ARMS: [Direction; 4] = [Up, Down, Left, Right];

impl SolutionB {
    /// Two cells a tick, until something is in the way.
    pub(super) fn fly(&mut self) {
        for index in (0..self.bombs.len()).flat_map(|index| [index; 2]) {
            if let Bomb {
                at,
                flight: Some((way, cells @ 1..)),
                ..
            } = self.bombs[index]
            {
                let next = self.shifted(at, way.delta(), 1);
                if self.grid[next] == '.' {
                    self.bombs[index].at = next;
                }
                self.bombs[index].flight = Some((way, cells - 1));
            }
        }
    }

    pub(super) fn burn_fuses(&mut self) {
        for bomb in &mut self.bombs {
            bomb.ticks = bomb.ticks.saturating_sub(1);
        }
        while let Some(due) = self.bombs.iter().position(|bomb| bomb.ticks == 0) {
            if due > 0 && BombsExplodeInOrder.is_on() {
                break;
            }
            let bomb = self.bombs.remove(due);
            self.explode(&bomb);
            if ExplodedBombStays.is_on() {
                let ticks = 4 * numbers().fuse;
                self.bombs.push(Bomb { ticks, ..bomb });
            }
            if OneExplosionATickAndTheRestLost.is_on() {
                self.bombs.retain(|bomb| bomb.ticks > 0);
            }
            if OneExplosionATick.is_on() {
                break;
            }
        }
    }

    fn blast_of(&self, bomb: &Bomb) -> Vec<Cell> {
        let mut cells = vec![bomb.at];
        cells.retain(|_| !BlastSkipsItsCentre.is_on());
        for arm in ARMS {
            for distance in 1..=3 {
                let Some(cell) = self.on_the_board(bomb.at, arm.delta(), distance) else {
                    assert!(!BlastPanicsPastTheEdge.is_on(), "index out of bounds");
                    if BlastEndsAtTheFirstEdge.is_on() {
                        return cells;
                    }
                    break;
                };
                cells.push(cell);
                let symbol = self.grid[cell];
                if symbol == '#' && SteelStopsTheOtherArms.is_on() {
                    return cells;
                }
                let is_a_power = "bju".contains(symbol);
                let is_burnt = is_a_power && PowersBurn.is_on();
                let is_loose = is_burnt || self.bombs.iter().any(|it| it.at == cell);
                if is_wall(symbol) && !(bomb.flight.is_some() && ThrownBombPierces.is_on())
                    || is_a_power && PowerShieldsAndStays.is_on()
                    || "BJU".contains(symbol) && BossesStopTheBlast.is_on()
                    || symbol == 'U' && bomb.flight.is_some() && UnitsStopsAThrownBlast.is_on()
                    || is_loose && BombsAndPowersShield.is_on()
                {
                    break;
                }
                if is_enemy(symbol) && EnemiesShieldWalls.is_on() {
                    let behind = self.on_the_board(cell, arm.delta(), 1);
                    if behind.is_some_and(|it| is_wall(self.grid[it])) {
                        break;
                    }
                }
            }
        }
        if bomb.flight.is_none() || !ThrownBombIsACross.is_on() {
            cells.extend(self.corners_of(bomb));
        }
        cells.retain(|&cell| cell >= self.width || !BlastSkipsTheTopRow.is_on());
        cells
    }

    /// What a blast reaches off its row and column. Nothing shields it.
    fn corners_of(&self, bomb: &Bomb) -> Vec<Cell> {
        let is_reached: fn(i32, i32) -> bool = if BlastMissesACorner.is_on() {
            |dx, dy| dx < 0 || dy < 0
        } else if BlastIsARing.is_on() {
            |dx, dy| dx.abs() + dy.abs() == 3
        } else if SquareBlast.is_on() || CornersSpareEnemies.is_on() {
            |_, _| true
        } else if DiamondBlast.is_on() || ThrownBombIsACross.is_on() {
            |dx, dy| dx.abs() + dy.abs() <= 3
        } else if StarBlast.is_on() {
            |dx, dy| dx.abs() == dy.abs()
        } else {
            return Vec::new();
        };
        let square = (-3..=3).flat_map(|dx| (-3..=3).map(move |dy| (dx, dy)));
        let corners = square.filter(|&(dx, dy)| dx * dy != 0 && is_reached(dx, dy));
        corners
            .filter_map(|shift| self.on_the_board(bomb.at, shift, 1))
            .filter(|&cell| !CornersSpareEnemies.is_on() || is_wall(self.grid[cell]))
            .collect()
    }

    fn explode(&mut self, bomb: &Bomb) {
        let (cells, was_thrown) = (self.blast_of(bomb), bomb.flight.is_some());
        if PowersEndAtTheNextKill.is_on() && cells.iter().any(|&cell| is_enemy(self.grid[cell])) {
            self.powers.clear();
        }
        let mut has_won_a_power = false;
        let hits_an_enemy = cells.iter().any(|&cell| self.grid[cell] == 'e');
        self.dead |= cells.contains(&self.at) && !Immune.is_on();
        self.bombs
            .retain(|it| !(BlastPutsOutOtherBombs.is_on() && cells.contains(&it.at)));
        for other in &mut self.bombs {
            if Chains.is_on() && cells.contains(&other.at)
                || BlastSetsOffEveryBomb.is_on() && other.flight.is_some() != was_thrown
            {
                other.ticks = 0;
            }
        }
        for cell in cells {
            if FlamesThatBarHisWay.is_on() {
                self.flames.push((cell, 10));
            }
            self.grid[cell] = match self.grid[cell] {
                '#' if !(was_thrown && ThrownBombBreaksSteel.is_on()) => '#',
                enemy if is_enemy(enemy) && was_thrown && ThrownBombSparesEnemies.is_on() => enemy,
                'e' if self.bombs.len() > 1 && FirstOfThreeSparesEnemies.is_on() => 'e',
                'e' if was_thrown && ThrownBombMakesAnyEnemyJr.is_on() => 'j',
                power @ ('b' | 'j' | 'u') if !PowersBurn.is_on() => power,
                'B' | 'J' | 'U'
                    if was_thrown && ThrownBombWinsNoPower.is_on()
                        || hits_an_enemy && EnemyInTheBlastWipesThePower.is_on()
                        || has_won_a_power && OneBlastWinsOnePower.is_on() =>
                {
                    '.'
                }
                boss @ ('B' | 'J' | 'U') if PowersComeAtOnce.is_on() => {
                    self.gain(boss.to_ascii_lowercase());
                    '.'
                }
                boss @ ('B' | 'J' | 'U') => {
                    has_won_a_power = true;
                    boss.to_ascii_lowercase()
                }
                _ => '.',
            };
        }
    }
}
