//! What the menus say.

use kata_games::platformer::{Answer, Campaign, Chapter, Choice, Game, HostError, Message, Record};
use rstest::rstest;

use super::host::{choose, id, main_menu, main_menu_with, stopped_at_the_bridge};

#[rstest]
#[case(Choice::Chapter(id("bridge")), "BRIDGE")]
#[case(Choice::Chapter(id("moon")), "moon")]
#[case(Choice::NewGame, "New game")]
fn a_chapter_is_labelled_with_its_title(#[case] choice: Choice, #[case] label: &str) {
    assert_eq!(main_menu().label(&choice), label);
}

#[test]
fn a_chapter_without_a_title_is_labelled_with_its_id() {
    let game = Game::new(Campaign::new([Chapter::new("gate", " ")]).unwrap());
    assert_eq!(game.label(&Choice::Chapter(id("gate"))), "gate");
}

#[rstest]
#[case("\u{1b}[2Jgate", r"\u{1b}[2Jgate")]
#[case("a\rb\u{9b}", r"a\rb\u{9b}")]
#[case("a\u{2028}b\u{202e}c\u{2066}", r"a\u{2028}b\u{202e}c\u{2066}")]
#[case("l'été\\\"塔\" e\u{301} 👩‍🚀", "l'été\\\"塔\" e\u{301} 👩‍🚀")]
fn a_users_text_is_shown_as_text(#[case] text: &str, #[case] shown: &str) {
    let game = Game::new(Campaign::new([Chapter::new("gate", text)]).unwrap());
    let message = Message::ProgressNotSaved(HostError::Other(text.into()));

    assert_eq!(id(text).to_string(), shown);
    assert_eq!(Choice::Chapter(id(text)).to_string(), shown);
    assert_eq!(game.label(&Choice::Chapter(id("gate"))), shown);
    assert_eq!(
        message.to_string(),
        format!("The game could not be saved: {shown}")
    );
    assert_eq!(id(text).as_str(), text);
}

#[test]
fn an_escaped_id_is_padded_as_it_is_shown() {
    assert_eq!(format!("{:>5}", Choice::Chapter(id("a\n"))), r"  a\n");
}

#[test]
fn a_hosts_own_words_keep_their_lines() {
    let why = HostError::Other("no disk\nInsert one".into());
    assert_eq!(why.to_string(), "no disk\nInsert one");
}

#[test]
fn a_record_reads_as_statistics_do() {
    let record = Record::new(3750, 300);
    assert_eq!(record.to_string(), "time 1:02.50, score 300");
}

#[test]
fn a_message_names_a_chapter_by_its_title() {
    let mut game = main_menu_with(stopped_at_the_bridge());
    assert_eq!(game.message_text(), None);

    choose(
        &mut game,
        &[Choice::ChapterSelect, Choice::Chapter(id("keep"))],
    );
    assert_eq!(
        game.message_text().unwrap(),
        r#"The level "KEEP" is locked"#
    );

    choose(&mut game, &[Choice::Dismiss]);
    game.choose(Choice::Chapter(id("gate"))).unwrap();
    game.answer(Answer::Level(id("gate"), Err(HostError::Corrupt)))
        .unwrap();
    assert_eq!(
        game.message_text().unwrap(),
        r#"The level "GATE" could not be loaded: it is corrupt"#
    );
}
