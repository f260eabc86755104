//! Loading a level, and going from one to the next.

use kata_games::Play;
use kata_games::platformer::{
    Action, Answer, Campaign, CampaignError, Chapter, Choice, GameAction, GameError, GameEvent,
    HostError, Input, Level, Message, Progress, Request, Scene, SceneId, Screen, World,
};

use super::host::{
    choose, hold, id, level, level_in_play, main_menu, main_menu_with, playing, playing_in, serve,
    stopped_at_the_bridge, walk_to_the_door,
};

#[test]
fn cu12_main_the_level_that_the_host_gives_is_shown() {
    let mut game = main_menu();
    game.choose(Choice::NewGame).unwrap();
    assert_eq!(game.chapter().map(Chapter::title), Some("GATE"));
    assert_eq!(game.world(), None);

    game.answer(Answer::Level(id("gate"), Ok(level("gate"))))
        .unwrap();
    assert_eq!(game.world(), Some(&World::new(level("gate"))));
    assert_eq!(
        game.events(),
        [
            GameEvent::LevelStarted(id("gate")),
            GameEvent::Requested(Request::SaveProgress(
                Progress::new().with_last_played("gate")
            )),
            GameEvent::ScreenChanged(Screen::Playing),
        ]
    );
    assert_eq!(game.choices(), []);
}

#[test]
fn cu12_1_1_a_level_that_fails_to_load_gives_a_message_and_the_main_menu() {
    let mut game = main_menu();
    game.choose(Choice::NewGame).unwrap();
    game.answer(Answer::Level(id("gate"), Err(HostError::Corrupt)))
        .unwrap();
    assert_eq!(
        game.message(),
        Some(&Message::LevelNotLoaded(id("gate"), HostError::Corrupt))
    );

    game.choose(Choice::Dismiss).unwrap();
    assert_eq!(game, main_menu());
}

#[test]
fn an_answer_with_another_level_is_refused() {
    let mut game = main_menu();
    game.choose(Choice::NewGame).unwrap();
    let answer = Answer::Level(id("keep"), Ok(level("keep")));
    assert_eq!(game.answer(answer), Err(GameError::NotRequested));
}

#[test]
fn a_level_that_he_gave_up_waiting_for_is_dropped_when_it_comes() {
    let mut game = main_menu_with(stopped_at_the_bridge());
    game.choose(Choice::NewGame).unwrap();
    assert_eq!(game.choices(), [Choice::MainMenu, Choice::Quit]);
    game.choose(Choice::MainMenu).unwrap();
    game.choose(Choice::Continue).unwrap();

    game.answer(Answer::Level(id("gate"), Ok(level("gate"))))
        .unwrap();
    assert_eq!((game.screen(), game.events()), (Screen::Loading, &[][..]));
    serve(&mut game);
    assert_eq!(level_in_play(&game), "bridge");
}

#[test]
fn a_level_that_is_still_on_its_way_is_not_asked_for_again() {
    let mut game = main_menu();
    for choice in [Choice::NewGame, Choice::MainMenu, Choice::NewGame] {
        game.choose(choice).unwrap();
    }
    assert_eq!(game.requests(), [Request::LoadLevel(id("gate"))]);
}

#[test]
fn a_level_plays_exactly_as_its_world_would() {
    let (mut game, mut world) = (playing(), World::new(level("gate")));
    let mut events = 0;
    for input in [Input::JUMP].into_iter().chain([Input::RIGHT; 25]) {
        game.tick(input);
        world.tick(input);
        let expected = world
            .events()
            .iter()
            .copied()
            .map(GameEvent::World)
            .collect::<Vec<_>>();
        assert_eq!((game.world(), game.events()), (Some(&world), &*expected));
        events += expected.len();
    }
    assert!(events > 0);
}

#[test]
fn the_host_can_trigger_a_scene_and_hears_why_not() {
    let level = level("gate")
        .to_builder()
        .with_scene(Scene::new("Halt!"))
        .build()
        .unwrap();
    let (mut game, mut world) = (playing_in(level.clone()), World::new(level));
    let [known, unknown] = [0, 1].map(|index| Action::StartScene(SceneId::from_index(index)));

    let why = world.check(&unknown).unwrap_err();
    assert_eq!(
        game.check(&GameAction::World(unknown)),
        Err(GameError::World(why))
    );
    world.apply(&known).unwrap();
    game.apply(&GameAction::World(known)).unwrap();
    assert_eq!(game.world(), Some(&world));
}

#[test]
fn cu13_main_past_the_door_the_level_number_goes_up_and_the_next_level_loads() {
    let mut game = playing();
    assert_eq!(game.level_number(), Some(1));
    walk_to_the_door(&mut game);
    choose(&mut game, &[Choice::Next]);
    assert_eq!(
        (game.level_number(), level_in_play(&game)),
        (Some(2), "bridge")
    );
}

#[test]
fn cu13_2_1_after_the_last_level_and_its_statistics_comes_the_main_menu() {
    let mut game = main_menu_with(Progress::new().with_last_played("keep"));
    choose(&mut game, &[Choice::Continue]);
    walk_to_the_door(&mut game);

    game.choose(Choice::Next).unwrap();
    assert_eq!(
        game.events(),
        [
            GameEvent::CampaignCompleted,
            GameEvent::ScreenChanged(Screen::MainMenu)
        ]
    );
    assert_eq!(game.progress().last_played(), Some(&id("keep")));
}

#[test]
fn r15_the_door_needs_all_its_keys_and_statistics_come_before_the_next_level() {
    let level: Level = "
        k.@.k.D
        #######
    "
    .parse()
    .unwrap();
    let mut game = playing_in(level);
    hold(&mut game, Input::RIGHT, 60);
    assert_eq!(game.screen(), Screen::Playing);

    hold(&mut game, Input::LEFT, 90);
    walk_to_the_door(&mut game);
    assert!(game.events().ends_with(&[
        GameEvent::LevelCompleted(id("gate")),
        GameEvent::Requested(Request::SaveProgress(game.progress().clone())),
        GameEvent::ScreenChanged(Screen::Statistics),
    ]));
    assert_eq!(game.world().unwrap().statistics().keys(), 2);
    assert_eq!(
        (game.choices(), game.level_number()),
        (vec![Choice::Next], Some(1))
    );
}

#[test]
fn in_a_tick_outside_play_no_time_passes_and_there_are_no_events() {
    let mut game = playing();
    walk_to_the_door(&mut game);
    let at_the_door = game.clone();
    game.tick(Input::LEFT);
    assert_eq!(game.world(), at_the_door.world());
    assert_eq!(
        (game.screen(), game.events()),
        (Screen::Statistics, &[][..])
    );
}

#[test]
fn a_campaign_needs_a_level_and_has_none_twice() {
    let empty = Campaign::new([]).unwrap_err();
    assert_eq!(empty.to_string(), "a campaign needs at least one level");

    let twice = Campaign::new(["a", "b", "b"].map(|name| Chapter::new(name, ""))).unwrap_err();
    assert_eq!(twice, CampaignError::DuplicateLevel(id("b")));
    assert_eq!(twice.to_string(), r#"two levels have the id "b""#);
    assert_eq!(format!("{:>3}", id("b")), "  b");
}

#[test]
fn a_campaign_and_its_ids_convert_to_plain_values_and_back() {
    let chapters = vec![Chapter::new("b", "B"), Chapter::new("a", "A")];
    let campaign = Campaign::try_from(chapters.clone()).unwrap();
    assert_eq!(Vec::from(campaign), chapters);
    assert_eq!(String::from(id("a")), "a");
}
