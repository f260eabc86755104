//! Loading and saving: when the game asks its host, and what it does with each answer.

use super::action::{GameError, GameEvent};
use super::campaign::LevelId;
use super::options::Options;
use super::progress::Progress;
use super::requests::{Answer, HostError, Message, Request, StoreStatus};
use super::{Attempt, Game, Stage, View};
use crate::platformer::{Level, World};

impl Game {
    /// Until progress and options are loaded nothing may be changed, or it would be saved over them.
    pub(super) fn is_starting(&self) -> bool {
        self.requests.contains(&Request::LoadProgress)
            || self.requests.contains(&Request::LoadOptions)
    }

    pub(super) fn tell(&mut self, message: Message) {
        if !self.messages.contains(&message) {
            self.messages.push(message);
        }
    }

    fn save_progress(&mut self) {
        self.stored_progress = StoreStatus::UpToDate;
        self.ask_unless_under_way(Request::SaveProgress(self.progress.clone()));
    }

    pub(super) fn save_options(&mut self) {
        self.stored_options = StoreStatus::UpToDate;
        self.ask_unless_under_way(Request::SaveOptions(self.options.clone()));
    }

    pub(super) fn retry_failed_saves(&mut self) {
        self.messages.retain(|message| !message.is_of_failed_save());
        if self.stored_progress == StoreStatus::Behind {
            self.save_progress();
        }
        if self.stored_options == StoreStatus::Behind {
            self.save_options();
        }
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.events.push(GameEvent::Requested(request.clone()));
        self.requests.push(request);
    }

    /// What changes during a save is saved when that one is answered.
    fn ask_unless_under_way(&mut self, save: Request) {
        if !self.requests.iter().any(|open| open.is_same_kind(&save)) {
            self.ask(save);
        }
    }

    pub(super) fn check_answer(&self, answer: &Answer) -> Result<(), GameError> {
        if self.requests.iter().any(|request| answer.is_for(request)) {
            Ok(())
        } else {
            Err(GameError::NotRequested)
        }
    }

    pub(super) fn receive(&mut self, answer: &Answer) {
        let was_outdated = self
            .requests
            .extract_if(.., |request| answer.is_for(request))
            .any(|request| match request {
                Request::SaveProgress(sent) => sent != self.progress,
                Request::SaveOptions(sent) => sent != self.options,
                _ => false,
            });
        match answer.clone() {
            Answer::Progress(loaded) => self.receive_progress(loaded),
            Answer::Options(loaded) => self.receive_options(loaded),
            Answer::Level(level, loaded) => self.receive_level(level, loaded),
            // However an outdated save went, the one that counts is still to come.
            Answer::ProgressSaved(_) if was_outdated => self.save_progress(),
            Answer::OptionsSaved(_) if was_outdated => self.save_options(),
            Answer::ProgressSaved(Ok(())) | Answer::OptionsSaved(Ok(())) => {}
            Answer::ProgressSaved(Err(why)) => {
                self.stored_progress = StoreStatus::Behind;
                self.tell(Message::ProgressNotSaved(why));
            }
            Answer::OptionsSaved(Err(why)) => {
                self.stored_options = StoreStatus::Behind;
                self.tell(Message::OptionsNotSaved(why));
            }
        }
    }

    /// A failure is told only when he asks for the saved game.
    fn receive_progress(&mut self, loaded: Result<Option<Progress>, HostError>) {
        match loaded {
            Ok(progress) => self.progress = progress.unwrap_or_default(),
            Err(why) => self.stored_progress = StoreStatus::Unreadable(why),
        }
    }

    fn receive_options(&mut self, loaded: Result<Option<Options>, HostError>) {
        match loaded {
            Ok(options) => self.options = options.unwrap_or_default(),
            Err(why) => self.tell(Message::OptionsNotLoaded(why)),
        }
        self.events.push(GameEvent::OptionsChanged);
    }

    /// `cu12_main`: the level is shown. If loading failed, he gets a message and the main menu
    /// (`cu12_1_1`).
    fn receive_level(&mut self, id: LevelId, loaded: Result<Level, HostError>) {
        let is_awaited = matches!(&self.stage, Stage::Loading(awaited) if *awaited == id);
        match loaded {
            _ if !is_awaited => {}
            Ok(level) => self.enter(id, level),
            Err(why) => {
                self.stage = Stage::MainMenu;
                self.tell(Message::LevelNotLoaded(id, why));
            }
        }
    }

    fn enter(&mut self, id: LevelId, level: Level) {
        self.stage = Stage::Level(Box::new(Attempt {
            level: id.clone(),
            world: World::new(level),
            view: View::Playing,
        }));
        self.events.push(GameEvent::LevelStarted(id.clone()));
        self.update_progress(|progress| progress.with_last_played(id));
    }

    pub(super) fn update_progress(&mut self, change: impl FnOnce(Progress) -> Progress) {
        self.progress = change(std::mem::take(&mut self.progress));
        self.save_progress();
    }
}
