//! The Zombie Survivor rules, an iteration a file, and then the readings that span them.

mod basics;
mod equipment;
mod experience;
mod history;
mod skills;
mod turns;

mod checksum;
mod custom_equipment;
mod hordes;
mod legal_actions;
mod names;
mod phases;
mod refusals;
mod spanish;

#[path = "../../support/zombie.rs"]
mod support;

use kata_games::{Equipment, Game, Level, zombie::Outcome};

#[test]
fn a_whole_game_is_played_from_the_root_of_the_crate() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new();
    game.add_survivor("Ana")?;
    game.add_zombie("Walker")?;
    game.start(std::time::SystemTime::now())?;
    game.pick_up("Ana", Equipment::Katana)?;
    game.pick_up("Ana", "sartén".parse()?)?;
    game.discard("Ana", Equipment::FryingPan)?;
    game.bite("Walker", "Ana")?;
    game.attack("Ana", "Walker", Equipment::Katana)?;
    game.attack("Ana", "Walker", Equipment::Katana)?;

    let ana = game.survivor("Ana").unwrap();
    assert_eq!(
        (
            ana.is_alive(),
            ana.wounds(),
            ana.capacity(),
            ana.experience()
        ),
        (true, 1, 4, 1)
    );
    assert_eq!(ana.in_hand(), [Equipment::Katana]);
    assert!(ana.in_reserve().is_empty());
    let walker = game.zombie("Walker").unwrap();
    assert_eq!((walker.is_alive(), walker.wounds()), (false, 5));
    assert_eq!((ana.level(), game.level()), (Level::Blue, Level::Blue));
    assert_eq!(game.outcome(), Some(Outcome::SurvivorsWon));
    assert_eq!(game.history().events().len(), 9);
    assert_eq!(game.history().to_string().lines().count(), 9);
    Ok(())
}
