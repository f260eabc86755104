//! What bombers do in a tick, and why they may not.

use std::{fmt, iter, ops};

use self::Direction::{Down, Left, Right, Up};
use super::bomber::{BomberId, MAX_BOMBERS};
use crate::position::{Position, Size};

/// A way to move, jump or throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Up, down, left and right, in that order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The next position this way. Before row or column 0 comes 65,535, which is off any board.
    pub(super) fn step(self, from: Position) -> Position {
        let (right, down) = match self {
            Up => (0, -1),
            Down => (0, 1),
            Left => (-1, 0),
            Right => (1, 0),
        };
        Position::new(
            from.x.wrapping_add_signed(right),
            from.y.wrapping_add_signed(down),
        )
    }

    /// The positions this way, from the next one to the edge of a board of that size.
    pub(super) fn line(self, from: Position, size: Size) -> impl Iterator<Item = Position> {
        iter::successors(Some(self.step(from)), move |&last| Some(self.step(last)))
            .take_while(move |at| at.x < size.width && at.y < size.height)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// What one bomber does in one tick. The default is to wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Let the tick pass.
    #[default]
    Wait,
    /// Go to the neighbouring cell. If the way is blocked he stays, and that is no error.
    Move(Direction),
    /// Clear the neighbouring run of walls, and land on the first cell past it.
    Jump(Direction),
    /// Leave a bomb where he stands.
    Drop,
    /// Send a bomb flying over everything.
    Throw(Direction),
}

impl Action {
    /// Every action, in the order of [`index`](Self::index).
    const ALL: [Self; 14] = [
        Self::Wait,
        Self::Move(Up),
        Self::Move(Down),
        Self::Move(Left),
        Self::Move(Right),
        Self::Drop,
        Self::Jump(Up),
        Self::Jump(Down),
        Self::Jump(Left),
        Self::Jump(Right),
        Self::Throw(Up),
        Self::Throw(Down),
        Self::Throw(Left),
        Self::Throw(Right),
    ];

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
        Self::ALL.get(index).copied()
    }

    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) | Self::Jump(direction) | Self::Throw(direction) => {
                Some(direction)
            }
            Self::Wait | Self::Drop => None,
        }
    }

    pub(super) fn walking_direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) => Some(direction),
            _ => None,
        }
    }

    pub(super) fn places_a_bomb(self) -> bool {
        matches!(self, Self::Drop | Self::Throw(_))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait => f.write_str("wait"),
            Self::Move(direction) => write!(f, "move {direction}"),
            Self::Jump(direction) => write!(f, "jump {direction}"),
            Self::Drop => f.write_str("drop a bomb"),
            Self::Throw(direction) => write!(f, "throw a bomb {direction}"),
        }
    }
}

/// Why a tick is not played. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// There is not one action for each bomber, living or dead.
    #[error("a tick takes one action for each bomber: {expected} in this game, not {found}")]
    WrongNumberOfActions {
        /// The number of bombers.
        expected: usize,
        /// The number of actions.
        found: usize,
    },
    /// The game has fewer bombers than that.
    #[error("this game has no {0}")]
    UnknownBomber(BomberId),
    /// The bomber cannot do that now.
    #[error("{bomber} cannot {action}: {reason}")]
    Refused {
        /// Who.
        bomber: BomberId,
        /// What.
        action: Action,
        /// Why not.
        reason: Refusal,
    },
}

/// Why one bomber cannot do something. Where several reasons hold, the first of these is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Refusal {
    /// He is dead. A tick does not report this: it ignores his action.
    #[error("he is dead")]
    Dead,
    /// He has no power that lets him jump, or none that lets him throw.
    #[error("he does not have the power")]
    MissingPower,
    /// He has as many live bombs as his capacity.
    #[error("he has no bomb left")]
    NoBombLeft,
    /// He has only Bagulaa's power, and the last bomb that he threw has not exploded.
    #[error("the bomb that he threw is still live")]
    ThrownBombLive,
    /// There is a bomb on his cell, and for a throw, no other cell to land on.
    #[error("a bomb is already there")]
    BombAlreadyThere,
    /// The neighbouring cell is not a wall, or is off the board.
    #[error("there is no wall to jump")]
    NothingToJump,
}

/// The actions of one tick, in bomber order: what [`Play`](crate::Play) applies and a replay keeps.
///
/// ```
/// use kata_games::bomberman::{Action, JointAction};
///
/// let alone = JointAction::from(Action::Drop);
/// assert_eq!(alone.actions(), [Action::Drop]);
///
/// let pair = JointAction::from([Action::Drop, Action::Wait]);
/// assert_eq!(JointAction::try_from(pair.actions()), Ok(pair));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct JointAction {
    /// Those past `count` are always `Wait`, so that equality and hash can be derived.
    actions: [Action; MAX_BOMBERS],
    count: u8,
}

