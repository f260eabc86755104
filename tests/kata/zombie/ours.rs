//! Our own game passes every iteration.

use kata_games::chrono::DateTime;
use kata_games::kata::zombie::{self as kata, Entry};
use kata_games::zombie::{Equipment, Event, Game, Level, Skill, Survivor};

struct Ours<const HAS_SKILLS: bool>(Game);

kata::gate!(Ours<false>, 4);

mod with_skills {
    super::kata::gate!(super::Ours<true>, 5);
}

impl<const HAS_SKILLS: bool> Ours<HAS_SKILLS> {
    /// The game, in a turn in which this survivor can act.
    fn ready_for(&mut self, survivor: &str) -> &mut Game {
        if self.0.survivor(survivor).and_then(Survivor::actions_left) == Some(0) {
            let _ = self.0.new_turn();
        }
        &mut self.0
    }

    fn survivor(&self, name: &str) -> &Survivor {
        self.0.survivor(name).unwrap()
    }
}

impl<const HAS_SKILLS: bool> kata::Iteration1 for Ours<HAS_SKILLS> {
    fn new_game() -> Self {
        Self(if HAS_SKILLS {
            Game::with_skills()
        } else {
            Game::new()
        })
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
            self.ready_for(survivor)
                .pick_up(survivor, Equipment::FryingPan)
                .unwrap();
        }
        self.ready_for(survivor)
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

impl<const HAS_SKILLS: bool> kata::Iteration2 for Ours<HAS_SKILLS> {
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
        self.ready_for(survivor)
            .pick_up(survivor, piece.parse().unwrap())
            .is_ok()
    }

    fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        let (old, new) = (old.parse().unwrap(), new.parse().unwrap());
        let _ = self.ready_for(survivor).exchange(survivor, old, new);
    }

    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        let _ = self
            .ready_for(survivor)
            .attack(survivor, zombie, piece.parse().unwrap());
    }

    fn in_hand(&self, survivor: &str) -> Vec<String> {
        names(self.survivor(survivor).in_hand())
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        names(self.survivor(survivor).in_reserve())
    }
}

impl<const HAS_SKILLS: bool> kata::Iteration3 for Ours<HAS_SKILLS> {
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

impl<const HAS_SKILLS: bool> kata::Iteration4 for Ours<HAS_SKILLS> {
    fn history(&self) -> Vec<Entry> {
        self.0.history().iter().map(entry).collect()
    }
}

impl kata::Iteration5 for Ours<true> {
    fn actions_per_turn(&self, survivor: &str) -> u32 {
        self.survivor(survivor).actions_per_turn().unwrap().into()
    }

    fn skill_tree(&self, survivor: &str) -> [Vec<kata::Skill>; 3] {
        let tree = self.survivor(survivor).skill_tree().unwrap();
        [Level::Yellow, Level::Orange, Level::Red]
            .map(|level| tree.at(level).iter().copied().map(skill).collect())
    }

    fn skills(&self, survivor: &str) -> Vec<kata::Skill> {
        self.survivor(survivor)
            .skills()
            .iter()
            .copied()
            .map(skill)
            .collect()
    }
}

fn skill(skill: Skill) -> kata::Skill {
    match skill {
        Skill::ExtraAction => kata::Skill::ExtraAction,
        Skill::Hoard => kata::Skill::Hoard,
        other => kata::Skill::Other(other.to_string()),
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
        Event::SkillUnlocked {
            survivor,
            skill: unlocked,
        } => Entry::SkillUnlocked {
            survivor: survivor.to_string(),
            skill: skill(*unlocked),
        },
        Event::GameLevelChanged { .. } => Entry::GameLevelChanged,
        Event::Ended { .. } => Entry::Ended,
        _ => Entry::Other,
    }
}
