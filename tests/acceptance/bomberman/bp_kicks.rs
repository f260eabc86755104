//! Kicked bombs, and what stops them.
//!
//! In these drawings `*` is a bomb at rest, and `^`, `v`, `<` and `>` are bombs that slide.

use kata_games::bomberman::{Board, Power};
use rstest::rstest;

use super::*;

const BOMBS: [(char, Option<Direction>); 5] = [
    ('*', None),
    ('^', Some(Direction::Up)),
    ('v', Some(Direction::Down)),
    ('<', Some(Direction::Left)),
    ('>', Some(Direction::Right)),
];

fn scene(drawing: &str, kickers: &[BomberId]) -> Game {
    scene_under(Rules::pommerman(), drawing, kickers)
}

fn scene_under(rules: Rules, drawing: &str, kickers: &[BomberId]) -> Game {
    let board = drawing.replace(BOMBS.map(|(symbol, _)| symbol), ".");
    let mut game = start(&board, rules.with_capacity(5));
    for &kicker in kickers {
        game.give_power(kicker, Power::Kick).unwrap();
    }
    let positions: Vec<Position> = game.cells().map(|(position, _)| position).collect();
    for (position, symbol) in positions.into_iter().zip(drawing.replace(' ', "").chars()) {
        if let Some(&(_, heading)) = BOMBS.iter().find(|bomb| bomb.0 == symbol) {
            let bomb = Bomb::new(ONE, position).with_fuse(9);
            game.place_bomb(heading.map_or(bomb, |way| bomb.with_heading(way)))
                .unwrap();
        }
    }
    game
}

#[track_caller]
fn assert_scene(game: &Game, drawing: &str) {
    let mut symbols: Vec<char> = game.to_string().chars().collect();
    for bomb in game.bombs() {
        let Position { x, y } = bomb.position();
        let symbol = &mut symbols[usize::from(y * (game.width() + 1) + x)];
        assert_eq!(*symbol, '*', "at {}", bomb.position());
        *symbol = BOMBS
            .iter()
            .find(|entry| entry.1 == bomb.heading())
            .unwrap()
            .0;
    }
    assert_eq!(String::from_iter(symbols), rows(drawing));
    assert_eq!(game.to_string().matches('*').count(), game.bombs().len());
}

#[test]
fn bp_1_a_kicked_bomb_slides_a_cell_a_tick_to_the_edge() {
    let mut game = scene("@k*..", &[]);
    play(&mut game, &[RIGHT]);
    assert_eq!(story(&game)[1], "bomber 1 took the power to kick at (1, 0)");
    assert!(game.bombers()[0].can_kick());

    play(&mut game, &[RIGHT]);
    assert_scene(&game, "..@>.");
    let kick = "bomber 1 kicked a bomb from (2, 0) to (3, 0)";
    assert_eq!(story(&game), [kick, "bomber 1 moved from (1, 0) to (2, 0)"]);

    wait(&mut game, 1);
    assert_scene(&game, "..@.>");
    assert_eq!(story(&game), ["a bomb slid from (3, 0) to (4, 0)"]);

    wait(&mut game, 1);
    assert_scene(&game, "..@.*");
    assert_eq!((game.events(), game.bombs()[0].fuse()), (&[][..], 5));
}

#[rstest]
#[case("@*.", RIGHT, ".@>")]
#[case(".*@", LEFT, "<@.")]
#[case("@ * .", DOWN, ". @ v")]
#[case(". * @", UP, "^ @ .")]
fn bp_1_the_kick_works_in_each_direction_under_any_rules(
    #[case] before: &str,
    #[case] action: Action,
    #[case] after: &str,
    #[values(Rules::kata(), Rules::pommerman())] rules: Rules,
) {
    let mut game = scene_under(rules, before, &[ONE]);
    play(&mut game, &[action]);
    assert_scene(&game, after);
}

#[test]
fn bp_1_without_the_kick_a_bomb_bars_the_way() {
    let mut game = scene("1*. 2*.", &[TWO]);
    step(&mut game, &[RIGHT, RIGHT]);
    assert_scene(&game, "1*. .2>");
    assert!(!game.bombers()[0].can_kick());
}

#[rstest]
fn bp_1_what_stops_a_bomb_stops_a_kick(#[values('#', '+', 'b', 'e', '*', '2')] thing: char) {
    let mut game = scene(&format!("1*{thing}<"), &[ONE]);
    let actions = &[RIGHT, WAIT][..game.bombers().len()];
    step(&mut game, actions);
    assert_eq!(game.events(), []);
    assert!(game.bombs().iter().all(|bomb| bomb.heading().is_none()));
}

#[test]
fn bp_1_a_bomb_that_has_stopped_stays_when_the_way_is_free() {
    let mut game = scene(">@. ...", &[]);
    play(&mut game, &[WAIT, DOWN, WAIT]);
    assert_scene(&game, "*.. .@.");
}

#[test]
fn bp_1_a_jump_onto_a_bomb_kicks_it_as_a_move_would() {
    let mut game = scene("@#*.", &[ONE]);
    game.give_power(ONE, Power::Jump).unwrap();
    play(&mut game, &[JUMP_RIGHT]);
    assert_scene(&game, ".#@>");
}

#[test]
fn bp_1_a_kicked_bomb_goes_back_to_its_owner_and_not_to_the_kicker() {
    let mut game = pommerman("12....");
    game.give_power(ONE, Power::Kick).unwrap();
    step(&mut game, &[WAIT, DROP]);
    step(&mut game, &[WAIT, RIGHT]);
    step(&mut game, &[RIGHT, RIGHT]);
    assert_scene(&game, ".1>2..");
    assert_eq!(game.bombs()[0].owner(), TWO);
}

