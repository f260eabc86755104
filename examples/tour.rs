//! A short game of each kind, played through the public API: `cargo run --example tour`.

use std::error::Error;
use std::fmt::Display;
use std::time::SystemTime;

use kata_games::{bomberman, platformer, zombie};

fn main() -> Result<(), Box<dyn Error>> {
    kill_every_zombie()?;
    clear_the_board()?;
    cross_the_door()
}

fn kill_every_zombie() -> Result<(), zombie::Error> {
    use zombie::{Equipment, Game};

    println!("== Zombie Survivor\n");
    let mut game = Game::new();
    game.add_survivor("Ana")?;
    game.add_survivor("Ben")?;
    game.add_zombie("Walker")?;
    game.start(SystemTime::now())?;

    game.pick_up("Ana", Equipment::Katana)?;
    game.pick_up("Ana", Equipment::FryingPan)?;
    game.pick_up("Ana", Equipment::Molotov)?;
    game.bite("Walker", "Ben")?;
    game.bite("Walker", "Ben")?; // The second wound makes a zombie of him.
    game.attack("Ana", "Walker", Equipment::Katana)?;
    game.attack("Ana", "Walker", Equipment::FryingPan)?;
    let from_the_reserve = game.attack("Ana", "Ben", Equipment::Molotov);
    game.swap("Ana", Equipment::FryingPan, Equipment::Molotov)?;
    game.attack("Ana", "Ben", Equipment::Molotov)?;

    println!("{}", game.history());
    if let Err(reason) = from_the_reserve {
        println!("\nOne action was refused, and left no trace: {reason}");
    }
    Ok(())
}

fn clear_the_board() -> Result<(), Box<dyn Error>> {
    use bomberman::Action::{Drop, Move, Throw, Wait};
    use bomberman::Direction::{Down, Left, Right, Up};
    use bomberman::{Game, Rules};

    println!("\n== Bomberman\n");
    let board = "
        ..@+B#..e
        .#.#.#...
    ";
    let rules = Rules::kata().with_fuse(3).with_range(2).with_throw_fuse(1);
    let mut game = Game::new(board.parse()?, rules)?;
    println!("{game}");

    let bomb_bagulaa = [Drop, Move(Left), Move(Left), Move(Down)];
    let take_his_power = [Up, Right, Right, Right, Right].map(Move);
    let throw_over_the_steel = [Throw(Right), Wait];
    for action in [&bomb_bagulaa[..], &take_his_power, &throw_over_the_steel].concat() {
        game.play(action)?;
        show(game.events(), &game);
    }
    Ok(())
}

fn cross_the_door() -> Result<(), Box<dyn Error>> {
    use platformer::{Input, World};

    println!("== The platformer\n");
    let level = "
        ..................
        ............k.....
        ...........===....
        .@.c.^^..........D
        ##################
    ";
    let mut world = World::new(level.parse()?);
    println!("{world}");

    let (run, leap) = (Input::RIGHT, Input::RIGHT | Input::JUMP);
    for (input, ticks) in [(run, 24), (leap, 36), (run, 10), (leap, 30), (run, 60)] {
        for _ in 0..ticks {
            world.tick(input);
            show(world.events(), &world);
            if world.is_complete() {
                return Ok(());
            }
        }
    }
    Err("the player did not reach the door".into())
}

/// Prints what happened, if anything did, and the game after it.
fn show(events: &[impl Display], game: &impl Display) {
    for event in events {
        println!("{event}");
    }
    if !events.is_empty() {
        println!("{game}");
    }
}
