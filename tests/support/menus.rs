//! A host with three short levels and a store that never fails, and some ways to set a game up.

#![allow(dead_code)] // Each test binary uses some of them.

use kata_games::platformer::{
    Answer, Campaign, Chapter, Choice, Control, Controls, Game, HostError, Input, Level, LevelId,
    Options, Percent, Progress, Quality, Record, Request, Resolution, Screen,
};

pub fn id(name: &str) -> LevelId {
    name.into()
}

pub fn campaign_of(names: &[&str]) -> Campaign {
    Campaign::new(
        names
            .iter()
            .map(|&name| Chapter::new(name, name.to_uppercase())),
    )
    .unwrap()
}

pub fn campaign() -> Campaign {
    campaign_of(&["gate", "bridge", "keep"])
}

/// A level that holding right completes, and that differs from those of other names.
pub fn level(name: &str) -> Level {
    let map = "
        @.k.D
        #####
    ";
    Level::builder(map.parse().unwrap())
        .with_id(name)
        .build()
        .unwrap()
}

pub fn disk_full() -> HostError {
    HostError::Other("the disk is full".into())
}

pub fn serve(game: &mut Game) {
    while let Some(request) = game.requests().first() {
        let answer = match request {
            Request::LoadProgress => Answer::Progress(Ok(None)),
            Request::LoadOptions => Answer::Options(Ok(None)),
            Request::LoadLevel(id) => Answer::Level(id.clone(), Ok(level(id.as_str()))),
            Request::SaveProgress(_) => Answer::ProgressSaved(Ok(())),
            Request::SaveOptions(_) => Answer::OptionsSaved(Ok(())),
        };
        game.answer(answer).unwrap();
    }
}

/// Makes each choice, with a host that answers at once.
pub fn choose(game: &mut Game, choices: &[Choice]) {
    for choice in choices {
        game.choose(choice.clone()).unwrap();
        serve(game);
    }
}

pub fn main_menu_of(campaign: Campaign, save: Result<Option<Progress>, HostError>) -> Game {
    let mut game = Game::new(campaign);
    game.answer(Answer::Progress(save)).unwrap();
    serve(&mut game);
    game
}

pub fn main_menu() -> Game {
    main_menu_of(campaign(), Ok(None))
}

pub fn main_menu_with(progress: Progress) -> Game {
    main_menu_of(campaign(), Ok(Some(progress)))
}

/// He has completed the gate, and stopped at the bridge.
pub fn stopped_at_the_bridge() -> Progress {
    Progress::new()
        .with_completed("gate", Record::new(600, 0))
        .with_last_played("bridge")
}

/// A new game whose first level is this one, and whose first autosave is under way.
pub fn entering(level: Level) -> Game {
    let mut game = main_menu();
    game.choose(Choice::NewGame).unwrap();
    game.answer(Answer::Level(id("gate"), Ok(level))).unwrap();
    game
}

pub fn playing_in(level: Level) -> Game {
    let mut game = entering(level);
    serve(&mut game);
    game
}

pub fn playing() -> Game {
    playing_in(level("gate"))
}

pub fn paused() -> Game {
    let mut game = playing();
    game.toggle_pause().unwrap();
    game
}

pub fn labels(game: &Game) -> Vec<String> {
    game.choices().iter().map(Choice::to_string).collect()
}

pub fn hold(game: &mut Game, input: Input, ticks: u32) {
    for _ in 0..ticks {
        game.tick(input);
    }
}

pub fn hold_until(game: &mut Game, input: Input, is_done: impl Fn(&Game) -> bool) {
    for _ in 0..1000 {
        if is_done(game) {
            return;
        }
        game.tick(input);
    }
    panic!("still waiting after 1000 ticks of {input:?}");
}

pub fn walk_to_the_door(game: &mut Game) {
    hold_until(game, Input::RIGHT, |game| {
        game.screen() == Screen::Statistics
    });
}

/// The id of the level that he is in control of.
pub fn level_in_play(game: &Game) -> &str {
    assert_eq!(game.screen(), Screen::Playing);
    game.world().unwrap().level().id()
}

pub fn percent(number: u8) -> Percent {
    Percent::new(number).unwrap()
}

/// Options in which nothing has its default.
pub fn all_changed() -> Options {
    let controls = Controls::default().with_keys(Control::Jump, ["KeyW", "Pad A"]);
    Options::new()
        .with_music_volume(percent(10))
        .with_voice_volume(percent(20))
        .with_effects_volume(percent(30))
        .with_resolution(Resolution::new(800, 600).unwrap())
        .with_fullscreen(true)
        .with_brightness(percent(40))
        .with_quality(Quality::Low)
        .with_controls(controls.unwrap())
}
