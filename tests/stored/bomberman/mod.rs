//! Stored Bomberman games.

use kata_games::bomberman;

use crate::sample::assert_opens_whole;

#[test]
fn a_version_1_bomberman_game_opens_whole() {
    assert_opens_whole::<bomberman::Game>("bomberman", 14, 0x3f35_ac03_e098_f376);
}
