//! What a host does to a world, it can do through a game.

use kata_games::Play;
use kata_games::platformer::{
    Action, Choice, Error, Event, Game, GameAction, GameError, GameEvent, Input, Level, MarkerId,
    Position, Screen, Tile,
};
use rstest::rstest;

use super::host::{choose, hold_until, id, playing_in, walk_to_the_door};

const COIN: MarkerId = MarkerId::from_index(0);

fn in_the_yard() -> Game {
    let map = "
        .....
        @...D
        #####
    ";
    let level = Level::builder(map.parse().unwrap()).with_marker("coin", Position::new(2, 1));
    playing_in(level.build().unwrap())
}

#[rstest]
#[case(Action::AddScore(50))]
#[case(Action::Heal(3))]
#[case(Action::Hurt(2))]
#[case(Action::Hurt(99))]
#[case(Action::Launch { x: 0, y: -460 })]
#[case(Action::Teleport(Position::new(3, 0)))]
#[case(Action::SetTile(Position::new(3, 2), Tile::Air))]
#[case(Action::RemoveMarker(COIN))]
fn an_action_does_to_a_game_what_it_does_to_its_world(#[case] action: Action) {
    let mut game = in_the_yard();
    game.apply(&GameAction::World(Action::Hurt(1))).unwrap();
    let mut world = game.world().unwrap().clone();

    game.apply(&GameAction::World(action)).unwrap();
    world.apply(&action).unwrap();

    let events: Vec<_> = world
        .events()
        .iter()
        .copied()
        .map(GameEvent::World)
        .collect();
    assert!(!events.is_empty());
    assert_eq!((game.world(), game.events()), (Some(&world), &events[..]));
}

#[test]
fn an_action_is_refused_with_the_worlds_reason_or_outside_play() {
    let mut game = in_the_yard();
    let into_the_floor = GameAction::World(Action::Teleport(Position::new(0, 2)));
    assert!(matches!(
        game.apply(&into_the_floor),
        Err(GameError::World(Error::Solid { .. }))
    ));

    game.toggle_pause().unwrap();
    let refusal = game.apply(&GameAction::World(Action::AddScore(1)));
    assert_eq!(refusal, Err(GameError::NotPlaying(Screen::Paused)));
}

#[test]
fn a_coin_counts_toward_the_record() {
    let mut game = in_the_yard();
    let entered = GameEvent::World(Event::MarkerEntered { marker: COIN });
    hold_until(&mut game, Input::RIGHT, |game| {
        game.events().contains(&entered)
    });

    game.apply(&GameAction::World(Action::AddScore(50)))
        .unwrap();
    walk_to_the_door(&mut game);

    assert_eq!(game.progress().record(&id("gate")).unwrap().score(), 50);
}

#[test]
fn a_teleport_to_the_door_completes_the_level_in_the_next_tick() {
    let mut game = in_the_yard();
    game.apply(&GameAction::World(Action::Teleport(Position::new(4, 1))))
        .unwrap();
    game.tick(Input::NONE);
    assert_eq!(game.screen(), Screen::Statistics);
    choose(&mut game, &[Choice::Next]);
    assert_eq!(game.level_number(), Some(2));
}
