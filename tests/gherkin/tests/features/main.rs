//! The kata's feature files hold for our own Bomberman.

mod checks;
mod moves;
mod table;

use cucumber::World;

fn main() {
    let features = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/kata/bomberman/features"
    );
    let cucumber = table::Table::cucumber().fail_on_skipped();
    futures::executor::block_on(cucumber.run_and_exit(features));
}
