//! Runs the checks, and tells the pair one thing to do next.

use std::fmt;
use std::io::{IsTerminal, Write, stderr};
use std::time::Duration;

use kata_games::kata::{Check, Failure, Gate};

use crate::order::Order;
use crate::program::{SECONDS_TO_ANSWER, SECONDS_TO_START};
use crate::session::Session;
use crate::stubs::Kata;
use crate::{bomberman, zombie};

/// The program's own deadlines come first: unlike the gate, they can kill it.
const PATIENCE: Duration = Duration::from_secs(SECONDS_TO_START + 2 * SECONDS_TO_ANSWER);

pub struct Report {
    order: &'static Order,
    verdicts: Vec<(Check, Result<(), Failure>)>,
    /// By the pair's code, in the game that the first failure tells.
    prints: String,
}

impl Report {
    pub fn of(session: &'static Session) -> Self {
        let order = &session.order;
        let steps = match order.kata {
            Kata::Zombie => zombie::steps(),
            Kata::Bomberman => bomberman::steps(),
        };
        let checks = steps[..order.step].concat();
        let gate = Gate::new(checks.clone())
            .with_patience(PATIENCE)
            .with_language(order.language);
        let mut numbers = 1..;
        gate.search(|check| {
            let number = numbers.next().unwrap_or_default();
            show_progress(&format!("{} ({number}/{})", check.rule(), checks.len()));
        });
        let mut report = Self {
            order,
            verdicts: checks.iter().map(|it| (*it, gate.verdict(it))).collect(),
            prints: String::new(),
        };
        if let Some((check, _)) = report.first_failure() {
            // A verdict replays its game. All that a fresh program prints belongs to that one.
            session.close();
            _ = gate.verdict(check);
            report.prints = session.close();
        }
        show_progress("");
        report
    }

    pub fn is_green(&self) -> bool {
        self.verdicts.iter().all(|(_, verdict)| verdict.is_ok())
    }

    /// The first that is told in full.
    fn first_failure(&self) -> Option<(&Check, &Failure)> {
        let verdicts = self.verdicts.iter();
        let failures = verdicts.filter_map(|(check, it)| Some((check, it.as_ref().err()?)));
        failures.min_by_key(|(_, failure)| failure.is_told_elsewhere())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = self.order;
        for (check, verdict) in &self.verdicts {
            let mark = match verdict {
                Ok(()) => "ok",
                Err(failure) if failure.is_told_elsewhere() => order.say("waits", "espera"),
                Err(_) => order.say("FAILED", "FALLA"),
            };
            writeln!(
                f,
                "{mark:<6}  {:<5}  {}",
                check.rule(),
                check.sentence(order.language)
            )?;
        }
        if !self.prints.is_empty() {
            let heading = order.say(
                "In the game that fails, your code printed:",
                "En la partida que falla, el código imprimió:",
            );
            writeln!(f, "\n{heading}\n{}", self.prints)?;
        }
        let (step, next) = (order.step, order.step + 1);
        let advice = match self.first_failure() {
            Some((_, failure)) => failure.explain(order.language),
            None if step < order.kata.last_step() => order.say(
                format!("Step {step} is green. Next, read briefs/{next}.md."),
                format!("El paso {step} está en verde. Ahora toca leer briefs/{next}.md."),
            ),
            None => order.say(
                format!("Step {step} is green, and the kata is done."),
                format!("El paso {step} está en verde, y la kata está terminada."),
            ),
        };
        write!(f, "\n{advice}")
    }
}

/// Writes over the line before, and only on a terminal.
fn show_progress(line: &str) {
    if stderr().is_terminal() {
        _ = write!(stderr(), "{line:<20}\r");
    }
}
