//! Plays the platformer in a window: the built-in campaign, or the folder of levels given.

mod canvas;
mod figures;
mod hud;
mod keys;
mod menu;
mod scenery;

use std::{env, error::Error, path::Path, process, time::Duration};

use kata_games::Play;
use kata_games::platformer::files::{FileHost, Levels, OptionsFile, SaveSlot};
use kata_games::platformer::{FixedStep, Game, GameAction, GameEvent, Screen};
use macroquad::prelude::*;

fn main() {
    let (game, files) = open().unwrap_or_else(|error| {
        eprintln!("{error}\nusage: host [FOLDER_OF_LEVELS]");
        process::exit(1)
    });
    macroquad::Window::new("kata-games", run(game, files));
}

/// A folder of levels has a save named after it. All share the options.
fn open() -> Result<(Game, FileHost), Box<dyn Error>> {
    let home = env::home_dir().unwrap_or_default().join(".kata-games");
    let Some(folder) = env::args_os().nth(1) else {
        return Ok(FileHost::built_in(home));
    };
    let levels = Levels::from_folder(&folder)?;
    let folder = Path::new(&folder).canonicalize()?;
    let name = folder.file_name().unwrap_or_default().display();
    let slot = SaveSlot::new(home.join(format!("levels-{name}.save")));
    let options = OptionsFile::new(home.join("options.toml"));
    let game = Game::new(levels.campaign().clone());
    Ok((game, FileHost::new(levels, slot, options)))
}

async fn run(mut game: Game, mut files: FileHost) {
    let mut clock = FixedStep::new().with_longest_frame(Duration::from_millis(100));
    let (mut menu, mut camera) = (menu::Menu::default(), scenery::Camera::default());
    let (mut window, mut is_reading) = (canvas::Window::default(), false);
    prevent_quit();
    while !game.is_over() {
        for event in files.serve(&mut game) {
            if let (GameEvent::LevelStarted(_), Some(world)) = (event, game.world()) {
                is_reading = !world.level().story().is_empty();
                camera.follow(world, 1.0);
            }
        }
        let held = game.options().controls().input(keys::held());
        let shows_story = is_reading && game.screen() == Screen::Playing;
        let ticks = clock.frame(Duration::from_secs_f32(get_frame_time()), held);
        for input in ticks.filter(|_| !shows_story) {
            game.tick(input);
            game.world().inspect(|world| camera.follow(world, 0.12));
        }

        window.begin(game.options());
        scenery::draw(&game, camera);
        hud::draw(&game, shows_story);
        menu.draw(&game);
        canvas::finish(game.options().brightness());

        is_reading &= !(shows_story && is_key_pressed(KeyCode::Enter));
        let quit = is_quit_requested().then_some(GameAction::Quit);
        if let Some(action) = quit.or(menu.action(&game)) {
            // A refusal, as of a greyed-out entry, changes nothing.
            let _ = game.apply(&action);
        }
        next_frame().await;
    }
}
