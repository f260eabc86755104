//! A model answer to the Zombie Survivor kata, all five iterations. Read the tests at the end first.
//!
//! Three choices keep it short. The dead are forgotten, so whoever is found is alive. Whatever can
//! be worked out, such as a level or the end of the game, is never stored. And each move checks all
//! that it needs before it changes anything, so a refusal leaves no trace.
//!
//! ```sh
//! cargo test --example zombie_solution
//! ```

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "the tests tell what it does"
)]

use std::time::SystemTime;

const FATAL_TO_A_SURVIVOR: u32 = 2;
const FATAL_TO_A_ZOMBIE: u32 = 5;
const HANDS: usize = 2;
const PLACES: usize = 5;
const ACTIONS: u32 = 3;

/// Everyone's tree: each skill with its level, and the experience that unlocks it.
pub const SKILL_TREE: [(Skill, Level, u32); 6] = [
    (Skill::ExtraAction, Level::Yellow, 7),
    (Skill::Hoard, Level::Orange, 19),
    (Skill::Sniper, Level::Red, 43),
    (Skill::ExtraRangedDie, Level::Orange, 61),
    (Skill::Tough, Level::Red, 86),
    (Skill::ExtraMeleeDie, Level::Red, 129),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Water,
    Pan,
    Bat,
    Pistol,
    Katana,
    Molotov,
}

impl Piece {
    pub fn wounds(self) -> u32 {
        match self {
            Self::Water => 0,
            Self::Pan => 1,
            Self::Bat => 2,
            Self::Pistol => 3,
            Self::Katana => 4,
            Self::Molotov => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Blue,
    Yellow,
    Orange,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    ExtraAction,
    Hoard,
    Sniper,
    Tough,
    ExtraRangedDie,
    ExtraMeleeDie,
}

/// An entry of the history. Each `String` is a survivor's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Started(SystemTime),
    Acquired(String, Piece),
    Wounded(String),
    Died(String),
    LevelledUp(String, Level),
    Unlocked(String, Skill),
    GameLevelChanged(Level),
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyStarted,
    NotInPlay,
    NameTaken,
    NoSuchSurvivor,
    NoSuchZombie,
    NoRoom,
    NotCarried,
    NotInHand,
}

#[derive(Debug)]
pub struct Zombie {
    name: String,
    wounds: u32,
}

impl Zombie {
    fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            wounds: 0,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn wounds(&self) -> u32 {
        self.wounds
    }
}

#[derive(Debug, Default)]
pub struct Survivor {
    name: String,
    wounds: u32,
    experience: u32,
    /// The first two are in hand.
    pieces: Vec<Piece>,
}

impl Survivor {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn wounds(&self) -> u32 {
        self.wounds
    }

    pub fn experience(&self) -> u32 {
        self.experience
    }

    pub fn in_hand(&self) -> &[Piece] {
        &self.pieces[..self.pieces.len().min(HANDS)]
    }

    pub fn in_reserve(&self) -> &[Piece] {
        &self.pieces[self.in_hand().len()..]
    }

    pub fn level(&self) -> Level {
        match self.experience {
            0..=6 => Level::Blue,
            7..=18 => Level::Yellow,
            19..=42 => Level::Orange,
            43.. => Level::Red,
        }
    }

    /// In the order in which they were unlocked.
    pub fn skills(&self) -> Vec<Skill> {
        let unlocked = SKILL_TREE.iter().filter(|(.., at)| *at <= self.experience);
        unlocked.map(|(skill, ..)| *skill).collect()
    }

    pub fn actions_per_turn(&self) -> u32 {
        ACTIONS + u32::from(self.skills().contains(&Skill::ExtraAction))
    }

    fn capacity(&self) -> usize {
        PLACES + usize::from(self.skills().contains(&Skill::Hoard)) - self.wounds as usize
    }

    /// Tells what the kill has earned.
    fn count_a_kill(&mut self) -> Vec<Event> {
        let (level, skills) = (self.level(), self.skills().len());
        self.experience += 1;
        let mut earned = Vec::new();
        if self.level() != level {
            earned.push(Event::LevelledUp(self.name.clone(), self.level()));
        }
        if let Some(&skill) = self.skills().get(skills) {
            earned.push(Event::Unlocked(self.name.clone(), skill));
        }
        earned
    }
}

#[derive(Debug, Default)]
pub struct Game {
    survivors: Vec<Survivor>,
    zombies: Vec<Zombie>,
    history: Vec<Event>,
}

impl Game {
    pub fn add_survivor(&mut self, name: &str) -> Result<(), Refusal> {
        self.check_newcomer(name)?;
        self.survivors.push(Survivor {
            name: name.into(),
            ..Survivor::default()
        });
        Ok(())
    }

