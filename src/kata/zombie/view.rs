//! What an adapter shows of a game, and the only code that calls it.
//!
//! Nothing else is generic over the adapter, so a pair's gate compiles quickly.

use super::adapter::{
    Entry, Iteration1, Iteration2, Iteration3, Iteration4, Iteration5, Level, Skill,
};
use super::moves::{Action, Answer, Side};
use super::rules::{Z1_5, Z2_2, Z3_1, Z3_3, Z3_10, Z4_1, Z5_1, Z5_2, Z5_3};
use crate::kata::{Log, Verdict};

/// A game at one moment. What belongs to a later iteration than the one under check is empty.
#[derive(Default)]
pub(super) struct View {
    /// The living, sorted by name.
    pub(super) survivors: Vec<Survivor>,
    /// Those in play, sorted by name.
    pub(super) zombies: Vec<Zombie>,
    pub(super) is_over: bool,
    /// Not asked for when no survivor is left.
    pub(super) level: Option<Level>,
    pub(super) history: Option<Vec<Entry>>,
}

#[derive(Default)]
pub(super) struct Survivor {
    pub(super) name: String,
    pub(super) wounds: u32,
    /// Sorted.
    pub(super) in_hand: Vec<String>,
    /// In hand and in reserve, sorted.
    pub(super) load: Vec<String>,
    pub(super) experience: u32,
    pub(super) level: Option<Level>,
    pub(super) skills: Option<Skills>,
}

#[derive(PartialEq, Eq)]
pub(super) struct Skills {
    pub(super) actions: u32,
    /// Yellow, Orange and Red, each sorted.
    pub(super) tree: [Vec<Skill>; 3],
    /// Sorted.
    pub(super) unlocked: Vec<Skill>,
}

#[derive(PartialEq, Eq)]
pub(super) struct Zombie {
    pub(super) name: String,
    pub(super) wounds: u32,
}

impl View {
    pub(super) fn survivor(&self, name: &str) -> Option<&Survivor> {
        self.survivors.iter().find(|it| it.name == name)
    }

    pub(super) fn zombie(&self, name: &str) -> Option<&Zombie> {
        self.zombies.iter().find(|it| it.name == name)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.survivor(name).is_some() || self.zombie(name).is_some()
    }

    pub(super) fn has_an_empty_side(&self) -> bool {
        self.survivors.is_empty() || self.zombies.is_empty()
    }

    pub(super) fn has_nobody(&self) -> bool {
        self.survivors.is_empty() && self.zombies.is_empty()
    }

    pub(super) fn names(&self, side: Side) -> Vec<&str> {
        match side {
            Side::Survivors => self.survivors.iter().map(|it| it.name.as_str()).collect(),
            Side::Zombies => self.zombies.iter().map(|it| it.name.as_str()).collect(),
        }
    }
}

impl Survivor {
    pub(super) fn holds(&self, piece: &str) -> bool {
        self.in_hand.iter().any(|it| it == piece)
    }

    /// How many of a piece they carry.
    pub(super) fn count(&self, piece: &str) -> usize {
        self.load.iter().filter(|&it| it == piece).count()
    }

    pub(super) fn can_hoard(&self) -> bool {
        let skills = self.skills.as_ref();
        skills.is_some_and(|it| it.unlocked.contains(&Skill::Hoard))
    }
}

/// Everyone who has been in the game, dead or alive, but for the horde.
#[derive(Default)]
pub(super) struct Known {
    pub(super) survivors: Vec<String>,
    pub(super) zombies: Vec<String>,
}

impl Known {
    pub(super) fn meet(&mut self, before: &View, after: &View) {
        let (known, side) = if after.survivors.len() > before.survivors.len() {
            (&mut self.survivors, Side::Survivors)
        } else if after.zombies.len() > before.zombies.len() {
            (&mut self.zombies, Side::Zombies)
        } else {
            return;
        };
        let (earlier, mut names) = (before.names(side), after.names(side));
        names.retain(|name| !earlier.contains(name));
        known.extend(names.into_iter().map(String::from));
    }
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

type Play<'a> = &'a mut dyn FnMut(&mut dyn Game) -> Verdict;

/// An adapter, as far as one iteration knows it.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    /// Lends a new game. To box it would ask `'static` of the adapter.
    pub(super) with_a_new_game: fn(Play) -> Verdict,
    pub(super) pieces: fn() -> Vec<(&'static str, u32)>,
}

impl Subject {
    pub(super) fn of_iteration_1<A: Iteration1>() -> Self {
        Self {
            with_a_new_game: |play| {
                play(&mut Adapted {
                    game: A::new_game(),
                    make: make_unarmed,
                    look: look_1,
                    places: [|_, _| Vec::new(); 2],
                })
            },
            pieces: Vec::new,
        }
    }

    pub(super) fn of_iteration_2<A: Iteration2>() -> Self {
        Self::armed::<A>(|play| play(&mut Adapted::<A>::armed(look_2)))
    }

    pub(super) fn of_iteration_3<A: Iteration3>() -> Self {
        Self::armed::<A>(|play| play(&mut Adapted::<A>::armed(look_3)))
    }

    pub(super) fn of_iteration_4<A: Iteration4>() -> Self {
        Self::armed::<A>(|play| play(&mut Adapted::<A>::armed(look_4)))
    }

    pub(super) fn of_iteration_5<A: Iteration5>() -> Self {
        Self::armed::<A>(|play| play(&mut Adapted::<A>::armed(look_5)))
    }

    fn armed<A: Iteration2>(with_a_new_game: fn(Play) -> Verdict) -> Self {
        Self {
            with_a_new_game,
            pieces: A::pieces,
        }
    }
}

struct Adapted<A> {
    game: A,
    make: fn(&mut A, &Action) -> Answer,
    look: fn(&A, &Log) -> View,
    /// The hands and the reserve.
    places: [fn(&A, &str) -> Vec<String>; 2],
}

impl<A: Iteration2> Adapted<A> {
    fn armed(look: fn(&A, &Log) -> View) -> Self {
        Self {
            game: A::new_game(),
            make: make_armed,
            look,
            places: [A::in_hand, A::in_reserve],
        }
    }
}

impl<A: Iteration1> Game for Adapted<A> {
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
        self.places[0](&self.game, survivor)
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        self.places[1](&self.game, survivor)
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
