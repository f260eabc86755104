//! The pause menu, and restarting from it.

use kata_games::platformer::{
    Answer, Choice, Condition, Game, GameError, GameEvent, Input, Level, Position, Scene, Screen,
    World,
};
use rstest::rstest;

use super::host::{
    choose, hold, hold_until, id, labels, level, paused, playing, playing_in, serve,
    walk_to_the_door,
};

fn world(game: &Game) -> &World {
    game.world().unwrap()
}

fn restart(game: &mut Game) {
    let level = world(game).level().clone();
    game.toggle_pause().unwrap();
    game.choose(Choice::RestartLevel).unwrap();
    game.answer(Answer::Level(id("gate"), Ok(level))).unwrap();
    serve(game);
}

fn in_a_jump() -> Game {
    let mut game = playing();
    hold(&mut game, Input::JUMP | Input::RIGHT, 3);
    game
}

fn dead() -> Game {
    let mut game = playing_in("@^.D\n####".parse().unwrap());
    hold_until(&mut game, Input::RIGHT, |game| {
        !world(game).player().is_alive()
    });
    game
}

fn paralysed() -> Game {
    let mut game = playing_in("....\n@.WD\n####".parse().unwrap());
    hold_until(&mut game, Input::NONE, |game| {
        world(game).condition() == Condition::Paralysed
    });
    game
}

fn in_a_scene() -> Game {
    let scene = Scene::new("Halt!").with_zone(Position::new(1, 0));
    let mut game = playing_in(
        level("gate")
            .to_builder()
            .with_scene(scene)
            .build()
            .unwrap(),
    );
    hold_until(&mut game, Input::RIGHT, |game| {
        world(game).scene().is_some()
    });
    game
}

#[test]
fn cu09_main_the_pause_button_opens_a_menu() {
    let game = paused();
    assert_eq!(game.events(), [GameEvent::ScreenChanged(Screen::Paused)]);
    assert_eq!(
        labels(&game),
        ["Resume", "Options", "Restart level", "Main menu", "Quit"]
    );
    assert!(
        game.choices()
            .iter()
            .all(|choice| game.is_available(choice))
    );
}

#[test]
fn cu09_2_1_the_same_button_resumes() {
    let mut game = paused();
    game.toggle_pause().unwrap();
    assert_eq!(game.events(), [GameEvent::ScreenChanged(Screen::Playing)]);
    assert_eq!(game, playing());
}

#[rstest]
fn pause_always_works_and_no_timer_runs_during_it(
    #[values(in_a_jump(), dead(), paralysed(), in_a_scene())] before: Game,
) {
    let mut game = before.clone();
    game.toggle_pause().unwrap();
    hold(&mut game, Input::RIGHT | Input::CONFIRM, 300);
    choose(&mut game, &[Choice::Options]);
    hold(&mut game, Input::LEFT, 300);
    choose(&mut game, &[Choice::Back, Choice::Resume]);
    assert_eq!(game.screen(), Screen::Playing);
    assert_eq!(world(&game), world(&before));
}

#[test]
fn r13_from_the_pause_menu_he_returns_to_the_main_menu() {
    let mut game = paused();
    game.choose(Choice::MainMenu).unwrap();
    assert_eq!((game.screen(), game.world()), (Screen::MainMenu, None));
    assert!(game.is_available(&Choice::Continue));
}

#[rstest]
fn cu11_main_a_restart_equals_a_fresh_load(
    #[values(in_a_jump(), dead(), paralysed(), in_a_scene())] mut game: Game,
) {
    let fresh = playing_in(world(&game).level().clone());
    assert_ne!(game, fresh);
    restart(&mut game);
    assert_eq!(game, fresh);
}

#[test]
fn a_checkpoint_does_not_survive_a_restart() {
    let level: Level = "
        ^@.c^D
        ######
    "
    .parse()
    .unwrap();
    let place_after_dying = |game: &mut Game, towards| {
        hold_until(game, towards, |game| !world(game).player().is_alive());
        hold_until(game, Input::NONE, |game| world(game).player().is_alive());
        world(game).player().tile()
    };
    let mut game = playing_in(level);
    assert_eq!(
        place_after_dying(&mut game, Input::RIGHT),
        Position::new(3, 0)
    );

    restart(&mut game);
    assert_eq!(
        place_after_dying(&mut game, Input::LEFT),
        Position::new(1, 0)
    );
}

#[test]
fn going_through_the_door_does_not_survive_a_restart() {
    let mut finished = playing();
    walk_to_the_door(&mut finished);
    let mut game = playing();
    hold(
        &mut game,
        Input::RIGHT,
        world(&finished).statistics().ticks() - 1,
    );

    restart(&mut game);
    hold(&mut game, Input::NONE, 60);
    assert_eq!(game.screen(), Screen::Playing);
    assert!(!game.progress().is_completed(&id("gate")));
}

#[test]
fn past_the_door_there_is_nothing_to_pause_or_restart() {
    let mut game = playing();
    walk_to_the_door(&mut game);
    assert_eq!(
        game.toggle_pause(),
        Err(GameError::NotPlaying(Screen::Statistics))
    );
    assert!(!game.is_available(&Choice::RestartLevel));
}
