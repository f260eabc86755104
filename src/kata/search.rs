//! Plays the games of one rule until one goes wrong, and shrinks that one to a few moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::crash::{Crash, Severity, caught, hush};
use super::failure::{Breach, Failure, Verdict};
use super::log::Log;
use super::rule::Rule;
use super::text::Text;
use super::watchdog::Watchdog;
use crate::rng::Rng;

/// Shrinking stops after about so many moves, which keeps a failure as quick as a pass.
const SHRINKING_MOVES: u64 = 20_000;

/// All that is settled before a game's first move.
pub(super) trait Setup: Clone + Send + Sync + 'static {
    type Move: Clone + Send + Sync + 'static;
    /// How a game ends up that has broken no rule.
    type Outcome;

    /// A kata's driver. It begins a game on the adapter, then notes, makes and judges each move of the
    /// script. Shrinking offers moves where they were not chosen: it passes over one that it cannot judge.
    fn play(&self, log: &Log, script: &mut Script<Self::Move>) -> Verdict<Self::Outcome>;

    /// Setups that are strictly simpler, the simplest first.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// Moves that are strictly simpler, the simplest first.
    fn simpler_moves(made: &Self::Move) -> Vec<Self::Move>;
}

/// Where a game's moves come from: a list and then, in a random game, chance.
pub(super) struct Script<'a, M> {
    moves: Vec<M>,
    /// With it, `moves` grows as they are chosen.
    rng: Option<Rng>,
    begun: &'a AtomicUsize,
    limit: usize,
}

impl<M: Clone> Script<'_, M> {
    /// The next move, or `None` at the end. Only a random game asks `choose`, which must end it.
    pub(super) fn next(&mut self, choose: impl FnOnce(&mut Rng) -> Option<M>) -> Option<M> {
        let index = Some(self.begun.load(Relaxed)).filter(|&it| it < self.limit)?;
        if index == self.moves.len() {
            self.moves.push(choose(self.rng.as_mut()?)?);
        }
        self.begun.store(index + 1, Relaxed);
        Some(self.moves[index].clone())
    }
}

/// How a search, or a part of one, ended.
pub(super) type Searched<T = ()> = Result<T, Finding>;

/// A kata's part of a search: it plays the games of the rule being checked.
pub(super) type Games = fn(&mut Search) -> Searched;

/// The search for a breach, on behalf of one rule.
pub(super) struct Search {
    session: Arc<Session>,
    /// Seeded by the rule's id, so that each rule has games of its own.
    rng: Rng,
    of_later_rules: Vec<Finding>,
}

pub(super) struct Findings {
    /// What stopped the search.
    pub(super) obstacle: Option<Finding>,
    /// Breaches of later rules, in random games. They do not count against this one.
    pub(super) of_later_rules: Vec<Finding>,
}

impl Search {
    pub(super) fn run(rule: Rule, games: Games, watchdog: Watchdog) -> Findings {
        let bytes = rule.id.bytes().map(u64::from);
        let seed = bytes.fold(0, |seed, byte| seed << 8 | byte);
        let searched = Session::watch(rule, watchdog, move |session| {
            let mut search = Self {
                session,
                rng: Rng::new(seed),
                of_later_rules: Vec::new(),
            };
            Findings {
                obstacle: games(&mut search).err(),
                of_later_rules: search.of_later_rules,
            }
        });
        searched.unwrap_or_else(|hang| Findings {
            obstacle: Some(hang),
            of_later_rules: Vec::new(),
        })
    }

    /// The rule being checked.
    pub(super) fn rule(&self) -> Rule {
        self.session.rule
    }

    /// Asks the adapter what it declares, which takes no game.
    pub(super) fn ask<T>(&self, question: impl FnOnce() -> Verdict<T>) -> Searched<T> {
        let answer = self.session.guard(None, question);
        answer.map_err(|breach| self.session.finding(breach))
    }

    /// Plays a list of moves.
    pub(super) fn example<S: Setup>(&self, setup: S, moves: Vec<S::Move>) -> Searched<S::Outcome> {
        Game::of(setup, moves).play(&self.session)
    }

