//! Plays one game on an adapter: notes each action, makes it, and has the referee judge it.

use std::mem::take;

use super::adapter::{Adapter, Game};
use super::design::Design;
use super::game::Side::{Survivors, Zombies};
use super::game::{Action, Answer, Known, Move, Pace, Piece, Run, STRANGERS, Survivor, View};
use super::generate::Player;
use super::messages::{self as say, Tried};
use super::referee::{self, Case, FATAL_TO_A_ZOMBIE};
use super::rules::{Z1_1, Z1_2, Z1_5, Z1_10, Z2_4, Z4_1, causes_of};
use crate::kata::{self, Breach, Log, Rule, Script, Verdict, expect, refusable};

/// The number of the horde's first zombie.
const FIRST_OF_THE_HORDE: u32 = 11;
/// The experience on each side of every level and skill.
pub(super) const MILESTONES: [u32; 13] = [6, 7, 18, 19, 42, 43, 60, 61, 62, 85, 86, 128, 129];

#[derive(Clone)]
pub(super) struct Setup {
    pub(super) adapter: Adapter,
    pub(super) design: Design,
    /// The rule under check, whose kinds of move a random game favours.
    pub(super) rule: Rule,
    /// How many calls of `wound_zombie` must work. An adapter that picks up a piece for each runs
    /// out of room, and sooner among the refused blows of a random game.
    pub(super) sure_blows: u32,
}

impl kata::Setup for Setup {
    type Move = Move;
    type Outcome = View;

    fn play(&self, log: &Log, script: &mut Script<Move>) -> Verdict<View> {
        let mut last_view = View::default();
        log.note(say::a_new_game());
        log.tries(Z1_2);
        let verdict = (self.adapter.lend_a_game)(&mut |game| {
            let driver = Driver {
                view: game.names(),
                game,
                log,
                setup: self,
                phase: Phase::Joining,
                known: Known::default(),
                horde: Vec::new(),
                blows: 0,
            };
            last_view = driver.follow(script)?;
            Ok(())
        });
        verdict.map(|()| last_view).map_err(|breach| {
            let causes = causes_of(breach.rule);
            breach.perhaps_from(causes)
        })
    }

    fn simpler_moves(made: &Move) -> Vec<Move> {
        let fewer = |count: u32| {
            let counts = [&[1][..], &MILESTONES, &[count / 2, count - 1]].concat();
            counts.into_iter().filter(move |it| (1..count).contains(it))
        };
        match *made {
            Move::Horde(count @ 1..) => fewer(count).map(Move::Horde).collect(),
            Move::Kill(survivor, count @ 1.., pace) => fewer(count)
                .map(|it| Move::Kill(survivor, it, pace))
                .collect(),
            Move::Do(Action::Exchange(ref survivor, _, new)) => {
                vec![Move::Do(Action::PickUp(survivor.clone(), new))]
            }
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Joining,
    Playing,
    /// Nothing more can be judged, through no fault against the rules.
    Done,
}

struct Driver<'a> {
    game: &'a mut dyn Game,
    log: &'a Log,
    setup: &'a Setup,
    view: View,
    phase: Phase,
    known: Known,
    /// Those still to be killed, the next one last.
    horde: Vec<String>,
    /// How many times `wound_zombie` has been called.
    blows: u32,
}

impl Driver<'_> {
    fn follow(mut self, script: &mut Script<Move>) -> Verdict<View> {
        referee::judge_a_new_game(&self.view)?;
        let (mut player, Setup { rule, design, .. }) = (None, self.setup);
        while self.phase != Phase::Done {
            let choose = |rng: &mut _| {
                let player = player.get_or_insert_with(|| Player::new(rng, *rule, &design.pieces));
                player.choose(rng, &self.view, &self.known)
            };
            let Some(next) = script.next(choose) else {
                break;
            };
            self.make(next)?;
        }
        Ok(self.view)
    }

