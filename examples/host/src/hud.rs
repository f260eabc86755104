//! What is written over a level: his state, its texts and its story.

use kata_games::platformer::{Control, Level, Options, Setting, World};

use crate::canvas::{BLOOD, CANVAS, Canvas, Colour, GOLD, NIGHT, PAPER, Rect};
use crate::scenery::{Camera, VIEW};
use crate::text::{BODY, Panel, SMALL, TITLE};

/// Wherever he is, a text this tall fits above or below him.
pub const TALLEST_SIGN: f32 = 280.0;

pub fn draw_status(canvas: &mut Canvas, world: &World, options: &Options) {
    let (level, player, statistics) = (world.level(), world.player(), world.statistics());
    canvas.fill(
        Rect {
            h: VIEW.y,
            ..CANVAS
        },
        NIGHT,
    );
    canvas.fill(
        Rect {
            y: VIEW.bottom(),
            ..CANVAS
        },
        NIGHT,
    );

    let health = Rect::new(20.0, 16.0, 200.0, 16.0);
    canvas.bar(health, player.health(), level.tuning().health(), BLOOD);
    let (keys, needed, score) = (statistics.keys(), level.keys_needed(), statistics.score());
    let status = format!("keys {keys}/{needed}   score {score}");
    canvas.write(&status, (250.0, 32.0), BODY, PAPER);
    if let Some(power) = player.stored_power() {
        let prompt = prompt(options, Control::Activate, &power.ability().to_string());
        canvas.write(&prompt, (680.0, 32.0), BODY, Colour::rgb(power.colour()));
    }
    if let Some((power, timer)) = player.active_power() {
        let (area, colour) = (
            Rect {
                x: 1060.0,
                ..health
            },
            Colour::rgb(power.colour()),
        );
        canvas.bar(area, timer.ticks_left(), timer.ticks_total(), colour);
    }
}

/// The sign or the scene, and the key that he could press now.
pub fn draw_words(canvas: &mut Canvas, world: &World, options: &Options, camera: Camera) {
    let mut top = VIEW.y;
    if let Some(text) = world.text() {
        let panel = Panel::new(text, TALLEST_SIGN);
        let band = band_clear_of(camera.place(world.player().bounds()), panel.height());
        panel.draw_around(canvas, band.centre().1);
        if band.y <= top {
            top = band.bottom();
        }
    }
    let (control, deed) = match (world.scene(), world.orb_in_reach()) {
        (Some(_), _) => (Control::Confirm, "skip"),
        (None, Some(_)) => (Control::PickUp, "pick up"),
        (None, None) => return,
    };
    canvas.centre(&prompt(options, control, deed), top + 40.0, BODY, GOLD);
}

/// Where a text goes: under the view, or at its top if it would reach up to the player.
pub fn band_clear_of(player: Rect, height: f32) -> Rect {
    let top = VIEW.bottom().min(CANVAS.h - height);
    if top < player.bottom().min(VIEW.bottom()) {
        Rect { h: height, ..VIEW }
    } else {
        Rect::new(0.0, top, CANVAS.w, CANVAS.h - top)
    }
}

pub fn draw_story(canvas: &mut Canvas, level: &Level, options: &Options) {
    canvas.dim();
    canvas.centre(level.title(), 130.0, TITLE, GOLD);
    Panel::new(level.story(), 420.0).draw_around(canvas, 370.0);
    canvas.centre("Enter: begin", 606.0, BODY, GOLD);
    let keys = |&control| format!("{control}: {}", options.describe(Setting::Keys(control)));
    for (controls, y) in Control::ALL.chunks(5).zip([668.0, 696.0]) {
        let line: Vec<String> = controls.iter().map(keys).collect();
        canvas.centre(&line.join("    "), y, SMALL, PAPER);
    }
}

fn prompt(options: &Options, control: Control, deed: &str) -> String {
    format!("{}: {deed}", options.describe(Setting::Keys(control)))
}
