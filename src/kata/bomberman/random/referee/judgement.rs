//! Whether a move came to what the rules force.

use super::super::terms::{Habit, Step};
use super::Referee;
use super::outlook::Outlook;
use crate::kata::bomberman::direction::Offset;
use crate::kata::bomberman::moves::Move;
use crate::kata::bomberman::rules::{B1_3, B2_1, B2_2, B2_3, B6_1};
use crate::kata::bomberman::symbol::Symbol::{Enemy, Melamine, Steel};
use crate::kata::bomberman::symbol::Thing;
use crate::kata::bomberman::topics::{where_he_is, whether_he_lives, whether_it_stands};
use crate::kata::breach::{Breach, Ruling};
use crate::kata::failure::Mismatch;
use crate::kata::rule::Rule;
use crate::kata::text::{Text, Words, text};
use crate::position::Position;

impl Referee<'_> {
    /// Judges what the adapter shows after a move: where he is if he lives, and what stands.
    pub(in crate::kata::bomberman::random) fn judge(
        &mut self,
        made: Move,
        outlook: &Outlook,
        him: Option<Position>,
        stands: impl Fn(Thing) -> bool,
    ) -> Ruling {
        let (was_alive, from) = (self.is_alive, self.at);
        self.judge_him(outlook, him)?;
        let fell: Vec<_> = self.standing.extract_if(.., |it| !stands(*it)).collect();
        let mut blasted = fell.clone();
        if was_alive && !self.is_alive {
            self.bombs.abandon(*outlook.ticks.start());
            // He may take with him the enemy that he ran into.
            blasted.retain(|(_, at)| !outlook.passes.contains(at));
        }
        self.judge_what_fell(&blasted)?;
        self.judge_what_stands(stands)?;
        if self.is_alive && self.has_enemy(self.at) {
            return Err(wrong_fate(B1_3, true));
        }

        self.follow_powers(&fell);
        if let Some(power) = outlook.uses {
            self.powers.spend(power);
        }
        if self.at != from {
            self.powers.arrive(self.at);
            if matches!(made, Move::Walk(_)) && self.at.distance(from) == 1 {
                self.powers.collect(self.at);
            }
        }
        self.fallen.extend(fell);
        self.bombs.clear_away(*outlook.ticks.start());
        Ok(())
    }

    fn judge_him(&mut self, outlook: &Outlook, him: Option<Position>) -> Ruling {
        let is_deadly = |&cell: &Offset| self.has_enemy(cell) || self.bombs.may_burn(cell);
        let Some(position) = him else {
            if self.is_alive && !outlook.passes.iter().any(is_deadly) {
                return Err(wrong_fate(outlook.rule, false));
            }
            self.is_alive = false;
            return Ok(());
        };
        if !self.is_alive || outlook.ends.is_empty() {
            return Err(wrong_fate(B1_3, true));
        }
        let cells = outlook.ends.iter().map(|&at| self.board.position(at));
        let Some(index) = cells.clone().position(|cell| cell == position) else {
            let expected = Text::either(cells);
            let mismatch = Mismatch::new(where_he_is(), &expected, &position);
            return Err(Breach(outlook.rule, mismatch));
        };
        self.at = outlook.ends[index];
        Ok(())
    }

    fn judge_what_fell(&mut self, fell: &[Thing]) -> Ruling {
        for &thing @ (symbol, at) in fell {
            if symbol == Steel {
                return Err(self.breach(B2_3, thing, &true.words(), false));
            }
            if !self.bombs.may_blast(at) {
                let expected = if self.has_bombed_since_death {
                    text!("yes: the dead do nothing", "sí: los muertos no hacen nada")
                } else {
                    text!(
                        "yes: no bomb within reach of it should explode at this time",
                        "sí: ninguna bomba que llegue hasta allí debería explotar en este momento"
                    )
                };
                let rule = self.rule_of_several(self.last_tried);
                return Err(self.breach(rule, thing, &expected, false));
            }
            self.bombs.learn_from(at);
            // Its power may stop the blast of another bomb.
            if symbol.is_boss() && self.bombs.live().len() > 1 {
                self.bombs.shield(at);
            }
        }
        Ok(())
    }

    fn judge_what_stands(&self, stands: impl Fn(Thing) -> bool) -> Ruling {
        let rule_for = |(symbol, _): Thing| {
            if symbol == Melamine { B2_1 } else { B2_2 }
        };
        for bomb in self.bombs.due() {
            if let Some(&victim) = bomb.victims.iter().find(|it| self.standing.contains(it)) {
                let cell = self.board.position(bomb.at);
                let expected = text!(
                    "no: by now the bomb on {cell} should have exploded and reached it",
                    "no: la bomba de {cell} ya debería haber explotado y llegado hasta allí"
                );
                let is_dud = bomb.victims.iter().all(|it| self.standing.contains(it));
                let rule = if is_dud {
                    self.rule_of_several(bomb.rule)
                } else {
                    rule_for(victim)
                };
                return Err(self.breach(rule, victim, &expected, true));
            }
        }
        match self.fallen.iter().find(|&&it| self.is_alive && stands(it)) {
            Some(&back) => {
                let expected = text!(
                    "no: a blast has reached it",
                    "no: ya llegó allí una explosión"
                );
                Err(self.breach(rule_for(back), back, &expected, true))
            }
            None => Ok(()),
        }
    }

    /// A bomb that keeps bad time in company breaks the rule of step 6 rather than its own.
    fn rule_of_several(&self, own: Rule) -> Rule {
        let has_company = self.bombs.live().len() > 1 || self.bombs.may_be_burning();
        if self.terms.step == Step::Several && has_company {
            B6_1
        } else {
            own
        }
    }

    fn breach(&self, rule: Rule, (symbol, at): Thing, expected: &Text, got: bool) -> Breach {
        let checked = whether_it_stands(symbol, self.board.position(at));
        Breach(rule, Mismatch::new(checked, expected, &got))
    }

    fn follow_powers(&mut self, fell: &[Thing]) {
        // A blast spares the power that it uncovers, but another in the same move need not.
        let has_company = self.bombs.live().len() > 1;
        self.powers.burn(|cell| self.bombs.may_blast(cell));
        let all_matter = !self.terms.has(Habit::KeepsPowersThroughKills);
        let mut dead = fell.to_vec();
        dead.retain(|&(symbol, _)| symbol.is_boss() || symbol == Enemy && all_matter);
        self.powers.bury(&dead);
        if has_company {
            self.powers.burn(|cell| self.bombs.may_blast(cell));
        }
    }
}

fn wrong_fate(rule: Rule, is_alive: bool) -> Breach {
    Breach(
        rule,
        Mismatch::new(whether_he_lives(), &!is_alive, &is_alive),
    )
}