    /// Shrinking offers moves where they make no sense, and those are passed over.
    fn make(&mut self, next: Move) -> Verdict {
        match (self.phase, next) {
            (Phase::Joining, Move::Horde(count)) => self.gather(count),
            (Phase::Joining, Move::Do(Action::Start)) if self.view.has_an_empty_side() => {
                self.start_with_an_empty_side()
            }
            (Phase::Joining, Move::Do(action @ (Action::Join(..) | Action::Start))) => {
                self.act(&action)
            }
            (Phase::Joining | Phase::Done, _) | (_, Move::Horde(_) | Move::Do(Action::Start)) => {
                Ok(())
            }
            (_, Move::Do(action)) => self.act(&action),
            (_, Move::WoundToDeath(survivor, zombie)) => {
                (0..FATAL_TO_A_ZOMBIE).try_for_each(|_| match self.view.zombie(zombie) {
                    Some(_) => self.act(&Action::Wound(survivor.into(), zombie.into())),
                    None => Ok(()),
                })
            }
            (_, Move::Arm(survivor, piece)) => self.arm(survivor, piece),
            (_, Move::Kill(survivor, count, pace)) => self.kill(survivor, count, pace),
            (_, Move::Exchanges(survivor, times)) => self.exchange(survivor, times),
            (_, Move::AnotherGame) => self.wait_for_another_game(),
        }
    }

    fn act(&mut self, action: &Action) -> Verdict {
        if !self.can_judge(action) {
            return Ok(());
        }
        let design = &self.setup.design;
        let is_sure = match action {
            Action::Join(_, name) => self.phase == Phase::Joining && !self.view.has(name),
            _ => design.must_accept(&self.view, action),
        };
        self.note(action, is_sure);
        self.log.tries(referee::rule_at_stake(&self.view, action));
        let is_a_blow = matches!(action, Action::Wound(..));
        self.blows += u32::from(is_a_blow);
        let must_work = is_sure && !(is_a_blow && self.blows > self.setup.sure_blows);
        let answer = if must_work {
            self.game.make(action)
        } else if let Some(answer) = refusable(|| self.game.make(action)) {
            answer
        } else if is_sure || self.is_lost() {
            self.phase = Phase::Done;
            return Ok(());
        } else {
            Answer::Nothing
        };
        match (action, answer) {
            (_, Answer::Dealt(none @ 0)) if must_work => {
                let expected = say::at_least_one();
                return Err(Breach::of(Z1_10, say::wounds_claimed(), &expected, &none));
            }
            (Action::Wound(_, zombie), Answer::Dealt(wounds)) if is_sure => {
                self.log.retell(1, say::is_dealt(zombie, wounds));
            }
            (Action::PickUp(..), _) if !answer.is_yes() => self.log.remark(say::refused()),
            (Action::PickUp(who, _), _) if !is_sure && self.view.survivor(who).is_some() => {
                self.log.retell(1, action.clone());
            }
            (Action::Start, _) => self.phase = Phase::Playing,
            _ => {}
        }
        self.judge(action, answer)
    }

    /// Shrinking leaves actions of those who never came. And `wound_zombie` is promised a living
    /// survivor.
    fn can_judge(&self, action: &Action) -> bool {
        let is_among = |known: &[String], name: &str| {
            STRANGERS.contains(&name) || known.iter().any(|it| it == name)
        };
        let Known { survivors, zombies } = &self.known;
        self.phase != Phase::Done
            && action.zombie().is_none_or(|name| is_among(zombies, name))
            && match action {
                Action::Wound(survivor, _) => self.view.survivor(survivor).is_some(),
                _ => action
                    .survivor()
                    .is_none_or(|name| is_among(survivors, name)),
            }
    }

    /// An action that may be refused is followed by the reason, if a reader could miss it.
    fn note(&self, action: &Action, is_sure: bool) {
        if is_sure {
            return self.log.note(action.clone());
        }
        self.log.note(Tried(action.clone()));
        let survivor = action.survivor().map(|it| (it, self.view.survivor(it)));
        let absent_zombie = action.zombie().filter(|it| self.view.zombie(it).is_none());
        match (survivor, absent_zombie, action) {
            (Some((absent, None)), ..) | (_, Some(absent), _) => {
                self.log.remark(say::is_absent(absent));
            }
            (Some((_, Some(it))), _, Action::Attack(.., piece)) if !it.holds(piece.name) => {
                self.log.remark(say::does_not_hold(it, &piece.name));
            }
            _ => {}
        }
    }

