//! What iteration 5 adds to a survivor.

use super::{Skill, SkillTree, Survivor};

const ACTIONS_PER_TURN: u8 = 3;

/// Only a survivor in a game with skills has these.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Abilities {
    pub(super) tree: SkillTree,
    pub(super) unlocked: Vec<Skill>,
    pub(super) actions_spent: u8,
}

impl Abilities {
    pub(super) fn new(tree: SkillTree) -> Self {
        Self {
            tree,
            ..Self::default()
        }
    }
}

/// Iteration 5: see [`Game::with_skills`](super::Game::with_skills).
impl Survivor {
    /// The actions that each turn gives them: three (`z5_1`), or four with +1 Action (`z5_4`).
    /// `None` in a game without skills.
    pub fn actions_per_turn(&self) -> Option<u8> {
        let extra = u8::from(self.skills().contains(&Skill::ExtraAction));
        self.abilities.is_some().then_some(ACTIONS_PER_TURN + extra)
    }

    /// The actions that they can still take this turn: 0 once they are dead. `None` in a game
    /// without skills, where there is no limit.
    pub fn actions_left(&self) -> Option<u8> {
        let unspent = self.actions_per_turn()? - self.abilities.as_ref()?.actions_spent;
        Some(if self.is_alive() { unspent } else { 0 })
    }

    /// The skills that they can unlock. `None` in a game without skills.
    pub fn skill_tree(&self) -> Option<&SkillTree> {
        Some(&self.abilities.as_ref()?.tree)
    }

    /// The skills that they have unlocked, oldest first.
    pub fn skills(&self) -> &[Skill] {
        self.abilities
            .as_ref()
            .map_or(&[], |abilities| &abilities.unlocked)
    }

    /// Hoard lets them carry one more piece (`z5_5`).
    pub(super) fn extra_capacity(&self) -> usize {
        usize::from(self.skills().contains(&Skill::Hoard))
    }
}
