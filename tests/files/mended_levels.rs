//! A level that is broken at launch keeps its chapter, and plays once it is mended.

use kata_games::platformer::files::Levels;
use kata_games::platformer::{Choice, Game, Screen};
use rstest::rstest;

use super::installation::Installation;
use super::level_text;
use crate::host::{id, walk_to_the_door};

#[rstest]
#[case::empty(b"", "1.toml", "1.toml")]
#[case::blank_id(b"id = ' '\ntitle = 'Gate'", "1.toml", "1.toml")]
#[case::not_unicode(b"id = 'gate'\ntitle = 'Drag\xf3n'", "1.toml", "1.toml")]
#[case::not_toml(b"id = 'bridge'\n?", "1.toml", "1.toml")]
#[case::no_map(b"id = 'gate'\ntitle = 'Gate'", "gate", "Gate")]
fn cu12_1_1_a_level_that_was_broken_at_launch_plays_once_it_is_mended(
    #[case] broken: &[u8],
    #[case] chapter_id: &str,
    #[case] title: &str,
) {
    let installation = Installation::new();
    installation.write("levels/1.toml", broken);
    let mut session = installation.launch("1.save");
    let chapter = &session.game.campaign().chapters()[0];
    assert_eq!(
        (chapter.id().as_str(), chapter.title()),
        (chapter_id, title)
    );
    session.choose(Choice::NewGame);
    session.choose(Choice::Dismiss);

    installation.write("levels/1.toml", level_text("gate"));
    session.choose(Choice::NewGame);
    assert_eq!(session.game.screen(), Screen::Playing);
    assert_eq!(session.music(), Some("gate.ogg"));
    let json = serde_json::to_string(&session.game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), session.game);
}

#[test]
fn what_he_achieves_in_it_is_saved_under_its_own_id() {
    let installation = Installation::new();
    installation.write("levels/1.toml", "");
    let mut session = installation.launch("1.save");
    installation.write("levels/1.toml", level_text("gate"));
    let next_launch = || installation.launch("1.save").game.progress().clone();

    session.choose(Choice::NewGame);
    assert_eq!(next_launch().last_played(), Some(&id("gate")));
    walk_to_the_door(&mut session.game);
    session.choose(Choice::Next);
    let record = session.game.progress().record(&id("1.toml")).unwrap();
    assert_eq!(next_launch().record(&id("gate")), Some(record));
    assert_eq!(next_launch().last_played(), Some(&id("bridge")));
}

#[test]
fn it_cannot_take_the_id_of_another_level() {
    let installation = Installation::new();
    installation.write("levels/1.toml", "");
    let levels = Levels::from_folder(installation.path("levels")).unwrap();
    installation.write("levels/1.toml", level_text("bridge"));
    let error = levels.load(&id("1.toml")).unwrap_err().to_string();
    let cause = r#"two levels have the id "bridge", in 1.toml and 2.toml"#;
    assert!(error.ends_with(cause), "{error}");
}
