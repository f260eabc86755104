//! A key that is pressed in a menu is spent there.

use std::time::Duration;

use kata_games::Replay;
use kata_games::platformer::{
    Action, Answer, Choice, Event, FixedStep, Game, GameAction, GameEvent, Input, Level, Position,
    Scene, SceneId, Screen,
};
use rstest::rstest;

use super::host::{
    choose, disk_full, entering, hold, level, main_menu, main_menu_with, paused, playing,
    playing_in, serve, stopped_at_the_bridge, walk_to_the_door,
};

const SCENE_ENDED: GameEvent = GameEvent::World(Event::SceneEnded {
    scene: SceneId::from_index(0),
});

/// The frame loop of docs/hosting.md.
struct Loop {
    game: Game,
    clock: FixedStep,
    frame_length: Duration,
}

impl Loop {
    fn new(game: Game, frames_a_second: u32) -> Self {
        Self {
            game,
            clock: FixedStep::new(),
            frame_length: Duration::from_secs(1) / frames_a_second,
        }
    }

    fn frame(&mut self, held: Input) {
        serve(&mut self.game);
        for input in self.clock.frame(self.frame_length, held) {
            self.game.tick(input);
        }
    }

    fn hold_for_a_tenth_of_a_second(&mut self, held: Input) {
        for _ in 0..100 / self.frame_length.as_millis() {
            self.frame(held);
        }
    }

    fn pick(mut self, choice: &Choice, key: Input) -> Game {
        self.hold_for_a_tenth_of_a_second(Input::NONE);
        self.frame(key);
        self.game.choose(choice.clone()).unwrap();
        self.hold_for_a_tenth_of_a_second(key);
        self.game
    }
}

fn at_the_statistics() -> Game {
    let mut game = playing();
    walk_to_the_door(&mut game);
    game
}

fn at_the_chapters() -> Game {
    let mut game = main_menu_with(stopped_at_the_bridge());
    choose(&mut game, &[Choice::ChapterSelect]);
    game
}

fn after_a_failed_save() -> Game {
    let mut game = entering(level("gate"));
    game.answer(Answer::ProgressSaved(Err(disk_full())))
        .unwrap();
    game
}

fn paused_after(ticks: u32, held: Input, level: Level) -> Game {
    let mut game = playing_in(level);
    hold(&mut game, held, ticks);
    game.toggle_pause().unwrap();
    game
}

fn paused_in_a_scene() -> Game {
    let scene = Scene::new("Halt!").with_zone(Position::new(1, 0));
    let level = level("gate").to_builder().with_scene(scene);
    paused_after(20, Input::RIGHT, level.build().unwrap())
}

#[rstest]
#[case(paused(), Choice::Resume)]
#[case(paused_in_a_scene(), Choice::Resume)]
#[case(paused(), Choice::RestartLevel)]
#[case(main_menu(), Choice::NewGame)]
#[case(main_menu_with(stopped_at_the_bridge()), Choice::Continue)]
#[case(at_the_chapters(), Choice::Chapter("gate".into()))]
#[case(at_the_statistics(), Choice::Next)]
#[case(after_a_failed_save(), Choice::Dismiss)]
#[case(after_a_failed_save(), Choice::Retry)]
fn the_key_that_picks_an_entry_does_nothing_in_the_level(
    #[case] game: Game,
    #[case] choice: Choice,
) {
    use Input as I;
    for frames_a_second in [30, 60, 144, 1000] {
        let picked_with = |key| Loop::new(game.clone(), frames_a_second).pick(&choice, key);
        let clicked = picked_with(I::NONE);
        assert_eq!(clicked.screen(), Screen::Playing);
        for key in [I::JUMP, I::ATTACK, I::PICK_UP, I::ACTIVATE, I::CONFIRM] {
            assert_eq!(
                picked_with(key).world(),
                clicked.world(),
                "{key:?} at {frames_a_second}"
            );
        }
    }
}

#[test]
fn that_key_acts_once_it_is_pressed_again() {
    let mut game = paused_in_a_scene();
    game.choose(Choice::Resume).unwrap();

    hold(&mut game, Input::CONFIRM, 10);
    game.tick(Input::NONE);
    assert!(game.world().unwrap().scene().is_some());

    game.tick(Input::CONFIRM);
    assert_eq!(game.events(), [SCENE_ENDED]);
}

#[test]
fn another_key_acts_while_that_one_is_still_down() {
    let mut game = paused();
    game.choose(Choice::Resume).unwrap();

    game.tick(Input::CONFIRM);
    game.tick(Input::CONFIRM | Input::JUMP);

    assert_eq!(game.events(), [GameEvent::World(Event::Jumped)]);
}

#[rstest]
#[case::a_jump_goes_on_rising(Input::JUMP, Input::JUMP)]
#[case::he_runs_left(Input::NONE, Input::LEFT)]
#[case::he_runs_right(Input::NONE, Input::RIGHT)]
#[case::the_shield_goes_up(Input::NONE, Input::BLOCK)]
fn a_button_that_acts_by_being_held_counts_at_once(#[case] before: Input, #[case] after: Input) {
    let mut game = paused_after(2, before, level("gate"));
    let mut never_paused = game.world().unwrap().clone();

    game.tick(after);
    game.choose(Choice::Resume).unwrap();
    game.tick(after);
    never_paused.tick(after);

    assert_eq!(game.world(), Some(&never_paused));
}

#[rstest]
fn a_replay_holds_the_key_back_too(#[values(Input::JUMP, Input::CONFIRM)] key: Input) {
    for mut game in [
        paused(),
        paused_after(9, Input::NONE, level("gate")),
        paused_in_a_scene(),
    ] {
        let mut replay = Replay::new(game.clone());
        replay.apply(GameAction::Choose(Choice::Resume)).unwrap();
        replay.apply(GameAction::World(Action::Tick(key))).unwrap();

        game.choose(Choice::Resume).unwrap();
        game.tick(key);

        assert_eq!((replay.game(), replay.game().events()), (&game, &[][..]));
    }
}

#[test]
fn a_replay_holds_back_the_key_that_picks_a_level() {
    let mut replay = Replay::new(main_menu());
    let jump = || GameAction::World(Action::Tick(Input::JUMP));
    let loaded = Answer::Level("gate".into(), Ok(level("gate")));
    replay.apply(jump()).unwrap();
    replay.apply(GameAction::Choose(Choice::NewGame)).unwrap();
    replay.apply(GameAction::Answer(loaded)).unwrap();

    replay.apply(jump()).unwrap();

    assert_eq!(replay.game().events(), []);
    assert_eq!(replay.verify(), Ok(()));
}

#[test]
fn a_script_that_ticks_in_no_menu_can_jump_in_a_levels_first_tick() {
    let mut game = playing();
    game.tick(Input::JUMP);
    assert_eq!(game.events(), [GameEvent::World(Event::Jumped)]);
}

#[test]
fn a_script_that_resumes_by_the_pause_button_can_jump_at_once() {
    let mut game = paused_after(9, Input::NONE, level("gate"));
    game.toggle_pause().unwrap();
    game.tick(Input::JUMP);
    assert_eq!(game.events(), [GameEvent::World(Event::Jumped)]);
}
