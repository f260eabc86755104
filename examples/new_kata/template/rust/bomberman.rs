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
        todo!("{{first_todo}}")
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
