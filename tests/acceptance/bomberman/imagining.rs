//! A game built from a view and a seed, for a bot to search.

use std::collections::BTreeSet;

use kata_games::bomberman::{Board, Bomber, Fact, Outcome, Plane, Power, ViewError};
use rstest::rstest;

use super::*;

fn imagined(game: &Game, bomber: BomberId, seed: u64) -> Game {
    let mut guess = game.clone();
    guess.imagine(&view(game, bomber), seed).unwrap();
    guess
}

/// All the ways in which something comes out, over many seeds.
fn guesses<T: Ord>(game: &Game, of: impl Fn(&Game) -> T) -> Vec<T> {
    let all: BTreeSet<T> = (0..99).map(|seed| of(&imagined(game, ONE, seed))).collect();
    all.into_iter().collect()
}

fn last_symbol(game: &Game) -> char {
    game.to_string().trim_end().chars().last().unwrap()
}

#[test]
fn where_nothing_is_hidden_the_imagined_game_plays_as_the_real_one() {
    let mut game = start("@uk..#e .....B.", Rules::pommerman().with_capacity(3));
    play(&mut game, &[RIGHT, RIGHT, DROP, LEFT, RIGHT]);
    let mut guess = imagined(&game, ONE, 5);
    assert_eq!((guess.events(), guess.blasted_cells()), (&[][..], &[][..]));
    for _ in 0..10 {
        assert_eq!(guess.position_key(), game.position_key());
        assert_eq!(
            (guess.bombers(), guess.bombs()),
            (game.bombers(), game.bombs())
        );
        play(&mut game, &[DOWN]);
        play(&mut guess, &[DOWN]);
    }
}

#[test]
fn it_depends_on_the_view_and_the_seed_and_not_on_the_game_that_it_replaces() {
    let rules = Rules::pommerman().with_fog(1).with_roam_interval(1);
    let (mut one, mut other) = (start("1+%.2e", rules), start("2..e$1", rules));
    plant(&mut other, at(2, 0), 1);
    wait(&mut other, 1);
    let seen = view(&one, ONE);
    one.imagine(&seen, 7).unwrap();
    other.imagine(&seen, 7).unwrap();
    assert_eq!((&one, other.blasted_cells()), (&other, &[][..]));
}

#[rstest]
#[case::as_in_pommerman(Rules::pommerman(), "$%&+")]
#[case::as_in_an_arena(Rules::classic(), "%&+")]
fn the_seed_guesses_what_a_wall_hides(#[case] rules: Rules, #[case] walls: &str) {
    assert_eq!(
        String::from_iter(guesses(&start("@+", rules), last_symbol)),
        walls
    );
}

#[test]
fn the_seed_guesses_what_is_in_the_fog() {
    let game = start("@.2", Rules::pommerman().with_fog(0));
    assert_eq!(String::from_iter(guesses(&game, last_symbol)), "#$%&+.2");
    assert_eq!(
        guesses(&game, |guess| guess.bombers()[1].position().x),
        [1, 2]
    );
}

#[test]
fn the_fog_is_filled_in_the_proportions_of_a_pommerman_board() {
    let game = start(
        &format!("@{}", ".".repeat(1_000)),
        Rules::pommerman().with_fog(0),
    );
    let drawing = imagined(&game, ONE, 2026).to_string();
    let count = |symbols: &str| drawing.matches(|symbol| symbols.contains(symbol)).count();
    // Near 49, 36, 16 and 20 in 121.
    assert_eq!([".", "#", "+", "%&$"].map(count), [430, 293, 125, 152]);
}

#[test]
fn the_seed_guesses_whose_each_bomb_is_but_he_has_as_many_as_he_knows() {
    let mut game = pommerman("123..");
    plant(&mut game, at(3, 0), 5);
    game.place_bomb(Bomb::new(TWO, at(4, 0))).unwrap();
    let owners = |guess: &Game| [0, 1].map(|index| guess.bombs()[index].owner().number());
    assert_eq!(guesses(&game, owners), [[1, 2], [1, 3], [2, 1], [3, 1]]);
}

