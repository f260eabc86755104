//! The Zombie Survivor adapter that plays a game in another program.

use std::sync::OnceLock;

use kata_games::kata::Check;
use kata_games::kata::zombie::{self as kata, Entry, Level, Skill};

use crate::protocol::{FromValue, Request, Value};
use crate::remote::Remote;

/// The questions that make up a state, each with the step that brings it. Those of step 0 are all
/// that is asked before the start.
const OF_THE_GAME: [(usize, &str); 3] = [(1, "is_over"), (3, "game_level"), (4, "history")];
const OF_ZOMBIES: [(usize, &str); 2] = [(0, "zombies"), (1, "zombie_wounds")];
const OF_SURVIVORS: [(usize, &str); 9] = [
    (0, "survivors"),
    (1, "survivor_wounds"),
    (2, "in_hand"),
    (2, "in_reserve"),
    (3, "experience"),
    (3, "level"),
    (5, "actions_per_turn"),
    (5, "skill_tree"),
    (5, "skills"),
];

pub fn steps() -> Vec<Vec<Check>> {
    vec![
        kata::iteration_1::<Adapter<1>>(),
        kata::iteration_2::<Adapter<2>>(),
        kata::iteration_3::<Adapter<3>>(),
        kata::iteration_4::<Adapter<4>>(),
        kata::iteration_5::<Adapter<5>>(),
    ]
}

/// For the checks of one step, which ask nothing of a later one.
struct Adapter<const STEP: usize> {
    game: Remote,
    has_started: bool,
}

impl<const STEP: usize> Adapter<STEP> {
    /// With `each`, the relay asks only about the living, as the briefs promise.
    fn fetch_state(&self) {
        let step = if self.has_started { STEP } else { 0 };
        let so_far = |questions: &[(usize, &'static str)]| -> Vec<&str> {
            let reached = questions.iter().filter(|&&(since, _)| since <= step);
            reached.map(|&(_, method)| method).collect()
        };
        let sides = [so_far(&OF_SURVIVORS), so_far(&OF_ZOMBIES)];
        let mut requests: Vec<_> = sides.iter().map(|side| Request::each(side)).collect();
        for method in so_far(&OF_THE_GAME) {
            requests.push(Request::call(method, &[]));
        }

        let values = self.game.fetch(&requests);
        for (index, (request, value)) in requests.into_iter().zip(values).enumerate() {
            match (sides.get(index), value) {
                (Some(side), Some(Value::List(rows))) => self.remember_each(side, rows),
                (None, Some(value)) => self.game.remember(request, value),
                _ => {}
            }
        }
    }

    /// A row holds a name that the first method gave, and what the others say of it.
    fn remember_each(&self, methods: &[&str], rows: Vec<Value>) {
        let mut names = Vec::new();
        for row in rows {
            let Value::List(row) = row else { return };
            let mut row = row.into_iter();
            let Some(name) = row.next().map(|it| [it]) else {
                return;
            };
            for (method, value) in methods[1..].iter().zip(row) {
                self.game.remember(Request::call(method, &name), value);
            }
            names.extend(name);
        }
        self.game
            .remember(Request::call(methods[0], &[]), Value::List(names));
    }
}

impl<const STEP: usize> kata::Iteration1 for Adapter<STEP> {
    fn new_game() -> Self {
        Self {
            game: Remote::new_game(&[]),
            has_started: false,
        }
    }

    fn add_survivor(&mut self, name: &str) -> bool {
        self.game.make("add_survivor", &[name.into()])
    }

    fn add_zombie(&mut self, name: &str) -> bool {
        self.game.make("add_zombie", &[name.into()])
    }

    fn start(&mut self) {
        self.game.make::<()>("start", &[]);
        self.has_started = true;
    }

    fn bite(&mut self, zombie: &str, survivor: &str) {
        self.game
            .make::<()>("bite", &[zombie.into(), survivor.into()]);
    }

    fn wound_zombie(&mut self, survivor: &str, zombie: &str) -> u32 {
        self.game
            .make("wound_zombie", &[survivor.into(), zombie.into()])
    }

    fn survivors(&self) -> Vec<String> {
        // Every look at a game begins here.
        if !self.game.is_up_to_date() {
            self.fetch_state();
        }
        self.game.ask("survivors", &[])
    }

    fn zombies(&self) -> Vec<String> {
        self.game.ask("zombies", &[])
    }

    fn survivor_wounds(&self, name: &str) -> u32 {
        self.game.ask("survivor_wounds", &[name.into()])
    }

    fn zombie_wounds(&self, name: &str) -> u32 {
        self.game.ask("zombie_wounds", &[name.into()])
    }

