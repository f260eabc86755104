//! A Bomberman after the arcade game, and its own adapter.
//!
//! Every move takes a tick. A blast is a cross that walls stop. Powers lie on the floor and add up.
//! A jump is a move of its own. Any move past the edge of the board panics.

mod blast;
mod switches;

use kata_games::kata::bomberman::{
    Board, Direction, Position, Step1, Step2, Step3, Step4, Step5, Step6,
};

use super::numbers::numbers;
pub use switches::{Choice, Fault};
use {Choice::*, Fault::*};

/// An index into the grid.
type Cell = usize;

struct Bomb {
    at: Cell,
    ticks: u32,
    /// Which way it was thrown, and how many cells it has yet to fly.
    flight: Option<(Direction, u32)>,
}

#[derive(Default)]
pub struct SolutionB {
    /// A boss leaves its letter in lower case, as its power.
    grid: Vec<char>,
    first_grid: Vec<char>,
    width: usize,
    start: Cell,
    at: Cell,
    facing: Option<Direction>,
    dead: bool,
    powers: Vec<char>,
    bombs: Vec<Bomb>,
    flames: Vec<(Cell, u32)>,
    has_thrown: bool,
    has_bombed_in_this_tick: bool,
    bumped: Option<Cell>,
}

fn is_wall(symbol: char) -> bool {
    matches!(symbol, '#' | '+')
}

fn is_enemy(symbol: char) -> bool {
    matches!(symbol, 'e' | 'B' | 'J' | 'U')
}

fn is_vertical(direction: Direction) -> bool {
    direction.delta().0 == 0
}

fn refuse() {
    assert!(!PanicsToRefuse.is_on(), "refused");
}

impl SolutionB {
    fn cell(&self, at: Position) -> Cell {
        usize::from(at.y) * self.width + usize::from(at.x)
    }

    fn shifted(&self, from: Cell, shift: (i32, i32), times: u32) -> Cell {
        self.on_the_board(from, shift, times).unwrap()
    }

    fn on_the_board(&self, from: Cell, (dx, dy): (i32, i32), times: u32) -> Option<Cell> {
        let shift = |by: i32| (by * times.cast_signed()) as isize;
        let x = (from % self.width).checked_add_signed(shift(dx))?;
        let y = (from / self.width).checked_add_signed(shift(dy))?;
        let cell = y * self.width + x;
        let has_such_a_column = x < self.width || BlastWrapsIntoTheNextRow.is_on();
        (has_such_a_column && cell < self.grid.len()).then_some(cell)
    }

    fn is_in_the_last_column(&self, cell: Cell) -> bool {
        cell % self.width == self.width - 1
    }

    fn has(&self, power: char) -> bool {
        self.powers.contains(&power)
    }

    fn gain(&mut self, power: char) {
        if power == 'b' && self.has('b') && SecondBagulaaTakesThePower.is_on() {
            return self.powers.clear();
        }
        if PowerPutsOutTheBombs.is_on() {
            self.bombs.clear();
        }
        let is_wasted = power == 'u' && UnitsIsWasted.is_on()
            || power == 'u' && self.has('b') && UnitsIsWastedAfterBagulaa.is_on()
            || power == 'b' && self.has('j') && BagulaaIsWastedAfterJr.is_on();
        if !is_wasted {
            self.powers.push(power);
        }
    }

    fn spend(&mut self, power: char) {
        self.powers
            .retain(|&it| it != power || !PowersAreSpent.is_on());
    }

    fn enter(&mut self, cell: Cell) {
        if FlamesThatBarHisWay.is_on() && self.flames.iter().any(|&(at, _)| at == cell) {
            return refuse();
        }
        self.at = cell;
        self.dead |= self.first_grid[cell] == 'e' && DeadEnemyStillKills.is_on();
        match self.grid[cell] {
            'B' | 'J' | 'U' if BossesAreHarmless.is_on() => {}
            enemy if is_enemy(enemy) => {
                self.dead = self.powers.is_empty() || !PowerMakesHimSafe.is_on();
                if TheEnemyDiesWithHim.is_on() {
                    self.grid[cell] = '.';
                }
            }
            power @ ('b' | 'j' | 'u') => {
                let old = PowersAreSwapped.is_on().then(|| self.powers.pop());
                self.grid[cell] = old.flatten().unwrap_or('.');
                self.gain(power);
            }
            _ => {}
        }
    }

    fn end_move(&mut self, direction: Direction) {
        self.facing = Some(direction);
        if !MovesAreFree.is_on() && (is_vertical(direction) || !OnlyVerticalMovesTakeTime.is_on()) {
            self.tick();
        }
    }

