//! How long `Level::solve` takes, and how much memory, on built-in and generated levels.
//!
//! ```text
//! cargo bench --features files --bench solve
//! ```

mod course;
mod dice;
mod wilderness;

use std::time::{Duration, Instant};

use kata_games::platformer::files::Levels;
use kata_games::platformer::{Level, TICKS_PER_SECOND, World};

const GENERATED: u64 = 200;
const TIME_LIMIT: Duration = Duration::from_secs(10);

fn main() {
    println!("| level | time | memory | route | deaths |\n---|---|---|---|---|");
    let levels = Levels::built_in();
    for chapter in levels.campaign().chapters() {
        let file = levels.load(chapter.id()).unwrap();
        let Trial {
            time,
            megabytes,
            end,
        } = Trial::of(file.level());
        let end = end.expect("a built-in level is solved").statistics();
        let (id, seconds) = (file.level().id(), end.ticks().div_ceil(TICKS_PER_SECOND));
        println!(
            "| {id} | {time:.0?} | {megabytes} MB | {seconds} s | {} |",
            end.deaths()
        );
    }
    println!(
        "\n| levels | solved within 10 s | median | slowest | most memory | routes with a death |\n|---|---|---|---|---|---|"
    );
    summarise("courses", course::generate);
    summarise("wildernesses", wilderness::generate);
}

fn summarise(name: &str, generate: fn(u64) -> Level) {
    let mut trials: Vec<Trial> = (0..GENERATED)
        .map(|seed| Trial::of(&generate(seed)))
        .collect();
    trials.sort_by_key(|trial| trial.time);
    let in_time = trials.iter().filter(|trial| trial.time <= TIME_LIMIT);
    let solved: Vec<&World> = in_time.filter_map(|trial| trial.end.as_ref()).collect();
    let with_a_death = solved.iter().filter(|end| end.statistics().deaths() > 0);
    println!(
        "| {name} | {} of {GENERATED} | {:.0?} | {:.1?} | {} MB | {} |",
        solved.len(),
        trials[trials.len() / 2].time,
        trials[trials.len() - 1].time,
        trials.iter().map(|trial| trial.megabytes).max().unwrap(),
        with_a_death.count(),
    );
}

struct Trial {
    time: Duration,
    /// The most that was allocated at once, rounded up.
    megabytes: u64,
    /// The world at the end of the route, unless the search gave up.
    end: Option<World>,
}

impl Trial {
    fn of(level: &Level) -> Self {
        let (start, mut answer) = (Instant::now(), None);
        let memory = allocation_counter::measure(|| answer = Some(level.solve()));
        let time = start.elapsed();
        let end = match answer.unwrap() {
            Ok(route) => {
                let mut world = World::new(level.clone());
                route.inputs().iter().for_each(|&input| world.tick(input));
                assert!(world.is_complete());
                Some(world)
            }
            Err(why) => {
                assert!(!why.is_impossible(), "{why}\n{}", level.map());
                None
            }
        };
        Self {
            time,
            megabytes: memory.bytes_max.div_ceil(1_000_000),
            end,
        }
    }
}
