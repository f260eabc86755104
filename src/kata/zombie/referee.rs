//! Judges one action by what the adapter showed before it and shows after it.
//!
//! It keeps no game of its own: where the rules leave a choice open, any answer passes, and the
//! next action is judged from there.

use std::ops::RangeInclusive;

use super::adapter::Level::{self, Blue, Orange, Red, Yellow};
use super::adapter::{Entry, Skill};
use super::design::{Design, FIRST_HOARD, capacity, has_room};
use super::game::Side::{self, Survivors, Zombies};
use super::game::{Action, Answer, Piece, Skills, Survivor, View, Zombie};
use super::messages as say;
#[allow(clippy::wildcard_imports, reason = "most rules are named here")]
use super::rules::*;
use crate::kata::text::{Text, Words};
use crate::kata::{Breach, Rule, Verdict, expect, expect_within};

const FATAL_TO_A_SURVIVOR: u32 = 2;
pub(super) const FATAL_TO_A_ZOMBIE: u32 = 5;
const HANDS: usize = 2;
const FIRST_RED: u32 = 43;
/// The experience at which each skill of Yellow, of Orange and of Red unlocks.
const UNLOCKS: [&[u32]; 3] = [&[7], &[19, 61], &[FIRST_RED, 86, 129]];
/// The original kata's own pattern gives 62, so this skill may come a kill late.
const MAY_COME_LATE: u32 = 61;
const ACTIONS: usize = 3;

/// An action and what came of it.
pub(super) struct Case<'a> {
    pub(super) design: &'a Design,
    pub(super) before: &'a View,
    pub(super) action: &'a Action,
    pub(super) answer: Answer,
    pub(super) after: &'a View,
}

/// The rule that says what an action does, and so answers for whatever no other rule explains.
pub(super) fn rule_at_stake(before: &View, action: &Action) -> Rule {
    match action {
        Action::Join(_, name) if before.has(name) => Z1_6,
        Action::Join(Survivors, _) => Z1_3,
        Action::Join(Zombies, _) => Z1_4,
        Action::Start => Z1_1,
        Action::Bite(survivor, zombie) => match before.survivor(survivor) {
            Some(it) if it.wounds == 0 || before.zombie(zombie).is_none() => Z1_8,
            _ => Z1_9,
        },
        Action::Wound(..) => Z1_10,
        Action::PickUp(..) => Z2_1,
        Action::TakeInHand(..) => Z2_2,
        Action::Attack(..) | Action::Kills(_) => Z2_4,
        Action::Exchange(..) => Z2_8,
    }
}

pub(super) fn judge_a_new_game(view: &View) -> Verdict {
    expect_roster(Z1_2, Survivors, Vec::new(), view)?;
    expect_roster(Z1_2, Zombies, Vec::new(), view)
}

pub(super) fn judge_a_horde(before: &View, horde: &[String], after: &View) -> Verdict {
    let mut zombies = before.names(Zombies);
    zombies.extend(horde.iter().map(String::as_str));
    expect_roster(Z1_1, Zombies, zombies, after)
}

