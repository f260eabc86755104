//! Stored Bomberman games.

mod samples;
mod saving;
#[path = "../../support/bomberman.rs"]
mod support;

use support::*;

use crate::sample::assert_opens_whole;

#[test]
fn a_version_1_bomberman_game_opens_whole() {
    assert_opens_whole::<Game>("bomberman", 14, 0x3f35_ac03_e098_f376);
}
