//! A Bomberman board is refused, or prints as an equal one and can be played.
#![no_main]

use kata_games::bomberman::{Board, Game, Rules};
use kata_games_fuzz::{assert_saves_and_loads, play_bomberman};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(board) = text.parse::<Board>() else {
        return;
    };
    assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
    for rules in [Rules::kata(), Rules::classic().with_roam_interval(2)] {
        let mut game = Game::new(board.clone(), rules).unwrap();
        play_bomberman(&mut game, text.as_bytes());
        assert_saves_and_loads(&game);
    }
});
