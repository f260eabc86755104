//! A ready-made host: it answers a game's requests from files.

use std::collections::BTreeMap;
use std::path::Path;

use super::error::FileError;
use super::level::LevelFile;
use super::levels::Levels;
use super::storage::{OptionsFile, SaveSlot};
use crate::platformer::{Answer, Game, GameEvent, Level, LevelId, Options, Progress, Request};

/// Answers a [`Game`]'s requests from level files, a save slot and an options file.
///
/// ```
/// use kata_games::platformer::files::{FileHost, Levels, OptionsFile, SaveSlot};
/// use kata_games::platformer::{Choice, Game, Screen};
///
/// # let temporary = tempfile::tempdir()?;
/// # let folder = temporary.path();
/// # std::fs::create_dir(folder.join("levels"))?;
/// # std::fs::write(folder.join("levels/1.toml"), "id = 'yard'\nmap = '''\n@.D\n###'''\nhost.music = 'calm.ogg'")?;
/// let levels = Levels::from_folder(folder.join("levels"))?;
/// let mut game = Game::new(levels.campaign().clone());
/// let slot = SaveSlot::new(folder.join("1.save"));
/// let mut host = FileHost::new(levels, slot, OptionsFile::new(folder.join("options.toml")));
/// host.serve(&mut game);
///
/// game.choose(Choice::NewGame)?;
/// host.serve(&mut game);
/// assert_eq!(game.screen(), Screen::Playing);
/// let file = host.level_file(&game).ok_or("no level")?;
/// assert_eq!(file.host()["music"].as_str(), Some("calm.ogg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FileHost {
    levels: Levels,
    slot: SaveSlot,
    options: OptionsFile,
    /// The options that the game had when it last loaded or saved them.
    known_options: Option<Options>,
    loaded: BTreeMap<LevelId, LevelFile>,
}

impl FileHost {
    /// A host for those files. It touches none until it is asked to.
    pub fn new(levels: Levels, slot: SaveSlot, options: OptionsFile) -> Self {
        Self {
            levels,
            slot,
            options,
            known_options: None,
            loaded: BTreeMap::new(),
        }
    }

    /// A game of the built-in campaign, and a host that keeps its `campaign.save` and
    /// `options.toml` in a folder. The folder is made when there is first something to save.
    ///
    /// The host has yet to [`serve`](Self::serve) the game, so this touches no file.
    ///
    /// ```
    /// use kata_games::platformer::{Choice, Screen, files::FileHost};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let (mut game, mut host) = FileHost::built_in(&folder);
    /// host.serve(&mut game);
    /// game.choose(Choice::NewGame)?;
    /// host.serve(&mut game);
    /// assert_eq!(game.screen(), Screen::Playing);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn built_in(folder: impl AsRef<Path>) -> (Game, Self) {
        let folder = folder.as_ref();
        let levels = Levels::built_in();
        let game = Game::new(levels.campaign().clone());
        let slot = SaveSlot::new(folder.join("campaign.save"));
        let options = OptionsFile::new(folder.join("options.toml"));
        (game, Self::new(levels, slot, options))
    }

    /// Answers every request of the game, and those that the answers lead to. It returns all the
    /// events that this caused. With no request open it does nothing, so call it every frame.
    ///
    /// A failure is no error here: the game is told, and shows it to the player.
    pub fn serve(&mut self, game: &mut Game) -> Vec<GameEvent> {
        let mut events = Vec::new();
        while let Some(answer) = game.requests().first().map(|request| self.answer(request)) {
            if game.answer(answer).is_ok() {
                events.extend_from_slice(game.events());
            }
        }
        events
    }

    /// Does what one request asks, for a host that keeps the disk on a thread of its own.
    pub fn answer(&mut self, request: &Request) -> Answer {
        match request {
            Request::LoadProgress => Answer::Progress(self.slot.load().map_err(Into::into)),
            Request::LoadOptions => Answer::Options(self.load_options().map_err(Into::into)),
            Request::LoadLevel(id) => Answer::Level(id.clone(), self.load(id).map_err(Into::into)),
            Request::SaveProgress(progress) => {
                Answer::ProgressSaved(self.save(progress.clone()).map_err(Into::into))
            }
            Request::SaveOptions(options) => {
                Answer::OptionsSaved(self.save_options(options).map_err(Into::into))
            }
        }
    }

    /// The file of the level that the game is in, with its `[host]` table, once this host has
    /// loaded it.
    pub fn level_file(&self, game: &Game) -> Option<&LevelFile> {
        self.loaded.get(game.chapter()?.id())
    }

    fn load(&mut self, id: &LevelId) -> Result<Level, FileError> {
        let file = self.levels.load(id)?;
        let level = file.level().clone();
        self.loaded.insert(id.clone(), file);
        Ok(level)
    }

    /// The slot may hold more than the game knows: it could not be read at the start, or a second
    /// copy of the game has written to it.
    fn save(&self, progress: Progress) -> Result<(), FileError> {
        let progress = self.with_own_ids(progress);
        self.slot.update(|stored| progress.with_merged(stored))
    }

    /// A level that was mended after launch may have an id other than its chapter's. The next
    /// launch knows it by that id.
    fn with_own_ids(&self, mut progress: Progress) -> Progress {
        for (chapter, file) in &self.loaded {
            let id = file.level().id();
            if let Some(record) = progress.record(chapter) {
                progress = progress.with_completed(id, record);
            }
            if progress.last_played() == Some(chapter) {
                progress = progress.with_last_played(id);
            }
        }
        progress
    }

    fn load_options(&mut self) -> Result<Option<Options>, FileError> {
        let loaded = self.options.load();
        self.known_options = Some(loaded.clone().ok().flatten().unwrap_or_default());
        loaded
    }

    /// `cu08_main`: what he changed in the game is saved, and what he edited in the file stays.
    fn save_options(&mut self, options: &Options) -> Result<(), FileError> {
        self.options
            .save_changes(self.known_options.as_ref(), options)?;
        self.known_options = Some(options.clone());
        Ok(())
    }
}
