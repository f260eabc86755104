//! Changing a position without playing a tick.

use super::Game;
use crate::bomberman::field::{Marks, Place};
use crate::bomberman::tile::Tile;
use crate::bomberman::{Bomb, BomberId, Power, SetupError};
use crate::rng::Rng;

impl Game {
    /// Sets up a position with a live bomb, which counts against its owner's capacity. No tick
    /// passes, and there is no event. With chain reactions, a bomb in a flame has its fuse cut to 1.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, Bomb, BomberId, Game, Position, Rules};
    ///
    /// let mut game = Game::new("@....".parse()?, Rules::classic())?;
    /// game.place_bomb(Bomb::new(BomberId::ONE, Position::new(4, 0)).with_fuse(1).with_range(2))?;
    /// game.play(Action::Wait)?;
    /// assert_eq!(game.to_string(), "@.~~~\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, the owner is not in it or could not have one more such bomb live, the
    /// fuse is 0, or the cell is off the board or has a wall or a bomb.
    pub fn place_bomb(&mut self, bomb: Bomb) -> Result<(), SetupError> {
        self.check_setup_of(bomb.owner)?;
        let (owner, at) = (&self.bombers[bomb.owner], bomb.position);
        let cell = self.cell(at).ok_or(SetupError::OffTheBoard(at))?;
        if cell.terrain.is_wall() {
            return Err(SetupError::InsideWall(at));
        }
        if cell.has_bomb {
            return Err(SetupError::BombAlreadyThere(at));
        }
        if bomb.fuse == 0 {
            return Err(SetupError::ZeroFuse(at));
        }
        if owner.bombs_available() == 0 {
            return Err(SetupError::NoBombLeft(owner.id));
        }
        if bomb.was_thrown && !owner.may_throw_another() {
            return Err(SetupError::TooManyThrown(owner.id));
        }
        let is_lit = self.rules.chain_reactions && cell.flame_ticks > 0;
        self.add_bomb(if is_lit { bomb.with_fuse(1) } else { bomb });
        Ok(())
    }

    /// Sets up a position in which a bomber has taken that power. No tick passes, and there is no
    /// event.
    ///
    /// # Errors
    /// If the game is over, or has no such bomber.
    pub fn give_power(&mut self, bomber: BomberId, power: Power) -> Result<(), SetupError> {
        self.check_setup_of(bomber)?;
        self.bombers[bomber].gain(power, &self.rules);
        Ok(())
    }

    /// Deals the hidden powers out again among the melamine walls that stand.
    ///
    /// Where they end up depends on the seed and not on where they were. So a bot that searches on
    /// a reshuffled clone learns how many are left, and nothing more.
    ///
    /// ```
    /// use kata_games::bomberman::{Game, Rules};
    ///
    /// let mut one = Game::new("@%&++".parse()?, Rules::classic())?;
    /// let mut other = Game::new("@++&%".parse()?, Rules::classic())?;
    /// one.reshuffle_hidden_powers(7);
    /// other.reshuffle_hidden_powers(7);
    /// assert_eq!(one, other);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reshuffle_hidden_powers(&mut self, seed: u64) {
        let mut walls: Vec<Place> = self.field.places_with(Marks::MELAMINE).collect();
        let hidden_power = |&wall| self.field.cell(wall).hidden_power;
        let mut powers: Vec<Power> = walls.iter().filter_map(hidden_power).collect();
        // The order in which they were found would tell something of where they were.
        powers.sort_unstable();

        let mut random = Rng::new(seed);
        for power in powers {
            let wall = random.draw(&mut walls);
            self.field.set(wall, Tile::Melamine(Some(power)));
        }
        for wall in walls {
            self.field.set(wall, Tile::Melamine(None));
        }
    }

    /// Has roaming enemies choose their steps from another seed, so that a search on a clone does not
    /// foresee them.
    pub fn reseed_enemies(&mut self, seed: u64) {
        self.random = Rng::new(seed);
    }

    fn check_setup_of(&self, bomber: BomberId) -> Result<(), SetupError> {
        match self.bomber(bomber) {
            _ if self.is_over() => Err(SetupError::GameOver),
            None => Err(SetupError::UnknownBomber(bomber)),
            Some(_) => Ok(()),
        }
    }
}