    fn place(&mut self, bomb: Bomb) {
        let is_of_its_kind = |other: &Bomb| other.flight.is_some() == bomb.flight.is_some();
        if !self.flames.is_empty() && NoBombWhileFlamesLast.is_on()
            || self.bombs.iter().any(is_of_its_kind) && OneBombOfEachKind.is_on()
            || self.has_bombed_in_this_tick && OneBombATick.is_on()
        {
            return refuse();
        }
        self.has_bombed_in_this_tick = true;
        if self.bombs.len() == 2 && ThirdBombOustsTheFirst.is_on() {
            self.bombs.remove(0);
        }
        for other in &mut self.bombs {
            other.ticks = match (other.flight, bomb.flight) {
                (None, Some(_)) if ThrowingRestartsTheFuse.is_on() => numbers().fuse,
                (Some(_), None) if DroppingRestartsTheThrowFuse.is_on() => numbers().throw_fuse,
                _ => other.ticks,
            };
        }
        match self
            .bombs
            .iter_mut()
            .find(|other| other.at == bomb.at && bomb.flight.is_none())
        {
            Some(other) if DroppingAgainRestartsTheFuse.is_on() => *other = bomb,
            Some(_) => refuse(),
            None if self.has_thrown && ThrownBombIsNeverReturned.is_on() => {}
            None => self.bombs.push(bomb),
        }
    }

    fn launch(&mut self, direction: Direction, ticks: u32) {
        let from = if ThrowsFromTheStart.is_on() {
            self.start
        } else {
            self.at
        };
        let distance = numbers().throw_distance;
        let to_fly = if BombsFly.is_on() { distance } else { 0 };
        let mut at = self.shifted(from, direction.delta(), distance - to_fly);
        while BombsBounceOn.is_on() && at != from && self.grid[at] != '.' {
            at = self.shifted(at, direction.delta(), 1);
        }
        if self.grid[at] != '.' && NoThrowOntoATakenCell.is_on()
            || self.is_in_the_last_column(at) && NoThrowOntoTheEdge.is_on()
        {
            return refuse();
        }
        if ThrownBombCrushesSteel.is_on() && self.grid[at] == '#' {
            self.grid[at] = '.';
        }
        let flight = Some((direction, to_fly));
        self.place(Bomb { at, ticks, flight });
        self.has_thrown = true;
    }
}

impl Step1 for SolutionB {
    fn new_game(board: &Board) -> Self {
        let grid: Vec<_> = board.cells().map(|(_, symbol)| symbol).collect();
        let start = grid.iter().position(|&symbol| symbol == '@').unwrap();
        let mut game = Self {
            first_grid: grid.clone(),
            grid,
            width: board.width().into(),
            start,
            at: start,
            ..Self::default()
        };
        game.grid[start] = '.';
        game
    }

    fn walk(&mut self, direction: Direction) {
        self.dead &= !WalkingRevivesHim.is_on();
        if self.dead && !DeadHeWalks.is_on() {
            return refuse();
        }
        let next = self.shifted(self.at, direction.delta(), 1);
        let is_blocked = match self.grid[next] {
            _ if CannotReachTheLastColumn.is_on() && self.is_in_the_last_column(next) => true,
            '+' => !MelamineIsNoObstacle.is_on(),
            '#' => self.bumped != Some(next) || !BumpingTwiceGetsThrough.is_on(),
            _ => self.first_grid[next] == '+' && BrokenWallStillBlocks.is_on(),
        };
        if is_blocked {
            self.bumped = Some(next);
            for bomb in self
                .bombs
                .iter_mut()
                .filter(|_| BumpingRestartsTheFuse.is_on())
            {
                bomb.ticks = numbers().fuse;
            }
            return refuse();
        }
        self.enter(next);
        self.end_move(direction);
    }

    fn position(&self) -> Position {
        let [x, y] = [self.at % self.width, self.at / self.width].map(|it| it.try_into().unwrap());
        Position::new(x, y)
    }

    fn is_alive(&self) -> bool {
        !self.dead
    }
}

impl Step2 for SolutionB {
    fn fuse() -> u32 {
        numbers().fuse
    }

