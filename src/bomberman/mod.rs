//! Bomberman for one to four bombers: the rules of the kata, of the classic game and of Pommerman.
//!
//! Read a [`Board`] from text or generate one, choose the [`Rules`], and play a [`Game`] one tick
//! at a time.
//!
//! ```
//! use kata_games::bomberman::{Action, Blast, Board, Direction, Game, Position, Rules};
//!
//! let board: Board = "
//!     @.+B
//!     .#..
//! ".parse()?;
//! let rules = Rules::kata().with_fuse(2).with_blast(Blast::PiercingCross).with_immune_bombers(true);
//! let mut game = Game::new(board, rules)?;
//!
//! game.play(Action::Drop)?;
//! game.play(Action::Move(Direction::Down))?;
//! game.play(Action::Wait)?;
//!
//! // The wall is broken, and Bagulaa has left the power to throw.
//! assert_eq!(game.to_string(), "...t\n@#..\n");
//! assert_eq!(game.bombers()[0].position(), Position::new(0, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// What a game is made of. None of these knows of `Game`.
mod action;
mod arenas;
mod blast;
mod board;
mod bomb;
mod bomber;
mod contest;
mod enemy;
mod event;
mod field;
mod power;
mod rules;

// The game and its rules. Start at `game/tick.rs`.
mod game;

// What is built on a game.
mod bots {
    pub(super) mod forecast;
    pub(super) mod imagine;
    pub(super) mod search;
    pub(super) mod view;
}
mod checksum;
#[cfg(feature = "serde")]
mod stored;

pub use crate::position::Position;
pub use action::{Action, ActionMask, Direction, Error, JointAction, JointActionError, Refusal};
pub use arenas::ArenaError;
pub use board::{Board, BoardError};
pub use bomb::Bomb;
pub use bomber::{Bomber, BomberId, Team};
pub use bots::forecast::Forecast;
pub use bots::search::SetupError;
pub use bots::view::{Fact, Plane, ViewError};
pub use enemy::{Enemy, EnemyKind};
pub use event::{BomberOutcome, Event, Hazard, Outcome};
pub use field::{Cell, Terrain};
pub use game::Game;
pub use power::Power;
pub use rules::{Blast, Rules, RulesError};
