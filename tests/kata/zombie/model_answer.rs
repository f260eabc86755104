//! The model answer passes every iteration.

#[path = "../../../examples/solutions/zombie.rs"]
mod solution;

use std::time::SystemTime;

use kata_games::kata::zombie::{self as kata, Entry};
use solution::{Event, Game, Level, Piece, SKILL_TREE, Skill, Survivor};

const PIECES: [(&str, Piece); 6] = [
    ("water", Piece::Water),
    ("pan", Piece::Pan),
    ("bat", Piece::Bat),
    ("pistol", Piece::Pistol),
    ("katana", Piece::Katana),
    ("molotov", Piece::Molotov),
];

struct Adapter(Game);

kata::gate!(Adapter, 5);

impl Adapter {
    fn survivor(&self, name: &str) -> &Survivor {
        self.0.survivor(name).unwrap()
    }
}

#[rustfmt::skip]
impl kata::Iteration1 for Adapter {
    fn new_game() -> Self { Self(Game::default()) }
    fn add_survivor(&mut self, name: &str) -> bool { self.0.add_survivor(name).is_ok() }
    fn add_zombie(&mut self, name: &str) -> bool { self.0.add_zombie(name).is_ok() }
    fn start(&mut self) { _ = self.0.start(SystemTime::UNIX_EPOCH); }
    fn bite(&mut self, zombie: &str, survivor: &str) { _ = self.0.bite(zombie, survivor); }
    fn wound_zombie(&mut self, survivor: &str, zombie: &str) -> u32 {
        _ = self.0.pick_up(survivor, Piece::Pan);
        _ = self.0.attack(survivor, zombie, Piece::Pan);
        Piece::Pan.wounds()
    }
    fn survivors(&self) -> Vec<String> { self.0.survivors().iter().map(|it| it.name().into()).collect() }
    fn zombies(&self) -> Vec<String> { self.0.zombies().iter().map(|it| it.name().into()).collect() }
    fn survivor_wounds(&self, name: &str) -> u32 { self.survivor(name).wounds() }
    fn zombie_wounds(&self, name: &str) -> u32 { self.0.zombie(name).unwrap().wounds() }
    fn is_over(&self) -> bool { self.0.is_over() }
}

#[rustfmt::skip]
impl kata::Iteration2 for Adapter {
    fn pieces() -> Vec<(&'static str, u32)> { PIECES.map(|(name, piece)| (name, piece.wounds())).into() }
    fn pick_up(&mut self, survivor: &str, name: &str) -> bool { self.0.pick_up(survivor, piece(name)).is_ok() }
    fn exchange(&mut self, survivor: &str, old: &str, new: &str) { _ = self.0.exchange(survivor, piece(old), piece(new)); }
    fn attack(&mut self, survivor: &str, zombie: &str, name: &str) { _ = self.0.attack(survivor, zombie, piece(name)); }
    fn in_hand(&self, survivor: &str) -> Vec<String> { names(self.survivor(survivor).in_hand()) }
    fn in_reserve(&self, survivor: &str) -> Vec<String> { names(self.survivor(survivor).in_reserve()) }
}

#[rustfmt::skip]
impl kata::Iteration3 for Adapter {
    fn experience(&self, survivor: &str) -> u32 { self.survivor(survivor).experience() }
    fn level(&self, survivor: &str) -> kata::Level { level(self.survivor(survivor).level()) }
    fn game_level(&self) -> kata::Level { level(self.0.level()) }
}

impl kata::Iteration4 for Adapter {
    fn history(&self) -> Vec<Entry> {
        self.0.history().iter().cloned().map(entry).collect()
    }
}

impl kata::Iteration5 for Adapter {
    fn actions_per_turn(&self, survivor: &str) -> u32 {
        self.survivor(survivor).actions_per_turn()
    }

    fn skill_tree(&self, _: &str) -> [Vec<kata::Skill>; 3] {
        [Level::Yellow, Level::Orange, Level::Red].map(|level| {
            let of_level = SKILL_TREE.iter().filter(|it| it.1 == level);
            of_level.map(|it| skill(it.0)).collect()
        })
    }

    fn skills(&self, survivor: &str) -> Vec<kata::Skill> {
        self.survivor(survivor)
            .skills()
            .into_iter()
            .map(skill)
            .collect()
    }
}

fn piece(name: &str) -> Piece {
    PIECES.iter().find(|it| it.0 == name).unwrap().1
}

fn name(piece: Piece) -> String {
    PIECES[piece as usize].0.into()
}

fn names(pieces: &[Piece]) -> Vec<String> {
    pieces.iter().copied().map(name).collect()
}

fn level(level: Level) -> kata::Level {
    use kata::Level::{Blue, Orange, Red, Yellow};
    [Blue, Yellow, Orange, Red][level as usize]
}

fn skill(skill: Skill) -> kata::Skill {
    match skill {
        Skill::ExtraAction => kata::Skill::ExtraAction,
        Skill::Hoard => kata::Skill::Hoard,
        other => kata::Skill::Other(format!("{other:?}")),
    }
}

#[rustfmt::skip]
fn entry(event: Event) -> Entry {
    match event {
        Event::Started(time) => Entry::Started { time: format!("{time:?}") },
        Event::Acquired(survivor, piece) => Entry::Acquired { survivor, piece: name(piece) },
        Event::Wounded(survivor) => Entry::Wounded { survivor },
        Event::Died(survivor) => Entry::Died { survivor },
        Event::LevelledUp(survivor, _) => Entry::LevelledUp { survivor },
        Event::Unlocked(survivor, it) => Entry::SkillUnlocked { survivor, skill: skill(it) },
        Event::GameLevelChanged(_) => Entry::GameLevelChanged,
        Event::Ended => Entry::Ended,
    }
}
