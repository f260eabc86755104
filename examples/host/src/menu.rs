//! Every screen but play: a title, some words, and rows with a cursor.

use std::collections::HashMap;

use kata_games::platformer::{Choice, Control, Game, GameAction, Screen, Setting, World};
use macroquad::prelude::*;

use crate::canvas::{CANVAS, LINE, NIGHT, PAPER, SMALL, centre, fill, panel};
use crate::keys;

#[derive(Default)]
pub struct Menu {
    /// The row of the cursor on each screen. Play forgets them.
    cursors: HashMap<Screen, usize>,
    /// The control that waits for its new key.
    rebinding: Option<Control>,
}

impl Menu {
    /// What the player asks for in this frame.
    pub fn action(&mut self, game: &Game) -> Option<GameAction> {
        let (screen, options, choices) = (game.screen(), game.options(), game.choices());
        self.cursors.retain(|_, _| screen != Screen::Playing);
        if let Some(control) = self.rebinding {
            let key = keys::code(get_last_key_pressed()?);
            self.rebinding = None;
            let controls = options.controls().with_rebound(control, &key).ok()?;
            let options = options.clone().with_controls(controls);
            return Some(GameAction::SetOptions(options));
        }
        let can_pause = matches!(screen, Screen::Playing | Screen::Paused);
        if can_pause && keys::presses(options.controls(), Control::Pause) {
            return Some(GameAction::TogglePause);
        }
        let (cursor, settings) = (self.cursors.entry(screen).or_default(), settings(game));
        let rows = settings.len() + choices.len();
        *cursor = rows.saturating_sub(1).min(*cursor); // One message may follow another.
        let set = |options| Some(GameAction::SetOptions(options));
        let choose = |choice: &Choice| Some(GameAction::Choose(choice.clone()));
        match (get_last_key_pressed()?, settings.get(*cursor).copied()) {
            (KeyCode::Up, _) => *cursor = cursor.checked_sub(1).or(rows.checked_sub(1))?,
            (KeyCode::Down, _) => *cursor = (*cursor + 1).checked_rem(rows)?,
            (KeyCode::Left, Some(row)) => return set(options.clone().with_lowered(row)),
            (KeyCode::Right, Some(row)) => return set(options.clone().with_raised(row)),
            (KeyCode::Enter, Some(Setting::Keys(control))) => self.rebinding = Some(control),
            (KeyCode::Enter, None) => return choose(choices.get(*cursor - settings.len())?),
            (KeyCode::Escape, _) => return choose(&Choice::Back),
            _ => {}
        }
        None
    }

    pub fn draw(&self, game: &Game) {
        let statistics = game.world().map(World::statistics);
        let (title, words, top) = match game.screen() {
            Screen::Playing => return,
            Screen::MainMenu => ("Sword and Shield", None, 330.0),
            Screen::ChapterSelect => ("Chapters", None, 150.0),
            Screen::Options => ("Options", None, 130.0),
            Screen::Paused => ("Paused", None, 330.0),
            Screen::Statistics => ("Well done", statistics.map(|s| format!("{s:#}")), 540.0),
            Screen::Message => ("", game.message_text(), 540.0),
            _ => ("One moment", None, 330.0),
        };
        fill(CANVAS, NIGHT.with_alpha(statistics.map_or(0.5, |_| 0.9)));
        centre(title, f32::min(top - 60.0, 200.0), 2.0 * LINE, GOLD);
        words.inspect(|words| panel(&words.as_str().into(), 360.0));

        centre("Arrows and Enter", 706.0, SMALL, GRAY);

        let cursor = self.cursors.get(&game.screen()).copied().unwrap_or(0);
        let first = cursor.saturating_sub(16);
        for (line, (mut label, mut colour)) in rows(game).skip(first).take(17).enumerate() {
            if first + line == cursor {
                let prompt = self.rebinding.map(|it| format!("Press a key for {it}"));
                label = format!("> {} <", prompt.unwrap_or(label));
                colour = GOLD.with_alpha(colour.a);
            }
            centre(&label, top + line as f32 * (LINE + 1.0), LINE, colour);
        }
    }
}

fn settings(game: &Game) -> &'static [Setting] {
    let are_shown = game.screen() == Screen::Options;
    if are_shown { Setting::ALL } else { &[] }
}

fn rows(game: &Game) -> impl Iterator<Item = (String, Color)> {
    let setting = |row| {
        (
            format!("{row:<16}{:>20}", game.options().describe(row)),
            PAPER,
        )
    };
    let choice = |choice: Choice| {
        let mut label = game.label(&choice);
        if let Choice::Chapter(level) = &choice {
            let best = game.progress().record(level).map(|it| format!("best {it}"));
            label = format!("{label:<30}{:>34}", best.unwrap_or("not completed".into()));
        }
        let alpha = if game.is_available(&choice) { 1.0 } else { 0.4 };
        (label, PAPER.with_alpha(alpha))
    };
    let settings = settings(game).iter().copied().map(setting);
    settings.chain(game.choices().into_iter().map(choice))
}
