//! A platformer map is refused, or prints as an equal one and can be played.
#![no_main]

use kata_games::platformer::{Level, World};
use kata_games_fuzz::{assert_saves_and_loads, play_platformer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(level) = text.parse::<Level>() else {
        return;
    };
    assert_eq!(level.map().to_string().parse().as_ref(), Ok(&level));
    let mut world = World::new(level);
    play_platformer(&mut world, text.as_bytes());
    assert_saves_and_loads(&world);
});
