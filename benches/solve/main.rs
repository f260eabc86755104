//! The time and the memory that the solver takes, on built-in, generated and extreme levels.
//!
//! ```text
//! cargo bench --manifest-path benches/Cargo.toml --bench solve
//! ```

mod course;
mod extremes;
mod wilderness;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use kata_games::platformer::files::Levels;
use kata_games::platformer::solve::{DEFAULT_BUDGET, Route, Unsolved};
use kata_games::platformer::{Level, World};

const GENERATED: u64 = 200;

fn main() {
    report(&mut io::stdout()).ok(); // A closed pipe ends it.
}

fn report(out: &mut impl Write) -> io::Result<()> {
    let campaign = Levels::built_in();
    let chapters = campaign.campaign().chapters().iter();
    let built_in = chapters.map(|it| campaign.load(it.id()).unwrap().level().clone());
    writeln!(
        out,
        "| levels | solved | with a trick | median | slowest | most memory |"
    )?;
    writeln!(out, "|---|---|---|---|---|---|")?;
    writeln!(out, "| built-in | {} |", summary(built_in))?;
    writeln!(
        out,
        "| courses | {} |",
        summary((0..GENERATED).map(course::generate))
    )?;
    writeln!(
        out,
        "| rubble | {} |",
        summary((0..GENERATED).map(wilderness::generate))
    )?;

    writeln!(out, "\n| work | level | time | memory |\n|---|---|---|---|")?;
    for (name, level) in extremes::for_the_search() {
        let (why, time, megabytes) = measured(|| level.solve().unwrap_err());
        assert!(!why.is_impossible(), "{why}");
        writeln!(
            out,
            "| a budget of {DEFAULT_BUDGET} | {name} | {time:.1?} | {megabytes} MB |"
        )?;
    }
    for (name, level) in extremes::for_the_warnings() {
        let (_, time, megabytes) = measured(|| level.warnings());
        writeln!(out, "| warnings | {name} | {time:.1?} | {megabytes} MB |")?;
    }
    Ok(())
}

/// The cells of a row, for levels that can all be finished.
fn summary(levels: impl Iterator<Item = Level>) -> String {
    let mut trials: Vec<_> = levels.map(|level| measured(|| solved(&level))).collect();
    trials.sort_by_key(|&(_, time, _)| time);
    let routes = || trials.iter().filter_map(|(route, ..)| route.as_ref());
    format!(
        "{} of {} | {} | {:.1?} | {:.1?} | {} MB",
        routes().count(),
        trials.len(),
        routes().filter(|route| !route.tricks().is_empty()).count(),
        trials[trials.len() / 2].1,
        trials[trials.len() - 1].1,
        trials
            .iter()
            .map(|&(.., megabytes)| megabytes)
            .max()
            .unwrap(),
    )
}

fn solved(level: &Level) -> Option<Route> {
    let is_true = |why: &_| assert!(!Unsolved::is_impossible(why), "{why}\n{}", level.map());
    let route = level.solve().inspect_err(is_true).ok()?;
    let mut world = World::new(level.clone());
    route.inputs().iter().for_each(|&input| world.tick(input));
    assert!(world.is_complete());
    Some(route)
}

/// With the most megabytes that were allocated at once, rounded up.
fn measured<T>(work: impl FnOnce() -> T) -> (T, Duration, u64) {
    let (start, mut result) = (Instant::now(), None);
    let memory = allocation_counter::measure(|| result = Some(work()));
    let megabytes = memory.bytes_max.div_ceil(1_000_000);
    (result.unwrap(), start.elapsed(), megabytes)
}
