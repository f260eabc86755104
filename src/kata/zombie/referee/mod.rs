//! Judges one action by what the adapter showed before it and shows after it.
//!
//! It keeps no game of its own: where the rules leave a choice open, any answer passes, and the
//! next action is judged from there. This file judges who is in the game, and their wounds.

mod equipment;
mod history;
mod progress;

pub(super) use equipment::{Design, has_room};

use super::messages as say;
use super::moves::Side::{self, Survivors, Zombies};
use super::moves::{Action, Answer, Piece};
use super::rules::{
    Z1_1, Z1_2, Z1_3, Z1_4, Z1_5, Z1_6, Z1_7, Z1_8, Z1_9, Z1_10, Z2_1, Z2_2, Z2_4, Z2_5, Z2_8, Z3_1,
};
use super::view::{Survivor, View, Zombie};
use crate::kata::text::Text;
use crate::kata::{Breach, Rule, Verdict, expect};

const FATAL_TO_A_SURVIVOR: u32 = 2;
pub(super) const FATAL_TO_A_ZOMBIE: u32 = 5;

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

impl Case<'_> {
    /// Before the start. A name that is taken, on either side, may be refused or changed.
    pub(super) fn judge_joining(&self, side: Side, name: &str) -> Verdict {
        let (is_taken, has_joined) = (self.before.has(name), self.answer.is_yes());
        let rule = if is_taken { Z1_6 } else { Z1_1 };
        expect(
            rule,
            say::acceptance,
            &(has_joined || !is_taken),
            &has_joined,
        )?;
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
