//! The collapsing board, teams, and the clock.

use kata_games::bomberman::BomberOutcome::{self, AllDied, Lost, TimedOut, Won};
use kata_games::bomberman::{Outcome, Team};
use rstest::rstest;

use super::*;

fn collapsing(board: &str, first: u32, interval: u32) -> Game {
    start(board, Rules::pommerman().with_collapse(first, interval))
}

#[test]
fn bp_6_a_ring_turns_to_steel_at_each_set_tick() {
    let mut game = collapsing("..b+%. ...... ..12.. ...... $.....", 3, 2);
    wait(&mut game, 2);
    assert_eq!(game.events(), []);

    wait(&mut game, 1);
    assert_drawn(&game, "###### #....# #.12.# #....# ######");
    assert_eq!(story(&game), ["ring 1 turned to steel"]);
    assert_eq!(game.cell(at(2, 0)), game.cell(at(4, 0)));

    wait(&mut game, 1);
    assert_eq!(game.events(), []);
    wait(&mut game, 1);
    assert_drawn(&game, "###### ###### ##12## ###### ######");
    assert_eq!(story(&game), ["ring 2 turned to steel"]);
}

#[test]
fn bp_6_whoever_is_on_the_ring_dies_though_he_is_immune() {
    let rules = Rules::pommerman().with_immune_bombers(true);
    let mut game = start("3..B .12. ....", rules.with_collapse(1, 9));
    wait(&mut game, 1);
    let story_told = [
        "ring 1 turned to steel",
        "bomber 3 was killed by the collapse at (0, 0)",
        "Bagulaa was killed at (3, 0)",
        "the board was cleared of enemies",
    ];
    assert_eq!(story(&game), story_told);
    assert_drawn(&game, "#### #12# ####");
}

#[test]
fn bp_6_its_flames_vanish_and_its_bombs_go_back_without_a_blast() {
    let rules = Rules::pommerman().with_capacity(3).with_collapse(1, 9);
    let mut game = start("...... .@.... ......", rules);
    plant(&mut game, at(1, 0), 2);
    plant(&mut game, at(4, 0), 1);
    plant(&mut game, at(2, 1), 9);
    wait(&mut game, 2);
    assert_drawn(&game, "###### #@*.~# ######");
    assert_eq!(
        (game.bombs().len(), game.bombers()[0].bombs_available()),
        (1, 2)
    );
    wait(&mut game, 1);
    assert_drawn(&game, "###### #@*..# ######");
}

#[test]
fn bp_6_no_ring_falls_after_the_tick_that_ends_the_game() {
    let mut game = collapsing("1.2e", 1, 1);
    step(&mut game, &[WAIT, RIGHT]);
    assert_eq!(game.outcome(), Some(Outcome::Won(ONE)));
    assert_drawn(&game, "1..e");
}

#[rstest]
#[case::he_lives_through_the_next(3, Outcome::Won(ONE))]
#[case::he_dies_in_the_next(2, Outcome::Draw)]
fn bp_6_its_deaths_are_judged_at_the_end_of_the_next_tick(
    #[case] fuse: u16,
    #[case] outcome: Outcome,
) {
    let mut game = collapsing("2.. .1. ...", 1, 9);
    plant(&mut game, at(1, 1), fuse);
    wait(&mut game, 1);
    assert_eq!(game.outcome(), None);
    wait(&mut game, 1);
    assert_eq!(game.outcome(), Some(outcome));
}

#[rstest]
#[case("@", 1)]
#[case("... .@. ...", 2)]
#[case("... ... .@. ... ...", 2)]
#[case("..... ..@.. .....", 2)]
fn bp_6_the_last_ring_ends_a_lone_bombers_game_at_once(#[case] board: &str, #[case] ticks: u16) {
    let mut game = collapsing(board, 1, 1);
    wait(&mut game, ticks);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_drawn(&game, &board.replace(['.', '@'], "#"));
}

#[test]
fn bp_6_when_all_is_steel_no_more_rings_fall() {
    let mut game = collapsing("12", 1, 1);
    wait(&mut game, 2);
    assert_eq!(story(&game), ["the game was drawn"]);
}

