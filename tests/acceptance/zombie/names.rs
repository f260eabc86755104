//! What a character may be called.

use kata_games::zombie::Equipment::Molotov;
use kata_games::zombie::{Equipment, EquipmentError, Error, Game, Name, NameError};
use rstest::rstest;

use super::support::{ana, name, refusal, set_up, started, walker};

#[test]
fn white_space_around_a_name_is_ignored_everywhere() {
    let mut game = started(&["  Ana\t"], &["\u{a0}Walker\r\n"]);

    game.pick_up(" Ana", Molotov).unwrap();
    game.bite("Walker ", " Ana ").unwrap();

    assert_eq!(game.survivor("\nAna "), Some(ana(&game)));
    assert_eq!(game.zombie(" Walker\t"), Some(walker(&game)));
    assert_eq!(ana(&game).name(), "Ana");
    assert_eq!(ana(&game).wounds(), 1);
}

#[test]
fn padding_does_not_make_a_name_new() {
    let game = set_up(&["Ana"], &[]);

    let reason = refusal(&game, |game| game.add_survivor(" Ana "));

    assert_eq!(reason, Error::NameTaken(name("Ana")));
}

#[test]
fn names_otherwise_compare_exactly() {
    let names = ["Ana", "ana", "A na", "Aná", "Ana\u{301}"];

    let game = set_up(&names, &[]);

    assert_eq!(game.survivors().len(), names.len());
    assert_eq!(game.survivor("ANA"), None);
}

#[rstest]
#[case::empty("", NameError::Blank)]
#[case::white_space(" \t\n", NameError::Blank)]
#[case::too_long(&"a".repeat(201), NameError::TooLong)]
#[case::line_feed("A\nna", NameError::ControlCharacter('\n'))]
#[case::null("Ana\0", NameError::ControlCharacter('\0'))]
#[case::terminal_escape("\u{1b}[2JAna", NameError::ControlCharacter('\u{1b}'))]
#[case::line_separator("A\u{2028}na", NameError::ControlCharacter('\u{2028}'))]
#[case::paragraph_separator("A\u{2029}na", NameError::ControlCharacter('\u{2029}'))]
#[case::right_to_left_override("A\u{202e}na", NameError::ControlCharacter('\u{202e}'))]
#[case::right_to_left_isolate("A\u{2067}na", NameError::ControlCharacter('\u{2067}'))]
fn an_invalid_name_is_refused_for_characters_and_for_pieces(
    #[case] text: &str,
    #[case] cause: NameError,
) {
    let game = Game::new();

    let expected = Error::InvalidName(cause.clone());
    assert_eq!(refusal(&game, |game| game.add_survivor(text)), expected);
    assert_eq!(refusal(&game, |game| game.add_zombie(text)), expected);
    assert_eq!(refusal(&game, |game| game.add_horde(text, 1)), expected);
    assert_eq!(
        Equipment::custom(text, 1),
        Err(EquipmentError::InvalidName(cause))
    );
}

#[test]
fn the_limit_of_200_counts_characters_and_not_bytes_or_padding() {
    let longest = "ñ".repeat(200);

    assert_eq!(name(&format!("  {longest}  ")).as_str(), longest);
}

#[rstest]
#[case("", "a name cannot be blank")]
#[case(&"a".repeat(201), "a name cannot have more than 200 characters")]
#[case("A\nna", r"a name cannot hold the control character '\n'")]
fn an_invalid_name_is_explained(#[case] text: &str, #[case] message: &str) {
    assert_eq!(
        Game::new().add_zombie(text).unwrap_err().to_string(),
        message
    );
}

#[rstest]
#[case::quotes(r#"Ana" bit "Ben"#, r#""Ana\" bit \"Ben" picked up the Molotov"#)]
#[case::backslash(r"Ana\", r#""Ana\\" picked up the Molotov"#)]
#[case::combining_marks("अंजू O'Neil", r#""अंजू O'Neil" picked up the Molotov"#)]
fn a_name_stays_a_name_in_the_history(#[case] survivor: &str, #[case] line: &str) {
    let mut game = started(&[survivor], &["Walker"]);

    game.pick_up(survivor, Molotov).unwrap();

    assert_eq!(game.events()[0].to_string(), line);
}

#[test]
fn a_name_serves_as_text() {
    let ana = Name::try_from(" Ana ".to_owned()).unwrap();

    assert_eq!(format!("{ana}|{ana:>5}|{ana:?}"), r#"Ana|  Ana|"Ana""#);
    assert_eq!((ana == "Ana", ana == "Ben"), (true, false));
    assert_eq!((ana == *"Ana", ana == *"Ben"), (true, false));
    assert_eq!(ana.as_ref(), "Ana");
    assert_eq!(String::from(ana), "Ana");
}
