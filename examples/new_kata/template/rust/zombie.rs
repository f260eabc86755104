#[derive(Default)]
pub struct Game {}

impl Game {
    pub fn survivor_count(&self) -> usize {
        todo!("{{first_todo}}")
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
