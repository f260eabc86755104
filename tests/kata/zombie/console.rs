//! What a pair sees of `cargo test` when their game prints, panics, hangs, exits or overflows its stack.
//!
//! Each test runs a gate of this binary in a process of its own.

use std::env;
use std::process::{Command, Output};
use std::time::Duration;

use kata_games::kata::Gate;
use kata_games::kata::zombie::iteration_1;

use super::solution_a::SolutionA;
use super::switches::Fault;
use crate::assert_last_moves;

/// Its solution is right, unless the environment names switches.
mod gate {
    kata_games::kata::zombie::gate!(super::SolutionA, 1);
}

/// Runs a gate, or the tests of it that match a filter.
fn run(switches: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Output {
    Command::new(env::current_exe().unwrap())
        .args(arguments)
        .env(crate::switch::VARIABLE, switches)
        .envs(variables.iter().copied())
        .output()
        .unwrap()
}

/// All that `cargo test` prints for that.
fn console(switches: &str, arguments: &[&str], variables: &[(&str, &str)]) -> String {
    let run = run(switches, arguments, variables);
    String::from_utf8([run.stdout, run.stderr].concat()).unwrap()
}

const GATE: &str = "zombie::console::gate::";

#[test]
fn a_pairs_prints_show_only_for_the_game_that_is_told() {
    let printed = console("PrintsEachBite NobodyTurns", &[GATE], &[]);
    assert_eq!(printed.matches("Moves:").count(), 1, "{printed}");
    assert_eq!(printed.matches("Z1 bites").count(), 2, "{printed}");
    assert!(printed.contains("Rule z1_10 cannot be checked yet: mend z1_9 first."));
}

#[test]
fn a_test_run_by_its_exact_name_says_which_prints_are_from_other_games() {
    let name = format!("{GATE}z1_9_two_wounds_turn_a_survivor_into_a_zombie");
    let printed = console("PrintsEachBite NobodyTurns", &[&name, "--exact"], &[]);
    let (_, told) = printed.split_once("from other games").unwrap();
    assert_eq!(told.matches("Z1 bites").count(), 2, "{printed}");
}

#[test]
fn of_all_the_panics_in_a_search_only_the_one_that_is_told_is_printed() {
    let printed = console(
        "WoundingTheTurnedPanics RefusesByPanicking",
        &[GATE, "--nocapture"],
        &[],
    );
    assert_eq!(printed.matches("panicked at").count(), 1, "{printed}");
}

#[test]
fn a_stack_overflow_says_how_to_see_the_moves_that_led_to_it() {
    let fault = "AFatalBiteRecursesForEver";
    assert!(console(fault, &[GATE], &[]).contains("KATA_TRACE=1 shows the moves"));

    let printed = console(fault, &[GATE], &[("KATA_TRACE", "1")]);
    let (moves, _) = printed.rsplit_once("\nthread '").unwrap();
    let last = moves.trim_end().lines().last().unwrap();
    assert!(
        last.starts_with('Z') && last.contains(" attacks "),
        "{last}"
    );
}

#[test]
fn a_trace_shows_each_move_once() {
    let printed = console("", &[GATE], &[("KATA_TRACE", "1")]);
    assert!(printed.contains("Z1 is wounded.") && printed.contains("Z11 joins"));
    assert!(!printed.contains(" is dealt ") && !printed.contains("Zombies Z11 to "));
}

#[test]
fn a_hang_is_a_failure_with_its_moves_and_ends_the_search() {
    Fault::AFatalBiteHangs.switch_on();
    let checks = &iteration_1::<SolutionA>()[8..];
    let gate = Gate::new(checks.to_vec()).with_patience(Duration::from_secs(2));

    let failure = gate.verdict(&checks[0]).unwrap_err().to_string();
    assert_last_moves(
        &failure,
        &["The game starts.", "Z1 attacks Ana.", "Z1 attacks Ana."],
    );
    assert!(failure.contains("\nChecked: your game and its adapter\n"));
    assert!(failure.ends_with("Got: none in 2 seconds: an endless loop, or a deadlock?"));
    assert!(gate.verdict(&checks[1]).unwrap_err().is_told_elsewhere());
}

#[test]
fn a_hang_over_a_taken_name_is_told_under_the_rule_of_names() {
    Fault::ATakenNameHangs.switch_on();
    let checks = &iteration_1::<SolutionA>()[2..6];
    let gate = Gate::new(checks.to_vec()).with_patience(Duration::from_secs(2));

    assert_eq!(gate.verdict(&checks[3]).unwrap_err().rule(), "z1_6");
}

#[test]
fn a_question_that_always_panics_is_one_mistake() {
    let printed = console("AskingForWoundsPanics", &[GATE], &[]);
    assert_eq!(printed.matches("Moves:").count(), 1, "{printed}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_exits_is_red_and_its_moves_are_told() {
    let run = run("AFatalBiteExits", &[GATE], &[]);

    assert!(!run.status.success());
    let printed = String::from_utf8(run.stderr).unwrap();
    assert!(
        printed.contains(" attacks ") && printed.contains("ended the process"),
        "{printed}"
    );
}