    /// Whether a survivor is alive, and passes a test.
    fn is(&self, survivor: &str, test: impl Fn(&Survivor) -> bool) -> bool {
        self.view.survivor(survivor).is_some_and(test)
    }

    /// An adapter that moves its game out for each action loses it to a panic.
    fn is_lost(&self) -> bool {
        refusable(|| self.look()).is_none_or(|it| it.has_nobody())
    }

    fn look(&self) -> View {
        match self.phase {
            Phase::Playing => self.game.look(self.log),
            Phase::Joining | Phase::Done => self.game.names(),
        }
    }

    fn judge(&mut self, action: &Action, answer: Answer) -> Verdict {
        let after = self.look();
        let case = Case {
            design: &self.setup.design,
            before: &self.view,
            action,
            answer,
            after: &after,
        };
        match (self.phase, action) {
            (Phase::Joining, Action::Join(side, name)) => case.judge_joining(*side, name)?,
            _ => case.judge()?,
        }
        let zombies_met = self.known.zombies.len();
        self.known.meet(&self.view, &after);
        if let (Action::Bite(who, _), [zombie]) = (action, &self.known.zombies[zombies_met..]) {
            self.log.remark(say::has_turned(who, zombie));
        }
        self.view = after;
        Ok(())
    }

    /// The game is over at once, or else it has refused to start, and so still lets others join.
    fn start_with_an_empty_side(&mut self) -> Verdict {
        self.phase = Phase::Done;
        self.log.note(Tried(Action::Start));
        self.log.tries(Z1_5);
        if refusable(|| self.game.make(&Action::Start)).is_none() {
            return Ok(());
        }
        self.view.is_over = refusable(|| self.game.look(self.log).is_over) == Some(true);
        if self.view.is_over || !self.view.has_nobody() && self.is_lost() {
            return Ok(());
        }
        let [survivor, zombie] = STRANGERS.map(String::from);
        let newcomer = if self.view.zombies.is_empty() {
            Action::Join(Zombies, zombie)
        } else {
            Action::Join(Survivors, survivor)
        };
        self.log.note(Tried(newcomer.clone()));
        if refusable(|| self.game.make(&newcomer)).is_some_and(Answer::is_yes) {
            return Ok(());
        }
        self.log.remark(say::refused());
        // It has started, so a crash in a question is no refusal, and is told as a crash.
        self.game.look(self.log);
        let expected = say::over_or_not_started();
        Err(Breach::of(Z1_5, say::whether_over(), &expected, &false))
    }

    fn gather(&mut self, count: u32) -> Verdict {
        let numbers = FIRST_OF_THE_HORDE..FIRST_OF_THE_HORDE + count;
        self.log.tries(Z1_1);
        for name in numbers.map(|number| format!("Z{number}")) {
            let action = Action::Join(Zombies, name.clone());
            self.log.note(action.clone());
            let is_accepted = self.game.make(&action).is_yes();
            expect(Z1_1, say::acceptance, &true, &is_accepted)?;
            self.horde.push(name);
        }
        if let [first, _, .., last] = &self.horde[..] {
            let [first, last] = [first, last].map(|it| say::name(it));
            self.log
                .retell(count as usize, say::horde_joins(&first, &last));
        }
        self.horde.reverse();
        let after = self.game.names();
        referee::judge_a_horde(&self.view, &self.horde, &after)?;
        self.view = after;
        Ok(())
    }

    /// A survivor who carries nothing else has a free hand, so for them it must work.
    fn arm(&mut self, name: &str, Piece { name: piece, .. }: Piece) -> Verdict {
        if self.is(name, |it| it.count(piece) == 0) {
            self.act(&Action::PickUp(name.into(), piece))?;
        }
        if self.is(name, |it| !it.holds(piece)) {
            self.act(&Action::TakeInHand(name.into(), piece))?;
        }
        match self.view.survivor(name) {
            Some(it)
                if it.load == [piece] && self.phase == Phase::Playing && !self.view.is_over =>
            {
                expect(Z2_4, || say::hands_of(it), &it.load, &it.in_hand)
            }
            _ => Ok(()),
        }
    }

