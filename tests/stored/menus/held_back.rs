//! A saved game keeps which keys are held back after a menu.

use kata_games::Checksum;
use kata_games::platformer::{Choice, Event, Game, GameEvent, Input};

use super::host::{hold, playing, serve};
use crate::sample::sample;

fn just_resumed() -> Game {
    let mut game = playing();
    hold(&mut game, Input::NONE, 5);
    game.toggle_pause().unwrap();
    game.choose(Choice::Resume).unwrap();
    game
}

#[test]
fn the_key_that_picked_resume_is_still_held_back_in_a_saved_game() {
    let saved = serde_json::to_string(&just_resumed()).unwrap();
    let mut game: Game = serde_json::from_str(&saved).unwrap();

    game.tick(Input::JUMP);
    assert_eq!(game.events(), []);
    game.tick(Input::NONE);
    game.tick(Input::JUMP);
    assert_eq!(game.events(), [GameEvent::World(Event::Jumped)]);
}

#[test]
fn a_version_2_game_that_is_loading_holds_back_the_key_that_picked_its_level() {
    let mut game: Game = sample(2, "platformer-held-back");
    assert_eq!(game.checksum(), 0xbee3_69d9_a161_e9fc);

    serve(&mut game);
    game.tick(Input::JUMP);

    assert_eq!(game.world().unwrap().statistics().ticks(), 1);
    assert_eq!(game.events(), []);
}
