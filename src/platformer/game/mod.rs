//! Around the levels: menus, progress and options. This file has the game as a value, and what each
//! action does to it.

mod action;
mod campaign;
mod checksum;
mod controls;
mod menu;
mod options;
mod progress;
mod requests;
mod saving;
#[cfg(feature = "serde")]
mod stored;

pub use action::{Choice, GameAction, GameError, GameEvent, Screen};
pub use campaign::{Campaign, CampaignError, Chapter, LevelId};
pub use controls::{Control, Controls, OptionsError};
pub use options::{Options, Percent, Quality, Resolution, Setting};
pub use progress::{Progress, Record, Summary};
pub use requests::{Answer, HostError, Message, Request};

use requests::StoreStatus;

use crate::Play;
use crate::platformer::{Action, Input, World};
use crate::transient::Transient;

/// The buttons that act by a press. All are held back after a menu: a frame may be shorter than a
/// tick, so there is no telling which of them picked the entry.
const PRESSED_BUTTONS: Input = Input::from_bits(u8::MAX)
    .without(Input::LEFT)
    .without(Input::RIGHT)
    .without(Input::BLOCK);

/// The whole platformer: menus, progress and options around one [`World`] at a time.
///
/// It holds no store. It lists [`requests`](Self::requests) for levels and saves, and the host
/// [`answer`](Self::answer)s them. The module `files` has a host for real files.
///
/// ```
/// use kata_games::platformer::{Answer, Campaign, Chapter, Choice, Game, Input, Request, Screen};
///
/// let mut game = Game::new(Campaign::new([Chapter::new("yard", "The Yard")])?);
/// game.answer(Answer::Progress(Ok(None)))?;
/// game.answer(Answer::Options(Ok(None)))?;
/// assert!(!game.is_available(&Choice::Continue));
///
/// game.choose(Choice::NewGame)?;
/// assert_eq!(game.requests(), [Request::LoadLevel("yard".into())]);
/// game.answer(Answer::Level("yard".into(), Ok("@.D\n###".parse()?)))?;
/// while game.screen() == Screen::Playing {
///     game.tick(Input::RIGHT);
/// }
/// assert_eq!(game.screen(), Screen::Statistics);
/// assert!(game.progress().is_completed(&"yard".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    campaign: Campaign,
    stage: Stage,
    messages: Vec<Message>,
    progress: Progress,
    options: Options,
    stored_progress: StoreStatus,
    stored_options: StoreStatus,
    requests: Vec<Request>,
    /// The buttons that may have picked an entry of a menu, and have not been seen up since.
    held_back: Input,
    events: Transient<Vec<GameEvent>>,
}

/// Where the player is, under any message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Stage {
    MainMenu,
    ChapterSelect,
    Options,
    Loading(LevelId),
    Level(Box<Attempt>),
    Quitting,
}

/// A level from its loading until he leaves it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Attempt {
    level: LevelId,
    world: World,
    view: View,
}

/// What is shown of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum View {
    Playing,
    Paused,
    Options,
    Statistics,
}

