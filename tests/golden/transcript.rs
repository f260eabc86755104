//! A playthrough as text: each action, its events, the game after it, and its checksum.

use std::fmt::{Display, Write};

use kata_games::{Checksum, Play, Replay, zombie};

use super::playthroughs;

pub fn zombie() -> String {
    transcript(&playthroughs::zombie(), |game: &zombie::Game| {
        let living = game.zombies().iter().filter(|zombie| zombie.is_alive());
        format!(
            "level {}, living zombies: {}\n",
            game.level(),
            living.count()
        )
    })
}

pub fn bomberman() -> String {
    transcript(&playthroughs::bomberman(), ToString::to_string)
}

pub fn platformer() -> String {
    transcript(&playthroughs::platformer(), ToString::to_string)
}

/// Equal actions in a row make one paragraph, as a button is held for many ticks.
fn transcript<G>(replay: &Replay<G>, draw: impl Fn(&G) -> String) -> String
where
    G: Play<Event: Display> + Checksum,
{
    let state = |game: &G| format!("{}checksum {:016x}\n", draw(game), game.checksum());
    let mut game = replay.start().clone();
    let mut text = state(&game);
    let mut played = 0;
    for run in replay.actions().chunk_by(PartialEq::eq) {
        writeln!(text, "\n> {} x {:?}", run.len(), run[0]).unwrap();
        for action in run {
            game.apply(action).unwrap();
            played += 1;
            for event in game.events() {
                writeln!(text, "{played}: {event}").unwrap();
            }
        }
        text += &state(&game);
    }
    text
}
