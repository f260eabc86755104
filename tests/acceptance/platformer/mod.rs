//! The platformer rules.

mod menus;
mod world;

use kata_games::platformer::{Input, Level, Position, World};

#[test]
fn a_level_is_played_from_its_map_to_the_door() -> Result<(), Box<dyn std::error::Error>> {
    let level: Level = "
        ........
        .@..k..D
        ########
    "
    .parse()?;
    let mut world = World::new(level);
    world.tick(Input::NONE);
    let player = world.player();
    assert!(player.is_alive() && player.is_grounded() && player.health() > 0);
    assert_eq!(player.tile(), Position::new(1, 1));
    while !world.is_complete() {
        assert!(
            world.statistics().ticks() < 100,
            "he never reaches the door"
        );
        world.tick(Input::RIGHT);
    }
    assert!(!world.events().is_empty());
    Ok(())
}