/// There are more actions than a game can have bombers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tick has at most {MAX_BOMBERS} actions, not {found}")]
pub struct JointActionError {
    found: usize,
}

impl JointAction {
    /// One action for each bomber.
    pub fn actions(&self) -> &[Action] {
        &self.actions[..self.count.into()]
    }

    /// A bomber who has none waits.
    pub(super) fn of(&self, bomber: BomberId) -> Action {
        self.actions[bomber.index()]
    }

    #[inline]
    pub(super) fn has_a_jump(&self) -> bool {
        let is_a_jump = |action: &Action| matches!(action, Action::Jump(_));
        self.actions
            .iter()
            .fold(false, |any, action| any | is_a_jump(action))
    }

    #[inline]
    pub(super) fn of_at_most_four(actions: &[Action]) -> Self {
        let mut joint = Self {
            actions: [Action::Wait; MAX_BOMBERS],
            count: 0,
        };
        for (slot, &action) in joint.actions.iter_mut().zip(actions) {
            *slot = action;
            joint.count += 1;
        }
        joint
    }
}

impl From<Action> for JointAction {
    fn from(action: Action) -> Self {
        Self::from([action])
    }
}

/// An array of more than four actions does not compile.
impl<const N: usize> From<[Action; N]> for JointAction {
    fn from(actions: [Action; N]) -> Self {
        const { assert!(N <= MAX_BOMBERS, "a tick has at most 4 actions") };
        Self::of_at_most_four(&actions)
    }
}

impl TryFrom<&[Action]> for JointAction {
    type Error = JointActionError;

    fn try_from(actions: &[Action]) -> Result<Self, JointActionError> {
        match actions.len() {
            ..=MAX_BOMBERS => Ok(Self::of_at_most_four(actions)),
            found => Err(JointActionError { found }),
        }
    }
}

impl TryFrom<Vec<Action>> for JointAction {
    type Error = JointActionError;

    fn try_from(actions: Vec<Action>) -> Result<Self, JointActionError> {
        Self::try_from(actions.as_slice())
    }
}

impl From<JointAction> for Vec<Action> {
    fn from(joint: JointAction) -> Self {
        joint.actions().to_vec()
    }
}

impl fmt::Debug for JointAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.actions().fmt(f)
    }
}

/// A set of actions, for a bot to pick from: see
/// [`Game::useful_actions`](super::Game::useful_actions).
///
/// ```
/// use kata_games::bomberman::{Action, ActionMask, Direction};
///
/// let moves = ActionMask::from_iter(Direction::ALL.map(Action::Move));
/// let useful = ActionMask::from_bits(0b11_0011).unwrap();
/// let both = useful.intersection(moves);
/// assert_eq!((both.len(), both.nth(1)), (2, Some(Action::Move(Direction::Right))));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ActionMask {
    bits: u32,
}

impl ActionMask {
    /// The set with those [`bits`](Self::bits), unless one of them stands for no action.
    pub const fn from_bits(bits: u32) -> Option<Self> {
        match bits >> Action::ALL.len() {
            0 => Some(Self { bits }),
            _ => None,
        }
    }

    /// A number in which bit n is set if it has the action with index n.
    pub const fn bits(self) -> u32 {
        self.bits
    }

    /// How many actions it has.
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether it has none.
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether it has that action.
    pub const fn contains(self, action: Action) -> bool {
        self.bits >> action.index() & 1 == 1
    }

    /// The actions that are in both. It can be written `a & b`.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        let bits = self.bits & other.bits;
        Self { bits }
    }

    /// The action at that place in [`iter`](Self::iter), counted from 0, if it has so many.
    #[inline]
    pub fn nth(self, place: usize) -> Option<Action> {
        self.iter().nth(place)
    }

    /// Its actions, in the order of [`Action::index`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Action> + Clone {
        let mut left = self.bits;
        iter::from_fn(move || {
            let first = Action::from_index(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(first)
        })
    }

    pub(super) fn insert_if(&mut self, condition: bool, action: Action) {
        self.bits |= u32::from(condition) << action.index();
    }
}

impl ops::BitAnd for ActionMask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.intersection(other)
    }
}

impl FromIterator<Action> for ActionMask {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        let bits = actions
            .into_iter()
            .fold(0, |bits, action| bits | 1 << action.index());
        Self { bits }
    }
}

impl fmt::Debug for ActionMask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