#[test]
fn a_bomb_goes_to_a_rival_who_has_one_in_hand() {
    let mut game = pommerman("123");
    step(&mut game, &[WAIT, DROP, DROP]);
    let owners = |guess: &Game| [0, 1].map(|index| guess.bombs()[index].owner().number());
    assert_eq!(guesses(&game, owners), [[2, 3], [3, 2]]);
}

#[test]
fn a_rival_gets_the_capacity_for_the_bombs_that_must_be_his() {
    let mut game = pommerman("12..");
    game.give_power(TWO, Power::ExtraBomb).unwrap();
    for x in [2, 3] {
        game.place_bomb(Bomb::new(TWO, at(x, 0))).unwrap();
    }
    let capacities = |guess: &Game| [0, 1].map(|index| guess.bombers()[index].capacity());
    assert_eq!(guesses(&game, capacities), [[1, 2]]);
}

#[test]
fn his_bombs_that_he_cannot_see_are_somewhere_in_the_fog() {
    let mut game = start("@...", Rules::pommerman().with_fog(1).with_fuse(2));
    plant(&mut game, at(3, 0), 1);
    let bomb = |guess: &Game| (guess.bombs()[0].position().x, guess.bombs()[0].fuse());
    assert_eq!(guesses(&game, bomb), [(2, 1), (2, 2), (3, 1), (3, 2)]);
}

#[test]
fn his_bomb_may_be_under_a_rival_where_the_fog_has_no_other_room() {
    let mut game = start("1.2", Rules::pommerman().with_fog(1));
    plant(&mut game, at(2, 0), 5);
    let places = |guess: &Game| [guess.bombs()[0].position(), guess.bombers()[1].position()];
    assert_eq!(guesses(&game, places), [[at(2, 0); 2]]);
}

#[rstest]
#[case::pommerman(Board::pommerman(1), Rules::pommerman())]
#[case::arena(Board::arena(11, 11, 4, 1).unwrap(), Rules::classic())]
#[case::an_arena_under_pommermans_rules(Board::arena(11, 11, 3, 1).unwrap(), Rules::pommerman())]
fn unseen_rivals_are_no_farther_from_their_starts_than_they_could_have_walked(
    #[case] board: Board,
    #[case] rules: Rules,
) {
    let starts = board.starts().to_vec();
    let mut game = Game::new(board, rules.with_fog(2)).unwrap();
    for ticks in 0..2 {
        let away = |(bomber, start): (&Bomber, &Position)| {
            bomber.position().x.abs_diff(start.x) + bomber.position().y.abs_diff(start.y)
        };
        let farthest = (0..9).map(|seed| {
            imagined(&game, TWO, seed)
                .bombers()
                .iter()
                .zip(&starts)
                .map(away)
                .max()
        });
        assert_eq!(farthest.max().flatten(), Some(ticks));
        wait(&mut game, 1);
    }
}

#[test]
fn a_dead_viewer_in_fog_is_given_back_his_view() {
    let mut game = start("2.3..e1", Rules::pommerman().with_fog(1));
    step(&mut game, &[LEFT, WAIT, WAIT]);
    assert_eq!(guesses(&game, |guess| view(guess, ONE)), [view(&game, ONE)]);
}

#[test]
fn remembered_cells_are_kept_and_a_rival_may_be_on_any_bare_floor_out_of_sight() {
    let mut game = start("1.#.b2", Rules::pommerman().with_fog(1));
    let mut seen = view(&game, ONE);
    seen[..6].copy_from_slice(&[0, 0, 1, 0, 0, 0]);
    seen[6 * Plane::Powers.index() + 4] = 8;
    let mut drawing = |seed| {
        game.imagine(&seen, seed)
            .map(|()| game.to_string())
            .unwrap()
    };
    let drawings: BTreeSet<String> = (0..20).map(&mut drawing).collect();
    assert_eq!(drawings, ["1.#.b2", "1.#2b."].map(rows).into());
}

