//! A Bomberman on the other side of our readings, and its own adapter.
//!
//! Moves take no time. A blast is round, sets off other bombs and leaves flames. Powers come at once,
//! and the last replaces the others. He jumps by walking at a wall. Units' power only throws. The
//! board has no edge, and the game ends with its last enemy.

mod switches;

use std::collections::BTreeMap;

use kata_games::kata::bomberman::{
    Board, Direction, Position, Step1, Step2, Step3, Step4, Step5, Step6,
};

use super::numbers::numbers;
pub use switches::{Choice, Fault};

type Cell = (i32, i32);

/// The symbols that each step brings.
const SYMBOLS: [&str; 6] = ["@.#e", "+", "B", "J", "U", ""];

struct Bomb {
    at: Cell,
    ticks: u32,
    thrown: bool,
}

/// The solution as it stood at the end of step `REACHED`.
#[derive(Default)]
pub struct SolutionA<const REACHED: usize = 6> {
    things: BTreeMap<Cell, char>,
    powers_on_the_floor: BTreeMap<Cell, char>,
    flames: BTreeMap<Cell, u32>,
    bombs: Vec<Bomb>,
    at: Cell,
    dead: bool,
    /// Each goes by the symbol of the enemy that dropped it.
    powers: Vec<char>,
}

fn cell(at: Position) -> Cell {
    (at.x.into(), at.y.into())
}

fn toward((x, y): Cell, direction: Direction, cells: u32) -> Cell {
    let ((dx, dy), cells) = (direction.delta(), cells.cast_signed());
    (x + dx * cells, y + dy * cells)
}

fn off_by_one(number: u32, under: Fault, over: Fault) -> u32 {
    number - u32::from(under.is_on()) + u32::from(over.is_on())
}

fn refuse() {
    assert!(!Choice::RefusesByPanicking.is_on(), "refused");
}

impl<const REACHED: usize> SolutionA<REACHED> {
    fn act(&mut self, action: impl FnOnce(&mut Self)) {
        let has_enemies = self.things.values().any(char::is_ascii_alphabetic);
        assert!(has_enemies && !self.dead, "the game is over");
        if Choice::MovesTakeATickBeforehand.is_on() {
            self.tick();
        }
        action(self);
        if Choice::MovesTakeATickAfterwards.is_on() && !self.dead {
            self.tick();
        }
    }

    fn has(&self, power: char) -> bool {
        self.powers.contains(&power)
    }

    fn gain(&mut self, power: char) {
        if !Choice::UnitsBuildsOnBagulaa.is_on() {
            self.powers.clear();
        }
        if power != 'U' || !Fault::UnitsGivesNothing.is_on() {
            self.powers.push(power);
        }
    }

    fn can_jump(&self, wall: char) -> bool {
        let has_the_power = self.has('J') && !Fault::ProtoMaxJrGivesNothing.is_on()
            || self.has('U') && Choice::UnitsGivesOnlyTheJump.is_on()
            || self.has('e') && Fault::AnyEnemyGivesTheJump.is_on();
        has_the_power && !(wall == '#' && Fault::CannotJumpSteel.is_on())
    }

    fn can_throw(&self) -> bool {
        let units_is_enough =
            !Choice::UnitsGivesOnlyTheJump.is_on() && !Choice::UnitsBuildsOnBagulaa.is_on();
        self.has('B') && !Fault::BagulaaGivesNothing.is_on()
            || self.has('U') && units_is_enough
            || Fault::ThrowsWithoutThePower.is_on()
    }

    fn has_a_bomb_left(&self, thrown: bool) -> bool {
        let several = if thrown {
            self.has('U') && !Choice::UnitsThrowsAVolley.is_on() && !Fault::UnitsThrowsOne.is_on()
                || Fault::BagulaaThrowsSeveral.is_on()
        } else {
            REACHED == 6
                && (self.has('U') || !Choice::SeveralBombsTakeUnits.is_on())
                && !Fault::DropsOneAtATime.is_on()
        };
        several || self.bombs.is_empty()
    }

    fn step(&mut self, direction: Direction) {
        let direction = match direction {
            Direction::Up if Fault::UpIsDown.is_on() => Direction::Down,
            other => other,
        };
        let next = toward(self.at, direction, 1);
        match self.things.get(&next) {
            Some(&wall @ ('#' | '+')) if self.can_jump(wall) => {
                let cells = if Choice::LandsOnTheWall.is_on() { 1 } else { 2 };
                self.at = toward(self.at, direction, cells);
            }
            Some('#' | '+') if !Fault::WalksThroughWalls.is_on() => refuse(),
            Some('e' | 'B' | 'J' | 'U') => self.dead = !Fault::EnemiesAreHarmless.is_on(),
            _ => self.at = next,
        }
        self.dead |= self.flames.contains_key(&self.at);
        if let Some(power) = self.powers_on_the_floor.remove(&self.at) {
            self.gain(power);
        }
    }

    fn place(&mut self, mut bomb: Bomb) {
        // A declared fuse leaves out the tick that comes with the move.
        bomb.ticks += u32::from(Choice::MovesTakeATickAfterwards.is_on());
        if let Some(earlier) = self.bombs.last_mut() {
            if Fault::NewBombSharesTheCount.is_on()
                || Fault::ThrownBombSharesTheCount.is_on() && bomb.thrown
            {
                bomb.ticks = earlier.ticks;
            } else if Fault::NewBombRestartsTheCount.is_on() {
                earlier.ticks = bomb.ticks;
            } else if Fault::NewBombHasTwiceTheFuse.is_on() {
                bomb.ticks *= 2;
            } else if Fault::NewBombReplacesTheOld.is_on() {
                self.bombs.clear();
            }
        }
        self.bombs.push(bomb);
    }

