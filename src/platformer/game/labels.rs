//! The words of the menus, with chapters under their titles.

use super::campaign::{Chapter, LevelId};
use super::screen::{Choice, Message};
use super::state::Game;

impl Game {
    /// What a menu shows for a choice, in English. For a chapter that is its title.
    pub fn label(&self, choice: &Choice) -> String {
        match choice {
            Choice::Chapter(level) => self.shown_name(level).to_string(),
            _ => choice.to_string(),
        }
    }

    /// The [`message`](Self::message) in English, with a chapter under its title.
    pub fn message_text(&self) -> Option<String> {
        let mut message = self.message()?.clone();
        if let Message::LevelLocked(level) | Message::LevelNotLoaded(level, _) = &mut message {
            *level = self.shown_name(level);
        }
        Some(message.to_string())
    }

    /// A level's title, to be displayed in place of its id, unless it has none.
    fn shown_name(&self, level: &LevelId) -> LevelId {
        let title = self.campaign.chapter(level).map(Chapter::title);
        let title = title.filter(|title| !title.trim().is_empty());
        title.map_or_else(|| level.clone(), LevelId::from)
    }
}
