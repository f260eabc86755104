//! The check of one rule, and the gate, which runs many and tells each mistake once.

use std::fmt;
use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::Duration;

use super::failure::Failure;
use super::rule::Rule;
use super::search::{Finding, Findings, Games, Search};
use super::text::{Language, text};
use super::watchdog::Watchdog;

/// The check of one rule, ready to run on one adapter.
///
/// [`zombie`](crate::kata::zombie) and [`bomberman`](crate::kata::bomberman) list them step by step.
/// A [`Gate`] runs several.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    rule: Rule,
    /// All of the kata's.
    rules: &'static [Rule],
    games: Games,
    step_before: fn() -> Vec<Check>,
}

impl Check {
    /// A check for each rule of a step. Before the first step comes `Vec::new`.
    pub(super) fn of_step(
        step: u8,
        rules: &'static [Rule],
        games: Games,
        step_before: fn() -> Vec<Self>,
    ) -> Vec<Self> {
        let check = |&rule| Self {
            rule,
            rules,
            games,
            step_before,
        };
        rules
            .iter()
            .filter(|it| it.step == step)
            .map(check)
            .collect()
    }

    /// The id of the rule, such as `z1_3`.
    pub fn rule(&self) -> &'static str {
        self.rule.id
    }

    /// The rule in a sentence.
    pub fn sentence(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.rule.english,
            Language::Spanish => self.rule.spanish,
        }
    }

    /// Plays a bounded number of moves on new games, and compares what happens with the rules.
    ///
    /// The adapter's methods are called on another thread, on which its games are also made. What
    /// they print shows for every game: only `gate!` can hold that back.
    ///
    /// # Errors
    /// The first thing that goes against this rule, or stands in its way. So is a move that takes
    /// 5 seconds, and a panic, such as a `todo!()`, unless it refuses a move that may be refused.
    ///
    /// The checks wrap the process's panic hook, once, so that nothing is printed by such refusals
    /// or by the search for a game that fails. Every other panic goes on to the hook that was there.
    pub fn run(&self) -> Result<(), Failure> {
        let watchdog = Watchdog::default();
        let findings = self.search(watchdog);
        if let Some(found) = findings.obstacle {
            return Err(match self.told_elsewhere(&found) {
                Some(broken) => Failure::in_one_line(self.rule, broken),
                None => found.shrunk(watchdog).tell(watchdog),
            });
        }
        let mut later = findings.of_later_rules;
        later.sort_by_key(|found| found.breach.rule.id);
        later.dedup_by_key(|found| found.breach.rule.id);
        let untold = later
            .into_iter()
            .find(|it| self.told_elsewhere(it).is_none());
        untold.map_or(Ok(()), |found| Err(found.shrunk(watchdog).tell(watchdog)))
    }

    fn search(&self, watchdog: Watchdog) -> Findings {
        Search::run(self.rule, self.games, watchdog)
    }

    /// Run by itself, a check leaves a mistake to the broken rule's own check. Failing that, the
    /// first check to meet it tells it. Gives the rule that it is told under.
    fn told_elsewhere(&self, found: &Finding) -> Option<Rule> {
        let breach = &found.breach;
        if breach.is_fatal() {
            return None;
        }
        let checks = self.all_so_far();
        let mut causes = checks.iter().filter(|it| breach.causes.contains(&it.rule));
        let is_owner = |check: &Self| check.rule == breach.rule && breach.crash.is_none();
        if let Some(cause) = causes.find(|it| it.finds_its_rule_broken()) {
            return Some(cause.rule);
        } else if is_owner(self) {
            return None;
        }
        let owner = checks.iter().filter(|it| is_owner(it));
        let earlier = checks.iter().filter(|it| self.rule.comes_after(it.rule));
        let searches = owner
            .chain(earlier)
            .map(|it| it.search(Watchdog::default()));
        let mut met = searches.flat_map(|it| it.obstacle.into_iter().chain(it.of_later_rules));
        let same = met.find(|it| it.breach.is_same_mistake(breach));
        same.map(|it| it.breach.rule)
    }

    fn finds_its_rule_broken(&self) -> bool {
        let obstacle = self.search(Watchdog::default()).obstacle;
        obstacle.is_some_and(|it| it.breach.rule == self.rule)
    }

    /// The checks of this step and of those before it.
    fn all_so_far(&self) -> Vec<Self> {
        let before = (self.step_before)();
        let mut checks = before.first().map_or_else(Vec::new, Self::all_so_far);
        let of_step = self.rules.iter().filter(|it| it.step == self.rule.step);
        checks.extend(of_step.map(|&rule| Self { rule, ..*self }));
        checks
    }
}

/// Checks that run together. Each mistake is told once, under the rule that it breaks, whichever
/// check's games came upon it. This is what `gate!` runs.
pub struct Gate {
    checks: Vec<Check>,
    watchdog: Watchdog,
    is_searching: AtomicBool,
    report: OnceLock<Report>,
}

#[derive(Default)]
struct Report {
    /// At most one for each rule.
    mistakes: Vec<Finding>,
    /// The rules whose checks were stopped, each with the rule to mend.
    stopped: Vec<(Rule, Rule)>,
}

impl fmt::Debug for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.checks).finish()
    }
}