    fn drop_here(&mut self) {
        if !self.has_a_bomb_left(false) {
            return refuse();
        }
        self.place(Bomb {
            at: self.at,
            ticks: off_by_one(numbers().fuse, Fault::ExplodesEarly, Fault::ExplodesLate),
            thrown: false,
        });
    }

    fn launch(&mut self, direction: Direction) {
        let cells = off_by_one(
            numbers().throw_distance,
            Fault::ThrowsShort,
            Fault::ThrowsLong,
        );
        let ticks = off_by_one(
            numbers().throw_fuse,
            Fault::ThrownBombIsEarly,
            Fault::ThrownBombIsLate,
        );
        self.place(Bomb {
            at: toward(self.at, direction, cells),
            ticks: ticks * (1 + u32::from(Fault::ThrownBombHasTwiceTheFuse.is_on())),
            thrown: true,
        });
    }

    fn explode(&mut self, (x, y): Cell) {
        let radius = off_by_one(3, Fault::RadiusIsTwo, Fault::RadiusIsFour).cast_signed();
        let span = || -radius..=radius;
        let blast: Vec<_> = span()
            .flat_map(|dx| span().map(move |dy| (dx, dy)))
            .filter(|(dx, dy)| dx * dx + dy * dy <= radius * radius)
            .map(|(dx, dy)| (x + dx, y + dy))
            .collect();
        self.dead |= blast.contains(&self.at) && !Choice::IsImmune.is_on();
        if self.dead && Choice::DeathCutsTheBlastShort.is_on() {
            return;
        }
        let mut kills = 0;
        for at in blast {
            self.flames.insert(at, 10);
            for bomb in self.bombs.iter_mut().filter(|bomb| bomb.at == at) {
                bomb.ticks = 0;
            }
            match self.things.get(&at).copied() {
                Some('#') if Fault::SteelWearsDown.is_on() => _ = self.things.insert(at, '+'),
                Some('#') if !Fault::SteelBreaks.is_on() => {}
                Some('#' | '+') => _ = self.things.remove(&at),
                Some(enemy) if kills == 0 || !Fault::KillsOneEnemyOnly.is_on() => {
                    kills += 1;
                    self.kill(enemy, at);
                }
                _ => {}
            }
        }
    }

    fn kill(&mut self, enemy: char, at: Cell) {
        self.things.remove(&at);
        if Choice::PowersLieOnTheFloor.is_on() {
            self.powers_on_the_floor.insert(at, enemy);
        } else {
            self.gain(enemy);
        }
    }
}

impl<const REACHED: usize> Step1 for SolutionA<REACHED> {
    fn new_game(board: &Board) -> Self {
        let mut game = Self {
            at: cell(board.bomberman()),
            ..Self::default()
        };
        let known = SYMBOLS[..REACHED].concat();
        for (at, symbol) in board.cells() {
            assert!(known.contains(symbol) && at.x < board.width() && at.y < board.height());
            if !"@.".contains(symbol) {
                game.things.insert(cell(at), symbol);
            }
        }
        game
    }

    fn walk(&mut self, direction: Direction) {
        self.act(|game| game.step(direction));
    }

    fn position(&self) -> Position {
        assert!(!self.dead);
        Position::new(self.at.0.try_into().unwrap(), self.at.1.try_into().unwrap())
    }

    fn is_alive(&self) -> bool {
        !self.dead
    }
}

impl<const REACHED: usize> Step2 for SolutionA<REACHED> {
    fn fuse() -> u32 {
        numbers().fuse
    }

    fn drop_bomb(&mut self) {
        if self.can_throw() && Choice::ThrowsInsteadOfDropping.is_on() {
            return self.throw_bomb(Direction::Down);
        }
        self.act(Self::drop_here);
    }

    fn tick(&mut self) {
        assert!(!self.dead, "the game is over");
        self.flames.values_mut().for_each(|ticks| *ticks -= 1);
        self.flames.retain(|_, ticks| *ticks > 0);
        for bomb in &mut self.bombs {
            bomb.ticks -= 1;
            if Fault::BombFollowsHim.is_on() {
                bomb.at = self.at;
            }
        }
        while let Some(due) = self.bombs.iter().position(|bomb| bomb.ticks == 0) {
            let bomb = self.bombs.remove(due);
            self.explode(bomb.at);
        }
    }

    fn has_wall(&self, at: Position) -> bool {
        matches!(self.things.get(&cell(at)), Some('#' | '+'))
    }

    fn has_enemy(&self, at: Position) -> bool {
        self.things
            .get(&cell(at))
            .is_some_and(char::is_ascii_alphabetic)
    }
}

impl<const REACHED: usize> Step3 for SolutionA<REACHED> {
    fn throw_distance() -> u32 {
        numbers().throw_distance
    }

    fn throw_fuse() -> u32 {
        numbers().throw_fuse
    }

    fn throw_bomb(&mut self, direction: Direction) {
        self.act(|game| {
            if game.can_throw() && game.has_a_bomb_left(true) {
                game.launch(direction);
            } else if Choice::DropsWhatHeCannotThrow.is_on() {
                game.drop_here();
            } else {
                refuse();
            }
        });
    }
}

impl<const REACHED: usize> Step4 for SolutionA<REACHED> {
    fn jump(&mut self, direction: Direction) {
        self.walk(direction);
    }
}

impl Step5 for SolutionA<5> {}

impl Step5 for SolutionA {
    fn throw_two_bombs(&mut self, first: Direction, second: Direction) {
        self.throw_bomb(first);
        if self.has('U') && Choice::UnitsThrowsAVolley.is_on() {
            self.launch(second);
        } else {
            self.throw_bomb(second);
        }
    }
}

impl Step6 for SolutionA {}
