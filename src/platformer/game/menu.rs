//! The menus: which screen is shown, what it offers, and what each choice does.

use super::action::{GameError, GameEvent};
use super::campaign::LevelId;
use super::request::Request;
use super::screen::{Choice, Message, Screen};
use super::stage::{Stage, View};
use super::state::Game;
use super::stored::Stored;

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
            (Choice::Continue | Choice::ChapterSelect, Stored::Unreadable(why)) => {
                self.tell(Message::ProgressNotLoaded(why.clone()));
            }
            (Choice::NewGame, _) => self.load_level(self.campaign.first().clone()),
            (Choice::Continue, _) => self.continue_saved_game(),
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

    /// If he abandons a level, what its events began is ended, as it is at the door.
    pub(super) fn leave_for(&mut self, stage: Stage) {
        if let Stage::Level(attempt) = std::mem::replace(&mut self.stage, stage)
            && !attempt.world.is_complete()
        {
            self.events
                .extend(attempt.world.endings().map(GameEvent::World));
        }
    }

    pub(super) fn tell(&mut self, message: Message) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    /// `cu10_main`: he quits. A failed save gets one last try, and quitting again gives up on it,
    /// so that it traps nobody.
    pub(super) fn begin_quitting(&mut self) {
        self.messages.clear();
        if !matches!(self.stage, Stage::Quitting) {
            self.leave_for(Stage::Quitting);
            self.retry_failed_saves();
        }
    }

    /// `cu02_main`: the level where he stopped loads from its beginning.
    fn continue_saved_game(&mut self) {
        self.load_level(self.progress.continues_at(&self.campaign).id().clone());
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
            self.stage = Stage::MainMenu;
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

    fn is_unlocked(&self, level: &LevelId) -> bool {
        self.progress.is_unlocked(level, &self.campaign)
    }

    /// One that cannot be read counts, so that choosing it can tell him why.
    fn has_saved_game(&self) -> bool {
        self.progress.is_started() || matches!(self.stored_progress, Stored::Unreadable(_))
    }

    /// Until then nothing may be changed, or it would be saved over what has not been read yet.
    pub(crate) fn is_starting(&self) -> bool {
        self.requests.contains(&Request::LoadProgress)
            || self.requests.contains(&Request::LoadOptions)
    }
}
