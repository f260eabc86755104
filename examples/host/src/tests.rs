//! The host, played by its keys with no window.

use std::path::Path;
use std::time::Duration;

use kata_games::Play;
use kata_games::platformer::files::Levels;
use kata_games::platformer::solve::Solver;
use kata_games::platformer::{
    Action, Control, Controls, Input, Level, Position, Progress, Screen, World,
};
use tempfile::TempDir;

use crate::app::App;
use crate::canvas::{CANVAS, Canvas, Rect};
use crate::scenery::VIEW;
use crate::text::{FONT, Panel};
use crate::{hud, menu, open, rules};

const GARDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/garden");
const FRAME: Duration = Duration::from_millis(17);

fn launch(folder: Option<&str>) -> (App, TempDir) {
    let saves = TempDir::new().unwrap();
    (open(folder.map(Path::new), saves.path()).unwrap(), saves)
}

fn hold(app: &mut App, key: &str, frames: u32) {
    app.press(key);
    for _ in 0..frames {
        app.advance(FRAME);
    }
    app.release(key);
    app.advance(FRAME);
}

fn tap(app: &mut App, keys: &[&str]) {
    for key in keys {
        hold(app, key, 1);
    }
}

/// From the main menu of a player who has no save.
fn go_to_the_keys_of(app: &mut App, control: Control) {
    tap(app, &["ArrowUp", "ArrowUp", "Enter"]);
    let rows_below = Control::ALL
        .iter()
        .filter(|&&other| other > control)
        .count()
        + 2;
    tap(app, &vec!["ArrowUp"; rows_below + 1]);
}

fn controls(app: &App) -> &Controls {
    app.game().options().controls()
}

#[test]
fn with_pause_on_enter_an_entry_of_the_pause_menu_can_be_picked() {
    let (mut app, _saves) = launch(None);
    go_to_the_keys_of(&mut app, Control::Pause);
    tap(
        &mut app,
        &["Enter", "Enter", "Escape", "ArrowDown", "ArrowDown"],
    );
    assert_eq!(controls(&app).keys(Control::Pause), ["Enter"]);

    tap(&mut app, &["Enter", "Enter"]); // New game, and past its story.
    assert_eq!(app.game().screen(), Screen::Playing);
    tap(&mut app, &["Enter"]);
    assert_eq!(app.game().screen(), Screen::Paused);
    tap(&mut app, &["ArrowDown", "Enter"]);
    assert_eq!(app.game().screen(), Screen::Options);
}

#[test]
fn escape_cancels_a_rebinding() {
    let (mut app, _saves) = launch(None);
    go_to_the_keys_of(&mut app, Control::Jump);
    tap(&mut app, &["Enter", "Escape", "KeyW"]);
    assert_eq!(controls(&app), &Controls::default());
    assert_eq!(app.game().screen(), Screen::Options);
}

#[test]
fn a_free_key_can_be_added_and_removed() {
    let (mut app, _saves) = launch(None);
    go_to_the_keys_of(&mut app, Control::Jump);
    tap(&mut app, &["ArrowRight", "KeyX", "KeyW"]);
    assert_eq!(controls(&app).keys(Control::Jump), ["Space", "KeyW"]);
    tap(&mut app, &["ArrowLeft", "ArrowLeft"]);
    assert_eq!(controls(&app), &Controls::default());
}

#[test]
fn the_default_keys_can_be_restored() {
    let (mut app, _saves) = launch(None);
    go_to_the_keys_of(&mut app, Control::Pause);
    tap(&mut app, &["Enter", "KeyP"]);
    assert_eq!(controls(&app).keys(Control::Pause), ["KeyP"]);
    tap(&mut app, &["ArrowDown", "Enter"]);
    assert_eq!(controls(&app), &Controls::default());
}

#[test]
fn with_a_save_one_press_of_enter_continues() {
    let saves = TempDir::new().unwrap();
    let progress = Progress::new().with_last_played("bridge");
    std::fs::write(saves.path().join("campaign.save"), progress.to_string()).unwrap();
    let mut app = open(None, saves.path()).unwrap();

    tap(&mut app, &["Enter"]);

    assert_eq!(app.game().chapter().unwrap().id().as_str(), "bridge");
}

#[test]
fn the_statistics_have_the_record() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("yard.toml"),
        "id = 'yard'\nmap = '''\n@.D\n###'''",
    )
    .unwrap();
    let (mut app, _saves) = launch(folder.path().to_str());
    tap(&mut app, &["Enter"]);
    hold(&mut app, "ArrowRight", 60);

    let best = app.game().progress().record(&"yard".into()).unwrap();
    assert!(
        menu::statistics(app.game())
            .unwrap()
            .ends_with(&format!("best {best}"))
    );
}

#[test]
fn the_font_has_what_writers_type() {
    for letter in "–—‘’“”«»…¿¡ñßøłőΩЖё€".chars() {
        assert!(FONT.glyph_index(letter).is_some(), "{letter}");
    }
}

#[test]
fn no_sign_hides_the_player() {
    for words in [1, 40, 100, 400, 4000] {
        let height = Panel::new(&"word ".repeat(words).as_str().into(), hud::TALLEST_SIGN).height();
        for y in VIEW.y as u16..=VIEW.bottom() as u16 - 40 {
            let player = Rect::new(600.0, y.into(), 28.0, 40.0);
            let band = hud::band_clear_of(player, height);
            let is_clear = band.bottom() <= player.y || player.bottom() <= band.y;
            assert!(
                is_clear && band.bottom() <= CANVAS.h,
                "{band:?} and {player:?}"
            );
        }
    }
}

#[test]
fn the_picture_fits_a_window_of_any_size() {
    let (mut app, _saves) = launch(Some(GARDEN));
    tap(&mut app, &["Enter", "Enter"]);
    let mut canvas = Canvas::new();
    for (width, height) in [(1, 1), (3, 900), (901, 2), (1279, 721), (1920, 1200)] {
        canvas.fit(width, height);
        app.draw(&mut canvas);
        assert!(canvas.picture().width() <= width && canvas.picture().height() <= height);
    }
}

fn garden() -> Level {
    let file = Levels::from_folder(GARDEN).unwrap().load(&"garden".into());
    file.unwrap().level().clone()
}

fn apply_rules(world: &mut World) {
    for action in rules::after_tick(world) {
        let _ = world.apply(&action);
    }
}

#[test]
fn the_garden_can_be_completed() {
    let level = garden();
    let solver = Solver::new(&level).with_host(apply_rules);
    let route = solver.solve().unwrap();

    let mut world = World::new(level.clone());
    for &input in route.inputs() {
        world.tick(input);
        apply_rules(&mut world);
    }
    assert!(world.is_complete());
}

#[test]
fn a_coin_is_taken_once() {
    let (mut app, _saves) = launch(Some(GARDEN));
    tap(&mut app, &["Enter", "Enter"]);
    hold(&mut app, "ArrowRight", 55);
    hold(&mut app, "ArrowLeft", 55);
    assert_eq!(app.game().world().unwrap().statistics().score(), 100);
}

#[test]
fn a_heart_heals_once() {
    let level =
        Level::builder("@.D\n###".parse().unwrap()).with_marker("heart", Position::new(0, 0));
    let mut world = World::new(level.build().unwrap());
    world.apply(&Action::Hurt(5)).unwrap();

    world.tick(Input::NONE);
    apply_rules(&mut world);

    assert_eq!((world.player().health(), world.markers().count()), (8, 0));
}
