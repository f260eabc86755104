//! The player's manual.

use kata_games::platformer::{Choice, Controls};

const MANUAL: &str = include_str!("../../../../docs/player-manual.md");

fn description_after(start_of_row: &str) -> &'static str {
    let row = MANUAL
        .lines()
        .find_map(|line| line.strip_prefix(start_of_row));
    row.unwrap_or_default().trim_end_matches([' ', '|'])
}

#[test]
fn r18_the_manual_describes_every_action_with_its_default_key() {
    for (control, key) in Controls::default().bindings() {
        let description = description_after(&format!("| {control} | `{key}` |"));
        assert!(!description.is_empty(), "{control} is not described");
    }
}

#[test]
fn r18_the_manual_describes_every_menu_entry() {
    use Choice::{
        Back, ChapterSelect, Continue, Dismiss, MainMenu, NewGame, Next, Options, Quit,
        RestartLevel, Resume, Retry,
    };
    for choice in [
        NewGame,
        Continue,
        ChapterSelect,
        Options,
        Back,
        Resume,
        RestartLevel,
        MainMenu,
        Next,
        Retry,
        Dismiss,
        Quit,
    ] {
        let description = description_after(&format!("| {choice} |"));
        assert!(!description.is_empty(), "{choice} is not described");
    }
}
