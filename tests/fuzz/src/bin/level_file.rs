//! A level file is refused, or prints as an equal one and can be played.
#![no_main]

use kata_games::platformer::World;
use kata_games::platformer::files::LevelFile;
use kata_games_fuzz::{assert_saves_and_loads, play_platformer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(file) = text.parse::<LevelFile>() else {
        return;
    };
    let written = file.to_string();
    let read_again: LevelFile = written.parse().unwrap();
    assert_eq!(read_again.level(), file.level());
    // A host table may hold a NaN, which equals nothing, so those are compared as text.
    assert_eq!(read_again.to_string(), written);

    let mut world = World::new(file.level().clone());
    play_platformer(&mut world, text.as_bytes());
    assert_saves_and_loads(&world);
});
