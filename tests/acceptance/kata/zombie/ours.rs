//! Our own game passes every iteration.

use kata_games::chrono::DateTime;
use kata_games::kata::zombie::{self as kata, Entry};
use kata_games::zombie::{Equipment, Event, Game, Level, Survivor};

struct Ours(Game);

kata::gate!(Ours, 4);

impl Ours {
    fn survivor(&self, name: &str) -> &Survivor {
        self.0.survivor(name).unwrap()
    }
}

impl kata::Iteration1 for Ours {
    fn new_game() -> Self {
        Self(Game::new())
    }

    fn add_survivor(&mut self, name: &str) -> bool {
        self.0.add_survivor(name).is_ok()
    }

    fn add_zombie(&mut self, name: &str) -> bool {
        self.0.add_zombie(name).is_ok()
    }

    fn start(&mut self) {
        self.0.start(DateTime::UNIX_EPOCH).unwrap();
    }

    fn bite(&mut self, zombie: &str, survivor: &str) {
        let _ = self.0.bite(zombie, survivor);
    }

    fn wound_zombie(&mut self, survivor: &str, zombie: &str) -> u32 {
        if self.survivor(survivor).in_hand().is_empty() {
            self.0.pick_up(survivor, Equipment::FryingPan).unwrap();
        }
        self.0
            .attack(survivor, zombie, Equipment::FryingPan)
            .unwrap();
        1
    }

    fn survivors(&self) -> Vec<String> {
        let living = self.0.survivors().iter().filter(|it| it.is_alive());
        living.map(|it| it.name().to_string()).collect()
    }

    fn zombies(&self) -> Vec<String> {
        let in_play = self.0.zombies().iter().filter(|it| it.is_alive());
        in_play.map(|it| it.name().to_string()).collect()
    }

    fn survivor_wounds(&self, name: &str) -> u32 {
        self.survivor(name).wounds().into()
    }

    fn zombie_wounds(&self, name: &str) -> u32 {
        self.0.zombie(name).unwrap().wounds().into()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

impl kata::Iteration2 for Ours {
    fn pieces() -> Vec<(&'static str, u32)> {
        vec![
            ("bottled water", 0),
            ("frying pan", 1),
            ("baseball bat", 2),
            ("pistol", 3),
            ("katana", 4),
            ("Molotov", 5),
        ]
    }

    fn pick_up(&mut self, survivor: &str, piece: &str) -> bool {
        self.0.pick_up(survivor, piece.parse().unwrap()).is_ok()
    }

    fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        let (old, new) = (old.parse().unwrap(), new.parse().unwrap());
        let _ = self.0.exchange(survivor, old, new);
    }

    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        let _ = self.0.attack(survivor, zombie, piece.parse().unwrap());
    }

    fn in_hand(&self, survivor: &str) -> Vec<String> {
        names(self.survivor(survivor).in_hand())
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        names(self.survivor(survivor).in_reserve())
    }
}

impl kata::Iteration3 for Ours {
    fn experience(&self, survivor: &str) -> u32 {
        self.survivor(survivor).experience()
    }

    fn level(&self, survivor: &str) -> kata::Level {
        level(self.survivor(survivor).level())
    }

    fn game_level(&self) -> kata::Level {
        level(self.0.level())
    }
}

impl kata::Iteration4 for Ours {
    fn history(&self) -> Vec<Entry> {
        self.0.history().iter().map(entry).collect()
    }
}

fn names(pieces: &[Equipment]) -> Vec<String> {
    pieces.iter().map(|it| it.name().to_owned()).collect()
}

fn level(level: Level) -> kata::Level {
    match level {
        Level::Blue => kata::Level::Blue,
        Level::Yellow => kata::Level::Yellow,
        Level::Orange => kata::Level::Orange,
        Level::Red => kata::Level::Red,
    }
}

fn entry(event: &Event) -> Entry {
    match event {
        Event::Started { at } => Entry::Started {
            time: at.to_string(),
        },
        Event::EquipmentAcquired {
            survivor,
            equipment,
        } => Entry::Acquired {
            survivor: survivor.to_string(),
            piece: equipment.name().to_owned(),
        },
        Event::SurvivorWounded { survivor, .. } => Entry::Wounded {
            survivor: survivor.to_string(),
        },
        Event::SurvivorDied { survivor } => Entry::Died {
            survivor: survivor.to_string(),
        },
        Event::SurvivorLevelledUp { survivor, .. } => Entry::LevelledUp {
            survivor: survivor.to_string(),
        },
        Event::GameLevelChanged { .. } => Entry::GameLevelChanged,
        Event::Ended { .. } => Entry::Ended,
        _ => Entry::Other,
    }
}
