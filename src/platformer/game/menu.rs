//! The menus: which screen is shown, what it offers, and what each choice does.

use super::action::{Choice, GameError, GameEvent, Screen};
use super::campaign::{Chapter, LevelId};
use super::requests::{Message, Request, StoreStatus};
use super::{Game, Stage, View};
use crate::platformer::Input;

impl Game {
    /// What the host should draw. The game does not close while a save is under way (`cu10_2_1`).
    pub fn screen(&self) -> Screen {
        if self.message().is_some() {
            return Screen::Message;
        }
        match &self.stage {
            Stage::MainMenu if self.is_starting() => Screen::Starting,
            Stage::MainMenu => Screen::MainMenu,
            Stage::ChapterSelect => Screen::ChapterSelect,
            Stage::Options => Screen::Options,
            Stage::Loading(_) => Screen::Loading,
            Stage::Level(attempt) => match attempt.view {
                View::Playing => Screen::Playing,
                View::Paused => Screen::Paused,
                View::Options => Screen::Options,
                View::Statistics => Screen::Statistics,
            },
            Stage::Quitting if self.is_saving() => Screen::Quitting,
            Stage::Quitting => Screen::Closed,
        }
    }

    /// The message being shown. Any others wait behind it, oldest first.
    pub fn message(&self) -> Option<&Message> {
        self.messages.first()
    }

    /// The [`message`](Self::message) in English, with a chapter under its title.
    pub fn message_text(&self) -> Option<String> {
        let mut message = self.message()?.clone();
        if let Message::LevelLocked(level) | Message::LevelNotLoaded(level, _) = &mut message {
            *level = self.shown_name(level);
        }
        Some(message.to_string())
    }

    /// The entries of the current menu, in order, be they [available](Self::is_available) or not.
    pub fn choices(&self) -> Vec<Choice> {
        use Choice::{
            Back, Chapter, ChapterSelect, Continue, Dismiss, MainMenu, NewGame, Next, Options,
            Quit, RestartLevel, Resume, Retry,
        };
        match self.screen() {
            Screen::Starting => vec![Quit],
            Screen::MainMenu => vec![NewGame, Continue, ChapterSelect, Options, Quit],
            Screen::ChapterSelect => {
                let chapters = self.campaign.levels().cloned().map(Chapter);
                chapters.chain([Back]).collect()
            }
            Screen::Options => vec![Back],
            Screen::Loading => vec![MainMenu, Quit],
            Screen::Paused => vec![Resume, Options, RestartLevel, MainMenu, Quit],
            Screen::Statistics => vec![Next],
            Screen::Message if self.message().is_some_and(Message::is_of_failed_save) => {
                vec![Retry, Dismiss]
            }
            Screen::Message => vec![Dismiss],
            Screen::Playing | Screen::Quitting | Screen::Closed => vec![],
        }
    }

    /// The entry on which the cursor should start. With a saved game that is where he stopped, so
    /// that one hasty press does not change the level that Continue loads.
    pub fn default_choice(&self) -> Option<Choice> {
        match self.screen() {
            Screen::MainMenu if self.has_saved_game() => Some(Choice::Continue),
            Screen::ChapterSelect => Some(Choice::Chapter(self.level_to_continue())),
            _ => self.choices().into_iter().next(),
        }
    }

    /// What a menu shows for a choice, in English. For a chapter that is its title.
    pub fn label(&self, choice: &Choice) -> String {
        match choice {
            Choice::Chapter(level) => self.shown_name(level).to_string(),
            _ => choice.to_string(),
        }
    }

    /// Whether a choice is in the current menu and should not be greyed out.
    ///
    /// Choosing an unavailable entry is refused, except for a locked chapter, which gets a message.
    pub fn is_available(&self, choice: &Choice) -> bool {
        let is_locked = matches!(choice, Choice::Chapter(level) if !self.is_unlocked(level));
        self.check_choice(choice).is_ok() && !is_locked
    }

    /// `cu02_1_1`: with no game to load, Continue is unavailable.
    pub(super) fn check_choice(&self, choice: &Choice) -> Result<(), GameError> {
        if !self.offers(choice) {
            return Err(GameError::NotOffered {
                choice: choice.clone(),
                screen: self.screen(),
            });
        }
        if matches!(choice, Choice::Continue | Choice::ChapterSelect) && !self.has_saved_game() {
            return Err(GameError::NoSavedGame(choice.clone()));
        }
        Ok(())
    }

