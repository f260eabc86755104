//! Once its lists have grown, a game of Bomberman allocates nothing.

use allocation_counter::measure;
use kata_games::bomberman::{
    Action, Blast, Board, Bomb, BomberId, Event, Game, Position, Power, Rules,
};

/// Four bombers who can soon jump and throw, with walls to break and enemies that roam.
fn start() -> Game {
    let board = "
        1u.+.%.u2
        .#.#e#.#.
        ..&...+..
        .#.#B#.#.
        4u.+.&.u3";
    let rules = Rules::classic().with_capacity(2).with_roam_interval(3);
    Game::new(board.parse().unwrap(), rules).unwrap()
}

/// Plays the same random legal actions on every call, and rolls back to `start` after each game.
/// Returns how many bombs exploded.
fn play(game: &mut Game, start: &Game) -> usize {
    let (mut luck, mut explosions) = (fastrand::Rng::with_seed(1), 0);
    game.clone_from(start);
    for _ in 0..2_000 {
        let actions: [Action; 4] = BomberId::ALL.map(|id| {
            game.legal_actions(id)
                .cycle()
                .nth(luck.usize(..30))
                .unwrap()
        });
        game.step(&actions).unwrap();
        let exploded = |event: &&Event| matches!(event, Event::BombExploded { .. });
        explosions += game.events().iter().filter(exploded).count();
        if game.is_over() {
            game.clone_from(start);
        }
    }
    explosions
}

#[test]
fn steps_legal_actions_and_rollbacks_allocate_nothing() {
    let start = start();
    let mut game = start.clone();
    play(&mut game, &start);

    let allocations = measure(|| assert!(play(&mut game, &start) > 100));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn looking_imagining_and_kicking_allocate_nothing() {
    let rules = Rules::pommerman().with_fog(4).with_collapse(20, 10);
    let mut start = Game::new(Board::pommerman(1), rules).unwrap();
    start.give_power(BomberId::ONE, Power::Kick).unwrap();
    let (mut game, mut view) = (start.clone(), vec![0; start.view_len()]);
    let mut search = || {
        assert!(play(&mut game, &start) > 100);
        game.observe(BomberId::ONE, &mut view).unwrap();
        game.imagine(&view, 7).unwrap();
        (game.useful_actions(BomberId::ONE), game.position_key())
    };
    let first_time = search();

    let allocations = measure(|| assert_eq!(search(), first_time));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn restoring_a_game_with_live_bombs_allocates_nothing() {
    let mut saved = start();
    saved.step(&[Action::Drop; 4]).unwrap();
    let mut game = saved.clone();
    while game.step(&[Action::Wait; 4]).is_ok() {}

    assert_eq!(measure(|| game.clone_from(&saved)).count_total, 0);
    assert_eq!(game, saved);
}

#[test]
fn a_clone_and_a_quiet_tick_allocate_for_the_cells_the_bombs_and_the_events() {
    let mut game = Game::new(Board::pommerman(1), Rules::pommerman()).unwrap();
    game.step(&[Action::Drop, Action::Wait, Action::Wait, Action::Wait])
        .unwrap();

    let allocations = measure(|| game.clone().step(&[Action::Drop; 4]).unwrap());
    assert_eq!(allocations.count_total, 3);
}

#[test]
fn a_forecast_takes_memory_for_the_board_and_the_bombs_and_not_their_product() {
    let board = format!("{}\n", ".".repeat(32))
        .repeat(32)
        .replacen('.', "@", 1);
    let rules = Rules::kata().with_capacity(100).with_blast(Blast::Square);
    let mut game = Game::new(board.parse().unwrap(), rules).unwrap();
    for n in 1..=100 {
        let bomb = Bomb::new(BomberId::ONE, Position::new(n % 32, n / 32));
        game.place_bomb(bomb.with_fuse(2 * n).with_range(32))
            .unwrap();
    }

    let memory = measure(|| {
        let forecast = game.forecast();
        let burning = (0..300).filter(|&ticks| forecast.is_burning_in(Position::new(9, 9), ticks));
        assert!(burning.eq((2..=200).step_by(2)));
    });
    assert!(memory.bytes_max < 50_000, "{memory:?}");
}
