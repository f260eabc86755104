//! What a search needs: the actions worth trying, a key for a position, and ways to set one up.

use std::hash::{Hash, Hasher};

use crate::bomberman::action::{Action, ActionMask, Direction};
use crate::bomberman::bomb::Bomb;
use crate::bomberman::bomber::{Bomber, BomberId};
use crate::bomberman::field::{Cell, Terrain};
use crate::bomberman::game::Game;
use crate::bomberman::power::Power;
use crate::position::Position;
use crate::rng::Rng;

impl Game {
    /// Waiting, and the actions that could move him or place a bomb for all that he can see.
    ///
    /// It leaves out a move or a jump that must fail: into a wall, or into a bomb at rest that he
    /// cannot kick away. One toward another bomber is in it, as that one may leave.
    ///
    /// It follows from his [view](Self::observe) alone, so it keeps what only something in the fog
    /// would stop. Once he can see that the game is over, it is empty.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, BomberId, Direction, Game, Rules};
    ///
    /// let game = Game::new("#@.".parse()?, Rules::pommerman())?;
    /// let mask = game.useful_actions(BomberId::ONE);
    /// assert!(mask.iter().eq([Action::Wait, Action::Move(Direction::Right), Action::Drop]));
    /// assert_eq!(mask.bits(), 0b11_0001);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn useful_actions(&self, bomber: BomberId) -> ActionMask {
        let mut mask = ActionMask::default();
        let Some(bomber) = self.bomber(bomber).filter(|it| !self.seems_over_to(it)) else {
            return mask;
        };
        mask.insert_if(true, Action::Wait);
        if !bomber.is_alive {
            return mask;
        }
        let (here, has_a_bomb) = (bomber.position, bomber.bombs_available() > 0);
        mask.insert_if(has_a_bomb & !self.field[here].has_bomb(), Action::Drop);
        for way in Direction::ALL {
            mask.insert_if(
                self.may_enter(bomber, way.step(here), way),
                Action::Move(way),
            );
        }
        if bomber.can_jump {
            for way in Direction::ALL {
                mask.insert_if(self.may_jump(bomber, way), Action::Jump(way));
            }
        }
        if bomber.may_throw_another() && has_a_bomb {
            for way in Direction::ALL {
                let may_land = self
                    .flight(here, way)
                    .any(|at| self.cell_for(bomber, at).is_open());
                mask.insert_if(may_land, Action::Throw(way));
            }
        }
        mask
    }

    fn seems_over_to(&self, bomber: &Bomber) -> bool {
        self.is_over() && !self.seems_just_collapsed(|at| !self.is_in_fog(bomber, at))
    }

    #[inline]
    fn is_in_fog(&self, bomber: &Bomber, at: Position) -> bool {
        self.rules.fog.is_some()
            && !self.sight_from(bomber.position).contains(at)
            && self.field.contains(at)
    }

    /// That cell as he may hope to find it: bare floor, if it is in the fog.
    #[inline]
    fn cell_for(&self, bomber: &Bomber, at: Position) -> &Cell {
        if self.is_in_fog(bomber, at) {
            &Cell::FLOOR
        } else {
            &self.field[at]
        }
    }

    /// Whether he could get onto that cell, coming that way, if the others let him.
    #[inline]
    fn may_enter(&self, bomber: &Bomber, at: Position, way: Direction) -> bool {
        let cell = self.cell_for(bomber, at);
        if bomber.can_kick && cell.has_resting_bomb() {
            let beyond = self.cell_for(bomber, way.step(at));
            return !beyond.stops_bombs() && !beyond.has_resting_bomb();
        }
        !cell.has_a_wall_or_resting_bomb()
    }

    fn may_jump(&self, bomber: &Bomber, way: Direction) -> bool {
        let mut ahead = way.line(bomber.position, self.field.size);
        let may_be_a_wall = |at| self.is_in_fog(bomber, at) || self.field[at].is_wall();
        ahead.next().is_some_and(may_be_a_wall)
            && ahead
                .find(|&at| !self.cell_for(bomber, at).is_wall())
                .is_some_and(|landing| self.may_enter(bomber, landing, way))
    }

    /// A key for a table of positions under one set of rules: games that will play on alike, by the
    /// same actions, share it.
    ///
    /// It leaves out the order of the bombs, the dead, and the clock unless a tick limit or the
    /// collapse reads it. Roaming reads only the ticks to the next step. Unlike the checksum, it may
    /// differ between platforms and releases, so do not store it.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, Direction, Game, Rules};
    ///
    /// let mut game = Game::new("@.".parse()?, Rules::classic())?;
    /// let key = game.position_key();
    /// game.play(Action::Move(Direction::Right))?;
    /// game.play(Action::Move(Direction::Left))?;
    /// assert_eq!(game.position_key(), key);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_key(&self) -> u64 {
        let mut key = Key::new();
        self.field.hash(&mut key);
        for bomber in self.bombers.living() {
            bomber.hash(&mut key);
        }
        let bombs = self.bombs.iter().map(key_of_bomb);
        bombs.fold(0, u64::wrapping_add).hash(&mut key);
        if self.rules.tick_limit.is_some() || self.rules.collapse.is_some() {
            (self.ticks, self.is_over()).hash(&mut key);
        }
        if let Some(interval) = self.rules.roam_interval.filter(|_| !self.is_cleared()) {
            (self.ticks % u64::from(interval), self.random, &self.enemies).hash(&mut key);
        }
        key.finish()
    }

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
        if cell.is_wall() {
            return Err(SetupError::InsideWall(at));
        }
        if cell.has_bomb() {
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
        let is_lit = bomb.is_lit_by_a_flame(&self.field, &self.rules);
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
        let melamine = self
            .cells()
            .filter(|(_, cell)| cell.terrain == Terrain::Melamine);
        let mut walls: Vec<Position> = melamine.map(|(at, _)| at).collect();
        let hidden_power = |&wall: &Position| self.field[wall].hidden_power.take();
        let mut powers: Vec<Power> = walls.iter().filter_map(hidden_power).collect();
        // The order in which they were found would tell something of where they were.
        powers.sort_unstable();

        let mut random = Rng::new(seed);
        for power in powers {
            self.field[random.draw(&mut walls)].hidden_power = Some(power);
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

/// Why a position cannot be set up. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game has fewer bombers than that.
    #[error("this game has no {0}")]
    UnknownBomber(BomberId),
    /// The bomb's owner has as many live bombs as his capacity.
    #[error("{0} has no bomb left")]
    NoBombLeft(BomberId),
    /// The bomb was thrown, and its owner's powers allow no more of those.
    #[error("{0} would have more thrown bombs live than his powers allow")]
    TooManyThrown(BomberId),
    /// The bomb's fuse is 0.
    #[error("the bomb at {0} needs a fuse of at least 1 tick")]
    ZeroFuse(Position),
    /// The bomb would be off the board.
    #[error("the bomb at {0} is off the board")]
    OffTheBoard(Position),
    /// The bomb would be inside a wall.
    #[error("the bomb at {0} is inside a wall")]
    InsideWall(Position),
    /// The cell has a bomb.
    #[error("there is already a bomb at {0}")]
    BombAlreadyThere(Position),
}

fn key_of_bomb(bomb: &Bomb) -> u64 {
    let mut key = Key::new();
    bomb.hash(&mut key);
    key.finish()
}

/// A hasher that spends one multiplication on eight bytes.
struct Key(u64);

impl Key {
    /// 2^64 over the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    fn new() -> Self {
        Self(Self::MULTIPLIER)
    }
}

impl Hasher for Key {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "both halves are used")]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(size_of::<u64>()) {
            let mut word = [0; size_of::<u64>()];
            word[..chunk.len()].copy_from_slice(chunk);
            let product =
                u128::from(self.0 ^ u64::from_le_bytes(word)) * u128::from(Self::MULTIPLIER);
            self.0 = (product >> u64::BITS) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