    /// The whole run is told in one line, and judged in stretches that end at the milestones.
    fn kill(&mut self, survivor: &str, count: u32, pace: Pace) -> Verdict {
        let weapon = self.setup.design.weapon();
        self.arm(survivor, weapon)?;
        let mut whole = Run {
            survivor: survivor.into(),
            victims: Vec::new(),
            weapon,
            pick_ups: 0,
        };
        let mut stretch = whole.clone();
        let at_first = match self.view.survivor(survivor) {
            Some(it) if it.load == [weapon.name] => it.experience,
            _ => return Ok(()),
        };
        for kills in 1..=count {
            let Some(victim) = self.horde.pop().filter(|_| self.phase == Phase::Playing) else {
                break;
            };
            let pick_ups = self.attack_to_death(survivor, &victim, weapon);
            for run in [&mut whole, &mut stretch] {
                run.victims.push(victim.clone());
                run.pick_ups += pick_ups;
            }
            self.log.retell(usize::from(kills > 1), whole.clone());
            let is_last = kills == count || self.horde.is_empty();
            if is_last || pace == Pace::EachKill || MILESTONES.contains(&(at_first + kills)) {
                self.judge(&Action::Kills(stretch.clone()), Answer::Nothing)?;
                (stretch.victims, stretch.pick_ups) = (Vec::new(), 0);
                if pace == Pace::UntilHoard && self.is(survivor, Survivor::can_hoard) {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes no look, and leaves no note unless it crashes. Tells how often the weapon was picked up.
    fn attack_to_death(&mut self, survivor: &str, victim: &str, weapon: Piece) -> usize {
        let (mut notes, mut pick_ups) = (0, 0);
        let mut make = |game: &mut dyn Game, action: Action| {
            self.log.note(action.clone());
            notes += 1;
            if matches!(action, Action::TakeInHand(..)) {
                refusable(|| game.make(&action));
            } else {
                game.make(&action);
            }
        };
        self.log.tries(Z2_4);
        for _ in 0..FATAL_TO_A_ZOMBIE.div_ceil(weapon.wounds) {
            if self.game.in_hand(survivor).is_empty() {
                if self.game.in_reserve(survivor).is_empty() {
                    make(self.game, Action::PickUp(survivor.into(), weapon.name));
                    pick_ups += 1;
                }
                if self.game.in_hand(survivor).is_empty() {
                    make(self.game, Action::TakeInHand(survivor.into(), weapon.name));
                }
            }
            let attack = Action::Attack(survivor.into(), victim.into(), weapon);
            make(self.game, attack);
        }
        self.log.retract(notes);
        pick_ups
    }

    /// Each is judged, but all before the last are told in one line. The load is the first five pieces.
    fn exchange(&mut self, survivor: &str, times: usize) -> Verdict {
        if !self.is(survivor, |it| it.load.len() >= 5) {
            return Ok(());
        }
        for done in 0..times {
            if done > 1 {
                let summary = say::exchanges_often(&say::name(survivor), &done);
                self.log.retell(2, summary);
            }
            let [old, new] = [done, done + 5].map(|it| self.setup.design.nth(it).name);
            self.act(&Action::Exchange(survivor.into(), old, new))?;
        }
        Ok(())
    }

    fn wait_for_another_game(&mut self) -> Verdict {
        self.log.note(say::another_game());
        self.log.tries(Z4_1);
        let actions = [
            Action::Join(Survivors, "Ana".into()),
            Action::Join(Zombies, "Z1".into()),
            Action::Start,
            Action::Bite("Ana".into(), "Z1".into()),
        ];
        (self.setup.adapter.lend_a_game)(&mut |other| {
            for action in &actions {
                other.make(action);
            }
            Ok(())
        })?;
        let before = take(&mut self.view).history.unwrap_or_default();
        self.view = self.game.look(self.log);
        let after = self.view.history.clone().unwrap_or_default();
        expect(Z4_1, say::first_history, &before, &after)
    }
}
