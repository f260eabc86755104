//! What bombers do in a tick.

use std::fmt;

use super::bomber_id::{BomberId, MAX_BOMBERS};
use super::direction::Direction::{self, Down, Left, Right, Up};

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
    /// Every action, in the order in which legal ones are listed.
    pub(super) const ALL: [Self; 14] = [
        Self::Wait,
        Self::Move(Up),
        Self::Move(Down),
        Self::Move(Left),
        Self::Move(Right),
        Self::Jump(Up),
        Self::Jump(Down),
        Self::Jump(Left),
        Self::Jump(Right),
        Self::Drop,
        Self::Throw(Up),
        Self::Throw(Down),
        Self::Throw(Left),
        Self::Throw(Right),
    ];

    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Move(direction) | Self::Jump(direction) | Self::Throw(direction) => {
                Some(direction)
            }
            Self::Wait | Self::Drop => None,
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
    pub(super) fn of(&self, bomber: BomberId) -> &Action {
        &self.actions[bomber.index()]
    }

    pub(super) fn has_a_jump(&self) -> bool {
        self.actions
            .iter()
            .any(|action| matches!(action, Action::Jump(_)))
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
