//! A short game of each kind, played through the public API: `cargo run --example tour`.

use std::env;
use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::SystemTime;

use kata_games::{bomberman, platformer, zombie};

const USAGE: &str = "Plays a short game of each kind. Usage: tour";

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let out = &mut io::stdout();
    let outcome = match env::args_os().skip(1).collect::<Vec<_>>().as_slice() {
        [] => tour(out),
        [flag] if flag == "--help" || flag == "-h" => writeln!(out, "{USAGE}").map_err(Into::into),
        _ => return fail(format_args!("tour takes no arguments\n{USAGE}"), 2),
    };
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match outcome {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => fail(error, 1),
        _ => ExitCode::SUCCESS,
    }
}

fn fail(cause: impl Display, code: u8) -> ExitCode {
    // If this cannot be written either, there is nobody to tell.
    let _ = writeln!(io::stderr(), "error: {cause}");
    ExitCode::from(code)
}

fn tour(out: &mut impl Write) -> Outcome {
    kill_every_zombie(out)?;
    clear_the_board(out)?;
    cross_the_door(out)
}

fn kill_every_zombie(out: &mut impl Write) -> Outcome {
    use zombie::{Equipment, Game};

    writeln!(out, "== Zombie Survivor\n")?;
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

    writeln!(out, "{}", game.history())?;
    if let Err(reason) = from_the_reserve {
        writeln!(out, "\nOne action was refused, and left no trace: {reason}")?;
    }
    Ok(())
}

fn clear_the_board(out: &mut impl Write) -> Outcome {
    use bomberman::Action::{Drop, Move, Throw, Wait};
    use bomberman::Direction::{Down, Left, Right, Up};
    use bomberman::{Game, Rules};

    writeln!(out, "\n== Bomberman\n")?;
    let board = "
        ..@+B#..e
        .#.#.#...
    ";
    let rules = Rules::kata().with_fuse(3).with_range(2).with_throw_fuse(1);
    let mut game = Game::new(board.parse()?, rules)?;
    writeln!(out, "{game}")?;

    let bomb_bagulaa = [Drop, Move(Left), Move(Left), Move(Down)];
    let take_his_power = [Up, Right, Right, Right, Right].map(Move);
    let throw_over_the_steel = [Throw(Right), Wait];
    for action in [&bomb_bagulaa[..], &take_his_power, &throw_over_the_steel].concat() {
        game.play(action)?;
        show(out, game.events(), &game)?;
    }
    Ok(())
}

fn cross_the_door(out: &mut impl Write) -> Outcome {
    use platformer::{Input, World};

    writeln!(out, "== The platformer\n")?;
    let level = "
        ..................
        ............k.....
        ...........===....
        .@.c.^^..........D
        ##################
    ";
    let mut world = World::new(level.parse()?);
    writeln!(out, "{world}")?;

    let (run, leap) = (Input::RIGHT, Input::RIGHT | Input::JUMP);
    for (input, ticks) in [(run, 24), (leap, 36), (run, 10), (leap, 30), (run, 60)] {
        for _ in 0..ticks {
            world.tick(input);
            show(out, world.events(), &world)?;
            if world.is_complete() {
                return Ok(());
            }
        }
    }
    Err("the player did not reach the door".into())
}

/// Prints what happened, if anything did, and the game after it.
fn show(out: &mut impl Write, events: &[impl Display], game: &impl Display) -> io::Result<()> {
    for event in events {
        writeln!(out, "{event}")?;
    }
    if !events.is_empty() {
        writeln!(out, "{game}")?;
    }
    Ok(())
}
