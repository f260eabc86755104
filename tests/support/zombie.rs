//! Set-up that the tests share. Ana is the survivor under test, and Walker the zombie.

use kata_games::chrono::{DateTime, Utc};
use kata_games::zombie::Equipment::{
    BaseballBat, BottledWater, FryingPan, Katana, Molotov, Pistol,
};
use kata_games::zombie::Skill::{ExtraAction, ExtraRangedDie, FreeMove, Hoard, Sniper, Tough};
use kata_games::zombie::{Equipment, Error, Game, Name, Skill, SkillTree, Survivor, Zombie};

/// A full load, oldest first.
pub const FIVE_PIECES: [Equipment; 5] = [Katana, Pistol, FryingPan, BaseballBat, BottledWater];

pub fn noon() -> DateTime<Utc> {
    "2024-10-31T12:00:00Z".parse().unwrap()
}

pub fn name(text: &str) -> Name {
    text.parse().unwrap()
}

pub fn ana(game: &Game) -> &Survivor {
    game.survivor("Ana").unwrap()
}

pub fn walker(game: &Game) -> &Zombie {
    game.zombie("Walker").unwrap()
}

pub fn set_up(survivors: &[&str], zombies: &[&str]) -> Game {
    let mut game = Game::new();
    for survivor in survivors {
        game.add_survivor(survivor).unwrap();
    }
    for zombie in zombies {
        game.add_zombie(zombie).unwrap();
    }
    game
}

pub fn started(survivors: &[&str], zombies: &[&str]) -> Game {
    let mut game = set_up(survivors, zombies);
    game.start(noon()).unwrap();
    game
}

/// Ana and Ben against Walker and Runner, so that one death does not end the game.
pub fn two_a_side() -> Game {
    started(&["Ana", "Ben"], &["Walker", "Runner"])
}

/// Two a side, after Ana has picked up these pieces.
pub fn ana_carrying(pieces: &[Equipment]) -> Game {
    let mut game = two_a_side();
    for piece in pieces {
        game.pick_up("Ana", piece.clone()).unwrap();
    }
    game
}

/// Ana and Ben, with a Molotov each, against a horde and then Walker.
pub fn against_a_horde(count: usize) -> Game {
    let mut game = set_up(&["Ana", "Ben"], &[]);
    game.add_horde("Shambler", count).unwrap();
    game.add_zombie("Walker").unwrap();
    game.start(noon()).unwrap();
    game.pick_up("Ana", Molotov).unwrap();
    game.pick_up("Ben", Molotov).unwrap();
    game
}

/// Ana and Ben, with nothing in hand, against a horde and then Walker, in a game with skills.
pub fn with_skills(horde: usize) -> Game {
    let mut game = Game::with_skills();
    game.add_survivor("Ana").unwrap();
    game.add_survivor("Ben").unwrap();
    game.add_horde("Shambler", horde).unwrap();
    game.add_zombie("Walker").unwrap();
    game.start(noon()).unwrap();
    game
}

/// The survivor kills the first living zombies, with a Molotov that they hold.
pub fn kill_zombies(game: &mut Game, survivor: &str, count: u32) {
    for _ in 0..count {
        let zombie = game.zombies().iter().find(|zombie| zombie.is_alive());
        let zombie = zombie.unwrap().name().clone();
        game.attack(survivor, &zombie, Molotov).unwrap();
    }
}

/// Walker bites an unwounded survivor to death.
pub fn kill_survivor(game: &mut Game, survivor: &str) {
    game.bite("Walker", survivor).unwrap();
    game.bite("Walker", survivor).unwrap();
}

/// A finished game with every kind of event and every kind of piece in its history.
pub fn eventful_game() -> Game {
    let mut game = against_a_horde(7);
    let crowbar = Equipment::custom("crowbar", 2).unwrap();
    for piece in [Katana, crowbar.clone(), Pistol, FryingPan] {
        game.pick_up("Ana", piece).unwrap();
    }
    game.exchange("Ana", Pistol, BaseballBat).unwrap();
    game.pick_up("Ben", BottledWater).unwrap();
    game.swap("Ana", Katana, crowbar.clone()).unwrap();
    game.attack("Ana", "Walker", crowbar).unwrap();
    kill_zombies(&mut game, "Ana", 7);
    kill_survivor(&mut game, "Ana");
    kill_survivor(&mut game, "Ben");
    game
}

/// The reason why an action is refused, once it is seen to have changed nothing.
#[track_caller]
pub fn refusal(game: &Game, action: impl FnOnce(&mut Game) -> Result<(), Error>) -> Error {
    let mut after = game.clone();
    let reason = action(&mut after).unwrap_err();
    assert_eq!(after, *game);
    assert_eq!(after.events(), game.events());
    reason
}

pub const ORANGE: [Skill; 2] = [FreeMove, Tough];
pub const RED: [Skill; 3] = [Sniper, Hoard, ExtraRangedDie];

/// A tree that differs from the default one wherever it can.
pub fn own_tree() -> SkillTree {
    SkillTree::new(&[ExtraAction], &ORANGE, &RED).unwrap()
}

/// Ana, with this tree and a Molotov, has made her last kill in a turn of its own.
pub fn ana_with(tree: SkillTree, experience: u8) -> Game {
    let mut game = Game::with_skills();
    game.add_survivor_with_tree("Ana", tree).unwrap();
    game.add_survivor("Ben").unwrap();
    game.add_horde("Shambler", usize::from(experience) + 1)
        .unwrap();
    game.add_zombie("Walker").unwrap();
    game.start(noon()).unwrap();
    game.pick_up("Ana", Molotov).unwrap();
    for _ in 0..experience {
        game.new_turn().unwrap();
        kill_zombies(&mut game, "Ana", 1);
    }
    game
}
