//! Every screen but play: a title, some words, and rows with a cursor.

use std::collections::HashMap;

use kata_games::platformer::{Choice, Control, Controls, Game, GameAction, Screen, Setting};

use crate::canvas::{Canvas, GOLD, GREY, PAPER};
use crate::text::{BODY, LINE, Panel, SMALL, TITLE};

const ROWS_IN_VIEW: usize = 18;

/// The keys of the menus. They cannot be changed, so no binding can lock him out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
}

impl MenuKey {
    pub fn of(key: &str) -> Option<Self> {
        match key {
            "ArrowUp" => Some(Self::Up),
            "ArrowDown" => Some(Self::Down),
            "ArrowLeft" => Some(Self::Left),
            "ArrowRight" => Some(Self::Right),
            "Enter" | "NumpadEnter" => Some(Self::Enter),
            "Escape" => Some(Self::Escape),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
enum Row {
    Setting(Setting),
    DefaultKeys,
    Choice(Choice),
}

/// What the next key is for.
#[derive(Clone, Copy)]
enum Rebinding {
    Replace(Control),
    Add(Control),
    /// The key that he tried to add is another control's.
    AddAnother {
        control: Control,
        owner: Control,
    },
}

#[derive(Default)]
pub struct Menu {
    /// The row that he has moved to on each screen, since he last played.
    cursors: HashMap<Screen, usize>,
    rebinding: Option<Rebinding>,
}

impl Menu {
    /// What the player asks for by pressing a key.
    pub fn press(&mut self, game: &Game, key: &str) -> Option<GameAction> {
        if let Some(rebinding) = self.rebinding.take() {
            return self.bind(game, rebinding, key);
        }
        let is_pause = game.options().controls().control(key) == Some(Control::Pause);
        let pause = is_pause.then_some(GameAction::TogglePause);
        // In the pause menu a key of the menus does its usual work, even if it is the pause key.
        match (game.screen(), MenuKey::of(key)) {
            (Screen::Playing, _) => {
                self.cursors.clear();
                pause
            }
            (Screen::Paused, Some(MenuKey::Escape)) => Some(GameAction::Choose(Choice::Resume)),
            (_, Some(MenuKey::Escape)) => Some(GameAction::Choose(Choice::Back)),
            (Screen::Paused, Some(MenuKey::Left | MenuKey::Right)) | (_, None) => pause,
            (_, Some(key)) => self.use_row(game, key),
        }
    }

    /// A key that stays down goes on moving the cursor, and does nothing else.
    pub fn repeat(&mut self, game: &Game, key: &str) {
        if let (None, Some(key @ (MenuKey::Up | MenuKey::Down))) =
            (self.rebinding, MenuKey::of(key))
        {
            self.use_row(game, key);
        }
    }

    fn use_row(&mut self, game: &Game, key: MenuKey) -> Option<GameAction> {
        let (rows, options) = (rows(game), game.options().clone());
        let cursor = self.cursor(game, &rows);
        let mut move_to = |row: usize| {
            self.cursors.insert(game.screen(), row % rows.len());
            None
        };
        match (key, rows.get(cursor)?) {
            (MenuKey::Up, _) => move_to(cursor + rows.len() - 1),
            (MenuKey::Down, _) => move_to(cursor + 1),
            (MenuKey::Enter, Row::Choice(choice)) => Some(GameAction::Choose(choice.clone())),
            (MenuKey::Enter, Row::DefaultKeys) => Some(set_controls(game, Controls::default())),
            (_, &Row::Setting(Setting::Keys(control))) => self.edit_keys(game, control, key),
            (MenuKey::Left, &Row::Setting(row)) => {
                Some(GameAction::SetOptions(options.with_lowered(row)))
            }
            (_, &Row::Setting(row)) => Some(GameAction::SetOptions(options.with_raised(row))),
            _ => None,
        }
    }

    fn edit_keys(&mut self, game: &Game, control: Control, key: MenuKey) -> Option<GameAction> {
        match key {
            MenuKey::Left => {
                let controls = game.options().controls();
                let (_, others) = controls.keys(control).split_last()?;
                // The library refuses to take away the only key.
                let fewer = controls.with_keys(control, others).ok()?;
                return Some(set_controls(game, fewer));
            }
            MenuKey::Right => self.rebinding = Some(Rebinding::Add(control)),
            _ => self.rebinding = Some(Rebinding::Replace(control)),
        }
        None
    }

    fn bind(&mut self, game: &Game, rebinding: Rebinding, key: &str) -> Option<GameAction> {
        let controls = game.options().controls();
        let changed = match rebinding {
            _ if MenuKey::of(key) == Some(MenuKey::Escape) => return None,
            Rebinding::Replace(control) => controls.with_rebound(control, key),
            Rebinding::Add(control) | Rebinding::AddAnother { control, .. } => {
                if let Some(owner) = controls.control(key) {
                    self.rebinding = Some(Rebinding::AddAnother { control, owner });
                    return None;
                }
                let keys = controls.keys(control).iter().map(String::as_str);
                controls.with_keys(control, keys.chain([key]))
            }
        };
        Some(set_controls(game, changed.ok()?))
    }

    fn cursor(&self, game: &Game, rows: &[Row]) -> usize {
        if let Some(&cursor) = self.cursors.get(&game.screen()) {
            // One message may follow another that had more rows.
            return cursor.min(rows.len().saturating_sub(1));
        }
        if game.screen() == Screen::Options {
            return 0;
        }
        let start = game.default_choice().map(Row::Choice);
        rows.iter()
            .position(|row| Some(row) == start.as_ref())
            .unwrap_or(0)
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game) {
        let (title, words, top) = match game.screen() {
            Screen::Playing => return,
            Screen::MainMenu => ("Sword and Shield", None, 330.0),
            Screen::ChapterSelect => ("Chapters", None, 140.0),
            Screen::Options => ("Options", None, 130.0),
            Screen::Paused => ("Paused", None, 330.0),
            Screen::Statistics => ("Well done", statistics(game), 600.0),
            Screen::Message => ("", game.message_text(), 600.0),
            _ => ("One moment", None, 330.0),
        };
        if game.world().is_some() {
            canvas.dim();
        }
        canvas.centre(title, f32::min(top - 55.0, 170.0), TITLE, GOLD);
        if let Some(words) = words {
            Panel::new(&words.as_str().into(), 340.0).draw_around(canvas, 375.0);
        }

        let rows = rows(game);
        let cursor = self.cursor(game, &rows);
        let first = cursor.saturating_sub(ROWS_IN_VIEW - 1);
        for (line, row) in rows.iter().skip(first).take(ROWS_IN_VIEW).enumerate() {
            let is_greyed = matches!(row, Row::Choice(choice) if !game.is_available(choice));
            let (label, colour) = match self.rebinding {
                _ if first + line != cursor => (label(game, row), PAPER),
                Some(rebinding) => (format!("> {} <", rebinding.prompt()), GOLD),
                None => (format!("> {} <", label(game, row)), GOLD),
            };
            let colour = colour.with_opacity(if is_greyed { 0.4 } else { 1.0 });
            canvas.centre(&label, top + line as f32 * LINE * BODY, BODY, colour);
        }
        let help = match rows.get(cursor) {
            _ if self.rebinding.is_some() => "Escape: cancel",
            Some(Row::Setting(Setting::Keys(_))) => {
                "Enter: change the key    Right: add one    Left: remove one"
            }
            Some(Row::Setting(_)) => "Left and Right: change",
            _ => "Up and Down: move    Enter: choose",
        };
        canvas.centre(help, 700.0, SMALL, GREY);
    }
}

impl Rebinding {
    fn prompt(self) -> String {
        match self {
            Self::Replace(control) => format!("Press the key for {control}"),
            Self::Add(control) => format!("Press one more key for {control}"),
            Self::AddAnother { control, owner } => {
                format!("That key is for {owner}. Press another for {control}")
            }
        }
    }
}

fn rows(game: &Game) -> Vec<Row> {
    let mut rows = Vec::new();
    if game.screen() == Screen::Options {
        rows.extend(Setting::ALL.iter().copied().map(Row::Setting));
        rows.push(Row::DefaultKeys);
    }
    rows.extend(game.choices().into_iter().map(Row::Choice));
    rows
}

fn label(game: &Game, row: &Row) -> String {
    match row {
        Row::Setting(setting) => format!("{setting:<16}{:>28}", game.options().describe(*setting)),
        Row::DefaultKeys => "Restore the default keys".to_owned(),
        Row::Choice(choice @ Choice::Chapter(level)) => {
            let best = game.progress().record(level);
            let best = best.map_or("not completed".to_owned(), |best| format!("best {best}"));
            format!("{:<30}{best:>34}", game.label(choice))
        }
        Row::Choice(choice) => game.label(choice),
    }
}

/// This attempt's, and his record.
pub fn statistics(game: &Game) -> Option<String> {
    let best = game.progress().record(game.chapter()?.id())?;
    Some(format!("{:#}\n\nbest {best}", game.world()?.statistics()))
}

fn set_controls(game: &Game, controls: Controls) -> GameAction {
    GameAction::SetOptions(game.options().clone().with_controls(controls))
}
