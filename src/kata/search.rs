//! Plays the games of one rule until one goes wrong, and shrinks that one to a few moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::crash::{Severity, Watchdog, caught, hush};
use super::failure::{Breach, Failure, Verdict};
use super::log::{Line, Log};
use super::rule::Rule;
use crate::rng::Rng;

/// Shrinking stops after about so many moves, which keeps a failure as quick as a pass.
const SHRINKING_MOVES: u64 = 20_000;

/// All that is settled before a game's first move.
pub(super) trait Setup: Clone + Send + Sync + 'static {
    type Move: Clone + Send + Sync + 'static;

    /// Setups that are strictly simpler, the simplest first.
    fn simpler(&self) -> Vec<Self>;

    /// Moves that are strictly simpler, the simplest first.
    fn simpler_moves(made: &Self::Move) -> Vec<Self::Move>;
}

/// A kata's driver. It begins a game on the adapter, then notes, makes and judges each move of the
/// script. Shrinking offers moves where they were not chosen: it passes over one that it cannot judge.
pub(super) type Play<S> = fn(&Log, &S, &mut Script<<S as Setup>::Move>) -> Verdict;

/// Where a game's moves come from: a list, or chance.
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
        if let Some(rng) = &mut self.rng {
            self.moves.push(choose(rng)?);
        }
        let next = self.moves.get(index)?.clone();
        self.begun.store(index + 1, Relaxed);
        Some(next)
    }
}

/// A game went wrong, and the search is over.
pub(super) struct Found;

/// How a search, or a part of one, ended.
pub(super) type Searched<T = ()> = Result<T, Found>;

/// A kata's part of a search: it plays the games of the rule being checked.
pub(super) type Games = fn(&mut Search) -> Searched;

/// The search for a breach, on behalf of one rule.
pub(super) struct Search {
    session: Arc<Session>,
    /// Seeded by the rule's id, so that each rule has games of its own.
    rng: Rng,
    findings: Findings,
}

#[derive(Clone, Default)]
pub(super) struct Findings {
    /// What stopped the search.
    pub(super) obstacle: Option<Finding>,
    /// Breaches of later rules, in random games. They do not count against this one.
    pub(super) of_later_rules: Vec<Finding>,
}

impl Findings {
    pub(super) fn all(&self) -> impl Iterator<Item = &Finding> {
        self.obstacle.iter().chain(&self.of_later_rules)
    }
}

