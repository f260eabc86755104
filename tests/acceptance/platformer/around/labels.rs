//! What the menus say.

use kata_games::platformer::{Campaign, Chapter, Choice, Game, HostError, Message};
use rstest::rstest;

use super::host::{id, main_menu};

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
