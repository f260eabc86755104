//! A game and its host on real files.

use std::fs;
use std::path::PathBuf;

use kata_games::platformer::files::{FileHost, Levels, OptionsFile, SaveSlot};
use kata_games::platformer::{Choice, Game, GameEvent};
use tempfile::{TempDir, tempdir};

use super::level_text;

/// The game as installed: two levels, and no saves yet.
pub struct Installation(pub TempDir);

impl Installation {
    pub fn new() -> Self {
        let installation = Self(tempdir().unwrap());
        installation.write("levels/1.toml", level_text("gate"));
        installation.write("levels/2.toml", level_text("bridge"));
        installation
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn levels(&self) -> Levels {
        Levels::from_folder(self.path("levels")).unwrap()
    }

    pub fn host(&self, slot: &str) -> FileHost {
        let options = OptionsFile::new(self.path("options.toml"));
        FileHost::new(self.levels(), SaveSlot::new(self.path(slot)), options)
    }

    pub fn launch(&self, slot: &str) -> Session {
        let mut game = Game::new(self.levels().campaign().clone());
        let mut host = self.host(slot);
        host.serve(&mut game);
        Session { game, host }
    }
}

pub struct Session {
    pub game: Game,
    pub host: FileHost,
}

impl Session {
    pub fn choose(&mut self, choice: Choice) -> Vec<GameEvent> {
        self.game.choose(choice).unwrap();
        self.host.serve(&mut self.game)
    }

    pub fn music(&self) -> Option<&str> {
        self.host.level_file(&self.game)?.host()["music"].as_str()
    }
}
