//! Your Zombie Survivor. The first brief is `../en/1.md`, or `../es/1.md` in Spanish.
//!
//! Make the test pass, then write the next. Rename or replace anything here: the design is yours.

#[derive(Default)]
pub struct Game {}

impl Game {
    pub fn survivor_count(&self) -> usize {
        todo!("make the first test pass")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_game_has_no_survivors() {
        let game = Game::default();

        assert_eq!(game.survivor_count(), 0);
    }
}