    /// Fails for what the referee cannot see in one game, and tells the last one whole.
    pub(super) fn fail<T>(&self, breach: Box<Breach>) -> Searched<T> {
        Err(Finding {
            may_shrink: false,
            ..self.session.finding(breach)
        })
    }

    /// Plays so many random games, the same on every run. `deal` gives any moves that are planned.
    pub(super) fn random_games<S: Setup>(
        &mut self,
        count: usize,
        deal: impl Fn(&mut Rng) -> (S, Vec<S::Move>),
    ) -> Searched {
        for _ in 0..count {
            let mut rng = Rng::new(self.rng.below(1 << 31) as u64);
            let (setup, moves) = deal(&mut rng);
            let rng = Some(rng);
            let Err(found) = (Game { setup, moves, rng }).play(&self.session) else {
                continue;
            };
            if found.breach.crash.is_some() || !found.breach.rule.comes_after(self.rule()) {
                return Err(found);
            }
            self.of_later_rules.push(found);
        }
        Ok(())
    }
}

/// A game whose last move went wrong.
pub(super) struct Finding {
    pub(super) breach: Box<Breach>,
    lines: Vec<Text>,
    game: Option<Arc<dyn Replayable>>,
    moves_begun: usize,
    may_shrink: bool,
}

impl Finding {
    pub(super) fn shrunk(self, watchdog: Watchdog) -> Self {
        let Some(game) = self.game.clone().filter(|_| self.may_shrink) else {
            return self;
        };
        let (rule, breach) = (self.breach.rule, self.breach.clone());
        let shrunk = Session::watch(rule, watchdog, move |it| game.shrunk(&it, &breach));
        let Ok(Some(mut shrunk)) = shrunk else {
            return self;
        };
        shrunk.breach.rule = rule;
        shrunk
    }

    /// Plays the game once more, for the sake of what the pair's code prints.
    pub(super) fn tell(&self, mut watchdog: Watchdog) -> Failure {
        let limit = if self.breach.is_fatal() {
            // The game that hung may still hold a lock that this one needs.
            watchdog.patience /= 2;
            self.moves_begun.checked_sub(1)
        } else {
            Some(self.moves_begun)
        };
        if let (Some(game), Some(limit)) = (self.game.clone(), limit) {
            _ = Session::watch(self.breach.rule, watchdog, move |session| {
                hush(false);
                _ = session.guard(None, || game.replay(&session, limit));
            });
        }
        Failure::in_full(&self.breach, &self.lines)
    }
}

/// Where games are played, in sight of the watchdog.
struct Session {
    rule: Rule,
    log: Arc<Log>,
    /// The one being played, or the last.
    game: Mutex<Option<Arc<dyn Replayable>>>,
    moves_begun: AtomicUsize,
}

impl Session {
    /// Gives what the work comes to, or else the game that hung.
    fn watch<T: Send + 'static>(
        rule: Rule,
        watchdog: Watchdog,
        work: impl FnOnce(Arc<Self>) -> T + Send + 'static,
    ) -> Searched<T> {
        let session = Arc::new(Self {
            rule,
            log: Arc::new(Log::new(watchdog.language)),
            game: Mutex::default(),
            moves_begun: AtomicUsize::new(0),
        });
        let shared = Arc::clone(&session);
        let outcome = watchdog.run(&session.log, move || work(shared));
        outcome.map_err(|hang| session.finding(session.blame(hang)))
    }

    /// Runs the pair's code on a clean log, and takes any panic for a breach.
    fn guard<T>(
        &self,
        game: Option<Arc<dyn Replayable>>,
        play: impl FnOnce() -> Verdict<T>,
    ) -> Verdict<T> {
        *self.game() = game;
        self.moves_begun.store(0, Relaxed);
        self.log.begin_a_game();
        caught(play).unwrap_or_else(|crash| Err(self.blame(crash)))
    }

    /// The rule last tried answers for a crash, if it belongs to the step being checked. Work that
    /// is left is no fault of any rule.
    fn blame(&self, crash: Crash) -> Box<Breach> {
        let is_a_fault = crash.severity != Severity::Unfinished;
        let tried = self.log.last_tried();
        let rule = tried.filter(|it| is_a_fault && it.step == self.rule.step);
        Breach::of_crash(rule.unwrap_or(self.rule), crash)
    }

    fn game(&self) -> MutexGuard<'_, Option<Arc<dyn Replayable>>> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finding(&self, breach: Box<Breach>) -> Finding {
        Finding {
            may_shrink: !breach.is_fatal(),
            breach,
            lines: self.log.lines(),
            game: self.game().clone(),
            moves_begun: self.moves_begun.load(Relaxed),
        }
    }
}

