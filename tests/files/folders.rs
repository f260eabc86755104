//! The level files of a campaign.

use std::fs;

use kata_games::platformer::Options;
use kata_games::platformer::files::{FileErrorKind, Levels};
use rstest::rstest;
use tempfile::tempdir;

use super::level_text;
use crate::host::id;

fn chapters(levels: &Levels) -> Vec<(&str, &str)> {
    let chapters = levels.campaign().chapters().iter();
    chapters
        .map(|chapter| (chapter.id().as_str(), chapter.title()))
        .collect()
}

#[test]
fn a_folder_is_played_in_the_order_of_its_file_names() {
    let folder = tempdir().unwrap();
    for (name, level) in [
        ("Level 10.toml", "d"),
        ("level 2.TOML", "b"),
        ("level 03.toml", "c"),
        ("intro.toml", "a"),
        ("10 years before.toml", "prologue"),
        ("._intro.toml", "hidden"),
        ("intro.toml.bak", "backup"),
    ] {
        fs::write(folder.path().join(name), level_text(level)).unwrap();
    }
    let levels = Levels::from_folder(&folder).unwrap();
    assert_eq!(
        chapters(&levels),
        [
            ("prologue", "The prologue"),
            ("a", "The a"),
            ("b", "The b"),
            ("c", "The c"),
            ("d", "The d")
        ]
    );
    assert_eq!(levels.load(&id("c")), level_text("c").parse());
}

#[rstest]
#[case(&["cave", "cave 2", "cave 10", "caves"])]
#[case(&["cave", "Cave (2)", "cave-3", "cave_4"])]
#[case(&["1", "1.5", "1.10", "2", "10"])]
#[case(&["1_shore", "1.5_cave", "2_bridge"])]
#[case(&["1.shore", "1.5.cave", "2.bridge"])]
#[case(&["a.1", "a_1"])]
fn a_name_comes_before_its_sequels(#[case] names: &[&str]) {
    let folder = tempdir().unwrap();
    for name in names {
        fs::write(folder.path().join(format!("{name}.toml")), level_text(name)).unwrap();
    }
    let levels = Levels::from_folder(&folder).unwrap();
    let ids = chapters(&levels).into_iter().map(|(id, _)| id);
    assert_eq!(ids.collect::<Vec<_>>(), names);
}

#[test]
fn a_folder_is_no_level_whatever_its_name() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("1.toml"), level_text("gate")).unwrap();
    fs::create_dir(folder.path().join("old.toml")).unwrap();
    let levels = Levels::from_folder(&folder).unwrap();
    assert_eq!(chapters(&levels), [("gate", "The gate")]);
}

#[rstest]
#[case::as_the_game_writes_them(Options::new().to_string(), 1)]
#[case::as_a_player_types_them("fullscreen = 'yes'".to_owned(), 1)]
#[case::a_level_with_a_stray_option("map = ''\nbrightness = 1".to_owned(), 2)]
#[case::a_level_just_begun("# id = ?\nformat_version = 1".to_owned(), 2)]
fn options_beside_the_levels_are_no_level(#[case] text: String, #[case] levels: usize) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("1.toml"), level_text("gate")).unwrap();
    fs::write(folder.path().join("other.toml"), text).unwrap();
    assert_eq!(
        chapters(&Levels::from_folder(&folder).unwrap()).len(),
        levels
    );
}

#[test]
fn every_built_in_level_loads() {
    let levels = Levels::built_in();
    for chapter in levels.campaign().chapters() {
        assert_eq!(
            levels.load(chapter.id()).unwrap().level().title(),
            chapter.title()
        );
    }
}

#[test]
fn a_broken_file_keeps_its_place_and_fails_when_it_is_loaded() {
    let levels = Levels::from_texts([
        ("z.toml", level_text("gate")),
        ("y\n.toml", "id = 'moat'\ntitle = ''\nmap = 1".to_owned()),
        ("x.toml", String::new()),
    ])
    .unwrap();
    assert_eq!(
        chapters(&levels),
        [("gate", "The gate"), ("moat", "moat"), ("x.toml", "x.toml")]
    );
    assert!(levels.load(&id("gate")).is_ok());
    let error = levels.load(&id("moat")).unwrap_err().to_string();
    assert!(
        error.starts_with(r"y\n.toml: line 3, column 7: map is 1"),
        "{error}"
    );
}

#[test]
fn a_folder_needs_levels_and_each_its_own_id() {
    let folder = tempdir().unwrap();
    let why = || Levels::from_folder(&folder).unwrap_err().to_string();
    let path = folder.path().display();
    assert_eq!(
        why(),
        format!("{path}: a campaign needs at least one level")
    );

    for name in ["1.toml", "1 copy.toml"] {
        fs::write(folder.path().join(name), level_text("gate")).unwrap();
    }
    fs::write(folder.path().join("0.toml"), level_text("moat")).unwrap();
    assert_eq!(
        why(),
        format!(r#"{path}: two levels have the id "gate", in 1.toml and 1 copy.toml"#)
    );

    let missing = folder.path().join("missing");
    assert_eq!(
        Levels::from_folder(&missing).unwrap_err().path(),
        Some(&*missing)
    );
}

#[test]
fn a_level_is_only_loaded_under_its_own_id() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("1.toml");
    fs::write(&path, level_text("gate")).unwrap();
    let levels = Levels::from_folder(&folder).unwrap();
    fs::write(&path, level_text("moat")).unwrap();

    let error = levels.load(&id("gate")).unwrap_err();
    assert_eq!(
        (error.path(), error.kind()),
        (Some(&*path), &FileErrorKind::UnknownLevel(id("gate")))
    );
    let message = error.to_string();
    assert!(message.ends_with(r#""gate", as this file's id has become "moat""#));
    let error = levels.load(&id("moat")).unwrap_err();
    assert_eq!(error.to_string(), r#"there is no level with the id "moat""#);
}
