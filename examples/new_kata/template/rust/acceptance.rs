//! {{acceptance_heading}}

use bomberman::Game;
use cucumber::cli::{Opts, Parser};
use cucumber::gherkin::Step;
use cucumber::{StatsWriter, World, given, then, when};

#[derive(Debug, Default, World)]
struct Table {
    game: Option<Game>,
}

impl Table {
    fn game(&mut self) -> &mut Game {
        self.game.as_mut().expect("{{no_board}}")
    }
}

#[given("{{given}}")]
fn lay_out(table: &mut Table, step: &Step) {
    table.game = Some(Game::new(find('@', step)[0]));
}

#[when("{{when}}")]
fn move_right(table: &mut Table) {
    table.game().move_right();
}

#[then("{{then}}")]
fn stands(table: &mut Table, step: &Step) {
    assert_eq!(table.game().bomberman(), find('@', step)[0]);
}

/// {{find}}
fn find(symbol: char, step: &Step) -> Vec<(i32, i32)> {
    let drawing = step.docstring().expect("{{no_board}}");
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(drawing.split_whitespace()) {
        let found = (0..).zip(row.chars()).filter(|&(_, c)| c == symbol);
        cells.extend(found.map(|(x, _)| (x, y)));
    }
    cells
}

#[test]
fn scenarios() {
    // {{one_at_a_time}}
    let cucumber = Table::cucumber()
        .with_cli(Opts::<_, _, _>::parse_from(["acceptance"]))
        .max_concurrent_scenarios(1)
        .fail_fast()
        .fail_on_skipped();
    let report = futures::executor::block_on(cucumber.run("tests/features"));
    if report.execution_has_failed() {
        panic!("{{some_failed}}");
    }
    if report.passed_steps() == 0 {
        match std::env::var("CUCUMBER_FILTER_TAGS") {
            Ok(tags) => panic!("{{no_tag}}"),
            Err(_) => panic!("{{no_feature}}"),
        }
    }
}
