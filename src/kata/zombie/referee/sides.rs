//! Who is in the game, and their wounds.

use super::loads::equipment_rule;
use super::{Case, demand};
use crate::kata::breach::{Breach, Ruling};
use crate::kata::failure::Mismatch;
use crate::kata::rule::Rule;
use crate::kata::text::{Words, text};
use crate::kata::zombie::moves::Side::{self, Survivors, Zombies};
use crate::kata::zombie::moves::{Answer, Move};
use crate::kata::zombie::rules;
use crate::kata::zombie::topics::{acceptance, whether_over, wounds_of};
use crate::kata::zombie::trial::ZOMBIE_FATAL_WOUNDS;
use crate::kata::zombie::view::{Survivor, View};

/// Before the start. A name that is taken, on either side, may be refused or changed.
pub(in crate::kata::zombie) fn judge_joining(case: &Case, side: Side, name: &str) -> Ruling {
    let (is_taken, joined) = (case.before.has(name), case.answer.is_yes());
    let rule = if is_taken { rules::Z1_6 } else { rules::Z1_1 };
    demand(rule, acceptance, &(joined || !is_taken), &joined)?;
    judge_names(case.after)?;
    [Survivors, Zombies].into_iter().try_for_each(|roster| {
        let mut expected = case.before.names(roster);
        if !joined || roster != side {
            return case.demand_roster(rule, roster, &expected);
        } else if is_taken {
            return case.demand_one_more(rule, roster, &expected);
        }
        expected.push(name);
        expected.sort_unstable();
        case.demand_roster(rule, roster, &expected)
    })
}

fn judge_names(view: &View) -> Ruling {
    let mut names = [view.names(Survivors), view.names(Zombies)].concat();
    names.sort_unstable();
    let Some([name, _]) = names.windows(2).find(|pair| pair[0] == pair[1]) else {
        return Ok(());
    };
    let mismatch = Mismatch::new(
        text!("the names on both sides", "los nombres de los dos bandos"),
        &text!("each name once", "cada nombre una sola vez"),
        &text!("{name:?} twice", "{name:?} dos veces"),
    );
    Err(Breach(rules::Z1_6, mismatch))
}

impl Case<'_> {
    pub(super) fn judge_sides(&self) -> Ruling {
        let rule = self.rule_at_stake();
        if let Move::Join(..) = self.made {
            demand(rule, acceptance, &false, &self.answer.is_yes())?;
        }
        self.judge_survivors(rule)?;
        self.judge_zombies(rule)?;
        judge_names(self.after)?;
        let is_over = self.after.survivors.is_empty() || self.after.zombies.is_empty();
        demand(rules::Z1_5, whether_over, &is_over, &self.after.is_over)
    }

    /// The rule that says what this move does to the two sides.
    fn rule_at_stake(&self) -> Rule {
        match self.made {
            Move::Join(Survivors, _) => rules::Z1_3,
            Move::Join(Zombies, _) => rules::Z1_4,
            Move::Start => rules::Z1_7,
            Move::Bite { survivor, .. } if self.before.survivor(survivor).is_none() => rules::Z1_9,
            Move::Bite { .. } if self.fallen().is_some() => rules::Z1_9,
            Move::Bite { .. } => rules::Z1_8,
            Move::Wound { .. } => rules::Z1_10,
            Move::Attack { .. } | Move::Carry(..) => equipment_rule(self.made),
        }
    }

    fn judge_survivors(&self, rule: Rule) -> Ruling {
        let mut living = self.before.names(Survivors);
        if let Some(fallen) = self.fallen() {
            living.retain(|&name| name != fallen.name);
        }
        self.demand_roster(rule, Survivors, &living)?;
        self.survivors().try_for_each(|(was, is)| {
            let wounds = was.wounds + u32::from(self.involves(was) && self.bitten().is_some());
            demand(rule, || wounds_of(&is.name), &wounds, &is.wounds)
        })
    }

    /// A turned zombie may have any name and any wounds, and the last survivor need not turn.
    fn judge_zombies(&self, rule: Rule) -> Ruling {
        let mut in_play = Vec::new();
        for was in &self.before.zombies {
            let wounds = was.wounds.saturating_add(self.dealt_to(&was.name));
            if wounds < ZOMBIE_FATAL_WOUNDS {
                in_play.push(was.name.as_str());
                if let Some(is) = self.after.zombie(&was.name) {
                    demand(rule, || wounds_of(&is.name), &wounds, &is.wounds)?;
                }
            }
        }
        let is_spared =
            self.after.survivors.is_empty() && self.after.zombies.len() == in_play.len();
        if self.fallen().is_some() && !is_spared {
            return self.demand_one_more(rule, Zombies, &in_play);
        }
        self.demand_roster(rule, Zombies, &in_play)
    }

    /// The survivor whom this move wounds.
    pub(super) fn bitten(&self) -> Option<&Survivor> {
        let Move::Bite { zombie, survivor } = self.made else {
            return None;
        };
        self.before
            .zombie(zombie)
            .and(self.before.survivor(survivor))
    }

    /// The survivor whom this move kills.
    pub(super) fn fallen(&self) -> Option<&Survivor> {
        self.bitten().filter(|it| it.wounds > 0)
    }

    /// The wounds that this move deals to a zombie in play.
    fn dealt_to(&self, name: &str) -> u32 {
        let shows_a_blow = || self.after.zombie(name) != self.before.zombie(name);
        match (self.made, self.answer) {
            (Move::Wound { zombie, .. }, Answer::Dealt(wounds)) if zombie == name => wounds,
            (
                Move::Attack {
                    survivor,
                    zombie,
                    piece,
                },
                _,
            ) if zombie == name => {
                let holds = |view: &View| {
                    view.survivor(survivor)
                        .is_some_and(|it| it.holds(piece.name))
                };
                let carried = self
                    .before
                    .survivor(survivor)
                    .is_some_and(|it| it.count(piece.name) > 0);
                // A design may draw the piece from the reserve as part of the attack.
                let draws = carried && holds(self.after) && shows_a_blow();
                if holds(self.before) || draws {
                    piece.wounds
                } else {
                    0
                }
            }
            // No rule says that a zombie cannot wound one who has turned and kept their name.
            (Move::Bite { zombie, survivor }, _) if survivor == name => {
                u32::from(self.before.zombie(zombie).is_some() && shows_a_blow())
            }
            _ => 0,
        }
    }

    fn demand_roster(&self, rule: Rule, side: Side, names: &[&str]) -> Ruling {
        demand(
            rule,
            || side.roster(),
            &names.to_vec(),
            &self.after.names(side),
        )
    }

    fn demand_one_more(&self, rule: Rule, side: Side, names: &[&str]) -> Ruling {
        let got = self.after.names(side);
        if got.len() == names.len() + 1 && names.iter().all(|name| got.contains(name)) {
            return Ok(());
        }
        let names = names.to_vec();
        let expected = text!("{names} and one more", "{names} y uno más", names);
        Err(Breach(rule, Mismatch::new(side.roster(), &expected, &got)))
    }
}
