//! What an action adds to the history. Entries are counted: only the first has a place given by a rule.

use std::ops::RangeInclusive;

use super::Case;
use crate::kata::text::Words;
use crate::kata::zombie::adapter::Entry;
use crate::kata::zombie::messages as say;
use crate::kata::zombie::moves::Action;
use crate::kata::zombie::rules::{Z4_1, Z4_2, Z4_3, Z4_4, Z4_5, Z4_6, Z4_7, Z4_8, Z5_7};
use crate::kata::zombie::view::Survivor;
use crate::kata::{Breach, Rule, Verdict, expect, expect_within};

/// An entry, and how many times an action may add it.
type Due = (Entry, RangeInclusive<usize>);

impl Case<'_> {
    pub(super) fn judge_history(&self) -> Verdict {
        let Some(after) = &self.after.history else {
            return Ok(());
        };
        let before = match &self.before.history {
            Some(before) => before,
            None => judge_the_opening(after)?,
        };
        expect(Z4_2, say::first_entry, &before[0], first_of(after)?)?;

        let times =
            |entry: &Entry, history: &[Entry]| history.iter().filter(|&it| it == entry).count();
        let (lost, added) = difference(before, after);
        if let Some(entry) = lost.into_iter().find(|it| self.rule_of(it).is_some()) {
            let [had, has] = [before, after].map(|history| times(entry, history));
            return Err(Breach::of(Z4_1, say::times_recorded(entry), &had, &has));
        }
        let due = self.entries_due();
        for entry in due.iter().map(|it| &it.0).chain(added.iter().copied()) {
            let Some(rule) = self.rule_of(entry) else {
                continue;
            };
            let allowed = due
                .iter()
                .find(|it| it.0 == *entry)
                .map_or(0..=0, |it| it.1.clone());
            if !allowed.contains(&added.iter().filter(|&&it| it == entry).count()) {
                let had = times(entry, before);
                let bounds = had + allowed.start()..=had + allowed.end();
                expect_within(
                    rule,
                    || say::times_recorded(entry),
                    bounds,
                    times(entry, after),
                )?;
            }
        }
        Ok(())
    }

    /// The rule that says when an entry is due, if one does so far.
    fn rule_of(&self, entry: &Entry) -> Option<Rule> {
        let sees_skills = || self.after.survivors.iter().any(|it| it.skills.is_some());
        match entry {
            Entry::Started { .. } => Some(Z4_2),
            Entry::Acquired { .. } => Some(Z4_3),
            Entry::Wounded { .. } => Some(Z4_4),
            Entry::Died { .. } => Some(Z4_5),
            Entry::LevelledUp { .. } => Some(Z4_6),
            Entry::GameLevelChanged => Some(Z4_7),
            Entry::Ended => Some(Z4_8),
            Entry::SkillUnlocked { .. } => sees_skills().then_some(Z5_7),
            Entry::Other => None,
        }
    }

    fn entries_due(&self) -> Vec<Due> {
        let (before, after) = (self.before, self.after);
        let mut due = Vec::new();
        if let Some(bitten) = self.bitten() {
            let survivor = bitten.name.clone();
            due.push((Entry::Wounded { survivor }, 1..=1));
        }
        if let Some(fallen) = self.fallen() {
            let survivor = fallen.name.clone();
            due.push((Entry::Died { survivor }, 1..=1));
        }
        if let Some((was, is)) = self.survivors().find(|(was, _)| self.involves(was)) {
            due.extend(self.acquisition(was, is));
            due.extend(progress(was, is));
        }
        if before.level != after.level {
            // A game may record the level that it starts at, and any that it has with nobody left.
            let is_a_change = before.level.is_some() && after.level.is_some();
            due.push((Entry::GameLevelChanged, is_a_change.into()..=1));
        }
        if after.is_over && !before.is_over {
            due.push((Entry::Ended, after.survivors.is_empty().into()..=1));
        }
        due
    }

    /// A piece that is taken but leaves the survivor no more of its kind may or may not count.
    fn acquisition(&self, was: &Survivor, is: &Survivor) -> Option<Due> {
        let once = |piece| (piece, usize::from(is.count(piece) > was.count(piece))..=1);
        let (piece, times) = match *self.action {
            Action::PickUp(_, piece) if self.answer.is_yes() => once(piece),
            Action::Exchange(.., new) if is.count(new) > 0 => once(new),
            Action::Kills(ref run) => (run.weapon.name, run.pick_ups..=run.pick_ups),
            _ => return None,
        };
        let (survivor, piece) = (is.name.clone(), piece.to_owned());
        Some((Entry::Acquired { survivor, piece }, times))
    }
}

fn progress(was: &Survivor, is: &Survivor) -> Vec<Due> {
    let mut due = Vec::new();
    if was.level != is.level {
        let survivor = is.name.clone();
        due.push((Entry::LevelledUp { survivor }, 1..=1));
    }
    if let (Some(earlier), Some(skills)) = (&was.skills, &is.skills) {
        let is_new = |skill: &&_| skills.bonus(skill) != earlier.bonus(skill);
        if let Some(skill) = skills.unlocked.iter().find(is_new).cloned() {
            let survivor = is.name.clone();
            due.push((Entry::SkillUnlocked { survivor, skill }, 1..=1));
        }
    }
    due
}

/// Judges the history of a game that has just started, and gives its first entry.
fn judge_the_opening(history: &[Entry]) -> Verdict<&[Entry]> {
    let is_a_deed = |it: &&Entry| {
        matches!(
            it,
            Entry::Acquired { .. } | Entry::Wounded { .. } | Entry::Died { .. }
        )
    };
    if let Some(leftover) = history.iter().find(is_a_deed) {
        let (checked, expected) = (say::this_history(), say::no_leftovers());
        return Err(Breach::of(Z4_1, checked, &expected, leftover));
    }
    first_of(history).map(std::slice::from_ref)
}

/// The clock and the format are the pair's own, so any time that is not blank will do.
fn first_of(history: &[Entry]) -> Verdict<&Entry> {
    let got = match history.first() {
        Some(first @ Entry::Started { time }) if !time.trim().is_empty() => return Ok(first),
        Some(entry) => entry.words(),
        None => say::no_entry(),
    };
    Err(Breach::of(Z4_2, say::first_entry(), &say::a_start(), &got))
}

/// The entries that were lost and those that were added, in whatever order the history is kept.
fn difference<'a>(before: &'a [Entry], after: &'a [Entry]) -> (Vec<&'a Entry>, Vec<&'a Entry>) {
    if let Some(added) = after.strip_prefix(before) {
        return (Vec::new(), added.iter().collect());
    }
    let mut earlier = before.iter().peekable();
    let mut added: Vec<_> = after
        .iter()
        .filter(|it| earlier.next_if_eq(it).is_none())
        .collect();
    let lost = earlier.filter(|entry| {
        let moved = added.iter().position(|it| it == entry);
        moved.map(|place| added.remove(place)).is_none()
    });
    (lost.collect(), added)
}
