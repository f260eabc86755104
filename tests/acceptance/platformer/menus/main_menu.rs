//! Starting, new game, continue and chapter select.

use kata_games::Play;
use kata_games::platformer::{
    Action, Answer, Campaign, Chapter, Choice, Game, GameAction, GameError, GameEvent, HostError,
    Input, Message, Options, Progress, Record, Request, SceneId, Screen, World,
};
use rstest::rstest;

use super::host::{
    campaign, choose, hold, id, labels, level, level_in_play, main_menu, main_menu_of,
    main_menu_with, playing, serve, stopped_at_the_bridge,
};

#[test]
fn a_game_starts_by_asking_for_its_progress_and_options() {
    let game = Game::new(campaign());
    let requests = [Request::LoadProgress, Request::LoadOptions];
    assert_eq!(game.requests(), requests);
    assert_eq!(game.events(), requests.map(GameEvent::Requested));
    assert_eq!(game.campaign(), &campaign());
    assert!(!game.is_saving() && !game.is_over());
}

#[rstest]
#[case(Answer::Progress(Ok(None)), Answer::Options(Ok(None)))]
#[case(Answer::Options(Ok(None)), Answer::Progress(Ok(None)))]
fn the_main_menu_waits_for_both_in_any_order(#[case] first: Answer, #[case] second: Answer) {
    let mut game = Game::new(campaign());
    game.answer(first).unwrap();
    assert_eq!(
        (game.screen(), game.choices()),
        (Screen::Starting, vec![Choice::Quit])
    );

    game.answer(second).unwrap();
    assert_eq!(
        game.events().last(),
        Some(&GameEvent::ScreenChanged(Screen::MainMenu))
    );
    assert_eq!(
        labels(&game),
        ["New game", "Continue", "Chapter select", "Options", "Quit"]
    );
    assert_eq!(
        (game.chapter(), game.level_number(), game.world()),
        (None, None, None)
    );
}

#[rstest]
#[case::no_save(Ok(None), Choice::NewGame)]
#[case::a_save(Ok(Some(stopped_at_the_bridge())), Choice::Continue)]
#[case::a_save_that_cannot_be_read(Err(HostError::Corrupt), Choice::Continue)]
fn the_cursor_starts_where_one_press_replaces_no_save(
    #[case] save: Result<Option<Progress>, HostError>,
    #[case] choice: Choice,
) {
    assert_eq!(
        main_menu_of(campaign(), save).default_choice(),
        Some(choice)
    );
}

#[test]
fn among_the_chapters_the_cursor_starts_where_he_stopped() {
    let mut game = main_menu_with(stopped_at_the_bridge());
    choose(&mut game, &[Choice::ChapterSelect]);
    assert_eq!(game.default_choice(), Some(Choice::Chapter(id("bridge"))));
}

#[test]
fn cu01_main_a_new_game_loads_the_first_level_and_gives_control() {
    let mut game = main_menu();
    game.choose(Choice::NewGame).unwrap();
    assert_eq!(
        game.events(),
        [
            GameEvent::Requested(Request::LoadLevel(id("gate"))),
            GameEvent::ScreenChanged(Screen::Loading),
        ]
    );

    serve(&mut game);
    assert_eq!(level_in_play(&game), "gate");
    hold(&mut game, Input::RIGHT, 15);
    assert_eq!(game.world().unwrap().player().tile().x, 1);
}

#[test]
fn cu02_main_continue_loads_the_level_where_he_stopped() {
    let mut game = main_menu_with(stopped_at_the_bridge());
    assert!(game.is_available(&Choice::Continue));
    choose(&mut game, &[Choice::Continue]);
    assert_eq!(level_in_play(&game), "bridge");
}

#[test]
fn cu02_main_continue_starts_that_level_from_its_beginning() {
    let mut game = playing();
    hold(&mut game, Input::RIGHT, 20);
    game.toggle_pause().unwrap();
    choose(&mut game, &[Choice::MainMenu, Choice::Continue]);
    assert_eq!(game.world(), Some(&World::new(level("gate"))));
}

#[rstest]
fn cu02_1_1_with_no_saved_game_continue_and_chapter_select_are_unavailable(
    #[values(Choice::Continue, Choice::ChapterSelect)] choice: Choice,
    #[values(None, Some(Progress::new()))] save: Option<Progress>,
) {
    let mut game = main_menu_of(campaign(), Ok(save));
    assert!(game.choices().contains(&choice) && !game.is_available(&choice));
    assert_eq!(
        game.choose(choice.clone()),
        Err(GameError::NoSavedGame(choice))
    );
    assert_eq!(game, main_menu());
}

