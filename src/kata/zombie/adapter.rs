//! What a pair implements, one trait for each iteration, and the one shape that the driver sees them in.

use super::game::{Action, Answer, Side, Skills, Survivor, View, Zombie};
use super::rules::{Z1_5, Z2_2, Z3_1, Z3_3, Z3_10, Z4_1, Z5_1, Z5_2, Z5_3};
use crate::kata::{Log, Verdict};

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

/// A pair's game, whatever the adapter's type.
pub(super) trait Game {
    fn make(&mut self, action: &Action) -> Answer;
    /// The names alone, which is all that is asked before the start.
    fn names(&self) -> View;
    fn look(&self, log: &Log) -> View;
    fn in_hand(&self, survivor: &str) -> Vec<String>;
    fn in_reserve(&self, survivor: &str) -> Vec<String>;
}

/// A game is lent, since to box it would ask a pair's type to be `'static`.
type Borrower<'a> = &'a mut dyn FnMut(&mut dyn Game) -> Verdict;

/// A pair's adapter without its type, so that the checks are compiled once and not at every edit.
#[derive(Clone, Copy)]
pub(super) struct Adapter {
    pub(super) lend_a_game: fn(Borrower) -> Verdict,
    pub(super) pieces: fn() -> Vec<(&'static str, u32)>,
}

impl Adapter {
    pub(super) fn of_iteration_1<A: Iteration1>() -> Self {
        Self {
            lend_a_game: |to| {
                to(&mut Lent {
                    game: A::new_game(),
                    make: make_unarmed,
                    look: look_1,
                    in_hand: |_, _| Vec::new(),
                    in_reserve: |_, _| Vec::new(),
                })
            },
            pieces: Vec::new,
        }
    }

    pub(super) fn of_iteration_2<A: Iteration2>() -> Self {
        Self::armed::<A>(|to| to(&mut Lent::<A>::armed(look_2)))
    }

    pub(super) fn of_iteration_3<A: Iteration3>() -> Self {
        Self::armed::<A>(|to| to(&mut Lent::<A>::armed(look_3)))
    }

    pub(super) fn of_iteration_4<A: Iteration4>() -> Self {
        Self::armed::<A>(|to| to(&mut Lent::<A>::armed(look_4)))
    }

    pub(super) fn of_iteration_5<A: Iteration5>() -> Self {
        Self::armed::<A>(|to| to(&mut Lent::<A>::armed(look_5)))
    }

    fn armed<A: Iteration2>(lend_a_game: fn(Borrower) -> Verdict) -> Self {
        Self {
            lend_a_game,
            pieces: A::pieces,
        }
    }
}

/// A game, with the ways to move in it and to look at it that its iteration has.
struct Lent<A> {
    game: A,
    make: fn(&mut A, &Action) -> Answer,
    look: fn(&A, &Log) -> View,
    in_hand: fn(&A, &str) -> Vec<String>,
    in_reserve: fn(&A, &str) -> Vec<String>,
}

impl<A: Iteration2> Lent<A> {
    fn armed(look: fn(&A, &Log) -> View) -> Self {
        Self {
            game: A::new_game(),
            make: make_armed,
            look,
            in_hand: A::in_hand,
            in_reserve: A::in_reserve,
        }
    }
}

impl<A: Iteration1> Game for Lent<A> {
    fn make(&mut self, action: &Action) -> Answer {
        (self.make)(&mut self.game, action)
    }

    fn names(&self) -> View {
        of_names(self.game.survivors(), self.game.zombies())
    }

    fn look(&self, log: &Log) -> View {
        (self.look)(&self.game, log)
    }

    fn in_hand(&self, survivor: &str) -> Vec<String> {
        (self.in_hand)(&self.game, survivor)
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        (self.in_reserve)(&self.game, survivor)
    }
}

fn make_unarmed<A: Iteration1>(game: &mut A, action: &Action) -> Answer {
    match action {
        Action::Join(Side::Survivors, name) => return Answer::Accepted(game.add_survivor(name)),
        Action::Join(Side::Zombies, name) => return Answer::Accepted(game.add_zombie(name)),
        Action::Wound(survivor, zombie) => {
            return Answer::Dealt(game.wound_zombie(survivor, zombie));
        }
        Action::Start => game.start(),
        Action::Bite(survivor, zombie) => game.bite(zombie, survivor),
        _ => {}
    }
    Answer::Nothing
}

fn make_armed<A: Iteration2>(game: &mut A, action: &Action) -> Answer {
    match action {
        Action::PickUp(survivor, piece) => return Answer::Accepted(game.pick_up(survivor, piece)),
        Action::Attack(survivor, zombie, piece) => game.attack(survivor, zombie, piece.name),
        Action::TakeInHand(survivor, piece) => game.take_in_hand(survivor, piece),
        Action::Exchange(survivor, old, new) => game.exchange(survivor, old, new),
        _ => return make_unarmed(game, action),
    }
    Answer::Nothing
}

fn of_names(survivors: Vec<String>, zombies: Vec<String>) -> View {
    let survivor = |name| Survivor {
        name,
        ..Survivor::default()
    };
    let zombie = |name| Zombie { name, wounds: 0 };
    View {
        survivors: sorted(survivors).into_iter().map(survivor).collect(),
        zombies: sorted(zombies).into_iter().map(zombie).collect(),
        ..View::default()
    }
}

// Each `log.tries` names the rule that answers for a crash in the next questions.

fn look_1<A: Iteration1>(game: &A, log: &Log) -> View {
    let mut view = of_names(game.survivors(), game.zombies());
    for survivor in &mut view.survivors {
        survivor.wounds = game.survivor_wounds(&survivor.name);
    }
    for zombie in &mut view.zombies {
        zombie.wounds = game.zombie_wounds(&zombie.name);
    }
    log.tries(Z1_5);
    view.is_over = game.is_over();
    view
}

fn look_2<A: Iteration2>(game: &A, log: &Log) -> View {
    let mut view = look_1(game, log);
    log.tries(Z2_2);
    for survivor in &mut view.survivors {
        survivor.in_hand = sorted(game.in_hand(&survivor.name));
        survivor.load = game.in_reserve(&survivor.name);
        survivor.load.extend_from_slice(&survivor.in_hand);
        survivor.load.sort_unstable();
    }
    view
}

fn look_3<A: Iteration3>(game: &A, log: &Log) -> View {
    let mut view = look_2(game, log);
    for survivor in &mut view.survivors {
        log.tries(Z3_1);
        survivor.experience = game.experience(&survivor.name);
        log.tries(Z3_3);
        survivor.level = Some(game.level(&survivor.name));
    }
    log.tries(Z3_10);
    view.level = (!view.survivors.is_empty()).then(|| game.game_level());
    view
}

fn look_4<A: Iteration4>(game: &A, log: &Log) -> View {
    let mut view = look_3(game, log);
    log.tries(Z4_1);
    view.history = Some(game.history());
    view
}

fn look_5<A: Iteration5>(game: &A, log: &Log) -> View {
    let mut view = look_4(game, log);
    for survivor in &mut view.survivors {
        log.tries(Z5_1);
        let actions = game.actions_per_turn(&survivor.name);
        log.tries(Z5_2);
        let tree = game.skill_tree(&survivor.name).map(sorted);
        log.tries(Z5_3);
        let unlocked = sorted(game.skills(&survivor.name));
        survivor.skills = Some(Skills {
            actions,
            tree,
            unlocked,
        });
    }
    view
}

/// No rule gives an order to names, pieces or skills.
fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}