    /// A new game loads the first level (`cu01_main`), the pause menu leads to the main one
    /// (`r13`), and a corrupt save gets a message (`cu02_2_1`).
    pub(super) fn follow(&mut self, choice: &Choice) {
        match (choice, &self.stored_progress) {
            (Choice::Continue | Choice::ChapterSelect, StoreStatus::Unreadable(why)) => {
                self.tell(Message::ProgressNotLoaded(why.clone()));
            }
            (Choice::NewGame, _) => self.load_level(self.campaign.first().clone()),
            (Choice::Continue, _) => self.load_level(self.level_to_continue()),
            (Choice::ChapterSelect, _) => self.stage = Stage::ChapterSelect,
            (Choice::Chapter(level), _) => self.open_chapter(level.clone()),
            (Choice::Options, _) => self.stage.show_or(View::Options, Stage::Options),
            (Choice::Back, _) => self.stage.show_or(View::Paused, Stage::MainMenu),
            (Choice::Resume, _) => self.stage.toggle_pause(),
            (Choice::RestartLevel, _) => self.restart_level(),
            (Choice::MainMenu, _) => self.leave_for(Stage::MainMenu),
            (Choice::Next, _) => self.go_to_next_level(),
            (Choice::Retry, _) => self.retry_failed_saves(),
            (Choice::Dismiss, _) => drop(self.messages.remove(0)),
            (Choice::Quit, _) => self.begin_quitting(),
        }
    }

    fn load_level(&mut self, level: LevelId) {
        let request = Request::LoadLevel(level.clone());
        // It is still open if he gave up waiting for this level and has now chosen it again.
        if !self.requests.contains(&request) {
            self.ask(request);
        }
        self.leave_for(Stage::Loading(level));
    }

    /// If he abandons a level, what its events began is ended, as it is at the door.
    fn leave_for(&mut self, stage: Stage) {
        if let Stage::Level(attempt) = std::mem::replace(&mut self.stage, stage)
            && !attempt.world.is_complete()
        {
            self.events
                .extend(attempt.world.endings().map(GameEvent::World));
        }
    }

    /// `cu10_main`: he quits. A failed save gets one last try, and quitting again gives up on it,
    /// so that it traps nobody.
    pub(super) fn begin_quitting(&mut self) {
        self.messages.clear();
        self.held_back = Input::NONE;
        if !matches!(self.stage, Stage::Quitting) {
            self.leave_for(Stage::Quitting);
            self.retry_failed_saves();
        }
    }

    /// `cu02_main`: the level where he stopped loads from its beginning.
    fn level_to_continue(&self) -> LevelId {
        self.progress.continues_at(&self.campaign).id().clone()
    }

    /// `cu03_main`: an unlocked level loads, and a locked one gets a message (`cu03_2_1`).
    fn open_chapter(&mut self, level: LevelId) {
        if self.is_unlocked(&level) {
            self.load_level(level);
        } else {
            self.tell(Message::LevelLocked(level));
        }
    }

    /// `cu11_main`: the level loads afresh.
    fn restart_level(&mut self) {
        if let Some(level) = self.stage.level() {
            self.load_level(level.clone());
        }
    }

    /// `cu13_main`: the next level loads. After the last comes the main menu (`cu13_2_1`).
    fn go_to_next_level(&mut self) {
        let level = self.stage.level();
        if let Some(next) = level.and_then(|level| self.campaign.after(level)) {
            self.load_level(next.clone());
        } else {
            self.leave_for(Stage::MainMenu);
            self.events.push(GameEvent::CampaignCompleted);
        }
    }

    /// A host asks this of every chapter, so they are not listed for each.
    fn offers(&self, choice: &Choice) -> bool {
        match (self.screen(), choice) {
            (Screen::ChapterSelect, Choice::Chapter(level)) => {
                self.campaign.chapter(level).is_some()
            }
            _ => self.choices().contains(choice),
        }
    }

    /// A level's title, to be displayed in place of its id, unless it has none.
    fn shown_name(&self, level: &LevelId) -> LevelId {
        let title = self.campaign.chapter(level).map(Chapter::title);
        let title = title.filter(|title| !title.trim().is_empty());
        title.map_or_else(|| level.clone(), LevelId::from)
    }

    fn is_unlocked(&self, level: &LevelId) -> bool {
        self.progress.is_unlocked(level, &self.campaign)
    }

    /// One that cannot be read counts, so that choosing it can tell him why.
    fn has_saved_game(&self) -> bool {
        self.progress.is_started() || matches!(self.stored_progress, StoreStatus::Unreadable(_))
    }
}