#[rstest]
fn cu02_2_1_a_corrupt_save_gives_a_message_and_the_main_menu(
    #[values(Choice::Continue, Choice::ChapterSelect)] choice: Choice,
) {
    let mut game = main_menu_of(campaign(), Err(HostError::Corrupt));
    assert_eq!(game.screen(), Screen::MainMenu);
    game.choose(choice).unwrap();
    assert_eq!(
        game.message(),
        Some(&Message::ProgressNotLoaded(HostError::Corrupt))
    );
    assert_eq!(
        (game.screen(), game.choices()),
        (Screen::Message, vec![Choice::Dismiss])
    );

    game.choose(Choice::Dismiss).unwrap();
    assert_eq!((game.screen(), game.message()), (Screen::MainMenu, None));
    assert_eq!(game.requests(), []);
}

#[test]
fn cu02_2_1_a_new_game_takes_the_place_of_a_corrupt_save() {
    let mut game = main_menu_of(campaign(), Err(HostError::Corrupt));
    choose(&mut game, &[Choice::NewGame]);
    game.toggle_pause().unwrap();
    choose(&mut game, &[Choice::MainMenu, Choice::Continue]);
    assert_eq!(level_in_play(&game), "gate");
}

#[rstest]
fn cu03_main_chapter_select_loads_any_unlocked_level(#[values("gate", "bridge")] name: &str) {
    let mut game = main_menu_with(stopped_at_the_bridge());
    choose(&mut game, &[Choice::ChapterSelect]);
    assert_eq!(labels(&game), ["gate", "bridge", "keep", "Back"]);
    assert!(game.is_available(&Choice::Chapter(id(name))));

    choose(&mut game, &[Choice::Chapter(id(name))]);
    assert_eq!(level_in_play(&game), name);
}

#[test]
fn cu03_2_1_a_locked_level_gives_a_message_and_he_chooses_again() {
    let mut game = main_menu_with(stopped_at_the_bridge());
    choose(&mut game, &[Choice::ChapterSelect]);
    assert!(!game.is_available(&Choice::Chapter(id("keep"))));

    choose(&mut game, &[Choice::Chapter(id("keep"))]);
    assert_eq!(game.message(), Some(&Message::LevelLocked(id("keep"))));
    choose(&mut game, &[Choice::Dismiss]);
    assert_eq!(game.screen(), Screen::ChapterSelect);
    choose(&mut game, &[Choice::Back]);
    assert_eq!(game.screen(), Screen::MainMenu);
}

#[rstest]
#[case(
    GameAction::Choose(Choice::Resume),
    r#"the MainMenu screen does not offer "Resume""#
)]
#[case(
    GameAction::Choose(Choice::Chapter(id("a\nb"))),
    r#"the MainMenu screen does not offer "a\nb""#
)]
#[case(
    GameAction::Choose(Choice::Continue),
    r#""Continue" needs a saved game, and there is none"#
)]
#[case(
    GameAction::TogglePause,
    "no level is being played on the MainMenu screen"
)]
#[case(
    GameAction::World(Action::StartScene(SceneId::from_index(0))),
    "no level is being played on the MainMenu screen"
)]
#[case(
    GameAction::SetOptions(Options::new()),
    "the options cannot be changed on the MainMenu screen"
)]
#[case(GameAction::Answer(Answer::ProgressSaved(Ok(()))), "the game is not waiting for that answer")]
fn a_refusal_says_why_and_changes_nothing(#[case] action: GameAction, #[case] why: &str) {
    let mut game = main_menu();
    assert_eq!(game.apply(&action).unwrap_err().to_string(), why);
    assert_eq!(
        (&game, Play::events(&game)),
        (&main_menu(), main_menu().events())
    );
}

#[rstest]
#[case(Message::LevelLocked(id("keep")), r#"The level "keep" is locked"#)]
#[case(
    Message::LevelNotLoaded(id("keep"), HostError::Other("it is gone".into())),
    r#"The level "keep" could not be loaded: it is gone"#
)]
#[case(
    Message::ProgressNotLoaded(HostError::Corrupt),
    "The saved game could not be loaded: it is corrupt"
)]
#[case(
    Message::OptionsNotLoaded(HostError::Newer),
    "The options could not be loaded: it comes from a newer version of the game"
)]
#[case(Message::ProgressNotSaved(HostError::Other("no room".into())), "The game could not be saved: no room")]
#[case(Message::OptionsNotSaved(HostError::Other("no room".into())), "The options could not be saved: no room")]
fn a_message_reads_as_a_sentence(#[case] message: Message, #[case] sentence: &str) {
    assert_eq!(message.to_string(), sentence);
}

/// Long enough that a search for each chapter would stall the suite.
#[test]
fn chapter_select_can_ask_about_every_chapter_of_a_long_campaign() {
    let chapters = (0..20_000).map(|number| Chapter::new(number.to_string(), ""));
    let progress = Progress::new().with_completed("19998", Record::new(1, 0));
    let mut game = main_menu_of(Campaign::new(chapters).unwrap(), Ok(Some(progress)));
    choose(&mut game, &[Choice::ChapterSelect]);

    let mut available = game.choices();
    available.retain(|choice| game.is_available(choice));

    let labels: Vec<_> = available.iter().map(Choice::to_string).collect();
    assert_eq!(labels, ["0", "19998", "19999", "Back"]);
}
