//! A level file is refused, or prints as an equal one and can be played.
#![no_main]

use kata_games::platformer::World;
use kata_games::platformer::files::{LevelFile, Levels};
use kata_games_fuzz::{assert_saves_and_loads, play_platformer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // However broken it is, it makes a chapter.
    let levels = Levels::from_texts([("1.toml", text.to_owned())]).unwrap();
    let loaded = levels.load(levels.campaign().chapters()[0].id());
    assert_eq!(loaded.is_ok(), text.parse::<LevelFile>().is_ok());
    let Ok(file) = loaded else {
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
