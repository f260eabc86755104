//! The story that the levels tell.

use std::collections::HashSet;

use kata_games::platformer::files::Levels;
use kata_games::platformer::{Event, Level, Text};

use super::recording::played;
use super::{LEVELS, level};

fn names_in_red(text: &Text, place: &Level) -> bool {
    let mut red = text.spans().iter().filter(|span| span.is_red());
    red.any(|span| span.as_str().eq_ignore_ascii_case(place.title()))
}

/// The texts of the scenes that a level's recording comes upon, in order.
fn scenes_seen(id: &str) -> Vec<Text> {
    let (world, events) = played(id);
    let scenes = world.level().scenes();
    let text = |event| match event {
        Event::SceneStarted { scene } => Some(scenes[scene.index()].text().clone()),
        _ => None,
    };
    events.into_iter().filter_map(text).collect()
}

#[test]
fn r19_each_place_is_named_in_its_own_part_of_the_story() {
    for place in LEVELS.map(level) {
        assert!(names_in_red(place.story(), &place), "{}", place.id());
    }
}

#[test]
fn r19_the_last_scene_of_each_place_sends_him_to_the_next() {
    for (here, next) in LEVELS.iter().zip(&LEVELS[1..]) {
        let farewell = scenes_seen(here).pop().unwrap();
        assert!(names_in_red(&farewell, &level(next)), "{here}");
    }
}

#[test]
fn r19_crossing_a_place_plays_all_its_scenes_in_order() {
    for id in LEVELS {
        let place = level(id);
        let written: Vec<_> = place.scenes().iter().map(|s| s.text().clone()).collect();
        assert_eq!(scenes_seen(id), written, "{id}");
    }
}

#[test]
fn r19_each_place_has_its_own_backdrop_and_music() {
    let levels = Levels::built_in();
    let files = LEVELS.map(|id| levels.load(&id.into()).unwrap());
    for field in ["backdrop", "music"] {
        let names = files.iter().filter_map(|file| file.host()[field].as_str());
        assert_eq!(names.collect::<HashSet<_>>().len(), LEVELS.len(), "{field}");
    }
}
