//! What a move adds to the history. Entries are counted: only the first has a place given by a rule.

use std::ops::RangeInclusive;

use super::{Case, by, demand};
use crate::kata::breach::Ruling;
use crate::kata::failure::{Mismatch, Verdict, expect_within};
use crate::kata::rule::Rule;
use crate::kata::text::{Words, text};
use crate::kata::zombie::adapter::Entry;
use crate::kata::zombie::moves::{Handling, Move};
use crate::kata::zombie::rules;
use crate::kata::zombie::topics::{first_entry, times_recorded};
use crate::kata::zombie::view::Survivor;

/// An entry, and how many times a move may add it.
type Due = (Entry, RangeInclusive<usize>);

/// The clock and the format are the pair's own, so any time that is not blank will do.
pub(in crate::kata::zombie) fn expect_the_start_first(history: &[Entry]) -> Verdict {
    let got = match history.first() {
        Some(Entry::Started { time }) if !time.trim().is_empty() => return Ok(()),
        Some(entry) => entry.words(),
        None => text!("an empty history", "un historial vacío"),
    };
    let expected = text!("Started, with a time", "Started, con una hora");
    Err(Mismatch::new(first_entry(), &expected, &got))
}

impl Case<'_> {
    pub(super) fn judge_history(&self) -> Ruling {
        let Some(after) = &self.after.history else {
            return Ok(());
        };
        by(rules::Z4_2, expect_the_start_first(after))?;
        let before = self.before.history.as_deref().unwrap_or(&after[..1]);
        by(rules::Z4_2, expect_the_start_first(before))?;
        demand(rules::Z4_2, first_entry, &before[0], &after[0])?;

        // What both begin with cannot alter a count, and is most often all of the earlier one.
        let shared = if after.starts_with(before) {
            before.len()
        } else {
            0
        };
        let count = |entries: &[Entry], entry| entries.iter().filter(|&it| it == entry).count();
        let due = self.entries_due();
        let entries = due
            .iter()
            .map(|(entry, _)| entry)
            .chain(&before[shared..])
            .chain(&after[shared..]);
        for entry in entries {
            let Some(rule) = self.rule_of(entry) else {
                continue;
            };
            let times = due.iter().find(|(it, _)| it == entry);
            let (least, most) = times.map_or((0, 0), |(_, times)| times.clone().into_inner());
            let added = count(&after[shared..], entry).checked_sub(count(&before[shared..], entry));
            if added.is_none_or(|added| added < least || added > most) {
                let rule = if added.is_some() { rule } else { rules::Z4_1 };
                let had = count(before, entry);
                let verdict = expect_within(
                    times_recorded(entry),
                    had + least..=had + most,
                    count(after, entry),
                );
                return by(rule, verdict.map(drop));
            }
        }
        Ok(())
    }

    /// The rule that says when an entry is due, if one does so far.
    fn rule_of(&self, entry: &Entry) -> Option<Rule> {
        let sees_skills = || self.before.survivors.iter().any(|it| it.talents.is_some());
        match entry {
            Entry::Started { .. } => Some(rules::Z4_2),
            Entry::Acquired { .. } => Some(rules::Z4_3),
            Entry::Wounded { .. } => Some(rules::Z4_4),
            Entry::Died { .. } => Some(rules::Z4_5),
            Entry::LevelledUp { .. } => Some(rules::Z4_6),
            Entry::GameLevelChanged => Some(rules::Z4_7),
            Entry::Ended => Some(rules::Z4_8),
            Entry::SkillUnlocked { .. } => sees_skills().then_some(rules::Z5_7),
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
        let piece = match *self.made {
            Move::Carry(_, Handling::PickUp(piece)) if self.answer.is_yes() => piece,
            Move::Carry(_, Handling::Exchange { new, .. }) if is.count(new) > 0 => new,
            _ => return None,
        };
        let has_more = is.count(piece) > was.count(piece);
        let (survivor, piece) = (is.name.clone(), piece.to_owned());
        Some((Entry::Acquired { survivor, piece }, has_more.into()..=1))
    }
}

fn progress(was: &Survivor, is: &Survivor) -> Vec<Due> {
    let mut due = Vec::new();
    if was.level != is.level {
        let survivor = is.name.clone();
        due.push((Entry::LevelledUp { survivor }, 1..=1));
    }
    if let (Some(earlier), Some(talents)) = (&was.talents, &is.talents) {
        let is_new = |skill: &&_| talents.bonus(skill) != earlier.bonus(skill);
        if let Some(skill) = talents.unlocked.iter().find(is_new).cloned() {
            let survivor = is.name.clone();
            due.push((Entry::SkillUnlocked { survivor, skill }, 1..=1));
        }
    }
    due
}
