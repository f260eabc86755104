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

mod action;
mod action_mask;
mod arena;
mod blast;
mod board;
mod bomb;
mod bomber;
mod bomber_id;
mod cell;
mod claims;
mod direction;
mod enemy;
mod error;
mod event;
mod explosion;
mod field;
mod forecast;
mod format;
mod game;
mod log;
mod outcome;
mod pommerman_board;
mod power;
mod roster;
mod rules;
mod sliding;
mod strides;
mod team;
mod tile;
mod view;

pub use crate::position::Position;
pub use action::{Action, JointAction, JointActionError};
pub use action_mask::ActionMask;
pub use arena::ArenaError;
pub use blast::Blast;
pub use board::{Board, BoardError};
pub use bomb::Bomb;
pub use bomber::Bomber;
pub use bomber_id::BomberId;
pub use cell::{Cell, Terrain};
pub use direction::Direction;
pub use enemy::{Enemy, EnemyKind};
pub use error::{Error, Refusal, SetupError};
pub use event::{Event, Hazard};
pub use forecast::Forecast;
pub use game::Game;
pub use outcome::Outcome;
pub use power::Power;
pub use rules::{Rules, RulesError};
pub use team::Team;
pub use view::{Fact, Plane, ViewError};
