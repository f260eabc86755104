//! The platformer's stored games, progress and options.

use kata_games::{Checksum, platformer};

use crate::sample::sample;

#[test]
fn a_version_1_platformer_game_opens_whole() {
    let game: platformer::Game = sample(1, "platformer-menus");

    assert_eq!(game.screen(), platformer::Screen::Paused);
    assert_eq!(game.world().unwrap().statistics().ticks(), 40);
    assert_eq!(game.checksum(), 0x7d21_4005_bef6_c53a);
}
