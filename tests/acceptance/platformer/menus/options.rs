//! Volumes, resolution, picture and controls.

use kata_games::platformer::{
    Answer, Choice, Control, Controls, Game, GameEvent, HostError, Input, Message, Options,
    OptionsError, Percent, Quality, Request, Resolution, Screen,
};
use rstest::rstest;

pub use super::host::{all_changed, percent};
use super::host::{campaign, choose, main_menu, paused, serve};

#[rstest]
fn cu08_main_he_changes_the_options_from_the_main_or_the_pause_menu(
    #[values(main_menu(), paused())] mut game: Game,
) {
    let menu = game.screen();
    choose(&mut game, &[Choice::Options]);
    assert_eq!(
        (game.screen(), game.choices()),
        (Screen::Options, vec![Choice::Back])
    );

    game.set_options(all_changed()).unwrap();
    let save = Request::SaveOptions(all_changed());
    assert_eq!(
        game.events(),
        [GameEvent::OptionsChanged, GameEvent::Requested(save)]
    );
    choose(&mut game, &[Choice::Back]);
    assert_eq!((game.screen(), game.options()), (menu, &all_changed()));
}

#[rstest]
#[case(Options::new(), [100, 100, 100, 50], (1280, 720), false, Quality::High, &["Space"])]
#[case(all_changed(), [10, 20, 30, 40], (800, 600), true, Quality::Low, &["KeyW", "Pad A"])]
fn cu08_main_options_are_data_for_the_host(
    #[case] options: Options,
    #[case] percentages: [u8; 4],
    #[case] size: (u16, u16),
    #[case] is_fullscreen: bool,
    #[case] quality: Quality,
    #[case] jump: &[&str],
) {
    let [music, voice] = [options.music_volume(), options.voice_volume()];
    let [effects, brightness] = [options.effects_volume(), options.brightness()];
    assert_eq!(
        [music, voice, effects, brightness].map(Percent::get),
        percentages
    );
    assert_eq!(
        (options.resolution().width(), options.resolution().height()),
        size
    );
    assert_eq!(
        (options.is_fullscreen(), options.quality()),
        (is_fullscreen, quality)
    );
    assert_eq!(options.controls().keys(Control::Jump), jump);
}

#[test]
fn options_that_do_not_change_are_not_saved() {
    let mut game = main_menu();
    choose(&mut game, &[Choice::Options]);
    game.set_options(Options::new()).unwrap();
    assert_eq!((game.events(), game.requests()), (&[][..], &[][..]));
}

#[test]
fn saving_options_does_not_make_continue_available() {
    let mut game = main_menu();
    choose(&mut game, &[Choice::Options]);
    game.set_options(all_changed()).unwrap();
    choose(&mut game, &[Choice::Back]);
    assert!(!game.is_available(&Choice::Continue));
}

#[test]
fn saved_options_apply_from_the_start() {
    let mut game = Game::new(campaign());
    game.answer(Answer::Options(Ok(Some(all_changed()))))
        .unwrap();
    assert_eq!(game.options(), &all_changed());
    assert_eq!(game.events(), [GameEvent::OptionsChanged]);
}

#[test]
fn options_that_cannot_be_loaded_give_a_message_and_the_defaults() {
    let mut game = Game::new(campaign());
    game.answer(Answer::Options(Err(HostError::Newer))).unwrap();
    serve(&mut game);
    assert_eq!(
        game.message(),
        Some(&Message::OptionsNotLoaded(HostError::Newer))
    );
    choose(&mut game, &[Choice::Dismiss]);
    assert_eq!(game, main_menu());
}

#[test]
fn a_percentage_goes_from_0_to_100() {
    assert_eq!([0, 100].map(percent).map(u8::from), [0, 100]);
    let error = Percent::try_from(101).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a percentage goes from 0 to 100, and this is 101"
    );
}

