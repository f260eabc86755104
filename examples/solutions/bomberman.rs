//! A model answer to the Bomberman kata, all six steps. Finish yours before you read it.
//!
//! Start at the tests, which stand in the order of the rules that they drove. Where the rules are
//! silent, this answer takes the least code: only `tick` passes time, the edge stops him like a
//! wall, a blast is a diamond that nothing shields, and powers are picked up and kept.

use std::collections::{HashMap, HashSet};

/// Ticks from a drop to its explosion.
pub const FUSE: u32 = 5;
/// Cells that a thrown bomb travels.
pub const THROW_DISTANCE: u32 = 4;
/// Ticks from a throw to its explosion.
pub const THROW_FUSE: u32 = 3;
const RADIUS: u32 = 3;

/// A column and a row, from the top left.
pub type Cell = (i32, i32);
/// What one step adds to a cell.
pub type Direction = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tile {
    Floor(Option<Power>),
    Steel,
    Melamine,
    Enemy { drops: Option<Power> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Power {
    Throw,
    Jump,
    ThrowSeveral,
}

impl Tile {
    fn from_symbol(symbol: char) -> Self {
        let boss = |power| Self::Enemy { drops: Some(power) };
        match symbol {
            '#' => Self::Steel,
            '+' => Self::Melamine,
            'e' => Self::Enemy { drops: None },
            'B' => boss(Power::Throw),
            'J' => boss(Power::Jump),
            'U' => boss(Power::ThrowSeveral),
            _ => Self::Floor(None),
        }
    }

    fn after_blast(self) -> Self {
        match self {
            Self::Melamine => Self::Floor(None),
            Self::Enemy { drops } => Self::Floor(drops),
            Self::Floor(_) | Self::Steel => self,
        }
    }
}

#[derive(Debug)]
struct Bomb {
    at: Cell,
    ticks_left: u32,
    was_thrown: bool,
}

impl Bomb {
    fn reaches(&self, (x, y): Cell) -> bool {
        self.at.0.abs_diff(x) + self.at.1.abs_diff(y) <= RADIUS
    }
}

/// Bomberman and his world. A move that he cannot make does nothing.
#[derive(Debug, Default)]
pub struct Game {
    tiles: HashMap<Cell, Tile>,
    /// The dead are nowhere, so no move can forget to ask whether he lives.
    bomberman: Option<Cell>,
    powers: HashSet<Power>,
    bombs: Vec<Bomb>,
}

impl Game {
    /// A game on a board drawn in the symbols of the briefs, a word for each row.
    pub fn new(drawing: &str) -> Self {
        let mut game = Self::default();
        for (y, row) in (0..).zip(drawing.split_whitespace()) {
            for (x, symbol) in (0..).zip(row.chars()) {
                game.tiles.insert((x, y), Tile::from_symbol(symbol));
                if symbol == '@' {
                    game.bomberman = Some((x, y));
                }
            }
        }
        game
    }

    /// Where he is, if he lives.
    pub fn bomberman(&self) -> Option<Cell> {
        self.bomberman
    }

    /// Whether a wall of either kind stands on a cell.
    pub fn has_wall(&self, at: Cell) -> bool {
        matches!(self.tiles.get(&at), Some(Tile::Steel | Tile::Melamine))
    }

    /// Whether a living enemy stands on a cell.
    pub fn has_enemy(&self, at: Cell) -> bool {
        matches!(self.tiles.get(&at), Some(Tile::Enemy { .. }))
    }

    /// Moves him to the next cell.
    pub fn walk(&mut self, direction: Direction) {
        let Some(from) = self.bomberman else { return };
        self.enter(toward(from, direction, 1));
    }

    /// Takes him over the wall next to him, if he has the power.
    pub fn jump(&mut self, direction: Direction) {
        let Some(from) = self.bomberman else { return };
        if self.powers.contains(&Power::Jump) && self.has_wall(toward(from, direction, 1)) {
            self.enter(toward(from, direction, 2));
        }
    }

    /// Leaves a bomb where he stands.
    pub fn drop_bomb(&mut self) {
        let Some(at) = self.bomberman else { return };
        self.bombs.push(Bomb {
            at,
            ticks_left: FUSE,
            was_thrown: false,
        });
    }

    /// Throws a bomb over whatever is in its way, if he has the power.
    pub fn throw_bomb(&mut self, direction: Direction) {
        let Some(from) = self.bomberman else { return };
        if self.can_throw() {
            self.bombs.push(Bomb {
                at: toward(from, direction, THROW_DISTANCE),
                ticks_left: THROW_FUSE,
                was_thrown: true,
            });
        }
    }

    /// Burns every fuse a little, and explodes the bombs whose time is up.
    pub fn tick(&mut self) {
        for mut bomb in std::mem::take(&mut self.bombs) {
            bomb.ticks_left -= 1;
            if bomb.ticks_left == 0 {
                self.explode(&bomb);
            } else {
                self.bombs.push(bomb);
            }
        }
    }

    fn enter(&mut self, cell: Cell) {
        match self.tiles.get_mut(&cell) {
            Some(Tile::Floor(power)) => {
                self.powers.extend(power.take());
                self.bomberman = Some(cell);
            }
            Some(Tile::Enemy { .. }) => self.bomberman = None,
            Some(Tile::Steel | Tile::Melamine) | None => {}
        }
    }

    fn can_throw(&self) -> bool {
        let has_one_out = self.bombs.iter().any(|bomb| bomb.was_thrown);
        self.powers.contains(&Power::ThrowSeveral)
            || self.powers.contains(&Power::Throw) && !has_one_out
    }

    fn explode(&mut self, bomb: &Bomb) {
        for (&cell, tile) in &mut self.tiles {
            if bomb.reaches(cell) {
                *tile = tile.after_blast();
            }
        }
        self.bomberman = self.bomberman.filter(|&cell| !bomb.reaches(cell));
    }
}

fn toward((x, y): Cell, (dx, dy): Direction, cells: u32) -> Cell {
    (x + dx * cells.cast_signed(), y + dy * cells.cast_signed())
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Direction = (-1, 0);
    const RIGHT: Direction = (1, 0);
    const UP: Direction = (0, -1);
    const DOWN: Direction = (0, 1);

    fn wait(game: &mut Game, ticks: u32) {
        (0..ticks).for_each(|_| game.tick());
    }

    fn after_a_blast(drawing: &str) -> Game {
        let mut game = Game::new(drawing);
        game.drop_bomb();
        wait(&mut game, FUSE);
        game
    }

    /// He has killed the enemy two cells to his right, and stands on its cell: the eighth.
    fn after_killing(enemy: char, beyond: &str) -> Game {
        let mut game = Game::new(&format!("+....@.{enemy}{beyond}"));
        game.drop_bomb();
        (0..4).for_each(|_| game.walk(LEFT));
        wait(&mut game, FUSE);
        (0..6).for_each(|_| game.walk(RIGHT));
        game
    }

    #[test]
    fn b1_1_he_moves_to_an_empty_cell() {
        let mut game = Game::new("@. ..");
        game.walk(RIGHT);
        game.walk(DOWN);
        assert_eq!(game.bomberman(), Some((1, 1)));
    }

    #[test]
    fn b1_2_a_wall_stops_him_and_so_does_the_edge() {
        let mut game = Game::new("+@#");
        for direction in [LEFT, RIGHT, UP] {
            game.walk(direction);
            assert_eq!(game.bomberman(), Some((1, 0)));
        }
    }

    #[test]
    fn b1_3_an_enemy_kills_him_for_good() {
        let mut game = Game::new(".@e");
        game.walk(RIGHT);
        game.walk(LEFT);
        assert_eq!(game.bomberman(), None);
    }

    #[test]
    fn b2_1_a_bomb_explodes_when_its_fuse_is_out() {
        let mut game = Game::new("@+");
        game.drop_bomb();
        wait(&mut game, FUSE - 1);
        assert!(game.has_wall((1, 0)));
        game.tick();
        assert!(!game.has_wall((1, 0)));
    }

    #[test]
    fn b2_1_a_blast_breaks_melamine_within_three_steps() {
        let game = after_a_blast("@..++ ..++.");
        assert!(!game.has_wall((3, 0)) && !game.has_wall((2, 1)));
        assert!(game.has_wall((4, 0)) && game.has_wall((3, 1)));
    }

    #[test]
    fn b2_2_a_blast_kills_whoever_it_touches() {
        let game = after_a_blast("@..ee");
        assert!(!game.has_enemy((3, 0)) && game.has_enemy((4, 0)));
        assert_eq!(game.bomberman(), None);
    }

    #[test]
    fn b2_3_a_blast_spares_steel() {
        assert!(after_a_blast("@#").has_wall((1, 0)));
    }

    #[test]
    fn b3_1_only_bagulaa_drops_the_power_to_throw() {
        for (enemy, wall_stands) in [('B', false), ('e', true)] {
            let mut game = after_killing(enemy, "......++");
            game.throw_bomb(RIGHT);
            wait(&mut game, THROW_FUSE);
            assert_eq!(game.has_wall((14, 0)), wall_stands);
            assert!(game.has_wall((15, 0)));
        }
    }

    #[test]
    fn b4_1_only_proto_max_jr_drops_the_power_to_jump() {
        for (enemy, column) in [('J', 9), ('B', 7)] {
            let mut game = after_killing(enemy, "#.");
            game.jump(RIGHT);
            assert_eq!(game.bomberman(), Some((column, 0)));
        }
    }

    #[test]
    fn b4_1_he_jumps_nothing_but_walls() {
        let mut game = after_killing('J', "..");
        game.jump(RIGHT);
        assert_eq!(game.bomberman(), Some((7, 0)));
    }

    #[test]
    fn b5_1_only_proto_max_units_drops_the_power_to_throw_several() {
        for (enemy, second_wall_stands) in [('U', false), ('B', true)] {
            let mut game = after_killing(enemy, "......+");
            game.throw_bomb(LEFT);
            game.throw_bomb(RIGHT);
            wait(&mut game, THROW_FUSE);
            assert!(!game.has_wall((0, 0)));
            assert_eq!(game.has_wall((14, 0)), second_wall_stands);
        }
    }

    #[test]
    fn b6_1_a_later_bomb_with_a_shorter_fuse_explodes_first() {
        let mut game = after_killing('B', "..+");
        game.drop_bomb();
        game.throw_bomb(LEFT);
        wait(&mut game, THROW_FUSE);
        assert!(game.has_wall((10, 0)) && !game.has_wall((0, 0)));
        wait(&mut game, FUSE - THROW_FUSE);
        assert!(!game.has_wall((10, 0)));
    }
}