impl Gate {
    /// A gate of these checks: those of every step so far, in order.
    pub fn new(checks: Vec<Check>) -> Self {
        Self {
            checks,
            watchdog: Watchdog::default(),
            is_searching: AtomicBool::new(false),
            report: OnceLock::new(),
        }
    }

    /// How long one move may take before it counts as a hang. The default is 5 seconds.
    #[must_use]
    pub fn with_patience(mut self, patience: Duration) -> Self {
        self.watchdog.patience = patience;
        self
    }

    /// The language of the moves that are printed, as they are made, while `KATA_TRACE` is set.
    #[must_use]
    pub fn with_language(mut self, language: Language) -> Self {
        self.watchdog.language = language;
        self
    }

    /// Plays every check's games, unless that is done. `progress` hears of each check as it begins.
    pub fn search(&self, mut progress: impl FnMut(&Check)) {
        self.report(&mut progress);
    }

    /// The verdict on one of the checks. A game that it tells is first played once more.
    ///
    /// # Errors
    /// A breach of its rule, or a line that says which rule to mend first.
    pub fn verdict(&self, check: &Check) -> Result<(), Failure> {
        let report = self.report(&mut |_| {});
        if let Some(found) = report.mistake(check.rule) {
            return Err(found.tell(self.watchdog));
        }
        let Some(&(_, broken)) = report.stopped.iter().find(|it| it.0 == check.rule) else {
            return Ok(());
        };
        let has_a_check = self.checks.iter().any(|it| it.rule == broken);
        match report.mistake(broken) {
            Some(found) if !has_a_check => Err(found.tell(self.watchdog)),
            _ => Err(Failure::in_one_line(check.rule, broken)),
        }
    }

    /// The body of a rule's test.
    #[doc(hidden)]
    pub fn test(&self, id: &str) {
        let language = self.watchdog.language;
        // The test that plays all the games starts first, unless a filter has left it out.
        let mut polls = 0..50;
        while !self.is_searching.load(Relaxed) && polls.next().is_some() {
            sleep(Duration::from_millis(10));
        }
        if !self.is_searching.load(Relaxed) {
            self.search(|_| {});
            let line = text!(
                "--- Any prints above are from other games. `cargo test --test gate {id}` hides them.",
                "--- Lo impreso arriba es de otras partidas. `cargo test --test gate {id}` lo oculta."
            );
            println!("{}", line.in_language(language));
        }
        for check in self.checks.iter().filter(|it| it.rule.id == id) {
            if let Err(failure) = self.verdict(check) {
                println!("{}", failure.explain(language));
                // Unlike `panic!`, this adds no place of ours and no backtrace.
                resume_unwind(Box::new(failure.explain(language)));
            }
        }
    }

    fn report(&self, progress: &mut dyn FnMut(&Check)) -> &Report {
        self.is_searching.store(true, Relaxed);
        self.report.get_or_init(|| {
            let mut report = Report::default();
            let mut of_later_rules = Vec::new();
            let mut fatal = None;
            for check in &self.checks {
                if let Some(broken) = fatal {
                    report.stopped.push((check.rule, broken));
                    continue;
                }
                progress(check);
                let findings = check.search(self.watchdog);
                of_later_rules.extend(findings.of_later_rules);
                if let Some(found) = findings.obstacle {
                    let is_fatal = found.breach.is_fatal();
                    let broken = report.add(found, check.rule);
                    report.stopped.push((check.rule, broken));
                    fatal = is_fatal.then_some(broken);
                }
            }
            for found in of_later_rules {
                if report.mistake(found.breach.rule).is_none() {
                    report.mistakes.push(found);
                }
            }
            report.drop_consequences();
            let mistakes = report.mistakes.into_iter();
            report.mistakes = mistakes.map(|it| it.shrunk(self.watchdog)).collect();
            report
        })
    }
}

impl Report {
    fn mistake(&self, rule: Rule) -> Option<&Finding> {
        self.mistakes.iter().find(|it| it.breach.rule == rule)
    }

    /// Adds what stopped a check, unless it is known, and gives the rule that it is told under.
    fn add(&mut self, found: Finding, checked: Rule) -> Rule {
        let is_known = |it: &&mut Finding| {
            it.breach.rule == found.breach.rule || it.breach.is_same_mistake(&found.breach)
        };
        let Some(known) = self.mistakes.iter_mut().find(is_known) else {
            let broken = found.breach.rule;
            self.mistakes.push(found);
            return broken;
        };
        // A rule's own games show its breach best.
        if known.breach.rule == checked && found.breach.crash.is_none() {
            *known = found;
        }
        known.breach.rule
    }

    /// Leaves out each breach that another explains, and sends its readers to that one.
    fn drop_consequences(&mut self) {
        for index in (0..self.mistakes.len()).rev() {
            let breach = &self.mistakes[index].breach;
            let mut broken = self.mistakes.iter().map(|it| it.breach.rule);
            let Some(cause) = broken.find(|it| *it != breach.rule && breach.causes.contains(it))
            else {
                continue;
            };
            let consequence = self.mistakes.remove(index).breach.rule;
            self.stopped.push((consequence, cause));
            for (_, to_mend) in self.stopped.iter_mut().filter(|it| it.1 == consequence) {
                *to_mend = cause;
            }
        }
    }
}
