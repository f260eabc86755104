//! The frame loop: keys go in, ticks are played, and a picture comes out. It knows no window.

use std::collections::BTreeSet;
use std::time::Duration;

use kata_games::Play;
use kata_games::platformer::files::FileHost;
use kata_games::platformer::{FixedStep, Game, GameAction, GameEvent, Input, Screen};

use crate::canvas::Canvas;
use crate::menu::{Menu, MenuKey};
use crate::scenery::Camera;
use crate::{figures, hud, rules, scenery};

pub struct App {
    game: Game,
    files: FileHost,
    clock: FixedStep,
    /// The keys that are down, by their W3C `code` names.
    keys: BTreeSet<String>,
    menu: Menu,
    camera: Camera,
    /// Whether the level waits for him to read its story.
    is_reading: bool,
}

impl App {
    pub fn new(mut game: Game, mut files: FileHost) -> Self {
        files.serve(&mut game);
        Self {
            game,
            files,
            clock: FixedStep::new().with_longest_frame(Duration::from_millis(100)),
            keys: BTreeSet::new(),
            menu: Menu::default(),
            camera: Camera::default(),
            is_reading: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn press(&mut self, key: &str) {
        self.keys.insert(key.to_owned());
        self.clock.hold(self.input());
        if self.shows_story() && MenuKey::of(key) == Some(MenuKey::Enter) {
            self.is_reading = false;
        } else if let Some(action) = self.menu.press(&self.game, key) {
            self.apply(&action);
        }
    }

    /// The keyboard repeats a key that stays down.
    pub fn repeat(&mut self, key: &str) {
        self.menu.repeat(&self.game, key);
    }

    pub fn release(&mut self, key: &str) {
        self.keys.remove(key);
        self.clock.hold(self.input());
    }

    pub fn quit(&mut self) {
        self.apply(&GameAction::Quit);
    }

    /// Lets a frame's time pass.
    pub fn advance(&mut self, frame: Duration) {
        let ticks: Vec<Input> = self.clock.frame(frame, self.input()).collect();
        if !self.shows_story() {
            for input in ticks {
                self.tick(input);
            }
        }
        self.serve();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        scenery::draw_sky(canvas, &self.game, self.camera);
        if let Some(world) = self.game.world() {
            scenery::draw(canvas, world, self.camera);
            figures::draw(canvas, world, self.camera);
            hud::draw_status(canvas, world, self.game.options());
            if self.shows_story() {
                hud::draw_story(canvas, world.level(), self.game.options());
            } else if self.game.screen() == Screen::Playing {
                hud::draw_words(canvas, world, self.game.options(), self.camera);
            }
        }
        self.menu.draw(canvas, &self.game);
    }

    fn tick(&mut self, input: Input) {
        self.game.tick(input);
        if let (Screen::Playing, Some(world)) = (self.game.screen(), self.game.world()) {
            self.camera.follow(world);
            for action in rules::after_tick(world) {
                self.apply(&GameAction::World(action));
            }
        }
    }

    fn apply(&mut self, action: &GameAction) {
        // A refusal, as of a greyed-out entry, changes nothing.
        if self.game.apply(action).is_ok() {
            self.serve();
        }
    }

    fn serve(&mut self) {
        for event in self.files.serve(&mut self.game) {
            if let (GameEvent::LevelStarted(_), Some(world)) = (event, self.game.world()) {
                self.is_reading = !world.level().story().is_empty();
                self.camera = Camera::on(world);
                self.menu = Menu::default();
            }
        }
    }

    fn input(&self) -> Input {
        self.game.options().controls().input(&self.keys)
    }

    fn shows_story(&self) -> bool {
        self.is_reading && self.game.screen() == Screen::Playing
    }
}
