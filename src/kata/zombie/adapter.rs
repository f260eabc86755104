//! What a pair implements: one trait for each iteration.

use crate::kata::text::{Text, Words, text};

/// Plays a pair's game by the rules of iteration 1.
///
/// A move that the game refuses does nothing here: drop the error. The checks try moves with the
/// dead too, but ask only about the living, and make no move but joining before the start.
pub trait Iteration1 {
    /// A new game, not started.
    fn new_game() -> Self;
    /// Lets a survivor join, and tells whether the game accepted.
    fn add_survivor(&mut self, name: &str) -> bool;
    /// Lets a zombie join, and tells whether the game accepted.
    fn add_zombie(&mut self, name: &str) -> bool;
    /// Starts the game. With an empty side it is over at once, unless it refuses to start.
    fn start(&mut self);
    /// Has a zombie attack a survivor.
    fn bite(&mut self, zombie: &str, survivor: &str);
    /// Wounds a zombie in any way you like, and tells how many wounds that deals: at least one.
    ///
    /// `survivor` is alive, in case your design needs someone to do it.
    fn wound_zombie(&mut self, survivor: &str, zombie: &str) -> u32;
    /// The names of the living survivors, in any order.
    fn survivors(&self) -> Vec<String>;
    /// The names of the zombies that have not been killed, in any order.
    fn zombies(&self) -> Vec<String>;
    /// The wounds of a survivor.
    fn survivor_wounds(&self, name: &str) -> u32;
    /// The wounds of a zombie.
    fn zombie_wounds(&self, name: &str) -> u32;
    /// Whether the game has ended.
    fn is_over(&self) -> bool;
}

/// Plays a pair's game by the rules of iteration 2. Pieces go by the names that it declares.
pub trait Iteration2: Iteration1 {
    /// The name of each piece and the wounds it deals: 1 to 100 pieces, of which one must wound.
    ///
    /// With fewer than six, a survivor is handed the same piece more than once.
    fn pieces() -> Vec<(&'static str, u32)>;
    /// Has a survivor pick up a piece, and tells whether the game accepted.
    fn pick_up(&mut self, survivor: &str, piece: &str) -> bool;
    /// Has a survivor discard `old` in order to pick up `new`. One who has room may be refused.
    fn exchange(&mut self, survivor: &str, old: &str, new: &str);
    /// Has a survivor attack a zombie with a piece.
    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str);
    /// The pieces in a survivor's hands, in any order.
    fn in_hand(&self, survivor: &str) -> Vec<String>;
    /// The pieces in a survivor's reserve, in any order.
    fn in_reserve(&self, survivor: &str) -> Vec<String>;

    /// Moves a piece from the reserve to a hand. Leave it out if pieces go to a free hand unasked.
    fn take_in_hand(&mut self, _survivor: &str, _piece: &str) {}
}

/// Plays a pair's game by the rules of iteration 3.
pub trait Iteration3: Iteration2 {
    /// The experience of a survivor.
    fn experience(&self, survivor: &str) -> u32;
    /// The level of a survivor.
    fn level(&self, survivor: &str) -> Level;
    /// The level of the game.
    fn game_level(&self) -> Level;
}

/// Plays a pair's game by the rules of iteration 4.
pub trait Iteration4: Iteration3 {
    /// The game's history, oldest entry first.
    fn history(&self) -> Vec<Entry>;
}

/// Plays a pair's game by the rules of the optional iteration 5.
///
/// The checks never end a turn. If your game refuses a survivor who has no action left, have the
/// adapter begin a new turn before each move.
pub trait Iteration5: Iteration4 {
    /// How many actions a survivor has in a whole turn, however many are spent.
    fn actions_per_turn(&self, survivor: &str) -> u32;
    /// The skills that a survivor's tree has at Yellow, at Orange and at Red, unlocked or not.
    ///
    /// At least one of the first three survivors to join must have [`Skill::Hoard`] somewhere.
    fn skill_tree(&self, survivor: &str) -> [Vec<Skill>; 3];
    /// The skills that a survivor has unlocked, in any order.
    fn skills(&self, survivor: &str) -> Vec<Skill>;
}

/// A skill, as an adapter reports it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// +1 Action.
    ExtraAction,
    /// Room for one more piece.
    Hoard,
    /// Any other skill, by a name that tells it from the rest.
    Other(String),
}

/// As the adapter spells it.
impl Words for Skill {
    fn words(&self) -> Text {
        Text::neutral(format!("{self:?}"))
    }
}

/// A level, as an adapter reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// The first.
    Blue,
    /// The second.
    Yellow,
    /// The third.
    Orange,
    /// The last.
    Red,
}

impl Words for Level {
    fn words(&self) -> Text {
        match self {
            Self::Blue => text!("Blue", "Azul"),
            Self::Yellow => text!("Yellow", "Amarillo"),
            Self::Orange => text!("Orange", "Naranja"),
            Self::Red => text!("Red", "Rojo"),
        }
    }
}

/// An entry of the history, as an adapter reports it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// The game started.
    Started {
        /// When, from any clock and in any format.
        time: String,
    },
    /// A survivor acquired a piece.
    Acquired {
        /// Who.
        survivor: String,
        /// The piece, by its declared name.
        piece: String,
    },
    /// A survivor took a wound.
    Wounded {
        /// Who.
        survivor: String,
    },
    /// A survivor died.
    Died {
        /// Who.
        survivor: String,
    },
    /// A survivor reached a new level.
    LevelledUp {
        /// Who.
        survivor: String,
    },
    /// The level of the game changed.
    GameLevelChanged,
    /// The game ended.
    Ended,
    /// Anything else that the game records.
    Other,
    /// A survivor unlocked a skill, in iteration 5.
    SkillUnlocked {
        /// Who.
        survivor: String,
        /// Which.
        skill: Skill,
    },
}

/// As the adapter spells it, which is where the pair will look.
impl Words for Entry {
    fn words(&self) -> Text {
        Text::neutral(format!("{self:?}"))
    }
}
