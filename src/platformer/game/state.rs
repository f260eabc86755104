//! The game as a value, and the actions that change it.

use super::action::{GameAction, GameError, GameEvent};
use super::campaign::{Campaign, Chapter, LevelId};
use super::options::Options;
use super::progress::{Progress, Record};
use super::request::{Answer, Request};
use super::screen::{Choice, Message, Screen};
use super::spent::Spent;
use super::stage::{Stage, View};
use super::stored::Stored;
use crate::Play;
use crate::platformer::{Action, Input, World};
use crate::transient::Transient;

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
    pub(crate) campaign: Campaign,
    pub(crate) stage: Stage,
    pub(crate) messages: Vec<Message>,
    pub(crate) progress: Progress,
    pub(crate) options: Options,
    pub(crate) stored_progress: Stored,
    pub(crate) stored_options: Stored,
    pub(crate) requests: Vec<Request>,
    /// About the keyboard, not the game: only [`Game::tick`] reads it.
    pub(crate) spent: Transient<Spent>,
    pub(crate) events: Transient<Vec<GameEvent>>,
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
            stored_progress: Stored::UpToDate,
            stored_options: Stored::UpToDate,
            requests: Vec::new(),
            spent: Transient::default(),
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

    /// Plays one tick of the level. On any other screen it plays none and leaves no events, so a
    /// frame loop calls it all the time.
    ///
    /// The key that picked an entry of a menu does not act in the level. After a choice that
    /// resumes play, or a call on another screen, a button has to be up before it gives a press.
    /// `LEFT`, `RIGHT` and `BLOCK` count at once. A tick given to [`apply`](Play::apply), as in a
    /// replay, is taken as it is.
    pub fn tick(&mut self, input: Input) {
        let already_down = self.world().map_or(Input::NONE, |world| world.held);
        let input = self.spent.filter(input, already_down);
        if self.apply(&GameAction::World(Action::Tick(input))).is_err() {
            *self.spent = Spent::BY_A_MENU;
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

    /// `r15`: past the door come his statistics.
    fn act_in_level(&mut self, action: Action) -> Result<(), GameError> {
        let Stage::Level(attempt) = &mut self.stage else {
            return Err(GameError::NotPlaying(self.screen()));
        };
        attempt.world.apply(&action)?;
        let events = attempt.world.events().iter().copied();
        self.events.extend(events.map(GameEvent::World));
        if attempt.world.is_complete() {
            self.events
                .extend(attempt.world.endings().map(GameEvent::World));
            attempt.view = View::Statistics;
            let statistics = attempt.world.statistics();
            let result = Record::new(statistics.ticks(), statistics.score());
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
            (GameAction::World(action), screen) => match self.world() {
                Some(world) if screen == Screen::Playing => Ok(world.check(action)?),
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
            GameAction::World(action) => self.act_in_level(*action)?,
            GameAction::Choose(choice) => self.follow(choice),
            GameAction::TogglePause => self.stage.toggle_pause(),
            GameAction::SetOptions(options) => self.change_options(options),
            GameAction::Answer(answer) => self.receive(answer),
            GameAction::Quit => self.begin_quitting(),
        }
        let shown = self.screen();
        if let (GameAction::Choose(_), Screen::Playing) = (action, shown) {
            *self.spent = Spent::BY_A_MENU;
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