    fn drop_bomb(&mut self) {
        if self.dead && !DeadHeDrops.is_on() {
            return refuse();
        }
        if self.has('b') && ThrowsAheadInPlaceOfDropping.is_on() {
            return self.throw_bomb(self.facing.unwrap());
        }
        let bars_it = |bomb: &Bomb| match bomb.flight {
            None => !self.powers.is_empty() && APowerReplacesTheSecondDrop.is_on(),
            Some((way, _)) => is_vertical(way) && ThrowUpOrDownBarsADrop.is_on(),
        };
        if self.bombs.iter().any(bars_it) {
            return refuse();
        }
        let takes_the_wrong_fuse = self.has('b') && DroppedBombTakesTheThrowFuse.is_on();
        self.place(Bomb {
            at: self.at,
            ticks: if takes_the_wrong_fuse {
                Self::throw_fuse()
            } else {
                Self::fuse()
            },
            flight: None,
        });
    }

    fn tick(&mut self) {
        self.has_bombed_in_this_tick = false;
        self.flames.retain_mut(|(_, ticks)| {
            *ticks -= 1;
            *ticks > 0
        });
        self.fly();
        self.burn_fuses();
    }

    fn has_wall(&self, at: Position) -> bool {
        is_wall(self.grid[self.cell(at)]) && !(self.dead && DeathClearsTheBoard.is_on())
    }

    fn has_enemy(&self, at: Position) -> bool {
        is_enemy(self.grid[self.cell(at)]) && !(self.dead && DeathClearsTheBoard.is_on())
    }
}

impl Step3 for SolutionB {
    fn throw_distance() -> u32 {
        numbers().throw_distance
    }

    fn throw_fuse() -> u32 {
        numbers().throw_fuse
    }

    fn throw_bomb(&mut self, direction: Direction) {
        let can_throw = self.has('b') || self.has('u') || self.has('j') && JrGivesTheThrow.is_on();
        if !can_throw && DropsInPlaceOfThrowing.is_on() {
            return self.drop_bomb();
        }
        if !can_throw || self.dead && !DeadHeThrows.is_on() {
            return refuse();
        }
        let is_early = self.has_thrown && LaterThrowsAreEarly.is_on();
        self.launch(direction, Self::throw_fuse() - u32::from(is_early));
        if self.has('u') && UnitsThrowsBackwardToo.is_on() {
            let is_behind =
                |way: &Direction| *way != direction && is_vertical(*way) == is_vertical(direction);
            self.launch(
                blast::ARMS.into_iter().find(is_behind).unwrap(),
                Self::throw_fuse(),
            );
        }
        self.spend('b');
    }
}

impl Step4 for SolutionB {
    fn jump(&mut self, direction: Direction) {
        let can_jump = self.has('j')
            || self.has('u') && !(is_vertical(direction) && UnitsJumpsOnlySideways.is_on())
            || self.has('b') && BagulaaGivesTheJump.is_on();
        if !can_jump
            || self.dead && !DeadHeJumps.is_on()
            || !self.bombs.is_empty() && NoJumpWithABombLive.is_on()
        {
            return refuse();
        }
        let mut landing = self.shifted(self.at, direction.delta(), 1);
        let is_over_melamine = self.grid[landing] == '+';
        while is_wall(self.grid[landing]) {
            if self.grid[landing] == '+' && JumpBreaksMelamine.is_on()
                || self.grid[landing] == '#' && JumpBreaksSteel.is_on()
            {
                self.grid[landing] = '.';
            }
            landing = self.shifted(landing, direction.delta(), 1);
        }
        if self.first_grid[landing] == '+' && CannotLandOnRubble.is_on()
            || self.is_in_the_last_column(landing) && NoJumpOntoTheEdge.is_on()
        {
            return;
        }
        self.spend('j');
        self.enter(landing);
        self.dead &= !(JumpOntoAnEnemyIsSafe.is_on()
            || "BJU".contains(self.grid[landing]) && JumpOntoABossIsSafe.is_on()
            || is_over_melamine && JumpOverMelamineIsSafe.is_on());
        self.end_move(direction);
    }
}

impl Step5 for SolutionB {
    fn throw_two_bombs(&mut self, first: Direction, second: Direction) {
        if VolleyIsLeftToDo.is_on() {
            todo!();
        }
        if !self.has('u') && DropsInPlaceOfThrowing.is_on() {
            return self.throw_bomb(first);
        }
        if !self.has('u') || self.dead {
            return refuse();
        }
        self.launch(first, Self::throw_fuse());
        if is_vertical(first) && UnitsThrowsTwoOnlySideways.is_on() {
            return;
        }
        if UnitsThrowsInTurn.is_on() {
            self.tick();
        }
        self.launch(second, Self::throw_fuse() + u32::from(VolleyIsLate.is_on()));
    }
}

impl Step6 for SolutionB {}
