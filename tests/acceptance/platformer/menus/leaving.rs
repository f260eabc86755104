//! What an event began in a level is ended when he leaves it, so that no sound goes on for ever.

use kata_games::platformer::{
    Ability, Choice, EnemyId, Event, Game, GameEvent, Input, Level, Position, Power, ProjectileId,
    Scene, SceneId,
};
use rstest::rstest;

use super::host::{hold, hold_until, playing_in};

fn playing_on(row: &str) -> Game {
    playing_in(format!("{row}\n{}", "#".repeat(row.len())).parse().unwrap())
}

fn hold_until_event(game: &mut Game, input: Input, event: Event) {
    hold_until(game, input, |game| in_the_level(game).contains(&event));
}

fn in_the_level(game: &Game) -> Vec<Event> {
    let events = game.events().iter().filter_map(|event| match event {
        GameEvent::World(event) => Some(*event),
        _ => None,
    });
    events.collect()
}

fn behind_the_shield() -> Game {
    let mut game = playing_on("@.D");
    game.tick(Input::BLOCK);
    game
}

fn empowered() -> Game {
    let mut game = playing_on("@o.D");
    hold(&mut game, Input::RIGHT, 8);
    game.tick(Input::PICK_UP);
    game.tick(Input::ACTIVATE);
    game
}

fn paralysed() -> Game {
    let mut game = playing_on("@..W.D");
    let by = EnemyId::from_index(0);
    hold_until_event(&mut game, Input::NONE, Event::Paralysed { by });
    game
}

fn shot_at() -> Game {
    let mut game = playing_on("@....A.D");
    let enemy = EnemyId::from_index(0);
    hold_until_event(&mut game, Input::NONE, Event::EnemyAttacked { enemy });
    game
}

fn in_a_scene_at_the_door() -> Game {
    let scene = Scene::new("Farewell.").with_zone(Position::new(1, 0));
    let level = Level::builder("@D\n##".parse().unwrap()).with_scene(scene);
    let mut game = playing_in(level.build().unwrap());
    let scene = SceneId::from_index(0);
    hold_until_event(&mut game, Input::RIGHT, Event::SceneStarted { scene });
    game
}

fn power_ended() -> Event {
    let power = Power::new(Ability::Speed);
    Event::PowerEnded { power }
}

#[rstest]
#[case(behind_the_shield(), Event::ShieldLowered)]
#[case(empowered(), power_ended())]
#[case(paralysed(), Event::ParalysisEnded)]
#[case(shot_at(), Event::ProjectileStopped { projectile: ProjectileId::new(0) })]
#[case(in_a_scene_at_the_door(), Event::SceneEnded { scene: SceneId::from_index(0) })]
fn leaving_by_the_pause_menu_ends_what_is_under_way(#[case] game: Game, #[case] ending: Event) {
    for choice in [Choice::RestartLevel, Choice::MainMenu, Choice::Quit] {
        let mut game = game.clone();
        game.toggle_pause().unwrap();

        game.choose(choice).unwrap();

        assert_eq!(in_the_level(&game), [ending]);
    }
}

#[rstest]
#[case(in_a_scene_at_the_door(), Input::BLOCK, Event::ShieldLowered)]
#[case(empowered(), Input::RIGHT, power_ended())]
fn the_door_ends_it_once(#[case] mut game: Game, #[case] held: Input, #[case] ending: Event) {
    hold_until_event(&mut game, held, Event::Completed);
    assert!(in_the_level(&game).ends_with(&[Event::Completed, ending]));

    game.choose(Choice::Next).unwrap();
    assert_eq!(in_the_level(&game), []);
}