/// A game of either kata, which can be played again on any thread.
trait Replayable: Send + Sync {
    fn replay(&self, session: &Session, limit: usize) -> Verdict;

    /// The simplest game found that shows the same mistake, if any is simpler than this.
    fn shrunk(&self, session: &Session, breach: &Breach) -> Option<Finding>;
}

#[derive(Clone)]
struct Game<S: Setup> {
    setup: S,
    moves: Vec<S::Move>,
    rng: Option<Rng>,
}

impl<S: Setup> Game<S> {
    fn of(setup: S, moves: Vec<S::Move>) -> Self {
        Self {
            setup,
            moves,
            rng: None,
        }
    }

    fn script<'a>(&self, session: &'a Session, limit: usize) -> Script<'a, S::Move> {
        Script {
            moves: self.moves.clone(),
            rng: self.rng,
            begun: &session.moves_begun,
            limit,
        }
    }

    /// If it goes wrong, it becomes a list of the moves made.
    fn play(&mut self, session: &Session) -> Searched<S::Outcome> {
        let mut script = self.script(session, usize::MAX);
        let play = || self.setup.play(&session.log, &mut script);
        let outcome = session.guard(Some(Arc::new(self.clone())), play);
        outcome.map_err(|breach| {
            (self.moves, self.rng) = (script.moves, None);
            self.moves.truncate(session.moves_begun.load(Relaxed));
            *session.game() = Some(Arc::new(self.clone()));
            session.finding(breach)
        })
    }

    /// Tries each way to make the game shorter or simpler, and tells whether any was adopted.
    fn shrink(&mut self, adopt: &mut dyn FnMut(&mut Self, Self) -> bool) -> bool {
        let mut is_shrunk = false;
        for length in [32, 16, 8, 4, 2, 1] {
            let mut start = 0;
            while start + length < self.moves.len() {
                let mut shorter = self.clone();
                shorter.moves.drain(start..start + length);
                if adopt(self, shorter) {
                    is_shrunk = true;
                } else {
                    start += length.div_ceil(2);
                }
            }
        }
        let mut index = 0;
        while let Some(made) = self.moves.get(index) {
            is_shrunk |= S::simpler_moves(made).into_iter().any(|made| {
                let mut simpler = self.clone();
                simpler.moves[index] = made;
                adopt(self, simpler)
            });
            index += 1;
        }
        let mut adopt_a_setup = |game: &mut Self| {
            let mut setups = game.setup.simpler().into_iter();
            setups.any(|setup| adopt(game, Self::of(setup, game.moves.clone())))
        };
        while adopt_a_setup(self) {
            is_shrunk = true;
        }
        is_shrunk
    }
}

impl<S: Setup> Replayable for Game<S> {
    fn replay(&self, session: &Session, limit: usize) -> Verdict {
        let mut script = self.script(session, limit);
        self.setup.play(&session.log, &mut script).map(drop)
    }

    fn shrunk(&self, session: &Session, breach: &Breach) -> Option<Finding> {
        let (mut game, mut simplest, mut is_halted) = (self.clone(), None, false);
        while game.shrink(&mut |game, mut candidate| {
            if is_halted || session.log.pulse() > SHRINKING_MOVES {
                return false;
            }
            let Err(finding) = candidate.play(session) else {
                return false;
            };
            is_halted = finding.breach.is_fatal();
            let is_same = finding.breach.is_same_mistake(breach);
            if is_same {
                (*game, simplest) = (candidate, Some(finding));
            }
            is_same
        }) {}
        simplest
    }
}
