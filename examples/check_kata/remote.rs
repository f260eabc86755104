//! A game in the pair's program, whose every mishap becomes a [`Crash`] for the checks to judge.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kata_games::kata::{Crash, Severity};

use crate::program::shortened;
use crate::protocol::{Answer, FromValue, Request, Value};
use crate::session::Session;

/// How many have been made, in all games.
static MOVES: AtomicU64 = AtomicU64::new(0);

/// One game. Two may be alive at once, to show that they share nothing.
pub struct Remote {
    /// What the relay keeps it under. A later game takes the number over.
    number: usize,
    /// Answers that were fetched ahead.
    known: RefCell<HashMap<Request, Value>>,
    /// The count of moves that they hold for.
    known_at: Cell<u64>,
    /// What `make_and_ask` was told, and the count of moves that it holds for.
    answered: Option<(Value, u64)>,
}

impl Remote {
    pub fn new_game(arguments: &[Value]) -> Self {
        let mut game = Self {
            number: Session::current().number_a_game(),
            known: RefCell::default(),
            known_at: Cell::new(0),
            answered: None,
        };
        unwrapped("new_game", game.play(Request::new_game(arguments)));
        game
    }

    /// Makes a move.
    pub fn make<T: FromValue>(&mut self, method: &str, arguments: &[Value]) -> T {
        let value = unwrapped(method, self.play(Request::call(method, arguments)));
        // A fault, since an exception would pass for a refusal.
        typed(method, &value, Severity::Fault)
    }

    /// Makes a move and asks one question, in one round trip.
    pub fn make_and_ask(&mut self, method: &str, question: &str) {
        let moves = MOVES.fetch_add(1, Relaxed) + 1;
        let requests = [method, question].map(|it| Request::call(it, &[]));
        let mut answers = Session::current().ask(self.number, &requests);
        unwrapped(method, answers.remove(0));
        if let Some(Answer::Ok(value)) = answers.pop() {
            self.answered = Some((value, moves));
        }
    }

    /// The answer to that question, if it was a proper one and no move has been made since.
    pub fn answer_with_the_move<T: FromValue>(&self) -> Option<T> {
        let (value, moves) = self.answered.as_ref()?;
        T::from_value(value).filter(|_| *moves == MOVES.load(Relaxed))
    }

    /// Makes a move that an adapter may leave out, and tells whether it has it.
    pub fn make_if_there(&mut self, method: &str, arguments: &[Value]) -> bool {
        let answer = self.play(Request::call(method, arguments));
        let is_there = answer != Answer::Missing;
        if is_there {
            unwrapped(method, answer);
        }
        is_there
    }

    /// Asks a question, unless its answer is known.
    pub fn ask<T: FromValue>(&self, method: &str, arguments: &[Value]) -> T {
        let request = Request::call(method, arguments);
        match self.known.borrow().get(&request) {
            Some(value) if self.is_up_to_date() => typed(method, value, Severity::Exception),
            _ => typed(
                method,
                &unwrapped(method, self.answer_to(request)),
                Severity::Exception,
            ),
        }
    }

    /// Whether its state has been fetched since the last move, in this game or another.
    pub fn is_up_to_date(&self) -> bool {
        self.known_at.get() == MOVES.load(Relaxed)
    }

    /// Asks all of these in one round trip. What went wrong is left to be asked by itself, since the
    /// checks may never want it.
    pub fn fetch(&self, requests: &[Request]) -> Vec<Option<Value>> {
        self.known.borrow_mut().clear();
        self.known_at.set(MOVES.load(Relaxed));
        let answers = Session::current().ask(self.number, requests).into_iter();
        let value = |answer| match answer {
            Answer::Ok(value) => Some(value),
            _ => None,
        };
        answers.map(value).collect()
    }

    pub fn remember(&self, question: Request, value: Value) {
        self.known.borrow_mut().insert(question, value);
    }

    fn play(&mut self, request: Request) -> Answer {
        MOVES.fetch_add(1, Relaxed);
        self.answer_to(request)
    }

    fn answer_to(&self, request: Request) -> Answer {
        Session::current().ask(self.number, &[request]).remove(0)
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        Session::current().forget_game(self.number);
    }
}

fn unwrapped(method: &str, answer: Answer) -> Value {
    let session = Session::current();
    let (severity, what, place) = match answer {
        Answer::Ok(value) => return value,
        Answer::Missing => {
            let advice = session.order.say(
                "none: the adapter lacks this method, with these parameters. Add it:",
                "ninguna: al adaptador le falta este método, con estos parámetros. Hay que añadirlo:",
            );
            Crash::new(Severity::Unfinished, with_stub(advice, method)).raise()
        }
        // Nothing can be trusted after a stack overflow, or once memory has run out.
        Answer::Thrown {
            severity: Severity::Fault,
            what,
            place,
        } => (session.start_afresh(), what, place),
        Answer::Thrown {
            severity,
            what,
            place,
        } => (severity, what, place),
    };
    let kind = session.order.say("an exception", "una excepción");
    let mut crash = Crash::new(severity, format!("{kind}: {}", shortened(&what)));
    if !place.is_empty() {
        crash = crash.with_place(place);
    }
    crash.raise()
}

fn typed<T: FromValue>(method: &str, value: &Value, severity: Severity) -> T {
    T::from_value(value).unwrap_or_else(|| {
        let value = shortened(&misfit::<T>(value));
        let advice = Session::current().order.say(
            format!("the value {value}, which is not what this method must give:"),
            format!("el valor {value}, que no es lo que debe devolver este método:"),
        );
        Crash::new(severity, with_stub(&advice, method)).raise()
    })
}

/// What is wrong in a value: of a list that may have any length, only the first item at fault.
fn misfit<T: FromValue>(value: &Value) -> String {
    let fits = |items: &[Value]| T::from_value(&Value::List(items.to_vec())).is_some();
    let item = match value {
        Value::List(items) if fits(&[]) => items.chunks(1).find(|item| !fits(item)),
        _ => None,
    };
    item.map_or_else(|| value.to_string(), |item| format!("[…, {}, …]", item[0]))
}

fn with_stub(advice: &str, method: &str) -> String {
    let Session { order, syntax, .. } = Session::current();
    let methods = order.kata.methods().filter(|it| it.name == method);
    let stub: String = methods.map(|it| it.stub(*syntax, order.language)).collect();
    format!("{advice}\n\n{}", stub.trim_end())
}
