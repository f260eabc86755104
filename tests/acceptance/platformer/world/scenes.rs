//! Scenes and signs.

use kata_games::Play;
use kata_games::platformer::{
    Action, Condition, Error, Event, Input, Scene, SceneId, TILE, Text, Tuning, World, Zone,
};

use super::stage::{Playing, Start, at, corridor, field};

const SCENE: SceneId = SceneId::from_index(0);
const STARTED: Event = Event::SceneStarted { scene: SCENE };
const ENDED: Event = Event::SceneEnded { scene: SCENE };

fn warning() -> Text {
    Text::from("Beware the ").red("giant")
}

fn with_a_scene(row: &str) -> World {
    corridor(row)
        .with_scene(Scene::new(warning()).with_zone(at(2, 0)).with_ticks(90))
        .start()
}

#[test]
fn a_zone_starts_a_scene_that_shows_its_text_until_its_time_is_up() {
    let mut world = with_a_scene("@....D");
    assert_eq!(world.text(), None);

    world.until(Input::RIGHT, |world| {
        world.player().bounds().right > 2 * TILE
    });
    assert_eq!(
        (world.events(), world.text()),
        (&[STARTED][..], Some(&warning()))
    );
    assert_eq!(
        world.scene().map(|(id, timer)| (id, timer.ticks_left())),
        Some((SCENE, 90))
    );

    assert_eq!(world.until_event(Input::NONE, ENDED), 90);
    assert_eq!((world.text(), world.condition()), (None, Condition::Free));
}

#[test]
fn a_zone_starts_it_only_once_even_after_a_death() {
    let mut world = with_a_scene("@...^D");

    let events = world.hold(Input::RIGHT, 400);

    assert!(world.statistics().deaths() > 1);
    assert_eq!(events.iter().filter(|&&event| event == STARTED).count(), 1);
}

#[test]
fn a_press_of_confirm_ends_it_and_holding_does_not() {
    let mut world = with_a_scene("@....D");
    world.until_event(Input::RIGHT | Input::CONFIRM, STARTED);

    assert_eq!(world.hold(Input::CONFIRM, 10), []);
    world.tick(Input::NONE);
    assert_eq!(world.tap(Input::CONFIRM), [ENDED]);
}

#[test]
fn a_scene_freezes_enemies_projectiles_powers_and_a_jump() {
    let mut world = field("@o....A.D").with_scene(Scene::new("Hush.")).start();
    world.hold(Input::RIGHT, 5);
    world.tick(Input::PICK_UP);
    world.until(Input::ACTIVATE, |world| !world.projectiles().is_empty());
    world.hold(Input::JUMP, 3);
    let mut uninterrupted = world.clone();

    world.start_scene(SCENE).unwrap();
    world.until_event(Input::JUMP, ENDED);

    assert_eq!(
        world.hold(Input::JUMP, 100),
        uninterrupted.hold(Input::JUMP, 100)
    );
    assert_eq!(
        world.player().active_power(),
        uninterrupted.player().active_power()
    );
    assert_eq!(
        world.statistics().ticks(),
        uninterrupted.statistics().ticks() + 240
    );
}

#[test]
fn nobody_moves_in_the_tick_in_which_he_walks_into_a_scene() {
    let bolt = Tuning::default()
        .with_run_speed(9000)
        .with_acceleration(9000);
    let mut world = corridor("@......G.D")
        .with_tuning(bolt)
        .with_scene(Scene::new("Halt.").with_zone(at(2, 0)))
        .start();

    assert_eq!(world.tap(Input::RIGHT), [STARTED]);
    assert_eq!(
        (world.player().tile(), world.first_enemy().bounds().left),
        (at(2, 0), 7 * TILE)
    );
}