    pub fn add_zombie(&mut self, name: &str) -> Result<(), Refusal> {
        self.check_newcomer(name)?;
        self.zombies.push(Zombie::new(name));
        Ok(())
    }

    /// The caller reads the clock, so a test can give any time.
    pub fn start(&mut self, now: SystemTime) -> Result<(), Refusal> {
        if self.has_started() {
            return Err(Refusal::AlreadyStarted);
        }
        self.history.push(Event::Started(now));
        self.record_what_follows(Level::Blue);
        Ok(())
    }

    pub fn bite(&mut self, zombie: &str, name: &str) -> Result<(), Refusal> {
        let index = self.find_in_play(name)?;
        self.find_zombie(zombie)?;
        let level = self.level();

        let survivor = &mut self.survivors[index];
        survivor.wounds += 1;
        survivor.pieces.truncate(survivor.capacity());
        self.history.push(Event::Wounded(name.into()));
        if survivor.wounds >= FATAL_TO_A_SURVIVOR {
            self.survivors.remove(index);
            self.zombies.push(Zombie::new(name));
            self.history.push(Event::Died(name.into()));
        }
        self.record_what_follows(level);
        Ok(())
    }

    pub fn attack(&mut self, name: &str, zombie: &str, piece: Piece) -> Result<(), Refusal> {
        let (attacker, target) = (self.find_in_play(name)?, self.find_zombie(zombie)?);
        if !self.survivors[attacker].in_hand().contains(&piece) {
            return Err(Refusal::NotInHand);
        }
        let level = self.level();

        self.zombies[target].wounds += piece.wounds();
        if self.zombies[target].wounds >= FATAL_TO_A_ZOMBIE {
            self.zombies.remove(target);
            self.history.extend(self.survivors[attacker].count_a_kill());
        }
        self.record_what_follows(level);
        Ok(())
    }

    pub fn pick_up(&mut self, name: &str, piece: Piece) -> Result<(), Refusal> {
        let index = self.find_in_play(name)?;
        let survivor = &mut self.survivors[index];
        if survivor.pieces.len() >= survivor.capacity() {
            return Err(Refusal::NoRoom);
        }
        survivor.pieces.push(piece);
        self.history.push(Event::Acquired(name.into(), piece));
        Ok(())
    }

    pub fn exchange(&mut self, name: &str, old: Piece, new: Piece) -> Result<(), Refusal> {
        let index = self.find_in_play(name)?;
        let place = self.survivors[index]
            .pieces
            .iter_mut()
            .find(|it| **it == old);
        *place.ok_or(Refusal::NotCarried)? = new;
        self.history.push(Event::Acquired(name.into(), new));
        Ok(())
    }

    pub fn survivors(&self) -> &[Survivor] {
        &self.survivors
    }

    pub fn zombies(&self) -> &[Zombie] {
        &self.zombies
    }

    pub fn survivor(&self, name: &str) -> Option<&Survivor> {
        self.survivors.iter().find(|it| it.name == name)
    }

    pub fn zombie(&self, name: &str) -> Option<&Zombie> {
        self.zombies.iter().find(|it| it.name == name)
    }

    pub fn level(&self) -> Level {
        let levels = self.survivors.iter().map(Survivor::level);
        levels.max().unwrap_or(Level::Blue)
    }

    pub fn history(&self) -> &[Event] {
        &self.history
    }

    pub fn is_over(&self) -> bool {
        self.has_started() && (self.survivors.is_empty() || self.zombies.is_empty())
    }

    fn has_started(&self) -> bool {
        !self.history.is_empty()
    }

    fn check_newcomer(&self, name: &str) -> Result<(), Refusal> {
        if self.has_started() {
            Err(Refusal::AlreadyStarted)
        } else if self.survivor(name).is_some() || self.zombie(name).is_some() {
            Err(Refusal::NameTaken)
        } else {
            Ok(())
        }
    }

