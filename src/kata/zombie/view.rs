//! All that an adapter shows of a game at one moment.

use super::adapter::{Entry, Iteration1, Iteration2, Iteration3, Iteration4, Iteration5, Level};
use super::moves::Side;
use super::talents::Talents;
use super::trial::sorted;

/// What belongs to an iteration that the adapter has not reached is empty.
#[derive(Default)]
pub(super) struct View {
    /// The living, by name.
    pub(super) survivors: Vec<Survivor>,
    /// Those in play, by name.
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
    pub(super) in_hand: Vec<String>,
    /// In hand and in reserve, sorted.
    pub(super) load: Vec<String>,
    pub(super) experience: u32,
    pub(super) level: Option<Level>,
    pub(super) talents: Option<Talents>,
}

impl Survivor {
    pub(super) fn holds(&self, piece: &str) -> bool {
        self.in_hand.iter().any(|it| it == piece)
    }

    /// How many of a piece they carry.
    pub(super) fn count(&self, piece: &str) -> usize {
        self.load.iter().filter(|&it| it == piece).count()
    }
}

#[derive(PartialEq, Eq)]
pub(super) struct Zombie {
    pub(super) name: String,
    pub(super) wounds: u32,
}

impl View {
    /// The names alone, which is all that is asked before the start.
    pub(super) fn of_names<A: Iteration1>(game: &A) -> Self {
        let survivor = |name| Survivor {
            name,
            ..Survivor::default()
        };
        let zombie = |name| Zombie { name, wounds: 0 };
        Self {
            survivors: sorted(game.survivors()).into_iter().map(survivor).collect(),
            zombies: sorted(game.zombies()).into_iter().map(zombie).collect(),
            ..Self::default()
        }
    }

    pub(super) fn of_iteration_1<A: Iteration1>(game: &A) -> Self {
        let mut view = Self::of_names(game);
        for survivor in &mut view.survivors {
            survivor.wounds = game.survivor_wounds(&survivor.name);
        }
        for zombie in &mut view.zombies {
            zombie.wounds = game.zombie_wounds(&zombie.name);
        }
        view.is_over = game.is_over();
        view
    }

    pub(super) fn of_iteration_2<A: Iteration2>(game: &A) -> Self {
        let mut view = Self::of_iteration_1(game);
        for survivor in &mut view.survivors {
            survivor.in_hand = game.in_hand(&survivor.name);
            survivor.in_hand.sort_unstable();
            survivor.load = game.in_reserve(&survivor.name);
            survivor.load.extend_from_slice(&survivor.in_hand);
            survivor.load.sort_unstable();
        }
        view
    }

    pub(super) fn of_iteration_3<A: Iteration3>(game: &A) -> Self {
        let mut view = Self::of_iteration_2(game);
        for survivor in &mut view.survivors {
            survivor.experience = game.experience(&survivor.name);
            survivor.level = Some(game.level(&survivor.name));
        }
        view.level = (!view.survivors.is_empty()).then(|| game.game_level());
        view
    }

    pub(super) fn of_iteration_4<A: Iteration4>(game: &A) -> Self {
        Self {
            history: Some(game.history()),
            ..Self::of_iteration_3(game)
        }
    }

    pub(super) fn of_iteration_5<A: Iteration5>(game: &A) -> Self {
        let mut view = Self::of_iteration_4(game);
        for survivor in &mut view.survivors {
            survivor.talents = Some(Talents::of(game, &survivor.name));
        }
        view
    }

    pub(super) fn survivor(&self, name: &str) -> Option<&Survivor> {
        self.survivors.iter().find(|it| it.name == name)
    }

    pub(super) fn zombie(&self, name: &str) -> Option<&Zombie> {
        self.zombies.iter().find(|it| it.name == name)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.survivor(name).is_some() || self.zombie(name).is_some()
    }

    pub(super) fn names(&self, side: Side) -> Vec<&str> {
        match side {
            Side::Survivors => self.survivors.iter().map(|it| it.name.as_str()).collect(),
            Side::Zombies => self.zombies.iter().map(|it| it.name.as_str()).collect(),
        }
    }
}
