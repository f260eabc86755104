//! What the game asks of its host, what the host answers, and what the game does with the answer.

use std::fmt;
use std::mem::discriminant;

use super::{
    Attempt, Game, GameError, GameEvent, LevelId, Options, Progress, Stage, View, printable,
};
use crate::platformer::{Level, World};

/// Something that only the host can do. Each gets one [`Answer`], as late as the host likes, and
/// in any order.
///
/// The game never asks for a second save of the same kind until the first is answered, so that an
/// older one cannot land on top of a newer one.
// Exhaustive on purpose: a host that skipped a new kind of request would leave the game waiting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Request {
    /// Read the saved progress, and give [`Answer::Progress`].
    LoadProgress,
    /// Read the saved options, and give [`Answer::Options`].
    LoadOptions,
    /// Read this level, and give [`Answer::Level`].
    LoadLevel(LevelId),
    /// Store this progress, and give [`Answer::ProgressSaved`].
    SaveProgress(Progress),
    /// Store these options, and give [`Answer::OptionsSaved`].
    SaveOptions(Options),
}

impl Request {
    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
    }

    pub(super) fn is_save(&self) -> bool {
        matches!(self, Self::SaveProgress(_) | Self::SaveOptions(_))
    }
}

/// How a [`Request`] went.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// The saved progress, or `None` if there is none.
    Progress(Result<Option<Progress>, HostError>),
    /// The saved options, or `None` if there are none.
    Options(Result<Option<Options>, HostError>),
    /// The level of that name.
    Level(LevelId, Result<Level, HostError>),
    /// Whether the progress is safely stored.
    ProgressSaved(Result<(), HostError>),
    /// Whether the options are safely stored.
    OptionsSaved(Result<(), HostError>),
}

impl Answer {
    fn is_for(&self, request: &Request) -> bool {
        match (self, request) {
            (Self::Level(given, _), Request::LoadLevel(asked)) => given == asked,
            (Self::Progress(_), Request::LoadProgress)
            | (Self::Options(_), Request::LoadOptions)
            | (Self::ProgressSaved(_), Request::SaveProgress(_))
            | (Self::OptionsSaved(_), Request::SaveOptions(_)) => true,
            _ => false,
        }
    }
}

/// Why the host could not do what it was asked. The player sees it in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum HostError {
    /// What was stored is damaged.
    #[error("it is corrupt")]
    Corrupt,
    /// What was stored has a format that this release does not know yet.
    #[error("it comes from a newer version of the game")]
    Newer,
    /// Any other cause, in the host's words. Control characters other than `\n` are shown escaped.
    #[error("{}", .0.split('\n').map(printable).collect::<Vec<_>>().join("\n"))]
    Other(String),
}

/// Something that the player must be told. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Message {
    /// He chose a chapter that he has not unlocked.
    LevelLocked(LevelId),
    /// A level could not be loaded.
    LevelNotLoaded(LevelId, HostError),
    /// He asked for his saved game, and it could not be loaded.
    ProgressNotLoaded(HostError),
    /// The options could not be loaded, so the defaults apply.
    OptionsNotLoaded(HostError),
    /// Saving his progress failed.
    ProgressNotSaved(HostError),
    /// Saving the options failed.
    OptionsNotSaved(HostError),
}

impl Message {
    pub(super) fn is_of_failed_save(&self) -> bool {
        matches!(self, Self::ProgressNotSaved(_) | Self::OptionsNotSaved(_))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LevelLocked(level) => write!(f, "The level {:?} is locked", level.as_str()),
            Self::LevelNotLoaded(level, why) => {
                write!(
                    f,
                    "The level {:?} could not be loaded: {why}",
                    level.as_str()
                )
            }
            Self::ProgressNotLoaded(why) => write!(f, "The saved game could not be loaded: {why}"),
            Self::OptionsNotLoaded(why) => write!(f, "The options could not be loaded: {why}"),
            Self::ProgressNotSaved(why) => write!(f, "The game could not be saved: {why}"),
            Self::OptionsNotSaved(why) => write!(f, "The options could not be saved: {why}"),
        }
    }
}

/// How what the host has stored compares with what the game holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum StoreStatus {
    /// It is the same, or will be once the open requests are answered.
    UpToDate,
    /// It is older, because the last save failed.
    Behind,
    /// It could not be read, and nothing has been saved since.
    Unreadable(HostError),
}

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