    /// Every move needs a living survivor, in a game that is under way.
    fn find_in_play(&self, survivor: &str) -> Result<usize, Refusal> {
        if !self.has_started() || self.is_over() {
            return Err(Refusal::NotInPlay);
        }
        let index = self.survivors.iter().position(|it| it.name == survivor);
        index.ok_or(Refusal::NoSuchSurvivor)
    }

    fn find_zombie(&self, name: &str) -> Result<usize, Refusal> {
        let index = self.zombies.iter().position(|it| it.name == name);
        index.ok_or(Refusal::NoSuchZombie)
    }

    /// A death on either side may change the game's level, or end the game.
    fn record_what_follows(&mut self, level_before: Level) {
        if self.level() != level_before {
            self.history.push(Event::GameLevelChanged(self.level()));
        }
        if self.is_over() {
            self.history.push(Event::Ended);
        }
    }
}

/// In the order in which they were written. Each is named after the rule that it drove.
#[cfg(test)]
mod tests {
    use super::Piece::{Bat, Katana, Molotov, Pan, Pistol, Water};
    use super::*;

    const NOON: SystemTime = SystemTime::UNIX_EPOCH;

    /// A game under way, with zombies named Z1, Z2 and so on.
    fn started(survivors: &[&str], zombies: u32) -> Game {
        let mut game = Game::default();
        for name in survivors {
            game.add_survivor(name).unwrap();
        }
        for number in 1..=zombies {
            game.add_zombie(&format!("Z{number}")).unwrap();
        }
        game.start(NOON).unwrap();
        game
    }

    /// The same, where Ana carries these pieces.
    fn carrying(pieces: &[Piece]) -> Game {
        let mut game = started(&["Ana", "Bea"], 2);
        for &piece in pieces {
            game.pick_up("Ana", piece).unwrap();
        }
        game
    }

    /// The same, where Ana has killed so many zombies. Z1 is left.
    fn after_kills(kills: u32) -> Game {
        let mut game = started(&["Ana", "Bea"], kills + 1);
        game.pick_up("Ana", Molotov).unwrap();
        for number in 2..=kills + 1 {
            game.attack("Ana", &format!("Z{number}"), Molotov).unwrap();
        }
        game
    }

    fn bite_to_death(game: &mut Game, survivor: &str) {
        game.bite("Z1", survivor).unwrap();
        game.bite("Z1", survivor).unwrap();
    }

    fn ana(game: &Game) -> &Survivor {
        game.survivor("Ana").unwrap()
    }

    #[test]
    fn z1_2_a_new_game_is_empty() {
        let game = Game::default();
        assert!(game.survivors().is_empty() && game.zombies().is_empty());
    }

    #[test]
    fn z1_3_nobody_joins_after_the_start() {
        let mut game = started(&["Ana"], 1);
        assert_eq!(game.add_survivor("Bea"), Err(Refusal::AlreadyStarted));
        assert_eq!(game.add_zombie("Z2"), Err(Refusal::AlreadyStarted));
    }

    #[test]
    fn z1_6_a_name_is_taken_for_both_sides() {
        let mut game = Game::default();
        game.add_survivor("Ana").unwrap();
        assert_eq!(game.add_zombie("Ana"), Err(Refusal::NameTaken));
    }

    #[test]
    fn z1_8_a_bite_gives_one_wound() {
        let mut game = started(&["Ana"], 1);
        game.bite("Z1", "Ana").unwrap();
        assert_eq!(ana(&game).wounds(), 1);
    }

    #[test]
    fn z1_9_a_second_wound_turns_a_survivor() {
        let mut game = started(&["Ana", "Bea"], 1);
        bite_to_death(&mut game, "Ana");
        assert!(game.survivor("Ana").is_none());
        assert_eq!(game.zombie("Ana").unwrap().wounds(), 0);
    }

    #[test]
    fn z1_5_the_game_ends_with_either_side() {
        let mut game = started(&["Ana"], 1);
        assert!(!game.is_over());
        bite_to_death(&mut game, "Ana");
        assert!(game.is_over());
        assert!(started(&["Ana"], 0).is_over());
    }

    #[test]
    fn z2_1_a_sixth_piece_is_refused() {
        let mut game = carrying(&[Water; 5]);
        assert_eq!(game.pick_up("Ana", Bat), Err(Refusal::NoRoom));
    }

    #[test]
    fn z2_2_the_first_two_pieces_are_in_hand() {
        let game = carrying(&[Bat, Pan, Katana]);
        assert_eq!(ana(&game).in_hand(), [Bat, Pan]);
        assert_eq!(ana(&game).in_reserve(), [Katana]);
    }