impl Search {
    pub(super) fn run(rule: Rule, games: Games, watchdog: Watchdog) -> Findings {
        let bytes = rule.id.bytes().map(u64::from);
        let seed = bytes.fold(0, |seed, byte| seed << 8 | byte);
        let searched = Session::watch(rule, watchdog, move |session| {
            let mut search = Self {
                session: Arc::clone(session),
                rng: Rng::new(seed),
                findings: Findings::default(),
            };
            _ = games(&mut search);
            search.findings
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

    /// Asks the adapter what it declares, or tries which way its design goes.
    pub(super) fn ask<T>(
        &mut self,
        question: impl Fn(&Log) -> Verdict<T> + Send + Sync + 'static,
    ) -> Searched<T> {
        let game = Arc::new(Question(question));
        let answer = self.session.play(game.clone(), &game.0);
        answer.map_err(|breach| self.stop_at(self.session.finding(breach, game)))
    }

    /// Plays a list of moves.
    pub(super) fn example<S: Setup>(
        &mut self,
        play: Play<S>,
        setup: S,
        moves: Vec<S::Move>,
    ) -> Searched {
        let found = Scripted::of(play, setup, moves, None).go_wrong(&self.session);
        found.map_or(Ok(()), |(_, finding)| Err(self.stop_at(finding)))
    }

    /// Plays so many random games, the same on every run.
    pub(super) fn random_games<S: Setup>(
        &mut self,
        play: Play<S>,
        count: usize,
        deal: impl Fn(&mut Rng) -> S,
    ) -> Searched {
        for _ in 0..count {
            let mut rng = Rng::new(self.rng.below(1 << 31) as u64);
            let setup = deal(&mut rng);
            let game = Scripted::of(play, setup, Vec::new(), Some(rng));
            let Some((_, finding)) = game.go_wrong(&self.session) else {
                continue;
            };
            if finding.breach.crash.is_some() || !finding.breach.rule.comes_after(self.rule()) {
                return Err(self.stop_at(finding));
            }
            self.findings.of_later_rules.push(finding);
        }
        Ok(())
    }

    fn stop_at(&mut self, finding: Finding) -> Found {
        self.findings.obstacle = Some(finding);
        Found
    }
}

/// A game whose last move went wrong.
#[derive(Clone)]
pub(super) struct Finding {
    pub(super) breach: Box<Breach>,
    moves: Vec<Line>,
    game: Option<Arc<dyn Replayable>>,
    /// How many moves of its script were begun.
    length: usize,
}

impl Finding {
    pub(super) fn shrunk(self, watchdog: Watchdog) -> Self {
        let Some(game) = self.game.clone().filter(|_| !self.breach.is_fatal()) else {
            return self;
        };
        let breach = self.breach.clone();
        let work = move |session: &Arc<Session>| game.shrunk(session, &breach);
        let Ok(Some(mut shrunk)) = Session::watch(self.breach.rule, watchdog, work) else {
            return self;
        };
        shrunk.breach.rule = self.breach.rule;
        shrunk
    }

    /// Plays the game once more, for the sake of what the pair's code prints.
    pub(super) fn tell(&self, mut watchdog: Watchdog) -> Failure {
        let limit = if self.breach.is_fatal() {
            // The game that hung may still hold a lock that this one needs.
            watchdog.patience /= 2;
            self.length.checked_sub(1)
        } else {
            Some(self.length)
        };
        if let (Some(game), Some(limit)) = (self.game.clone(), limit) {
            _ = Session::watch(self.breach.rule, watchdog, move |session| {
                hush(false);
                _ = session.play(Arc::clone(&game), |_| game.replay(session, limit));
            });
        }
        Failure::in_full(&self.breach, &self.moves)
    }
}

/// Where games are played, in sight of the watchdog.
struct Session {
    rule: Rule,
    log: Arc<Log>,
    game: Mutex<Option<Arc<dyn Replayable>>>,
    moves_begun: AtomicUsize,
}

impl Session {
    /// Gives what the work comes to, or else the game that hung.
    fn watch<T: Send + 'static>(
        rule: Rule,
        watchdog: Watchdog,
        work: impl FnOnce(&Arc<Self>) -> T + Send + 'static,
    ) -> Result<T, Finding> {
        let session = Arc::new(Self {
            rule,
            log: Arc::new(Log::new(watchdog.language)),
            game: Mutex::default(),
            moves_begun: AtomicUsize::new(0),
        });
        let shared = Arc::clone(&session);
        let outcome = watchdog.run(&session.log, move || work(&shared));
        outcome.map_err(|hang| Finding {
            breach: Breach::of_crash(session.log.rule_to_blame(rule), hang),
            moves: session.log.lines(),
            game: session.game().take(),
            length: session.moves_begun.load(Relaxed),
        })
    }

    /// Plays one game, and takes any panic for a breach.
    fn play<T>(
        &self,
        game: Arc<dyn Replayable>,
        play: impl FnOnce(&Log) -> Verdict<T>,
    ) -> Verdict<T> {
        *self.game() = Some(game);
        self.moves_begun.store(0, Relaxed);
        self.log.begin_a_game();
        caught(|| play(&self.log)).unwrap_or_else(|crash| {
            let rule = match crash.severity {
                // Work that is left is no fault of any rule.
                Severity::Unfinished => self.rule,
                _ => self.log.rule_to_blame(self.rule),
            };
            Err(Breach::of_crash(rule, crash))
        })
    }

    /// The one being played.
    fn game(&self) -> MutexGuard<'_, Option<Arc<dyn Replayable>>> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn finding(&self, breach: Box<Breach>, game: Arc<dyn Replayable>) -> Finding {
        Finding {
            breach,
            moves: self.log.lines(),
            game: Some(game),
            length: self.moves_begun.load(Relaxed),
        }
    }
}

/// A game of either kata, which can be played again on any thread.
trait Replayable: Send + Sync {
    fn replay(&self, session: &Session, limit: usize) -> Verdict;

    /// The simplest game found that shows the same mistake, if any is simpler than this.
    fn shrunk(&self, _session: &Session, _breach: &Breach) -> Option<Finding> {
        None
    }
}

struct Question<F>(F);

impl<T, F: Fn(&Log) -> Verdict<T> + Send + Sync> Replayable for Question<F> {
    fn replay(&self, session: &Session, _: usize) -> Verdict {
        self.0(&session.log).map(drop)
    }
}

#[derive(Clone)]
struct Scripted<S: Setup> {
    play: Play<S>,
    setup: S,
    moves: Vec<S::Move>,
    rng: Option<Rng>,
}

impl<S: Setup> Scripted<S> {
    fn of(play: Play<S>, setup: S, moves: Vec<S::Move>, rng: Option<Rng>) -> Self {
        Self {
            play,
            setup,
            moves,
            rng,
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

    /// Plays. If it goes wrong, gives the game as a list of the moves made, and what went wrong.
    fn go_wrong(mut self, session: &Session) -> Option<(Self, Finding)> {
        let mut script = self.script(session, usize::MAX);
        let play = |log: &Log| (self.play)(log, &self.setup, &mut script);
        let breach = session.play(Arc::new(self.clone()), play).err()?;
        (self.moves, self.rng) = (script.moves, None);
        self.moves.truncate(session.moves_begun.load(Relaxed));
        let finding = session.finding(breach, Arc::new(self.clone()));
        Some((self, finding))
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
            setups.any(|setup| adopt(game, Self::of(game.play, setup, game.moves.clone(), None)))
        };
        while adopt_a_setup(self) {
            is_shrunk = true;
        }
        is_shrunk
    }
}

impl<S: Setup> Replayable for Scripted<S> {
    fn replay(&self, session: &Session, limit: usize) -> Verdict {
        (self.play)(&session.log, &self.setup, &mut self.script(session, limit))
    }

    fn shrunk(&self, session: &Session, breach: &Breach) -> Option<Finding> {
        let (mut game, mut simplest, mut is_halted) = (self.clone(), None, false);
        while game.shrink(&mut |game, candidate| {
            if is_halted || session.log.pulse() > SHRINKING_MOVES {
                return false;
            }
            let Some((candidate, finding)) = candidate.go_wrong(session) else {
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
