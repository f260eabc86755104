//! What a player types in the options file outlives what he changes in the game.

use kata_games::platformer::Control::{Attack, Jump, Right};
use kata_games::platformer::files::OptionsFile;
use kata_games::platformer::{Answer, Choice, Control, Options, Request};
use rstest::rstest;

use super::installation::{Installation, Session};
use super::names_in;
use crate::host::{all_changed, percent};

const OPTIONS: &str = "options.toml";

fn in_the_options_menu(at_launch: &str) -> (Installation, Session) {
    let installation = Installation::new();
    installation.write(OPTIONS, at_launch);
    let mut session = installation.launch("1.save");
    if session.game.message().is_some() {
        session.choose(Choice::Dismiss);
    }
    session.choose(Choice::Options);
    (installation, session)
}

fn change(session: &mut Session, how: impl FnOnce(Options) -> Options) {
    let options = how(session.game.options().clone());
    session.game.set_options(options).unwrap();
    session.host.serve(&mut session.game);
    assert_eq!(session.game.message(), None);
}

fn bind(control: Control, key: &str) -> impl FnOnce(Options) -> Options {
    move |options| {
        let controls = options.controls().with_keys(control, [key]).unwrap();
        options.with_controls(controls)
    }
}

fn stored(installation: &Installation) -> Options {
    installation.read(OPTIONS).parse().unwrap()
}

#[rstest]
fn cu08_main_only_what_he_changed_is_changed(
    #[values("music_volume = 5", "music_volume = loud")] at_launch: &str,
    #[values("\n", "\r\n")] line_end: &str,
) {
    let (installation, mut session) = in_the_options_menu(at_launch);
    let typed = "# Mine.\nbrightness = 1 # Dim.\nmusic_volume=7 # Soft.\n[controls]\njump = 'W'";
    installation.write(OPTIONS, typed.replace('\n', line_end));
    change(&mut session, |options| options.with_brightness(percent(70)));
    change(&mut session, |options| options.with_fullscreen(true));

    let expected = "# Mine.\nbrightness = 70 # Dim.\nmusic_volume=7 # Soft.\nfullscreen = true\n[controls]\njump = 'W'\n";
    assert_eq!(installation.read(OPTIONS), expected.replace('\n', line_end));
    assert_eq!(names_in(installation.0.path()), ["levels", OPTIONS]);
}

#[test]
fn an_option_that_he_changed_earlier_can_be_edited_too() {
    let (installation, mut session) = in_the_options_menu("");
    change(&mut session, |options| options.with_brightness(percent(70)));
    installation.write(OPTIONS, "brightness = 1");
    change(&mut session, |options| options.with_fullscreen(true));
    assert_eq!(
        installation.read(OPTIONS),
        "brightness = 1\nfullscreen = true\n"
    );
}

#[test]
fn a_key_that_he_typed_outlives_another_that_he_binds() {
    let (installation, mut session) = in_the_options_menu("");
    installation.write(OPTIONS, "[controls]\nright = 'KeyD'");
    let typed = stored(&installation);
    change(&mut session, bind(Jump, "KeyW"));
    assert_eq!(stored(&installation), bind(Jump, "KeyW")(typed));
    assert!(installation.read(OPTIONS).contains("right = 'KeyD'"));
    assert_eq!(names_in(installation.0.path()), ["levels", OPTIONS]);
}

#[test]
fn a_control_that_yielded_its_key_keeps_the_one_that_it_got() {
    let (installation, mut session) = in_the_options_menu("[controls]\nright = 'KeyD'");
    change(&mut session, bind(Right, "KeyL"));
    assert_eq!(&stored(&installation), session.game.options());
}

#[test]
fn keys_that_clash_with_his_are_set_aside() {
    let (installation, mut session) = in_the_options_menu("");
    let typed = "fullscreen = true\n[controls]\njump = 'KeyW'";
    installation.write(OPTIONS, typed);
    change(&mut session, bind(Attack, "KeyW"));
    let his = session.game.options().clone();
    assert_eq!(stored(&installation), his.with_fullscreen(true));
    assert_eq!(installation.read("options.toml.replaced-1"), typed);
}

#[test]
fn a_host_that_never_read_the_options_sets_other_ones_aside() {
    let installation = Installation::new();
    installation.write(OPTIONS, "brightness = 1");
    for _ in 0..2 {
        let answer = installation
            .host("1.save")
            .answer(&Request::SaveOptions(all_changed()));
        assert_eq!(answer, Answer::OptionsSaved(Ok(())));
    }
    assert_eq!(stored(&installation), all_changed());
    assert_eq!(
        installation.read("options.toml.replaced-1"),
        "brightness = 1"
    );
    assert_eq!(names_in(installation.0.path()).len(), 3);
}

#[rstest]
#[case("# Mine.")]
#[case("resolution = [\n  1, # Wide.\n  2,\n]\n# Mine.")]
#[case("[controls] # Mine.")]
#[case("[ 'controls' ]\n\"jump\" = [\n'W'] # Mine.")]
#[case("controls.jump = 'W' # Mine.\nquality = 'low'")]
#[case("controls = { jump = 'W' } # Mine.")]
#[case("controls = {} # Mine.")]
fn saving_keeps_the_comments_of_any_layout(#[case] typed: &str) {
    let installation = Installation::new();
    installation.write(OPTIONS, typed);
    let options = bind(Jump, "F1")(all_changed());
    OptionsFile::new(installation.path(OPTIONS))
        .save(&options)
        .unwrap();
    assert_eq!(stored(&installation), options);
    assert!(installation.read(OPTIONS).contains("# Mine.\n"));
}