#[test]
fn a_remembered_cell_whose_ring_has_since_fallen_is_steel() {
    let mut game = start(
        ".... .12. ....",
        Rules::pommerman().with_fog(0).with_collapse(1, 9),
    );
    wait(&mut game, 1);
    let mut seen = view(&game, ONE);
    seen[..12].fill(0);
    game.imagine(&seen, 0).unwrap();
    assert_drawn(&game, "#### #12# ####");
}

#[test]
fn a_ring_that_has_fallen_in_the_fog_is_steel() {
    let rules = Rules::pommerman().with_fog(0).with_collapse(1, 9);
    let mut game = start(".... .12. ....", rules);
    wait(&mut game, 1);
    assert_eq!(guesses(&game, Game::to_string), [rows("#### #12# ####")]);
}

#[rstest]
fn the_imagined_game_is_over_when_the_real_one_is(#[values(0, 9)] sight: u16) {
    let rules = Rules::pommerman().with_fog(sight);
    let mut game = start("2.. .1. ...", rules.with_collapse(1, 9));
    for outcome in [None, Some(Outcome::Won(ONE))] {
        wait(&mut game, 1);
        assert_eq!(imagined(&game, TWO, 0).outcome(), outcome);
    }
}

#[test]
fn bp_6_a_game_won_as_a_ring_is_due_is_imagined_to_be_over() {
    let mut game = start("1..2", Rules::pommerman().with_collapse(1, 9));
    plant(&mut game, at(3, 0), 1);
    wait(&mut game, 1);
    assert_eq!(imagined(&game, ONE, 0).outcome(), Some(Outcome::Won(ONE)));
}

#[test]
fn bp_6_a_lone_bomber_whom_a_ring_has_killed_is_imagined_to_have_lost() {
    let mut game = start("@.. ... ...", Rules::pommerman().with_collapse(1, 9));
    wait(&mut game, 1);
    assert_eq!(imagined(&game, ONE, 0).outcome(), Some(Outcome::Lost));
}

#[test]
fn bp_6_a_ring_that_was_due_as_time_ran_out_still_hides_a_rival() {
    let rules = Rules::pommerman().with_fog(0).with_tick_limit(1);
    let mut game = start("12", rules.with_collapse(1, 9));
    wait(&mut game, 1);
    let end = |guess: &Game| (guess.to_string(), guess.is_over());
    assert_eq!(guesses(&game, end), [(rows("12"), true)]);
}

#[test]
fn the_enemies_of_an_imagined_game_go_by_its_seed() {
    let game = start("@#.e.", Rules::kata().with_roam_interval(1));
    let step_taken = |guess: &Game| {
        let mut guess = guess.clone();
        wait(&mut guess, 1);
        last_symbol(&guess)
    };
    assert_eq!(guesses(&game, step_taken), ['.', 'e']);
}