#[test]
fn scenes_in_one_zone_play_one_after_the_other() {
    let here = |words| Scene::new(words).with_zone(at(0, 0)).with_ticks(1);
    let mut world = corridor("@.D")
        .with_scene(here("One."))
        .with_scene(here("Two."))
        .start();

    let scene = SceneId::from_index(1);
    assert_eq!(
        world.wait(9),
        [
            STARTED,
            ENDED,
            Event::SceneStarted { scene },
            Event::SceneEnded { scene }
        ]
    );
}

#[test]
fn scenes_at_the_open_door_put_off_the_end_but_he_cannot_walk_out_again() {
    let farewell = |words| Scene::new(words).with_zone(at(1, 0)).with_ticks(5);
    let nimble = Tuning::default().with_acceleration(120);
    let mut world = corridor("@D")
        .with_tuning(nimble)
        .with_scene(farewell("Goodbye."))
        .with_scene(farewell("And good luck."))
        .start();
    world.until_event(Input::RIGHT, STARTED);

    let scene = SceneId::from_index(1);
    assert_eq!(
        world.hold(Input::LEFT, 12),
        [
            ENDED,
            Event::SceneStarted { scene },
            Event::SceneEnded { scene },
            Event::Completed
        ]
    );
}

#[test]
fn the_host_starts_a_scene_with_an_action_as_often_as_it_likes() {
    let mut world = corridor("@.D")
        .with_scene(Scene::new("One."))
        .with_scene(Scene::new("Two.").with_name("two"))
        .start();
    let scene = world.level().scene_named("two").unwrap();
    assert_eq!(
        (scene, world.level().scene_named("one")),
        (SceneId::from_index(1), None)
    );

    for ticks in 0..2 {
        world.apply(&Action::StartScene(scene)).unwrap();
        assert_eq!(Play::events(&world), [Event::SceneStarted { scene }]);
        assert_eq!(
            (world.text(), world.statistics().ticks()),
            (Some(&"Two.".into()), 2 * ticks)
        );
        world.tick(Input::NONE);
        world.tick(Input::CONFIRM);
    }
}

#[track_caller]
fn assert_refused(world: &mut World, scene: SceneId, error: &Error, message: &str) {
    let before = world.clone();
    assert_eq!(world.start_scene(scene).as_ref(), Err(error));
    assert_eq!(error.to_string(), message);
    assert_eq!((&*world, world.events()), (&before, before.events()));
}

#[test]
fn a_scene_that_cannot_start_is_refused_with_the_reason() {
    let mut world = corridor("^@D")
        .with_scene(Scene::new("One."))
        .with_scene(Scene::new("Two."))
        .start();
    let scene = SceneId::from_index(2);
    assert_refused(
        &mut world,
        scene,
        &Error::UnknownScene { scene },
        "scene 3 cannot start: the level has no such scene",
    );

    let scene = SceneId::from_index(1);
    world.start_scene(SCENE).unwrap();
    let error = Error::SceneUnderWay {
        scene,
        playing: SCENE,
    };
    assert_refused(
        &mut world,
        scene,
        &error,
        "scene 2 cannot start: scene 1 is playing",
    );

    world.until(Input::LEFT, |world| !world.player().is_alive());
    assert_refused(
        &mut world,
        scene,
        &Error::PlayerDead { scene },
        "scene 2 cannot start: the player is dead",
    );

    world.until(Input::RIGHT, World::is_complete);
    assert_refused(
        &mut world,
        scene,
        &Error::Complete,
        "nothing more can be played: the level is complete",
    );
}

#[test]
fn a_sign_shows_while_he_is_in_its_zone_and_stops_nothing() {
    let mut world = corridor("@.......D")
        .with_sign(at(4, 0), "Near.")
        .with_sign(Zone::new(at(2, 0), at(5, 0)), warning())
        .start();

    let mut read = Vec::new();
    while !world.is_complete() {
        world.tick(Input::RIGHT);
        read.push(world.text().map(Text::to_string).unwrap_or_default());
    }

    read.dedup();
    assert_eq!(
        read,
        ["", "Beware the giant", "Near.", "Beware the giant", ""]
    );
}