/// Who is in the game, and their wounds.
impl Case<'_> {
    /// Before the start. A name that is taken, on either side, may be refused or changed.
    pub(super) fn judge_joining(&self, side: Side, name: &str) -> Verdict {
        let (is_taken, has_joined) = (self.before.has(name), self.answer.is_yes());
        let rule = if is_taken { Z1_6 } else { Z1_1 };
        if !is_taken {
            expect(rule, say::acceptance, &true, &has_joined)?;
        }
        self.judge_names()?;
        [Survivors, Zombies].into_iter().try_for_each(|roster| {
            let mut expected = self.before.names(roster);
            if has_joined && roster == side {
                if is_taken {
                    return self.expect_one_more(rule, roster, &expected).map(drop);
                }
                expected.push(name);
            }
            expect_roster(rule, roster, expected, self.after)
        })
    }

    /// From the start on. Each part takes for granted what those before it have checked.
    pub(super) fn judge(&self) -> Verdict {
        let rule = rule_at_stake(self.before, self.action);
        if let Action::Join(..) = self.action {
            expect(rule, say::acceptance, &false, &self.answer.is_yes())?;
        }
        self.judge_survivors(rule)?;
        self.judge_zombies(rule)?;
        let is_over = self.after.has_an_empty_side();
        expect(Z1_5, say::whether_over, &is_over, &self.after.is_over)?;
        self.judge_progress()?;
        self.judge_equipment()?;
        self.judge_history()
    }

    fn judge_names(&self) -> Verdict {
        let mut names = [self.after.names(Survivors), self.after.names(Zombies)].concat();
        names.sort_unstable();
        let Some([name, _]) = names.windows(2).find(|pair| pair[0] == pair[1]) else {
            return Ok(());
        };
        let (expected, got) = (say::each_name_once(), say::twice(name));
        Err(Breach::of(Z1_6, say::all_names(), &expected, &got))
    }

    fn judge_survivors(&self, rule: Rule) -> Verdict {
        let mut living = self.before.names(Survivors);
        if let Some(fallen) = self.fallen() {
            living.retain(|&name| name != fallen.name);
        }
        expect_roster(rule, Survivors, living, self.after)?;
        for (was, is) in self.survivors() {
            let rule = match self.action {
                Action::Start => Z1_7,
                // No rule has a new level heal or hurt.
                _ if was.level != is.level => Z3_1,
                _ => rule,
            };
            let wounds = was.wounds + u32::from(self.involves(was) && self.bitten().is_some());
            expect(rule, || say::wounds_of(is), &wounds, &is.wounds)?;
        }
        Ok(())
    }

    fn judge_zombies(&self, rule: Rule) -> Verdict {
        let (zombies, mut in_play) = (&self.after.zombies, Vec::new());
        for was in &self.before.zombies {
            let place = zombies.binary_search_by(|it| it.name.cmp(&was.name));
            let is = place.ok().map(|place| &zombies[place]);
            self.judge_zombie(rule, was, is)?;
            in_play.extend(is.map(|it| it.name.as_str()));
        }
        // With the last survivor the game ends, so they need not turn.
        let is_spared = self.after.survivors.is_empty() && zombies.len() == in_play.len();
        if self.fallen().is_none() || is_spared {
            return expect_roster(rule, Zombies, in_play, self.after);
        }
        self.judge_names()?;
        let name = self.expect_one_more(rule, Zombies, &in_play)?;
        match self.after.zombie(name) {
            Some(it) if ![0, FATAL_TO_A_SURVIVOR].contains(&it.wounds) => {
                let expected = Text::either([0, FATAL_TO_A_SURVIVOR]);
                Err(Breach::of(rule, say::wounds_of(it), &expected, &it.wounds))
            }
            _ => Ok(()),
        }
    }

    fn judge_zombie(&self, rule: Rule, was: &Zombie, is: Option<&Zombie>) -> Verdict {
        let dealt = self.dealt_to(was, is);
        let wounds = was.wounds.saturating_add(dealt);
        let shown = is.map(|it| it.wounds);
        if shown == Some(wounds).filter(|&it| it < FATAL_TO_A_ZOMBIE) {
            return Ok(());
        }
        // A zombie that dies too soon may be too frail, or the piece too strong.
        let (rule, causes): (_, &[_]) = match (self.action, shown) {
            (Action::Start, Some(_)) => (Z1_7, &[]),
            (_, Some(FATAL_TO_A_ZOMBIE..)) if dealt > 0 => (Z1_10, &[]),
            // `wound_zombie` may well be an attack with a piece.
            (Action::Wound(..), _) if dealt > 0 => (Z1_10, &[Z2_5]),
            (Action::Attack(_, zombie, piece), _)
                if *zombie == was.name && self.holds_only(*piece) =>
            {
                match (was.wounds, shown) {
                    (0, Some(1..)) => (Z2_5, &[]),
                    (0, None) => (Z2_5, &[Z1_10]),
                    (_, None) => (Z1_10, &[Z2_5]),
                    (_, Some(_)) => (rule, &[]),
                }
            }
            _ => (rule, &[]),
        };

        let breach = match shown {
            Some(shown) if wounds < FATAL_TO_A_ZOMBIE => {
                Breach::of(rule, say::wounds_of(was), &wounds, &shown)
            }
            _ => {
                let checked = say::whether_in_play(was, &wounds);
                Breach::of(rule, checked, &is.is_none(), &is.is_some())
            }
        };
        Err(breach.perhaps_from(causes))
    }

    /// The wounds that the action deals to a zombie in play.
    fn dealt_to(&self, was: &Zombie, is: Option<&Zombie>) -> u32 {
        let shows_a_blow = || is != Some(was);
        match (self.action, self.answer) {
            (Action::Wound(_, zombie), Answer::Dealt(wounds)) if *zombie == was.name => wounds,
            (Action::Attack(survivor, zombie, piece), _) if *zombie == was.name => {
                let [before, after] = [self.before, self.after].map(|it| it.survivor(survivor));
                let holds = |it: &Survivor| it.holds(piece.name);
                // A design may draw the piece from the reserve as part of the attack.
                let draws = before.is_some_and(|it| it.count(piece.name) > 0)
                    && after.is_some_and(holds)
                    && shows_a_blow();
                if before.is_some_and(holds) || draws {
                    piece.wounds
                } else {
                    0
                }
            }
            (Action::Kills(run), _) if run.victims.contains(&was.name) => {
                FATAL_TO_A_ZOMBIE.next_multiple_of(run.weapon.wounds)
            }
            // No rule says that a zombie cannot wound one who has turned and kept their name.
            (Action::Bite(survivor, zombie), _) if *survivor == was.name => {
                u32::from(self.before.zombie(zombie).is_some() && shows_a_blow())
            }
            _ => 0,
        }
    }

    fn holds_only(&self, piece: Piece) -> bool {
        self.actor().is_some_and(|it| it.in_hand == [piece.name])
    }

    /// Gives the name of the one more.
    fn expect_one_more(&self, rule: Rule, side: Side, names: &[&str]) -> Verdict<&str> {
        let got = self.after.names(side);
        let newcomers: Vec<_> = got.iter().filter(|it| !names.contains(it)).collect();
        if let [newcomer] = newcomers[..]
            && got.len() == names.len() + 1
        {
            return Ok(newcomer);
        }
        let expected = say::and_one_more(&names.to_vec());
        Err(Breach::of(rule, say::roster(side), &expected, &got))
    }

    /// Each survivor who is still alive, as they were and as they are.
    fn survivors(&self) -> impl Iterator<Item = (&Survivor, &Survivor)> {
        let after = self.after.survivors.iter();
        after.filter_map(|is| Some((self.before.survivor(&is.name)?, is)))
    }

    /// The living survivor who acts or is bitten, as they were.
    fn actor(&self) -> Option<&Survivor> {
        self.before.survivor(self.action.survivor()?)
    }

    fn involves(&self, survivor: &Survivor) -> bool {
        self.action.survivor() == Some(&survivor.name)
    }

    /// The survivor whom the action wounds.
    fn bitten(&self) -> Option<&Survivor> {
        match self.action {
            Action::Bite(_, zombie) => self.before.zombie(zombie).and(self.actor()),
            _ => None,
        }
    }

    /// The survivor whom the action kills.
    fn fallen(&self) -> Option<&Survivor> {
        self.bitten()
            .filter(|it| it.wounds + 1 == FATAL_TO_A_SURVIVOR)
    }
}