#[rstest]
#[case(0, 1, Some("a resolution of 0 x 1 has no pixels"))]
#[case(1, 0, Some("a resolution of 1 x 0 has no pixels"))]
#[case(1, 1, None)]
#[case(u16::MAX, u16::MAX, None)]
fn a_resolution_has_pixels(#[case] width: u16, #[case] height: u16, #[case] why: Option<&str>) {
    let error = Resolution::new(width, height).err();
    assert_eq!(error.map(|error| error.to_string()).as_deref(), why);
}

#[test]
fn a_resolution_converts_to_a_pair_and_back() {
    let resolution = Resolution::try_from((800, 600)).unwrap();
    assert_eq!(<(u16, u16)>::from(resolution), (800, 600));
}

#[test]
fn the_qualities_are_listed_from_the_lowest() {
    let labels: Vec<String> = Quality::ALL.iter().map(Quality::to_string).collect();
    assert_eq!(labels, ["Low", "Medium", "High"]);
    assert!(Quality::ALL.is_sorted());
}

#[rstest]
fn one_key_cannot_be_bound_to_two_actions(#[values("Space", "SPACE")] key: &str) {
    let error = Controls::default()
        .with_keys(Control::PickUp, [key])
        .unwrap_err();
    let why = format!("the key {key:?} cannot be bound to both Jump and Pick up");
    assert_eq!(error.to_string(), why);
    assert_eq!(Controls::new([(Control::PickUp, key)]), Err(error));
}

#[rstest]
fn every_control_keeps_a_key(#[values(&[][..], &[""], &["KeyQ", " "])] keys: &[&str]) {
    let error = Controls::default().with_keys(Control::Pause, keys.iter().copied());
    assert_eq!(error, Err(OptionsError::NoKey(Control::Pause)));
    assert_eq!(
        error.unwrap_err().to_string(),
        "Pause needs a key, and a key needs a name"
    );
}

#[rstest]
#[case("ArrowLeft", Control::Left, Input::LEFT)]
#[case("ArrowRight", Control::Right, Input::RIGHT)]
#[case("space", Control::Jump, Input::JUMP)]
#[case("KeyX", Control::Attack, Input::ATTACK)]
#[case("KeyC", Control::Block, Input::BLOCK)]
#[case("KeyS", Control::PickUp, Input::PICK_UP)]
#[case("KeyD", Control::Activate, Input::ACTIVATE)]
#[case("Enter", Control::Confirm, Input::CONFIRM)]
#[case("Escape", Control::Pause, Input::NONE)]
fn each_default_key_gives_its_button(
    #[case] key: &str,
    #[case] control: Control,
    #[case] input: Input,
) {
    let controls = Controls::default();
    assert_eq!(controls.control(key), Some(control));
    assert_eq!(controls.input([key, "F1", key]), input);
}

#[rstest]
#[case::a_free_key("KeyW", &["KeyX"], &["KeyC", "Pad B"])]
#[case::its_own_key("Pad A", &["KeyX"], &["KeyC", "Pad B"])]
#[case::the_only_key_of_another("keyx", &["Space", "Pad A"], &["KeyC", "Pad B"])]
#[case::a_spare_key_of_another("KeyC", &["KeyX"], &["Pad B"])]
fn rebinding_takes_the_key_and_leaves_no_control_without_one(
    #[case] key: &str,
    #[case] attack: &[&str],
    #[case] block: &[&str],
) {
    use Control::{Attack, Block, Jump};
    let bindings = [
        (Jump, "Space"),
        (Jump, "Pad A"),
        (Block, "KeyC"),
        (Block, "Pad B"),
    ];

    let controls = Controls::new(bindings).unwrap();
    let controls = controls.with_rebound(Jump, key).unwrap();

    assert_eq!(controls.keys(Jump), [key]);
    assert_eq!(controls.keys(Attack), attack);
    assert_eq!(controls.keys(Block), block);
}

#[test]
fn rebinding_to_a_blank_key_is_refused() {
    assert_eq!(
        Controls::default().with_rebound(Control::Jump, " "),
        Err(OptionsError::NoKey(Control::Jump))
    );
}
