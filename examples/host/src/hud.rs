//! What is written over a level: his state, its texts and its story.

use kata_games::platformer::{Control, Game, Screen};
use macroquad::prelude::*;

use crate::canvas::{BLOOD, CANVAS, LINE, NIGHT, PAPER, SMALL, bar, centre, fill, panel, write};
use crate::{figures::colour, scenery::VIEW};

pub fn draw(game: &Game, shows_story: bool) {
    let Some(world) = game.world() else { return };
    let (level, player, statistics) = (world.level(), world.player(), world.statistics());
    let key = |control| game.options().controls().keys(control).join(" or ");
    fill(Rect::new(0.0, 0.0, CANVAS.w, VIEW.y), NIGHT);
    fill(CANVAS.offset(vec2(0.0, VIEW.bottom())), NIGHT);

    let health = Rect::new(20.0, 16.0, 200.0, 16.0);
    bar(health, player.health(), level.tuning().health(), BLOOD);
    let (keys, needed, score) = (statistics.keys(), level.keys_needed(), statistics.score());
    let status = format!("keys {keys}/{needed}   score {score}");
    write(&status, 250.0, 32.0, PAPER);
    if let Some(power) = player.stored_power() {
        let prompt = format!("{}: {}", key(Control::Activate), power.ability());
        write(&prompt, 680.0, 32.0, colour(power));
    }
    if let Some((power, timer)) = player.active_power() {
        let area = health.offset(vec2(1040.0, 0.0));
        bar(area, timer.ticks_left(), timer.ticks_total(), colour(power));
    }

    let hint = |control, words| centre(&format!("{}: {words}", key(control)), 90.0, LINE, GOLD);
    if shows_story {
        fill(CANVAS, NIGHT.with_alpha(0.75));
        centre(level.title(), 130.0, 2.0 * LINE, GOLD);
        panel(level.story(), 360.0);
        centre("Enter: begin", 640.0, LINE, GOLD);
        for (controls, y) in Control::ALL.chunks(5).zip([678.0, 704.0]) {
            let named = |&control| format!("  {control}: {}  ", key(control));
            let line: String = controls.iter().map(named).collect();
            centre(&line, y, SMALL, PAPER);
        }
    } else if game.screen() == Screen::Playing {
        world.text().inspect(|text| panel(text, 670.0));
        if world.scene().is_some() {
            hint(Control::Confirm, "skip");
        } else if world.orb_in_reach().is_some() {
            hint(Control::PickUp, "pick up");
        }
    }
}
