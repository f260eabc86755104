//! Runs a kata's gate on a solution in any language.
//!
//! ```sh
//! cargo run --example check_kata -- zombie 1 -- python3 relay.py
//! ```
//!
//! The checks are those of `gate!`. They play an adapter, [`zombie`] or [`bomberman`], which hands
//! each call to a [`remote`] game. That lives in the pair's [`program`], which speaks the
//! [`protocol`], and which the [`session`] keeps running.

mod bomberman;
mod order;
mod process;
mod program;
mod protocol;
mod remote;
mod report;
mod session;
mod stubs;
#[cfg(test)]
mod tests;
mod zombie;

use std::env;
use std::io::{Write, stderr, stdout};
use std::process::ExitCode;

use order::{Order, USAGE};
use report::Report;
use session::Session;

const RED: u8 = 1;
const NOT_CHECKED: u8 = 2;

fn main() -> ExitCode {
    let outcome = match Order::read(env::args_os().skip(1)) {
        Ok(Some(order)) => check(order),
        Ok(None) => Ok((USAGE.to_owned(), ExitCode::SUCCESS)),
        Err(error) => Err(format!("{error}\n\n{USAGE}")),
    };
    // A reader who has gone away changes no verdict.
    match outcome {
        Ok((text, code)) => {
            _ = writeln!(stdout(), "{text}");
            code
        }
        Err(cause) => {
            _ = writeln!(stderr(), "check_kata: {cause}");
            NOT_CHECKED.into()
        }
    }
}

fn check(order: Order) -> Result<(String, ExitCode), String> {
    let session = Session::open(order)?;
    let report = Report::of(session);
    session.close();
    let code = if report.is_green() { 0 } else { RED };
    Ok((report.to_string(), code.into()))
}
