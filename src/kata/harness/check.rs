//! The check of one rule, and the gate, which runs many and tells each mistake once.

use std::fmt;
use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::Duration;

use super::failure::Failure;
use super::rule::Rule;
use super::search::{Finding, Findings, Search, Searched};
use super::watchdog::Watchdog;
use crate::kata::text::{Language, text};

/// The check of one rule, ready to run on one adapter.
///
/// [`zombie`](crate::kata::zombie) and [`bomberman`](crate::kata::bomberman) list them step by step.
/// A [`Gate`] runs several.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    rule: Rule,
    /// All of the kata's.
    rules: &'static [Rule],
    games: fn(&mut Search) -> Searched,
    step_before: fn() -> Vec<Check>,
    pub(in crate::kata) old: Option<crate::kata::check::Old>,
}

impl Check {
    /// A check for each rule of a step. Before the first step comes `Vec::new`.
    pub(in crate::kata) fn of_step(
        step: u8,
        rules: &'static [Rule],
        games: fn(&mut Search) -> Searched,
        step_before: fn() -> Vec<Self>,
    ) -> Vec<Self> {
        let of_step = rules.iter().filter(|rule| rule.step == step);
        of_step
            .map(|&rule| Self {
                rule,
                rules,
                games,
                step_before,
                old: None,
            })
            .collect()
    }

    pub(in crate::kata) fn of_old(rule: Rule, old: crate::kata::check::Old) -> Self {
        Self {
            rule,
            rules: &[],
            games: |_| Ok(()),
            step_before: Vec::new,
            old: Some(old),
        }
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
    /// The adapter's methods are called on another thread, on which its games are also made.
    ///
    /// # Errors
    /// The first thing that goes against this rule, or stands in its way. So is a move that takes
    /// 5 seconds, and a panic, such as a `todo!()`, unless it refuses a move that may be refused.
    ///
    /// The checks wrap the process's panic hook, once, so that nothing is printed by such refusals
    /// or by the search for a game that fails. Every other panic goes on to the hook that was there.
    pub fn run(&self) -> Result<(), Failure> {
        let watchdog = Watchdog::default();
        let Findings {
            obstacle,
            mut asides,
        } = self.search(watchdog);
        if let Some(found) = obstacle {
            return Err(match self.told_elsewhere(&found) {
                Some(broken) => Failure::in_one_line(self.rule, broken),
                None => found.shrunk(watchdog).tell(watchdog),
            });
        }
        asides.sort_by_key(|found| found.breach.rule.id);
        asides.dedup_by_key(|found| found.breach.rule.id);
        let untold = asides
            .into_iter()
            .find(|it| self.told_elsewhere(it).is_none());
        untold.map_or(Ok(()), |found| Err(found.shrunk(watchdog).tell(watchdog)))
    }

    fn search(&self, watchdog: Watchdog) -> Findings {
        if let Some(old) = self.old {
            return Search::run_old(self.rule, old, watchdog);
        }
        Search::run(self.rule, self.games, watchdog)
    }

    /// Run by itself, a check leaves a mistake to the broken rule's own check. Failing that, the
    /// first check to meet it tells it. Gives the rule that it is told under.
    fn told_elsewhere(&self, found: &Finding) -> Option<Rule> {
        let broken = found.breach.rule;
        if found.breach.is_fatal() {
            return None;
        }
        let checks = self.all_so_far();
        let is_a_cause = |it: &&Self| {
            found.breach.causes.contains(&it.rule) && {
                let findings = it.search(Watchdog::default());
                findings
                    .obstacle
                    .is_some_and(|own| own.breach.rule == it.rule)
            }
        };
        if let Some(cause) = checks.iter().find(is_a_cause) {
            return Some(cause.rule);
        } else if broken == self.rule && found.breach.crash.is_none() {
            return None;
        }
        let owner = checks
            .iter()
            .filter(|it| it.rule == broken && found.breach.crash.is_none());
        let earlier = checks.iter().filter(|it| self.rule.comes_after(it.rule));
        owner.chain(earlier).find_map(|check| {
            let findings = check.search(Watchdog::default());
            let same = findings
                .all()
                .find(|it| it.breach.is_same_mistake(&found.breach));
            same.map(|it| it.breach.rule)
        })
    }

    /// The checks of this step and of those before it.
    fn all_so_far(&self) -> Vec<Self> {
        let before = (self.step_before)();
        let mut checks = before.first().map_or_else(Vec::new, Self::all_so_far);
        checks.extend(Self::of_step(
            self.rule.step,
            self.rules,
            self.games,
            self.step_before,
        ));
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
        f.debug_list()
            .entries(self.checks.iter().map(Check::rule))
            .finish()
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
        let Report { mistakes, stopped } = self.report(&mut |_| {});
        if let Some(found) = mistakes.iter().find(|it| it.breach.rule == check.rule) {
            return Err(found.tell(self.watchdog));
        }
        let Some(&(_, broken)) = stopped.iter().find(|(rule, _)| *rule == check.rule) else {
            return Ok(());
        };
        let has_a_check = self.checks.iter().any(|it| it.rule == broken);
        match mistakes.iter().find(|it| it.breach.rule == broken) {
            Some(found) if !has_a_check => Err(found.tell(self.watchdog)),
            _ => Err(Failure::in_one_line(check.rule, broken)),
        }
    }

    /// The body of a rule's test.
    #[doc(hidden)]
    pub fn test(&self, id: &str) {
        let language = self.watchdog.language;
        // The test that plays all the games starts first, unless a filter has left it out.
        let is_alone = (0..50).all(|_| {
            !self.is_searching.load(Relaxed) && {
                sleep(Duration::from_millis(10));
                true
            }
        });
        if is_alone {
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
            let mut asides = Vec::new();
            let mut fatal = None;
            for check in &self.checks {
                if let Some(broken) = fatal {
                    report.stopped.push((check.rule, broken));
                    continue;
                }
                progress(check);
                let findings = check.search(self.watchdog);
                asides.extend(findings.asides);
                if let Some(found) = findings.obstacle {
                    let is_fatal = found.breach.is_fatal();
                    let broken = report.add(found, check.rule);
                    report.stopped.push((check.rule, broken));
                    fatal = is_fatal.then_some(broken);
                }
            }
            for found in asides {
                if report
                    .mistakes
                    .iter()
                    .all(|it| it.breach.rule != found.breach.rule)
                {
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
    /// Adds what stopped a check, unless it is known, and gives the rule that it is told under.
    fn add(&mut self, found: Finding, checked: Rule) -> Rule {
        let is_known = |it: &&mut Finding| {
            it.breach.rule == found.breach.rule || it.breach.is_same_mistake(&found.breach)
        };
        let Some(known) = self.mistakes.iter_mut().find(is_known) else {
            self.mistakes.push(found.clone());
            return found.breach.rule;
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
