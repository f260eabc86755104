//! A serialised game is refused, or can be played on and saved again.
#![no_main]

use kata_games::Play;
use kata_games_fuzz::{
    assert_saves_and_loads, play_bomberman, play_menus, play_platformer, play_zombie,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load_and_play(bytes, play_zombie);
    load_and_play(bytes, play_bomberman);
    load_and_play(bytes, play_platformer);
    load_and_play(bytes, play_menus);
});

fn load_and_play<G: Play + Serialize + DeserializeOwned>(bytes: &[u8], play: fn(&mut G, &[u8])) {
    let from_json = serde_json::from_slice(bytes).ok();
    let from_postcard = postcard::from_bytes(bytes).ok();
    for mut game in from_json.into_iter().chain(from_postcard) {
        play(&mut game, bytes);
        assert_saves_and_loads(&game);
    }
}
