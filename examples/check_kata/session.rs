//! Keeps the pair's program running from game to game, and starts it afresh when it breaks off.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use kata_games::kata::{Crash, Severity};

use crate::order::Order;
use crate::process::End;
use crate::program::{Program, SECONDS_TO_ANSWER, Silence};
use crate::protocol::{Answer, Request};
use crate::stubs::Syntax;

/// Cutting a game down may end the program dozens of times. Once so long has gone into starting
/// it afresh, the game is told as it stands.
const TIME_FOR_RESTARTS: Duration = Duration::from_secs(15);

/// A global, because an adapter's `new_game` is given nothing of ours.
static SESSION: OnceLock<Session> = OnceLock::new();

pub struct Session {
    pub order: Order,
    /// Of the stubs that the relay asked for.
    pub syntax: Option<Syntax>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    program: Option<Program>,
    live_games: Vec<usize>,
    spent_restarting: Duration,
    /// Of the program that ended last.
    prints: String,
}

impl Session {
    /// Starts the program for the first time.
    pub fn open(order: Order) -> Result<&'static Self, String> {
        let program = Program::start(&order)?;
        let syntax = program.syntax;
        let state = Mutex::new(State {
            program: Some(program),
            ..State::default()
        });
        Ok(SESSION.get_or_init(|| Self {
            order,
            syntax,
            state,
        }))
    }

    pub fn current() -> &'static Self {
        SESSION.get().expect("the checks run in an open session")
    }

    /// Ends the program, and gives what it printed. Another game would start it afresh.
    pub fn close(&self) -> String {
        self.start_afresh();
        std::mem::take(&mut self.state().prints)
    }

    /// The lowest number that no live game has.
    pub fn number_a_game(&self) -> usize {
        let live = &mut self.state().live_games;
        let number = (0..live.len())
            .find(|it| !live.contains(it))
            .unwrap_or(live.len());
        live.push(number);
        number
    }

    pub fn forget_game(&self, number: usize) {
        self.state().live_games.retain(|&it| it != number);
    }

    /// One round trip. If the program breaks off, this raises a [`Crash`].
    pub fn ask(&self, game: usize, requests: &[Request]) -> Vec<Answer> {
        let running = self.state().program.take();
        let mut program = running.unwrap_or_else(|| {
            let program = self.timed(|| Program::start(&self.order));
            program.unwrap_or_else(|cause| Crash::new(Severity::Fatal, cause).raise())
        });
        match program.ask(game, requests) {
            Ok(answers) => {
                self.state().program = Some(program);
                answers
            }
            Err(silence) => self.crash_of(self.end(program), silence).raise(),
        }
    }

    /// Ends the program, so that the next game starts it. Tells how grave a crash that is.
    pub fn start_afresh(&self) -> Severity {
        let running = self.state().program.take();
        if let Some(program) = running {
            self.end(program);
        }
        self.severity_of_a_restart()
    }

    fn severity_of_a_restart(&self) -> Severity {
        if self.state().spent_restarting < TIME_FOR_RESTARTS {
            Severity::Fault
        } else {
            Severity::Fatal
        }
    }

    fn end(&self, program: Program) -> End {
        let (end, prints) = self.timed(|| program.end());
        self.state().prints = prints;
        end
    }

    fn timed<T>(&self, part_of_a_restart: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let outcome = part_of_a_restart();
        self.state().spent_restarting += began.elapsed();
        outcome
    }

    fn crash_of(&self, end: End, silence: Silence) -> Crash {
        let order = &self.order;
        let what = match (end, silence) {
            (End::Late, _) => {
                let what = order.say(
                    format!("none in {SECONDS_TO_ANSWER} seconds: an endless loop, or a deadlock?"),
                    format!("ninguna en {SECONDS_TO_ANSWER} segundos: ¿un bucle sin fin o un bloqueo mutuo?"),
                );
                return Crash::new(Severity::Fatal, what);
            }
            (_, Silence::Nonsense(line)) if line.contains('\t') || line == "ok" => order.say(
                format!("an answer that docs/kata/protocol.md does not allow: {line:?}"),
                format!("una respuesta que docs/kata/protocol.es.md no admite: {line:?}"),
            ),
            (_, Silence::Nonsense(line)) => order.say(
                format!("a line that makes no sense: {line:?}. Prints belong on standard error."),
                format!(
                    "una línea sin sentido: {line:?}. Hay que imprimir en la salida de errores."
                ),
            ),
            (End::Exited(status), Silence::Closed) => order.say(
                format!("none: the program ended ({status})"),
                format!("ninguna: el programa terminó ({status})"),
            ),
            (End::Killed, Silence::Closed) => order
                .say(
                    "none: the program closed its pipes",
                    "ninguna: el programa cerró sus canales",
                )
                .to_owned(),
        };
        Crash::new(self.severity_of_a_restart(), what)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