    fn is_over(&self) -> bool {
        self.game.ask("is_over", &[])
    }
}

impl<const STEP: usize> kata::Iteration2 for Adapter<STEP> {
    fn pieces() -> Vec<(&'static str, u32)> {
        static PIECES: OnceLock<Vec<(String, u32)>> = OnceLock::new();
        let pieces = PIECES.get_or_init(|| Remote::new_game(&[]).ask("pieces", &[]));
        pieces
            .iter()
            .map(|(name, wounds)| (name.as_str(), *wounds))
            .collect()
    }

    fn pick_up(&mut self, survivor: &str, piece: &str) -> bool {
        self.game.make("pick_up", &[survivor.into(), piece.into()])
    }

    fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        self.game
            .make::<()>("exchange", &[survivor, old, new].map(Value::from));
    }

    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        self.game
            .make::<()>("attack", &[survivor, zombie, piece].map(Value::from));
    }

    fn in_hand(&self, survivor: &str) -> Vec<String> {
        self.game.ask("in_hand", &[survivor.into()])
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        self.game.ask("in_reserve", &[survivor.into()])
    }

    fn take_in_hand(&mut self, survivor: &str, piece: &str) {
        self.game
            .make_if_there("take_in_hand", &[survivor.into(), piece.into()]);
    }
}

impl<const STEP: usize> kata::Iteration3 for Adapter<STEP> {
    fn experience(&self, survivor: &str) -> u32 {
        self.game.ask("experience", &[survivor.into()])
    }

    fn level(&self, survivor: &str) -> Level {
        self.game.ask("level", &[survivor.into()])
    }

    fn game_level(&self) -> Level {
        self.game.ask("game_level", &[])
    }
}

impl<const STEP: usize> kata::Iteration4 for Adapter<STEP> {
    fn history(&self) -> Vec<Entry> {
        self.game.ask("history", &[])
    }
}

impl<const STEP: usize> kata::Iteration5 for Adapter<STEP> {
    fn actions_per_turn(&self, survivor: &str) -> u32 {
        self.game.ask("actions_per_turn", &[survivor.into()])
    }

    fn skill_tree(&self, survivor: &str) -> [Vec<Skill>; 3] {
        self.game.ask("skill_tree", &[survivor.into()])
    }

    fn skills(&self, survivor: &str) -> Vec<Skill> {
        self.game.ask("skills", &[survivor.into()])
    }
}

/// A word of the kata in one spelling, so that an enum's `EXTRA_ACTION` does for `ExtraAction`.
fn word(value: &Value) -> Option<String> {
    let mut word = String::from_value(value)?;
    word.make_ascii_lowercase();
    Some(if word.contains('_') {
        word.replace('_', "")
    } else {
        word
    })
}

impl FromValue for Level {
    fn from_value(value: &Value) -> Option<Self> {
        match word(value)?.as_str() {
            "blue" => Some(Self::Blue),
            "yellow" => Some(Self::Yellow),
            "orange" => Some(Self::Orange),
            "red" => Some(Self::Red),
            _ => None,
        }
    }
}

impl FromValue for Skill {
    fn from_value(value: &Value) -> Option<Self> {
        match word(value)?.as_str() {
            "extraaction" => Some(Self::ExtraAction),
            "hoard" => Some(Self::Hoard),
            _ => String::from_value(value).map(Self::Other),
        }
    }
}

impl FromValue for Entry {
    fn from_value(value: &Value) -> Option<Self> {
        let (kind, fields) = match value {
            Value::List(items) => items.split_first()?,
            _ => (value, &[][..]),
        };
        let text = String::from_value;
        Some(match (word(kind)?.as_str(), fields) {
            ("started", [Value::Number(time)]) => Self::Started {
                time: time.to_string(),
            },
            ("started", [time]) => Self::Started { time: text(time)? },
            ("acquired", [who, piece]) => Self::Acquired {
                survivor: text(who)?,
                piece: text(piece)?,
            },
            ("wounded", [who]) => Self::Wounded {
                survivor: text(who)?,
            },
            ("died", [who]) => Self::Died {
                survivor: text(who)?,
            },
            ("levelledup", [who]) => Self::LevelledUp {
                survivor: text(who)?,
            },
            ("skillunlocked", [who, skill]) => Self::SkillUnlocked {
                survivor: text(who)?,
                skill: Skill::from_value(skill)?,
            },
            ("gamelevelchanged", _) => Self::GameLevelChanged,
            ("ended", _) => Self::Ended,
            ("other", _) => Self::Other,
            _ => return None,
        })
    }
}