fn expect_roster(rule: Rule, side: Side, mut names: Vec<&str>, view: &View) -> Verdict {
    names.sort_unstable();
    expect(rule, || say::roster(side), &names, &view.names(side))
}

/// What each survivor carries.
impl Case<'_> {
    fn judge_equipment(&self) -> Verdict {
        if self.design.pieces.is_empty() {
            return Ok(());
        }
        let is_sure = self.design.must_accept(self.before, self.action);
        let rule = self.rule_of_the_load();
        if matches!(self.action, Action::PickUp(..)) && (is_sure || self.actor().is_none()) {
            expect(rule, say::acceptance, &is_sure, &self.answer.is_yes())?;
        }
        let is_forbidden_bite = matches!(self.action, Action::Bite(..)) && !is_sure;
        for (was, is) in self.survivors() {
            if self.involves(was) && !is_forbidden_bite {
                self.judge_load(rule, was, is, is_sure)?;
            } else {
                expect(rule, || say::load_of(is), &was.load, &is.load)?;
                expect(rule, || say::hands_of(is), &was.in_hand, &is.in_hand)?;
            }
        }
        Ok(())
    }

    fn rule_of_the_load(&self) -> Rule {
        let may_hoard = |it: &Survivor| it.skills.is_some() && it.experience >= FIRST_HOARD;
        match (self.action, self.actor()) {
            (Action::PickUp(..) | Action::Bite(..), Some(it)) if may_hoard(it) => Z5_5,
            (Action::PickUp(..), Some(it)) if it.wounds > 0 => Z2_6,
            (Action::PickUp(..), Some(it)) if it.load.is_empty() => Z2_3,
            (Action::Bite(..), _) => Z2_7,
            (Action::Start | Action::Join(..), _) => Z2_1,
            (action, _) => rule_at_stake(self.before, action),
        }
    }

    /// For the survivor whom the action involves.
    fn judge_load(&self, rule: Rule, was: &Survivor, is: &Survivor, is_sure: bool) -> Verdict {
        let (carried, held) = (|| say::how_many_carried(is), || say::how_many_in_hand(is));
        expect_within(rule, carried, 0..=*capacity(is).end(), is.load.len())?;
        expect_within(Z2_2, held, 0..=HANDS, is.in_hand.len())?;

        let changes = self.changes_allowed(was, is, is_sure);
        let allowed = changes.iter().map(|change| change.applied_to(&was.load));
        if allowed.clone().any(|load| load == is.load) {
            return Ok(());
        }
        let mut allowed: Vec<_> = allowed.collect();
        allowed.sort_unstable();
        allowed.dedup();
        let expected = Text::either(allowed.iter().map(|load| format!("{load:?}")));
        Err(Breach::of(rule, say::load_of(is), &expected, &is.load))
    }

    fn changes_allowed<'a>(
        &self,
        was: &'a Survivor,
        is: &Survivor,
        is_sure: bool,
    ) -> Vec<Change<'a>> {
        let (mut changes, mut may_stay) = (Vec::new(), true);
        match *self.action {
            Action::Bite(..) => {
                let (least, most) = capacity(is).into_inner();
                if was.load.len() > least {
                    changes.extend(was.load.iter().map(|piece| Change(Some(piece), None)));
                    may_stay = was.load.len() <= most;
                }
            }
            // A piece may be used up, even on a zombie that is past caring.
            Action::Attack(.., piece) if was.holds(piece.name) || is.holds(piece.name) => {
                changes.push(Change(Some(piece.name), None));
            }
            Action::Kills(ref run) => {
                let weapon = Some(run.weapon.name);
                changes = vec![Change(weapon, None), Change(weapon, weapon)];
            }
            Action::PickUp(_, piece) if self.answer.is_yes() => {
                changes = picking_up(was, piece);
                may_stay = !has_room(was) || !self.design.must_take(was, piece);
            }
            // An adapter may make two moves of an exchange, and either may be refused alone.
            Action::Exchange(_, old, new) if was.count(old) == 0 => changes = picking_up(was, new),
            Action::Exchange(_, old, new) => {
                changes.push(Change(Some(old), Some(new)));
                may_stay = !is_sure;
                let has_a_twin = was.count(new) > usize::from(old == new);
                if has_a_twin && !self.design.must_take(was, new) || self.before.is_over {
                    changes.push(Change(Some(old), None));
                }
            }
            _ => {}
        }
        changes.extend(may_stay.then_some(Change(None, None)));
        changes
    }
}

