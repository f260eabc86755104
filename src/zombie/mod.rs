//! The Zombie Survivor kata, after Steve Smith's *Zombie Survivors*.
//!
//! Survivors and zombies join a [`Game`], and it starts. Survivors then gather [`Equipment`] and
//! attack, and zombies bite, in whatever order the host likes, until one side has nobody left.
//!
//! ```
//! use kata_games::zombie::{Equipment, Game, Outcome};
//!
//! let mut game = Game::new();
//! game.add_survivor("Ana")?;
//! game.add_zombie("Walker")?;
//! game.start(std::time::UNIX_EPOCH)?;
//!
//! game.pick_up("Ana", Equipment::Molotov)?;
//! game.bite("Walker", "Ana")?;
//! game.attack("Ana", "Walker", Equipment::Molotov)?;
//!
//! assert_eq!(game.outcome(), Some(Outcome::SurvivorsWon));
//! assert_eq!(
//!     game.history().to_string(),
//!     r#"The game started at 1970-01-01 00:00:00 UTC
//! "Ana" picked up the Molotov
//! "Walker" bit "Ana": 1 of 2 wounds
//! "Ana" hit "Walker" with the Molotov: 5 of 5 wounds
//! The zombie "Walker" died
//! The game ended: the survivors won"#
//! );
//! # Ok::<(), kata_games::zombie::Error>(())
//! ```

mod action;
mod checksum;
mod equipment;
mod error;
mod game;
mod history;
mod joining;
mod legal;
mod level;
mod name;
mod phase;
mod roster;
mod skills;
#[cfg(feature = "serde")]
mod stored;
mod survivor;
mod turns;
#[expect(clippy::module_inception, reason = "the game is named after this noun")]
mod zombie;

pub use action::Action;
pub use equipment::{CustomEquipment, Equipment, EquipmentError};
pub use error::Error;
pub use game::Game;
pub use history::{Event, History};
pub use level::{Level, LevelError};
pub use name::{Name, NameError};
pub use phase::{Outcome, Phase};
pub use skills::{Skill, SkillError, SkillTree, SkillTreeError};
pub use survivor::Survivor;
pub use zombie::Zombie;