    #[test]
    fn z2_4_a_piece_in_reserve_cannot_attack() {
        let mut game = carrying(&[Bat, Pan, Katana]);
        assert_eq!(game.attack("Ana", "Z1", Katana), Err(Refusal::NotInHand));
    }

    #[test]
    fn z1_10_wounds_add_up_and_five_or_more_kill() {
        let mut game = carrying(&[Pistol]);
        game.attack("Ana", "Z1", Pistol).unwrap();
        assert_eq!(game.zombie("Z1").unwrap().wounds(), 3);
        game.attack("Ana", "Z1", Pistol).unwrap();
        assert_eq!(game.bite("Z1", "Ana"), Err(Refusal::NoSuchZombie));
    }

    #[test]
    fn z2_7_a_wound_discards_only_what_no_longer_fits() {
        for load in [&[Bat, Bat, Bat, Pan][..], &[Bat, Bat, Bat, Pan, Water]] {
            let mut game = carrying(load);
            game.bite("Z1", "Ana").unwrap();
            assert_eq!(ana(&game).in_reserve(), [Bat, Pan]);
        }
    }

    #[test]
    fn z2_8_a_carried_piece_is_exchanged_in_its_place() {
        let mut game = carrying(&[Water, Pan]);
        game.exchange("Ana", Water, Katana).unwrap();
        assert_eq!(ana(&game).in_hand(), [Katana, Pan]);
        assert_eq!(game.exchange("Ana", Water, Bat), Err(Refusal::NotCarried));
    }

    #[test]
    fn z3_5_only_a_kill_gives_experience() {
        let mut game = carrying(&[Katana]);
        game.attack("Ana", "Z1", Katana).unwrap();
        assert_eq!(ana(&game).experience(), 0);
        game.attack("Ana", "Z1", Katana).unwrap();
        assert_eq!(ana(&game).experience(), 1);
    }

    #[test]
    fn z3_6_levels_come_at_7_19_and_43() {
        use Level::{Blue, Orange, Red, Yellow};
        let levels = [6, 7, 18, 19, 42, 43].map(|kills| ana(&after_kills(kills)).level());
        assert_eq!(levels, [Blue, Yellow, Yellow, Orange, Orange, Red]);
    }

    #[test]
    fn z3_12_the_games_level_falls_with_its_best_survivor() {
        let mut game = after_kills(7);
        assert_eq!(game.level(), Level::Yellow);
        bite_to_death(&mut game, "Ana");
        assert_eq!(game.level(), Level::Blue);
    }

    #[test]
    fn z4_1_the_history_tells_a_lost_game_from_start_to_end() {
        let mut game = started(&["Ana"], 1);
        game.pick_up("Ana", Pan).unwrap();
        bite_to_death(&mut game, "Ana");
        let history = [
            Event::Started(NOON),
            Event::Acquired("Ana".into(), Pan),
            Event::Wounded("Ana".into()),
            Event::Wounded("Ana".into()),
            Event::Died("Ana".into()),
            Event::Ended,
        ];
        assert_eq!(game.history(), history);
    }

    #[test]
    fn z4_6_a_new_level_is_recorded_with_all_that_it_brings() {
        assert!(after_kills(7).history().ends_with(&[
            Event::LevelledUp("Ana".into(), Level::Yellow),
            Event::Unlocked("Ana".into(), Skill::ExtraAction),
            Event::GameLevelChanged(Level::Yellow),
        ]));
    }

    #[test]
    fn z5_4_yellow_brings_a_fourth_action() {
        let actions = [6, 7].map(|kills| ana(&after_kills(kills)).actions_per_turn());
        assert_eq!(actions, [3, 4]);
    }

    #[test]
    fn z5_5_hoard_makes_room_for_a_sixth_piece() {
        let mut game = after_kills(19);
        for _ in 0..5 {
            game.pick_up("Ana", Water).unwrap();
        }
        assert_eq!(game.pick_up("Ana", Water), Err(Refusal::NoRoom));
    }

    #[test]
    fn z5_6_past_red_the_rest_of_the_tree_unlocks() {
        let skills = [60, 61, 86, 129].map(|kills| ana(&after_kills(kills)).skills().len());
        assert_eq!(skills, [3, 4, 5, 6]);
    }
}
