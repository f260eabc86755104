//! Stored zombie games.

mod edited_saves;
mod samples;
mod saving;
#[path = "../../support/zombie.rs"]
#[allow(dead_code, reason = "the acceptance tests use the rest")]
mod support;

use kata_games::zombie;

use crate::sample::assert_opens_whole;

#[test]
fn a_version_1_zombie_game_opens_whole() {
    assert_opens_whole::<zombie::Game>("zombie", 25, 0xf095_3e34_86ef_193a);
}
