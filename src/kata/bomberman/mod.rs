//! Bomberman in six steps.
//!
//! Implement [`Step1`] and the traits after it as you reach them, and name the last one in
//! [`gate!`]. The checks can also be run by hand:
//!
//! ```
//! use kata_games::kata::Language;
//! use kata_games::kata::bomberman::{Board, Direction, Position, Step1, step_1};
//!
//! /// A Bomberman who never moves.
//! struct Statue(Position);
//!
//! impl Step1 for Statue {
//!     fn new_game(board: &Board) -> Self { Statue(board.bomberman()) }
//!     fn walk(&mut self, _: Direction) {}
//!     fn position(&self) -> Position { self.0 }
//!     fn is_alive(&self) -> bool { true }
//! }
//!
//! let checks = step_1::<Statue>();
//! let failures: Vec<_> = checks.iter().filter_map(|check| check.run().err()).collect();
//! assert_eq!(failures[0].rule(), "b1_1");
//! assert!(failures[0].to_string().ends_with("Expected: (2, 1)\nGot: (2, 2)"));
//! assert!(failures[0].explain(Language::Spanish).starts_with("Regla b1_1"));
//! ```

mod adapter;
mod board;
mod bombs;
mod cover;
mod declared;
mod direction;
mod gate;
mod habits;
mod hunts;
mod jumping;
mod moves;
mod random;
mod rules;
mod several;
mod symbol;
mod throwing;
mod topics;
mod trial;
mod two_bombs;
mod units;
mod walking;

#[doc(inline)]
pub use crate::__bomberman_gate as gate;
pub use crate::position::Position;
pub use adapter::{Step1, Step2, Step3, Step4, Step5, Step6};
pub use board::Board;
pub use bombs::step_2;
pub use direction::Direction;
pub use jumping::step_4;
pub use several::step_6;
pub use throwing::step_3;
pub use units::step_5;
pub use walking::step_1;
