//! Actions by number, for a bot that learns.

use std::fmt;

use super::Action;
use super::Direction::{Down, Left, Right, Up};

/// Pommerman's six come first.
const BY_INDEX: [Action; 14] = [
    Action::Wait,
    Action::Move(Up),
    Action::Move(Down),
    Action::Move(Left),
    Action::Move(Right),
    Action::Drop,
    Action::Jump(Up),
    Action::Jump(Down),
    Action::Jump(Left),
    Action::Jump(Right),
    Action::Throw(Up),
    Action::Throw(Down),
    Action::Throw(Left),
    Action::Throw(Right),
];

impl Action {
    /// Its number, in every release: 0 wait, 1 to 4 move, 5 drop, 6 to 9 jump, 10 to 13 throw, each
    /// in the order up, down, left, right. The first six are Pommerman's.
    pub const fn index(self) -> usize {
        match self {
            Self::Wait => 0,
            Self::Move(direction) => 1 + direction as usize,
            Self::Drop => 5,
            Self::Jump(direction) => 6 + direction as usize,
            Self::Throw(direction) => 10 + direction as usize,
        }
    }

    /// The action with that [`index`](Self::index), if there is one.
    pub fn from_index(index: usize) -> Option<Self> {
        BY_INDEX.get(index).copied()
    }
}

/// A set of actions: see [`Game::useful_actions`](super::Game::useful_actions).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ActionMask {
    bits: u32,
}

impl ActionMask {
    pub(super) fn matching(test: impl Fn(Action) -> bool) -> Self {
        let bit = |action: Action| u32::from(test(action)) << action.index();
        let bits = BY_INDEX.into_iter().map(bit).sum();
        Self { bits }
    }

    /// Whether it has that action.
    pub fn contains(self, action: Action) -> bool {
        self.bits >> action.index() & 1 == 1
    }

    /// Its actions, in the order of [`Action::index`].
    pub fn iter(self) -> impl Iterator<Item = Action> + Clone {
        BY_INDEX
            .into_iter()
            .filter(move |&action| self.contains(action))
    }

    /// A number in which bit n is set if it has the action with index n.
    pub fn bits(self) -> u32 {
        self.bits
    }
}

impl fmt::Debug for ActionMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
