//! What iteration 5 adds to solution A.

use kata_games::kata::zombie::{Entry, Iteration3, Iteration5, Skill};

use super::SolutionA;
use crate::zombie::switches::{Fault, Habit};

fn tree(survivor: &str) -> [Vec<Skill>; 3] {
    let other = |name: &str| Skill::Other(name.to_owned());
    let yellow = if Fault::YellowSkillIsAnother.is_on() {
        other("luck")
    } else {
        Skill::ExtraAction
    };
    let hoard = if Fault::NobodyCanHoard.is_on() {
        other("thrift")
    } else {
        Skill::Hoard
    };
    let mut red = vec![other("aim"), other("grit"), other("speed")];
    let mut orange = vec![other("stealth"), hoard];
    if Habit::RepeatsSkills.is_on() {
        red = vec![other("stealth"), Skill::Hoard, Skill::ExtraAction];
    } else if survivor == "Ana" {
        orange[1] = other("charm");
    }
    if Habit::UnlocksHoardLast.is_on() {
        std::mem::swap(&mut orange[1], &mut red[0]);
    }
    if Fault::RedHasTwoSkills.is_on() {
        red.pop();
    }
    [vec![yellow], orange, red]
}

impl<const REACHED: usize> SolutionA<REACHED> {
    /// Unlocks the last skill of a level first, and takes 62 for 61.
    pub(super) fn unlock(&mut self, name: &str) {
        let wounded = self.survivor(name).wounds > 0;
        let (level, place) = match self.experience(name) {
            19 if Fault::TheWoundedUnlockNothing.is_on() && wounded => return,
            43 if Fault::RedUnlocksAnOrangeSkill.is_on() => (1, 0),
            50 if Fault::YellowUnlocksAgain.is_on() => (0, 0),
            62 if Fault::OrangeUnlocksTheSameAgain.is_on() => (1, 1),
            7 => (0, 0),
            19 => (1, 1),
            43 => (2, 2),
            62 => (1, 0),
            86 => (2, 1),
            129 => (2, 0),
            _ => return,
        };
        let Some(skill) = tree(name)[level].get(place).cloned() else {
            return;
        };
        if Fault::ANewSkillReplacesAnOldOne.is_on() && self.experience(name) == 62 {
            self.survivor_mut(name).skills.remove(0);
        }
        self.survivor_mut(name).skills.push(skill.clone());
        if Fault::LaterSkillsAreRecordedAsLevelUps.is_on() && self.experience(name) > 100 {
            self.record(Entry::LevelledUp {
                survivor: name.to_owned(),
            });
        }
        if !(Fault::LateSkillsAreNotRecorded.is_on() && self.experience(name) > 43) {
            let survivor = name.to_owned();
            self.record(Entry::SkillUnlocked { survivor, skill });
        }
    }

    pub(super) fn hoarded_places(&self, name: &str) -> usize {
        let survivor = self.survivor(name);
        let is_lost = Fault::AWoundUndoesHoard.is_on() && survivor.wounds > 0;
        let hoards = survivor.skills.iter().filter(|&it| *it == Skill::Hoard);
        if is_lost || Fault::HoardDoesNothing.is_on() {
            0
        } else {
            hoards.count()
        }
    }
}

impl Iteration5 for SolutionA {
    fn actions_per_turn(&self, name: &str) -> u32 {
        let survivor = self.survivor(name);
        let extra = survivor.skills.contains(&Skill::ExtraAction) && !Fault::NoFourthAction.is_on();
        let lost = if Fault::AWoundCostsAnAction.is_on() {
            survivor.wounds
        } else {
            0
        };
        3 + u32::from(extra) - lost
    }

    fn skill_tree(&self, survivor: &str) -> [Vec<Skill>; 3] {
        let mut tree = tree(survivor);
        if Fault::AWoundChangesTheTree.is_on() && self.survivor(survivor).wounds > 0 {
            tree[2][0] = Skill::Other("scar".to_owned());
        }
        tree
    }

    fn skills(&self, survivor: &str) -> Vec<Skill> {
        self.survivor(survivor).skills.clone()
    }
}