/// A piece that does not fit may push another out.
fn picking_up<'a>(survivor: &'a Survivor, piece: &'a str) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    if survivor.load.len() < *capacity(survivor).end() {
        changes.push(Change(None, Some(piece)));
    }
    if !has_room(survivor) {
        let pushing_out = |old: &'a String| Change(Some(old), Some(piece));
        changes.extend(survivor.load.iter().map(pushing_out));
    }
    changes
}

/// One thing that may become of a load: the piece lost, and the piece gained.
#[derive(Clone, Copy)]
struct Change<'a>(Option<&'a str>, Option<&'a str>);

impl<'a> Change<'a> {
    fn applied_to(self, load: &'a [String]) -> Vec<&'a str> {
        let mut load: Vec<_> = load.iter().map(String::as_str).collect();
        if let Some(place) = load.iter().position(|&it| Some(it) == self.0) {
            load.remove(place);
        }
        if let Some(gained) = self.1 {
            load.insert(load.partition_point(|&it| it < gained), gained);
        }
        load
    }
}

/// Experience, and the levels and skills that follow from it.
impl Case<'_> {
    fn judge_progress(&self) -> Verdict {
        let Some(level) = self.after.level else {
            return Ok(());
        };
        let mut best = 0;
        for (was, is) in self.survivors() {
            self.judge_experience(was, is)?;
            judge_level(was, is)?;
            judge_skills(was, is)?;
            best = best.max(is.experience);
        }
        let rule = if matches!(self.action, Action::Start) {
            Z3_11
        } else {
            Z3_12
        };
        expect(rule, say::game_level, &level_at(best), &level)
    }