#[rstest]
#[case(&[(Plane::Terrain, 2, 4)])]
#[case(&[(Plane::Powers, 2, 64)])]
#[case(&[(Plane::Enemy, 2, 5)])]
#[case(&[(Plane::Bomber, 2, 5)])]
#[case(&[(Plane::Bomber, 2, 3)])]
#[case::twice(&[(Plane::Bomber, 2, 1)])]
#[case::with_no_bomb(&[(Plane::BombRange, 2, 1)])]
#[case::with_no_bomb(&[(Plane::BombHeading, 2, 1)])]
#[case(&[(Plane::BombFuse, 2, 1), (Plane::BombHeading, 2, 5)])]
#[case(&[(Plane::Flame, 2, 3)])]
#[case::in_a_wall(&[(Plane::Flame, 3, 1)])]
#[case::in_the_fog(&[(Plane::Terrain, 2, 3), (Plane::Powers, 2, 1)])]
#[case::in_a_flame(&[(Plane::Flame, 2, 1), (Plane::Enemy, 2, 1)])]
#[case::in_a_flame(&[(Plane::Flame, 1, 1), (Plane::Bomber, 1, 2)])]
#[case::late_in_a_flame(&[(Plane::Flame, 2, 1), (Plane::BombFuse, 2, 2)])]
#[case::on_an_enemy(&[(Plane::Enemy, 1, 1), (Plane::Bomber, 1, 2)])]
#[case::on_a_power(&[(Plane::Powers, 1, 1), (Plane::Bomber, 1, 2)])]
fn a_view_with_an_impossible_cell_is_refused(#[case] edits: &[(Plane, u16, u16)]) {
    let mut game = pommerman("12.#");
    let mut seen = view(&game, ONE);
    for &(plane, x, value) in edits {
        seen[4 * plane.index() + usize::from(x)] = value;
    }
    let &(plane, x, value) = edits.last().unwrap();
    let message = format!("no game has {value} at ({x}, 0) in the plane {plane:?} of this view");
    assert_eq!(game.imagine(&seen, 0).unwrap_err().to_string(), message);
    assert_eq!(game, pommerman("12.#"));
}

#[rstest]
#[case(&[(Fact::Viewer, 0)])]
#[case(&[(Fact::Viewer, 4)])]
#[case::a_stranger(&[(Fact::Living, 0b1011)])]
#[case::alive_but_nowhere(&[(Fact::Living, 0b111)])]
#[case(&[(Fact::Ticks, 801)])]
#[case(&[(Fact::BombsInHand, 0)])]
#[case(&[(Fact::BombsInHand, 11)])]
#[case::live_but_nowhere(&[(Fact::BombsLive, 2)])]
#[case::thrown_but_not_live(&[(Fact::Abilities, 1), (Fact::BombsThrown, 1)])]
#[case::thrown_without_the_power(&[(Fact::BombsLive, 1), (Fact::BombsThrown, 1)])]
#[case(&[(Fact::Range, 0)])]
#[case(&[(Fact::Range, 10)])]
#[case(&[(Fact::Abilities, 8)])]
#[case(&[(Fact::Abilities, 64)])]
fn a_view_with_an_impossible_fact_is_refused(#[case] edits: &[(Fact, u16)]) {
    let mut game = pommerman("123e");
    step(&mut game, &[WAIT, DROP, RIGHT]);
    let (before, mut seen) = (game.clone(), view(&game, ONE));
    for &(fact, value) in edits {
        seen[8 * 4 + fact.index()] = value;
    }
    let &(fact, value) = edits.last().unwrap();
    let message = format!("no game has {value} as the fact {fact:?} of this view");
    assert_eq!(game.imagine(&seen, 0).unwrap_err().to_string(), message);
    assert_eq!(game, before);
}

#[test]
fn a_view_in_which_a_lone_bomber_disowns_a_bomb_is_refused() {
    let mut game = kata("@.");
    let mut seen = view(&game, ONE);
    seen[2 * Plane::BombFuse.index()] = 1;
    let (fact, value) = (Fact::BombsLive, 0);
    let error = ViewError::ImpossibleFact { fact, value };
    assert_eq!(game.imagine(&seen, 0), Err(error));
}

#[test]
fn a_view_with_no_floor_on_which_he_could_have_died_is_refused() {
    let mut game = kata("@#");
    let mut seen = view(&game, ONE);
    seen[Plane::Terrain.index()] = 1;
    seen[2 * Plane::Bomber.index()] = 0;
    seen[2 * 8 + Fact::Living.index()] = 0;
    let (fact, value) = (Fact::Viewer, 1);
    let error = ViewError::ImpossibleFact { fact, value };
    assert_eq!(game.imagine(&seen, 0), Err(error));
}

#[test]
fn a_view_of_a_board_of_another_size_is_refused() {
    let error = kata("@").imagine(&view(&kata("@."), ONE), 0);
    assert_eq!(
        error,
        Err(ViewError::WrongLength {
            expected: 16,
            found: 24
        })
    );
}