#[rstest]
#[case([RIGHT, WAIT, WAIT, WAIT], None)]
#[case([RIGHT, RIGHT, WAIT, WAIT], None)]
#[case([WAIT, RIGHT, WAIT, RIGHT], Some(Outcome::TeamWon(Team::Odd)))]
#[case([RIGHT, RIGHT, RIGHT, WAIT], Some(Outcome::TeamWon(Team::Even)))]
#[case([RIGHT; 4], Some(Outcome::Draw))]
fn bp_7_the_last_team_with_someone_alive_wins(
    #[case] actions: [Action; 4],
    #[case] outcome: Option<Outcome>,
) {
    let mut game = start("1e 2e 3e 4e", Rules::pommerman().with_teams(true));
    step(&mut game, &actions);
    assert_eq!(game.outcome(), outcome);
}

#[test]
fn bp_7_a_blast_hurts_a_team_mate() {
    let mut game = start("1#3.2", Rules::pommerman().with_teams(true));
    plant(&mut game, at(3, 0), 1);
    wait(&mut game, 1);
    assert!(!game.bombers()[2].is_alive());
    assert_eq!(
        story(&game).last().unwrap(),
        "the team of bombers 1 and 3 won"
    );
}

#[test]
fn bp_7_the_teams_are_the_odd_and_the_even_numbers() {
    let teams = BomberId::ALL.map(BomberId::team);
    assert_eq!(teams, [Team::Odd, Team::Even, Team::Odd, Team::Even]);
    assert_eq!(Team::Even.to_string(), "the team of bombers 2 and 4");
}

#[rstest]
#[case::undecided(WAIT, Outcome::Draw)]
#[case::a_sole_survivor(RIGHT, Outcome::Won(ONE))]
fn pommermans_game_ends_after_800_ticks(#[case] last: Action, #[case] outcome: Outcome) {
    let mut game = pommerman("12e");
    wait(&mut game, 799);
    step(&mut game, &[WAIT, last]);
    assert_eq!(game.outcome(), Some(outcome));
}

#[rstest]
#[case::he_lives(WAIT, Outcome::Draw)]
#[case::he_dies(RIGHT, Outcome::Lost)]
fn a_lone_bombers_game_ends_at_the_limit(#[case] last: Action, #[case] outcome: Outcome) {
    let mut game = start("@e", Rules::kata().with_tick_limit(2).with_teams(true));
    play(&mut game, &[WAIT, last]);
    assert_eq!(game.outcome(), Some(outcome));
}

#[rstest]
#[case::a_win("1e 2e", false, &[WAIT, RIGHT], &[Won, Lost])]
#[case::all_die("1e 2e", false, &[RIGHT, RIGHT], &[AllDied, AllDied])]
#[case::time_runs_out("1e 2e 3e", false, &[WAIT, WAIT, RIGHT], &[TimedOut, TimedOut, Lost])]
#[case::the_dead_share_a_win("1e 2e 3e", true, &[WAIT, RIGHT, RIGHT], &[Won, Lost, Won])]
#[case::and_a_time_out("1e 2e 3e", true, &[WAIT, WAIT, RIGHT], &[TimedOut; 3])]
#[case::alone_and_dead("@e", false, &[RIGHT], &[Lost])]
#[case::alone_and_alive("@e", false, &[WAIT], &[TimedOut])]
fn each_bomber_is_told_how_it_ended_for_him(
    #[case] board: &str,
    #[case] teams: bool,
    #[case] actions: &[Action],
    #[case] outcomes: &[BomberOutcome],
) {
    let mut game = start(board, Rules::kata().with_tick_limit(1).with_teams(teams));
    assert_eq!((game.outcome_for(ONE), game.has_timed_out()), (None, false));

    step(&mut game, actions);
    let told: Vec<_> = BomberId::ALL
        .iter()
        .filter_map(|&id| game.outcome_for(id))
        .collect();
    assert_eq!(told, outcomes);
    assert_eq!(game.has_timed_out(), outcomes.contains(&TimedOut));
}