    fn judge_experience(&self, was: &Survivor, is: &Survivor) -> Verdict {
        let attacks =
            matches!(self.action, Action::Attack(..) | Action::Kills(_)) && self.involves(was);
        let deaths = self
            .before
            .zombies
            .len()
            .saturating_sub(self.after.zombies.len());
        let points = was.experience as usize + if attacks { deaths } else { 0 };
        let forgets = deaths > 1 && is.experience == 1 || was.experience > 0 && is.experience <= 1;
        let rule = match self.action {
            Action::Start => Z3_2,
            _ if attacks && !forgets => Z3_5,
            _ => Z3_1,
        };
        let checked = || say::experience_of(is);
        expect(rule, checked, &points, &(is.experience as usize))
    }
}

fn level_at(experience: u32) -> Level {
    match experience {
        0..=6 => Blue,
        7..=18 => Yellow,
        19..=42 => Orange,
        FIRST_RED.. => Red,
    }
}

fn judge_level(was: &Survivor, is: &Survivor) -> Verdict {
    let expected = level_at(is.experience);
    let Some(got) = is.level.filter(|&it| it != expected) else {
        return Ok(());
    };
    let rule = match was.level {
        None => Z3_4,
        Some(_) if was.experience == is.experience => Z3_3,
        Some(earlier) if earlier == got => rule_of(expected),
        Some(earlier) if earlier == expected && got as u8 == earlier as u8 + 1 => rule_of(got),
        Some(Red) => Z3_9,
        Some(_) => Z3_6,
    };
    let checked = say::level_of(is, &is.experience);
    Err(Breach::of(rule, checked, &expected, &got))
}

/// The rule that says when a level comes.
fn rule_of(level: Level) -> Rule {
    [Z3_4, Z3_7, Z3_8, Z3_9][level as usize]
}