#[rstest]
#[case::example_1("@*.", &[ONE], &[RIGHT], ".@>")]
#[case::example_2("@*b", &[ONE], &[RIGHT], "@*b")]
#[case::example_4(".@<.", &[ONE], &[RIGHT], "..@>")]
#[case::example_5("@.<", &[ONE], &[RIGHT], ".@>")]
#[case::example_6("@.<", &[], &[RIGHT], "@.*")]
#[case::example_7("..@ .>. ...", &[ONE], &[DOWN], "... ..@ ..v")]
#[case::example_8("1*.*2", &[ONE, TWO], &[RIGHT, LEFT], "1*.*2")]
#[case::example_9(">@.", &[], &[RIGHT], ".>@")]
#[case::example_10(".@. >.< ...", &[ONE], &[DOWN], ".@. *.* ...")]
#[case::example_11("..2 1*. ..3", &[ONE], &[RIGHT, DOWN, UP], "..2 1*. ..3")]
#[case::bombs_that_would_swap("@><", &[], &[WAIT], "@**")]
#[case::a_bomb_follows_a_bomb("@>>.", &[], &[WAIT], "@.>>")]
#[case::a_queue_of_bombs_stops("@>>>#", &[], &[WAIT], "@***#")]
#[case::four_bombs_rotate("@>v .^<", &[], &[WAIT], "@^> .<v")]
#[case::bombers_who_would_swap("12>.", &[ONE], &[RIGHT, LEFT], "12.>")]
#[case::a_void_kick_holds_back_the_queue(">21*.*3", &[ONE, BomberId::THREE], &[RIGHT, RIGHT, LEFT], "*21*.*3")]
#[case::two_who_would_kick_one_bomb(".2. 1*. ...", &[ONE, TWO], &[RIGHT, DOWN], ".2. 1*. ...")]
#[case::a_kick_onto_a_bomber_who_is_held_back("1*2*", &[ONE], &[RIGHT, RIGHT], "1*2*")]
fn bp_2_bombers_and_bombs_contest_a_cell(
    #[case] before: &str,
    #[case] kickers: &[BomberId],
    #[case] actions: &[Action],
    #[case] after: &str,
) {
    let mut game = scene(before, kickers);
    step(&mut game, actions);
    assert_scene(&game, after);
}

#[test]
fn bp_2_example_3_a_burning_power_stops_no_bomb() {
    let mut game = scene("@*%.", &[ONE]);
    plant(&mut game, at(3, 0), 1);
    play(&mut game, &[WAIT, RIGHT]);
    assert_eq!(game.bombers()[0].position(), at(1, 0));
    assert!(story(&game).contains(&"a bomb of bomber 1 exploded at (2, 0)".into()));
}

#[test]
fn bp_2_example_12_a_bomb_is_kicked_from_under_a_bomber_who_leaves() {
    let mut game = scene("12. ...", &[ONE]);
    step(&mut game, &[WAIT, DROP]);
    step(&mut game, &[RIGHT, DOWN]);
    assert_scene(&game, ".1> .2.");
}

#[rstest]
#[case::with_chain_reactions(true, 0)]
#[case::without(false, 1)]
fn bp_3_a_bomb_that_slides_into_a_flame_explodes(#[case] chains: bool, #[case] left: usize) {
    let rules = Rules::pommerman().with_chain_reactions(chains);
    let mut game = scene_under(rules, "@#>...", &[]);
    plant(&mut game, at(5, 0), 1);
    wait(&mut game, 1);
    assert_scene(&game, "@#.>~~");
    wait(&mut game, 1);
    assert_eq!(game.bombs().len(), left);
}

#[test]
fn the_forecast_follows_a_sliding_bomb() {
    let game = scene(">....#@", &[]);
    let cells: Vec<_> = game.forecast().cells().collect();
    assert_eq!(cells, [(at(3, 0), 9), (at(4, 0), 9)]);
}

#[test]
fn a_bomb_slides_on_in_a_clone() {
    let source = scene("@>.", &[]);
    let mut overwritten = Game::new(Board::pommerman(0), Rules::kata()).unwrap();
    overwritten.clone_from(&source);
    for mut copy in [overwritten, source.clone()] {
        wait(&mut copy, 1);
        assert_scene(&copy, "@.>");
    }
}

#[test]
fn a_game_that_is_rolled_back_to_a_larger_board_slides_bombs_there() {
    let mut game = scene("@>.", &[]);
    wait(&mut game, 1);
    game.clone_from(&scene("@... .... .... .>..", &[]));
    wait(&mut game, 1);
    assert_scene(&game, "@... .... .... ..>.");
}

#[test]
fn bp_2_a_kicker_who_is_sent_back_voids_his_own_kick_and_stops_no_other_bomb() {
    let mut game = scene("12.. .*.. >...", &[ONE]);
    step(&mut game, &[WAIT, DROP]);

    step(&mut game, &[RIGHT, DOWN]);

    let bombs: Vec<_> = game.bombs().iter().map(Bomb::position).collect();
    assert_eq!(bombs, [at(1, 1), at(2, 2), at(1, 0)]);
    assert_drawn(&game, "12.. .*.. ..*.");
}

#[test]
fn bp_2_a_bomber_who_throws_kicks_no_bomb_that_slides_at_him() {
    let mut game = scene("v... @...", &[ONE]);
    game.give_power(ONE, Power::Throw).unwrap();
    play(&mut game, &[THROW_RIGHT]);
    assert_scene(&game, "*... @..*");
}
