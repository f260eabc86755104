//! The built-in campaign, ready to play.

use std::path::Path;

use crate::platformer::Game;
use crate::platformer::files::{FileHost, Levels, OptionsFile, SaveSlot};

impl FileHost {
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
}
