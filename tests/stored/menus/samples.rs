//! What a release stored of whole games. Between them the samples have every variant.

use kata_games::platformer::{
    Action, Answer, Campaign, Chapter, Choice, Control, Controls, Event, Game, GameAction,
    GameEvent, HostError, Input, LevelId, Message, Options, Percent, Progress, Quality, Record,
    Request, Resolution, Screen,
};
use kata_games::{Checksum, Replay, ReplayError};
use serde::{Deserialize, Serialize};

use crate::sample::sample;

fn campaign() -> Campaign {
    Campaign::new([
        Chapter::new("gate", "The Gate"),
        Chapter::new("keep", "El torreón"),
    ])
    .unwrap()
}

fn progress() -> Progress {
    Progress::new()
        .with_completed("gate", Record::new(900, 50))
        .with_last_played("keep")
}

fn options() -> Options {
    let percent = |percent| Percent::new(percent).unwrap();
    Options::new()
        .with_music_volume(percent(10))
        .with_voice_volume(percent(20))
        .with_effects_volume(percent(30))
        .with_resolution(Resolution::new(640, 480).unwrap())
        .with_fullscreen(true)
        .with_brightness(percent(40))
        .with_quality(Quality::Medium)
        .with_controls(Controls::new([(Control::Jump, "KeyW"), (Control::Jump, "Pad A")]).unwrap())
}

/// Every type that can be stored alone, but for a game.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Values {
    campaign: (Campaign, Chapter, LevelId),
    progress: (Progress, Record),
    options: (Options, Percent, Resolution, Controls),
    qualities: [Quality; 3],
    controls: Vec<Control>,
    actions: [GameAction; 6],
    events: [GameEvent; 7],
    choices: [Choice; 13],
    screens: [Screen; 11],
    messages: [Message; 6],
    requests: [Request; 5],
    answers: [Answer; 8],
    errors: [HostError; 3],
}

#[rustfmt::skip]
fn values() -> Values {
    let (gate, set) = (|| LevelId::from("gate"), options());
    let full = || HostError::Other("the disk is full".into());
    Values {
        campaign: (campaign(), Chapter::new("gate", "The Gate"), gate()),
        progress: (progress(), Record::new(1, 2)),
        options: (options(), set.brightness(), set.resolution(), set.controls().clone()),
        qualities: [Quality::Low, Quality::Medium, Quality::High],
        controls: Control::ALL[..9].to_vec(),
        actions: [
            GameAction::World(Action::Tick(Input::RIGHT)), GameAction::Choose(Choice::Next),
            GameAction::TogglePause, GameAction::SetOptions(options()),
            GameAction::Answer(Answer::Progress(Ok(None))), GameAction::Quit,
        ],
        events: [
            GameEvent::World(Event::Landed), GameEvent::Requested(Request::LoadOptions),
            GameEvent::OptionsChanged, GameEvent::LevelStarted(gate()),
            GameEvent::LevelCompleted(gate()), GameEvent::CampaignCompleted,
            GameEvent::ScreenChanged(Screen::Paused),
        ],
        choices: [
            Choice::NewGame, Choice::Continue, Choice::ChapterSelect, Choice::Chapter(gate()),
            Choice::Options, Choice::Back, Choice::Resume, Choice::RestartLevel, Choice::MainMenu,
            Choice::Next, Choice::Retry, Choice::Dismiss, Choice::Quit,
        ],
        screens: [
            Screen::Starting, Screen::MainMenu, Screen::ChapterSelect, Screen::Options,
            Screen::Loading, Screen::Playing, Screen::Paused, Screen::Statistics, Screen::Message,
            Screen::Quitting, Screen::Closed,
        ],
        messages: [
            Message::LevelLocked(gate()), Message::LevelNotLoaded(gate(), full()),
            Message::ProgressNotLoaded(full()), Message::OptionsNotLoaded(full()),
            Message::ProgressNotSaved(full()), Message::OptionsNotSaved(full()),
        ],
        requests: [
            Request::LoadProgress, Request::LoadOptions, Request::LoadLevel(gate()),
            Request::SaveProgress(progress()), Request::SaveOptions(options()),
        ],
        answers: [
            Answer::Progress(Ok(Some(progress()))), Answer::Progress(Err(full())),
            Answer::Options(Ok(Some(options()))), Answer::Options(Ok(None)),
            Answer::Level(gate(), Ok("@D\n##".parse().unwrap())), Answer::Level(gate(), Err(full())),
            Answer::ProgressSaved(Ok(())), Answer::OptionsSaved(Err(full())),
        ],
        errors: [HostError::Corrupt, HostError::Newer, full()],
    }
}

#[test]
fn every_version_1_value_opens_whole() {
    assert_eq!(sample::<Values>(1, "platformer-menu-values"), values());
}

#[test]
fn version_1_games_in_every_state_open_whole() {
    let games: Vec<Game> = sample(1, "platformer-games");

    let opened: Vec<_> = games
        .iter()
        .map(|game| (game.screen(), game.checksum()))
        .collect();
    assert_eq!(
        opened,
        [
            (Screen::Starting, 0x79ff_a4ff_ec9f_c60b),
            (Screen::Message, 0x1ed7_2a26_65c1_8fb3),
            (Screen::Message, 0x54c0_6b18_4ec7_361d),
            (Screen::Options, 0x40cc_3d3d_8655_c61b),
            (Screen::Message, 0xefcc_95aa_d79b_b830),
            (Screen::Loading, 0xdfc9_a5f5_80ad_ed80),
            (Screen::Playing, 0x4b34_01bf_cd66_c084),
            (Screen::Options, 0x6d27_7012_7261_06c2),
            (Screen::Paused, 0x3fd1_07db_ed1d_5437),
            (Screen::Message, 0xa26b_6900_de3a_ae75),
            (Screen::Statistics, 0x8f1f_deac_fcd9_965d),
            (Screen::Message, 0x2450_31a9_148f_afb9),
            (Screen::Quitting, 0xb177_b95e_6346_ffc1)
        ]
    );
}

#[test]
fn a_version_1_replay_of_a_whole_game_verifies() {
    let replay: Replay<Game> = sample(1, "platformer-menu-replay");

    assert_eq!(replay.verify(), Ok(()));
    assert_eq!(replay.game().screen(), Screen::Closed);
    assert_eq!(replay.game().checksum(), 0x27ea_1310_2b91_f68f);
}

#[test]
fn a_version_1_paused_game_opens_whole() {
    let game: Game = sample(1, "platformer-menus");

    assert_eq!(game.screen(), Screen::Paused);
    assert_eq!(game.world().unwrap().statistics().ticks(), 40);
    assert_eq!(game.checksum(), 0x7d21_4005_bef6_c53a);
}

/// In the release that stored it, the key that picked Resume made him jump.
#[test]
fn a_version_1_replay_with_a_key_that_is_held_back_opens_and_says_so() {
    let replay: Replay<Game> = sample(1, "platformer-resume-replay");

    assert_eq!(replay.actions().len(), 9);
    assert!(matches!(
        replay.verify(),
        Err(ReplayError::EndsDifferently { .. })
    ));
}