impl Stage {
    fn level(&self) -> Option<&LevelId> {
        match self {
            Self::Loading(level) => Some(level),
            _ => self.attempt().map(|attempt| &attempt.level),
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Level(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// Inside a level shows `view`, and outside one goes to `otherwise`.
    fn show_or(&mut self, view: View, otherwise: Self) {
        match self {
            Self::Level(attempt) => attempt.view = view,
            _ => *self = otherwise,
        }
    }

    /// `cu09_main`: the pause button opens its menu, and the same button resumes (`cu09_2_1`).
    fn toggle_pause(&mut self) {
        if let Self::Level(attempt) = self {
            attempt.view = match attempt.view {
                View::Playing => View::Paused,
                _ => View::Playing,
            };
        }
    }
}

impl Game {
    /// A game on its [`Starting`](Screen::Starting) screen, that has asked for its progress and
    /// options.
    pub fn new(campaign: Campaign) -> Self {
        let mut game = Self {
            campaign,
            stage: Stage::MainMenu,
            messages: Vec::new(),
            progress: Progress::new(),
            options: Options::new(),
            stored_progress: StoreStatus::UpToDate,
            stored_options: StoreStatus::UpToDate,
            requests: Vec::new(),
            held_back: Input::NONE,
            events: Transient::default(),
        };
        game.ask(Request::LoadProgress);
        game.ask(Request::LoadOptions);
        game
    }

    /// The chapters.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The chapter being loaded or played, or whose statistics are shown.
    pub fn chapter(&self) -> Option<&Chapter> {
        self.campaign.chapter(self.stage.level()?)
    }

    /// The number of that chapter, counted from 1.
    pub fn level_number(&self) -> Option<usize> {
        self.campaign.number(self.stage.level()?)
    }

    /// The level being played. It stays, frozen, behind the pause menu and the statistics.
    pub fn world(&self) -> Option<&World> {
        self.stage.attempt().map(|attempt| &attempt.world)
    }

    /// How far the player has come, be it saved yet or not.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The options for the host to apply.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// What the host has been asked and has not answered, oldest first. A closed game has none.
    pub fn requests(&self) -> &[Request] {
        if self.is_over() { &[] } else { &self.requests }
    }

    /// Whether a save is under way.
    pub fn is_saving(&self) -> bool {
        self.requests.iter().any(Request::is_save)
    }

    /// What the last accepted action caused, in order.
    pub fn events(&self) -> &[GameEvent] {
        &self.events
    }

    /// Whether the game has closed.
    pub fn is_over(&self) -> bool {
        self.screen() == Screen::Closed
    }

    /// Plays one tick of the level. On any other screen no time passes and there are no events, so
    /// a frame loop calls it all the time.
    ///
    /// The key that picked an entry of a menu does not act in the level: after a choice that
    /// resumes play, and after a tick in a menu, a button has to be up before it gives a press.
    /// `LEFT`, `RIGHT` and `BLOCK` count at once. A tick given to [`apply`](Play::apply) is the same.
    pub fn tick(&mut self, input: Input) {
        if self.apply(&GameAction::World(Action::Tick(input))).is_err() {
            self.events.clear();
        }
    }

    /// Picks an entry of the current menu.
    ///
    /// # Errors
    /// If the menu does not offer it, or it needs a saved game and there is none.
    pub fn choose(&mut self, choice: Choice) -> Result<(), GameError> {
        self.apply(&GameAction::Choose(choice))
    }

    /// Opens the pause menu, or closes it.
    ///
    /// # Errors
    /// Unless a level or its pause menu is shown.
    pub fn toggle_pause(&mut self) -> Result<(), GameError> {
        self.apply(&GameAction::TogglePause)
    }

    /// Changes the options and, if they differ, asks for them to be saved.
    ///
    /// # Errors
    /// Unless the options screen is shown.
    pub fn set_options(&mut self, options: Options) -> Result<(), GameError> {
        self.apply(&GameAction::SetOptions(options))
    }

    /// Answers one of the [`requests`](Self::requests).
    ///
    /// # Errors
    /// If it answers none of them.
    pub fn answer(&mut self, answer: Answer) -> Result<(), GameError> {
        self.apply(&GameAction::Answer(answer))
    }

    /// Quits from any screen, as when the window is closed. The game is over once no save is
    /// under way.
    ///
    /// # Errors
    /// If it is over already.
    pub fn quit(&mut self) -> Result<(), GameError> {
        self.apply(&GameAction::Quit)
    }

    fn act_in_level(&mut self, mut action: Action) -> Result<(), GameError> {
        let Stage::Level(attempt) = &mut self.stage else {
            return Err(GameError::NotPlaying(self.screen()));
        };
        let world = &mut attempt.world;
        if let Action::Tick(input) = &mut action {
            // A button that the level takes to be down gives no new press, so a jump goes on
            // through a pause.
            let released = self.held_back.without(*input);
            self.held_back = self.held_back.without(released | world.held);
            *input = input.without(self.held_back);
        }
        world.apply(&action)?;
        let events = world.events().iter().copied();
        self.events.extend(events.map(GameEvent::World));
        if world.is_complete() {
            self.events.extend(world.endings().map(GameEvent::World));
            let result = Record::new(world.statistics().ticks(), world.statistics().score());
            // `r15`: past the door come his statistics.
            attempt.view = View::Statistics;
            let level = attempt.level.clone();
            self.complete(level, result);
        }
        Ok(())
    }

    /// From the door on, the level where he stopped is the next one.
    fn complete(&mut self, level: LevelId, result: Record) {
        let next = self.campaign.after(&level).unwrap_or(&level).clone();
        self.events.push(GameEvent::LevelCompleted(level.clone()));
        self.update_progress(|progress| {
            progress
                .with_completed(level, result)
                .with_last_played(next)
        });
    }

    /// `cu08_main`: the options change, and are saved.
    fn change_options(&mut self, options: &Options) {
        if self.options != *options {
            self.options.clone_from(options);
            self.events.push(GameEvent::OptionsChanged);
            self.save_options();
        }
    }
}

impl Play for Game {
    type Action = GameAction;
    type Event = GameEvent;
    type Error = GameError;

    fn check(&self, action: &GameAction) -> Result<(), GameError> {
        match (action, self.screen()) {
            (_, Screen::Closed) => Err(GameError::Closed),
            (GameAction::World(action), screen) => match (self.world(), action) {
                (Some(world), _) if screen == Screen::Playing => Ok(world.check(action)?),
                (_, Action::Tick(_)) => Ok(()),
                _ => Err(GameError::NotPlaying(screen)),
            },
            (GameAction::Choose(choice), _) => self.check_choice(choice),
            (GameAction::TogglePause, Screen::Playing | Screen::Paused)
            | (GameAction::SetOptions(_), Screen::Options)
            | (GameAction::Quit, _) => Ok(()),
            (GameAction::TogglePause, screen) => Err(GameError::NotPlaying(screen)),
            (GameAction::SetOptions(_), screen) => Err(GameError::NotInOptions(screen)),
            (GameAction::Answer(answer), _) => self.check_answer(answer),
        }
    }

    fn apply(&mut self, action: &GameAction) -> Result<(), GameError> {
        self.check(action)?;
        let screen = self.screen();
        self.events.clear();
        match action {
            // A tick in a menu: keys are being read, so one of them may pick the next level.
            GameAction::World(_) if screen != Screen::Playing => self.held_back = PRESSED_BUTTONS,
            GameAction::World(action) => self.act_in_level(*action)?,
            GameAction::Choose(choice) => self.follow(choice),
            GameAction::TogglePause => self.stage.toggle_pause(),
            GameAction::SetOptions(options) => self.change_options(options),
            GameAction::Answer(answer) => self.receive(answer),
            GameAction::Quit => self.begin_quitting(),
        }
        let shown = self.screen();
        if let (GameAction::Choose(_), Screen::Playing) = (action, shown) {
            self.held_back = PRESSED_BUTTONS;
        }
        if shown != screen {
            self.events.push(GameEvent::ScreenChanged(shown));
        }
        Ok(())
    }

    fn events(&self) -> &[GameEvent] {
        self.events()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }
}
