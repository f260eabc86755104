//! Giving up, and hearing how the search goes.

use std::cell::Cell;

use kata_games::platformer::Level;
use kata_games::platformer::solve::{Solver, Unsolved};
use rstest::rstest;

use super::{at, level};

/// Each key lies in a pit with a door and no way out. Nothing in the bound rules that out.
fn dilemma() -> Level {
    level(
        "
        ...@...
        .#####.
        .#####.
        .#####.
        kD###Dk
        #######
        ",
    )
}

#[test]
fn r16_a_search_that_spends_its_budget_gives_up_and_says_how_far_it_got() {
    let why = dilemma().solve_with(5000, |_| ()).unwrap_err();

    assert!(!why.is_impossible());
    let Unsolved::GaveUp(headway) = why else {
        panic!("{why}");
    };
    assert_eq!((headway.ticks_searched(), headway.keys()), (5000, 1));
    let place = headway.position();
    assert_eq!(
        why.to_string(),
        format!("the search gave up after 5000 ticks: he got as far as {place}, with 1 of 2 keys")
    );
}

#[test]
fn r16_with_no_budget_he_gets_nowhere() {
    let Err(Unsolved::GaveUp(headway)) = level(".@D\n###").solve_with(0, |_| ()) else {
        panic!("a route was found with no tick played");
    };
    assert_eq!(
        (headway.ticks_searched(), headway.position()),
        (0, at(1, 0))
    );
}

#[test]
fn r16_the_caller_hears_of_progress_every_fifty_thousand_ticks() {
    let mut heard = Vec::new();

    let result = dilemma().solve_with(102_000, |headway| {
        heard.push((headway.ticks_searched() / 10_000, headway.keys()));
    });

    assert!(result.is_err());
    assert_eq!(heard, [(0, 0), (5, 1), (10, 1)]);
}

/// The time is shown by `benches/solve`. This counts the ticks that are really played.
#[rstest]
#[case::a_bare_level(".", 10_000..20_000)]
#[case::a_thousand_sleeping_giants("G", 1..600)]
fn r16_the_more_a_tick_takes_the_fewer_the_budget_buys(
    #[case] filler: &str,
    #[case] expected: std::ops::Range<u32>,
) {
    let crowd = filler.repeat(1000);
    let level = level(&format!("@.........#D{crowd}\n{}", "#".repeat(1012)));
    let ticks = Cell::new(0);
    let solver = Solver::new(&level).with_host(|_| ticks.set(ticks.get() + 1));

    solver.solve_with(20_000, |_| ()).unwrap_err();

    assert!(expected.contains(&ticks.get()), "{ticks:?}");
}
