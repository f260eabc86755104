//! Your Bomberman. The first brief is `../en/1.md`, or `../es/1.md` in Spanish.
//!
//! Make the test pass, then write the next. Rename or replace anything here: the design is yours.

#[derive(Debug)]
pub struct Game {
    bomberman: (i32, i32),
}

impl Game {
    pub fn new(bomberman: (i32, i32)) -> Self {
        Self { bomberman }
    }

    pub fn bomberman(&self) -> (i32, i32) {
        self.bomberman
    }

    pub fn move_right(&mut self) {
        todo!("make the first test pass")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn he_moves_to_an_empty_cell() {
        let mut game = Game::new((1, 1));

        game.move_right();

        assert_eq!(game.bomberman(), (2, 1));
    }
}
