//! Some play, for whatever a reader has accepted. The fuzzer's bytes also choose the actions.

use kata_games::platformer::{
    self, Action, Answer, HostError, Input, Position, Request, Tile, World,
};
use kata_games::{Play, bomberman, zombie};

const MOST_ACTIONS: usize = 48;
const TICKS_AN_INPUT: usize = 5;

fn choices(bytes: &[u8]) -> impl Iterator<Item = u8> {
    bytes.iter().rev().copied().cycle().take(MOST_ACTIONS)
}

fn choose<T>(options: impl Iterator<Item = T>, choice: u8) -> Option<T> {
    let mut options: Vec<T> = options.take(256).collect();
    let index = usize::from(choice).checked_rem(options.len())?;
    Some(options.swap_remove(index))
}

pub fn play_zombie(game: &mut zombie::Game, bytes: &[u8]) {
    for choice in choices(bytes) {
        if let Some(action) = choose(game.legal_actions(), choice) {
            game.apply(&action).unwrap();
        }
    }
    assert_eq!(
        game.history().to_string().lines().count(),
        game.history().events().len()
    );
}

pub fn play_bomberman(game: &mut bomberman::Game, bytes: &[u8]) {
    for choice in choices(bytes) {
        let ids = (0..game.bombers().len()).filter_map(bomberman::BomberId::from_index);
        let actions: Vec<_> = (0..)
            .zip(ids)
            .map(|(turn, id)| choose(game.legal_actions(id), choice.rotate_left(turn)))
            .map(Option::unwrap_or_default)
            .collect();
        assert_eq!(game.is_over(), game.step(&actions).is_err());
    }
    for (position, _) in game.forecast().cells() {
        assert!(game.cell(position).is_some());
    }
    assert_eq!(game.to_string().lines().count(), usize::from(game.height()));
}

pub fn play_platformer(world: &mut World, bytes: &[u8]) {
    for choice in choices(bytes) {
        for _ in 0..TICKS_AN_INPUT {
            world.tick(Input::from_bits(choice.reverse_bits()));
        }
        if let Some(action) = host_action(world, choice) {
            // Many are refused, which is as good a test.
            _ = world.apply(&action);
        }
    }
    let rows = world.level().map().height();
    assert_eq!(world.to_string().lines().count(), usize::from(rows));
}

/// Now and then, something that a host might do at a marker.
fn host_action(world: &World, choice: u8) -> Option<Action> {
    let at = Position::new((choice / 8).into(), (choice % 8).into());
    let speed = i32::from(choice.cast_signed()) * 500;
    Some(match choice % 23 {
        0 => Action::Hurt(choice.into()),
        1 => Action::Heal(choice.into()),
        2 => Action::Launch {
            x: speed,
            y: -speed,
        },
        3 => Action::Teleport(at),
        4 => Action::SetTile(at, Tile::Solid),
        5 => Action::SetTile(at, Tile::Air),
        6 => Action::RemoveMarker(choose(world.markers(), choice)?.id()),
        _ => return None,
    })
}

pub fn play_menus(game: &mut platformer::Game, bytes: &[u8]) {
    for choice in choices(bytes) {
        if let Some(request) = choose(game.requests().iter(), choice) {
            game.answer(answer_to(request, choice)).unwrap();
        }
        match choose(game.choices().into_iter(), choice) {
            Some(entry) => drop(game.choose(entry)),
            None if choice < 64 => drop(game.toggle_pause()),
            None => game.tick(Input::from_bits(choice)),
        }
    }
}

fn answer_to(request: &Request, choice: u8) -> Answer {
    let result = if choice < 32 {
        Err(HostError::Corrupt)
    } else {
        Ok(())
    };
    match request {
        Request::LoadProgress => Answer::Progress(result.map(|()| None)),
        Request::LoadOptions => Answer::Options(result.map(|()| None)),
        Request::LoadLevel(id) => {
            Answer::Level(id.clone(), result.map(|()| "@D\n##".parse().unwrap()))
        }
        Request::SaveProgress(_) => Answer::ProgressSaved(result),
        _ => Answer::OptionsSaved(result),
    }
}

/// Whatever play has led to must itself load again.
pub fn assert_saves_and_loads<G: Play + serde::Serialize + serde::de::DeserializeOwned>(game: &G) {
    let json = serde_json::to_vec(game).unwrap();
    assert_eq!(&serde_json::from_slice::<G>(&json).unwrap(), game);
}