fn judge_skills(was: &Survivor, is: &Survivor) -> Verdict {
    let has_changed = was.experience != is.experience || was.skills != is.skills;
    let Some(skills) = is.skills.as_ref().filter(|_| has_changed) else {
        return Ok(());
    };
    let earlier = was.skills.as_ref().unwrap_or(skills);
    let sizes = skills.tree.iter().map(Vec::len).collect();
    expect(Z5_2, || say::size_of_the_tree(is), &vec![1, 2, 3], &sizes)?;
    let yellow = vec![Skill::ExtraAction];
    expect(Z5_4, || say::yellow_skill_of(is), &yellow, &skills.tree[0])?;
    let [tree_before, tree] = [earlier, skills].map(|it| it.tree.to_vec());
    expect(Z5_2, || say::tree_of(is), &tree_before, &tree)?;

    judge_unlocked(is, skills, &earlier.unlocked)?;

    let rule = if is.level == Some(Blue) { Z5_1 } else { Z5_4 };
    let (least, most) = skills.bonus(&Skill::ExtraAction).into_inner();
    let (bounds, actions) = (ACTIONS + least..=ACTIONS + most, skills.actions as usize);
    expect_within(rule, || say::actions_of(is), bounds, actions).map(drop)
}

/// Which of a level's skills comes first is left open, but one that is unlocked stays so.
fn judge_unlocked(survivor: &Survivor, skills: &Skills, earlier: &[Skill]) -> Verdict {
    let (Skills { tree, unlocked, .. }, points) = (skills, survivor.experience);
    let earned = |points| UNLOCKS.map(|at| at.iter().filter(|&&it| it <= points).count());
    let is_earned = can_be_drawn(unlocked, tree, earned(points))
        || points == MAY_COME_LATE && can_be_drawn(unlocked, tree, earned(points - 1));
    let expected = if !is_earned {
        let (levels, counts) = ([Yellow, Orange, Red], earned(points));
        let each = [0, 1, 2].map(|it| say::so_many_of(&counts[it], &levels[it], &tree[it]));
        each.to_vec().words()
    } else if earlier.iter().any(|skill| !unlocked.contains(skill)) {
        say::as_before(&earlier.to_vec())
    } else {
        return Ok(());
    };
    let checked = say::skills_of(survivor, &points);
    let rule = if points <= FIRST_RED { Z5_3 } else { Z5_6 };
    Err(Breach::of(rule, checked, &expected, unlocked))
}

/// Whether the skills are just so many from each level. A tree may have a skill at two levels.
fn can_be_drawn(skills: &[Skill], tree: &[Vec<Skill>; 3], counts: [usize; 3]) -> bool {
    let Some((skill, rest)) = skills.split_first() else {
        return counts == [0; 3];
    };
    (0..3).filter(|&level| counts[level] > 0).any(|level| {
        let place = tree[level].iter().position(|it| it == skill);
        place.is_some_and(|place| {
            let (mut tree, mut counts) = (tree.clone(), counts);
            tree[level].remove(place);
            counts[level] -= 1;
            can_be_drawn(rest, &tree, counts)
        })
    })
}

/// An entry, and how many times an action may add it.
type Due = (Entry, RangeInclusive<usize>);

/// What an action adds to the history. Entries are counted: only the first has a place given by a rule.
impl Case<'_> {
    fn judge_history(&self) -> Verdict {
        let Some(after) = &self.after.history else {
            return Ok(());
        };
        let before = match &self.before.history {
            Some(before) => before,
            None => judge_the_opening(after)?,
        };
        expect(Z4_2, say::first_entry, &before[0], first_of(after)?)?;

        let times =
            |entry: &Entry| [before, after].map(|all| all.iter().filter(|&it| it == entry).count());
        let (lost, added) = difference(before, after);
        if let Some(entry) = lost.into_iter().find(|it| self.rule_of(it).is_some()) {
            let [had, has] = times(entry);
            return Err(Breach::of(Z4_1, say::times_recorded(entry), &had, &has));
        }
        let due = self.entries_due();
        for entry in due.iter().map(|it| &it.0).chain(added) {
            let Some(rule) = self.rule_of(entry) else {
                continue;
            };
            let allowed = due.iter().find(|it| it.0 == *entry);
            let (least, most) = allowed.map_or((0, 0), |it| it.1.clone().into_inner());
            let [had, has] = times(entry);
            let checked = || say::times_recorded(entry);
            expect_within(rule, checked, had + least..=had + most, has)?;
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
