//! Every setting, at 0, at 1 and at its type's maximum: a clear refusal, or correct play.

use kata_games::bomberman::{Blast, Outcome, Power};
use rstest::rstest;

use super::*;

#[rstest]
#[case::kata(Rules::kata(), (5, 3, 3), Blast::Diamond, false, 0)]
#[case::default(Rules::default(), (5, 3, 3), Blast::default(), false, 0)]
#[case::classic(Rules::classic(), (10, 1, 1), Blast::Cross, true, 3)]
fn the_two_rule_sets(
    #[case] rules: Rules,
    #[case] bombs: (u16, u16, u32),
    #[case] blast: Blast,
    #[case] chain_reactions: bool,
    #[case] flame_ticks: u16,
) {
    assert_eq!((rules.fuse(), rules.range(), rules.capacity()), bombs);
    assert_eq!(rules.blast(), blast);
    assert_eq!(rules.has_chain_reactions(), chain_reactions);
    assert_eq!(rules.flame_ticks(), flame_ticks);
    assert_eq!((rules.throw_distance(), rules.throw_fuse()), (4, 3));
    assert_eq!((rules.roam_interval(), rules.roam_seed()), (None, 0));
    assert_eq!(rules.tick_limit(), None);
    assert!(!rules.has_immune_bombers());
    assert!(!rules.has_burning_powers() && !rules.has_teams());
    assert_eq!((rules.max_range(), rules.max_bombs_in_hand()), (None, None));
    assert_eq!((rules.collapse(), rules.fog()), (None, None));
}

#[test]
fn pommermans_rules_are_the_classic_ones_with_a_few_settings() {
    let rules = Rules::classic()
        .with_fuse(9)
        .with_flame_ticks(2)
        .with_burning_powers(true)
        .with_max_range(9)
        .with_max_bombs_in_hand(10)
        .with_tick_limit(800);
    assert_eq!(Rules::pommerman(), rules);
    assert!(rules.has_burning_powers());
    assert_eq!(
        (rules.max_range(), rules.max_bombs_in_hand()),
        (Some(9), Some(10))
    );

    let rules = rules.with_collapse(500, 75).with_teams(true).with_fog(4);
    assert_eq!((rules.collapse(), rules.fog()), (Some((500, 75)), Some(4)));
    assert!(rules.has_teams());
}

#[test]
fn the_optional_settings_can_be_read_back_from_a_game() {
    let rules = immune().with_roam_interval(2).with_roam_seed(7);
    let rules = start("@", rules.with_tick_limit(9)).rules();

    assert_eq!((rules.roam_interval(), rules.roam_seed()), (Some(2), 7));
    assert_eq!(rules.tick_limit(), Some(9));
    assert!(rules.has_immune_bombers());
}

#[rstest]
#[case(Rules::kata().with_fuse(0), "the fuse")]
#[case(Rules::kata().with_throw_fuse(0), "the fuse of a thrown bomb")]
#[case(Rules::kata().with_roam_interval(0), "the interval at which enemies roam")]
#[case(Rules::kata().with_tick_limit(0), "the tick limit")]
#[case(Rules::kata().with_collapse(0, 1), "the time before each ring collapses")]
#[case(Rules::kata().with_collapse(1, 0), "the time before each ring collapses")]
fn a_time_of_0_is_refused(#[case] rules: Rules, #[case] setting: &str) {
    let error = Game::new("@".parse().unwrap(), rules).unwrap_err();
    assert_eq!(
        error.to_string(),
        format!("{setting} must be at least 1 tick")
    );
}

#[rstest]
fn any_other_fuse_is_kept_to(
    #[values(DROP, THROW_RIGHT)] action: Action,
    #[values(1, u16::MAX)] fuse: u16,
) {
    let mut game = start("@.", immune().with_fuse(fuse).with_throw_fuse(fuse));
    game.give_power(ONE, Power::Throw).unwrap();
    play(&mut game, &[action]);
    assert_eq!(
        game.forecast().ticks_until_burning(at(0, 0)),
        Some(fuse.into())
    );

    wait(&mut game, fuse - 1);
    assert_eq!(game.bombs().len(), 1);
    wait(&mut game, 1);
    assert_eq!(game.bombs(), []);
}

#[rstest]
#[case(0, "ee@ee")]
#[case(1, "e.@.e")]
#[case(u16::MAX, "..@..")]
fn any_range_plays(
    #[case] range: u16,
    #[case] after: &str,
    #[values(Blast::Diamond, Blast::Square, Blast::PiercingCross, Blast::Cross)] blast: Blast,
) {
    let rules = immune().with_fuse(1).with_range(range).with_blast(blast);
    let mut game = start("ee@ee", rules);
    play(&mut game, &[DROP, WAIT]);
    assert_drawn(&game, after);
}

#[rstest]
#[case(0, 0)]
#[case(1, 1)]
#[case(u32::MAX, 3)]
fn any_capacity_plays(#[case] capacity: u32, #[case] dropped: usize) {
    let mut game = start("@..", immune().with_capacity(capacity));
    for action in [DROP, RIGHT, DROP, RIGHT, DROP] {
        step(&mut game, &[action]);
    }
    assert_eq!(game.bombs().len(), dropped);
}

#[test]
fn capacity_and_range_stop_at_their_maximum() {
    let mut game = start("@br", immune().with_capacity(u32::MAX).with_range(u16::MAX));
    play(&mut game, &[RIGHT, RIGHT]);

    let bomber = game.bombers()[0];
    assert_eq!((bomber.capacity(), bomber.range()), (u32::MAX, u16::MAX));
}

#[rstest]
fn flames_last_any_time(#[values(0, 1, u16::MAX)] ticks: u16) {
    let mut game = start("@", immune().with_fuse(1).with_flame_ticks(ticks));
    play(&mut game, &[DROP]);
    let (forecast, last) = (game.forecast(), 1 + u32::from(ticks));
    assert!(forecast.is_burning_in(at(0, 0), last));
    assert!(!forecast.is_burning_in(at(0, 0), last + 1));

    wait(&mut game, 1);
    assert_eq!(game.cell(at(0, 0)).unwrap().flame_ticks(), ticks);
    wait(&mut game, ticks);
    assert_drawn(&game, "@");
}

#[rstest]
#[case(0, 0)]
#[case(1, 1)]
#[case(u16::MAX, 6)]
fn any_throw_distance_plays(#[case] distance: u16, #[case] x: u16) {
    let mut game = start("@......", immune().with_throw_distance(distance));
    game.give_power(ONE, Power::Throw).unwrap();
    play(&mut game, &[THROW_RIGHT]);
    assert_eq!(game.bombs()[0].position(), at(x, 0));
}

#[rstest]
fn enemies_roam_at_any_interval_from_any_seed(
    #[values(1, u16::MAX)] interval: u16,
    #[values(0, 1, u64::MAX)] seed: u64,
) {
    let rules = immune().with_roam_interval(interval).with_roam_seed(seed);
    let mut game = start("e.#@", rules);
    wait(&mut game, interval - 1);
    assert_drawn(&game, "e.#@");
    wait(&mut game, 1);
    assert_drawn(&game, ".e#@");
}

#[rstest]
#[case(1, Some(Outcome::Draw))]
#[case(u32::MAX, None)]
fn any_other_tick_limit_plays(#[case] limit: u32, #[case] outcome: Option<Outcome>) {
    let mut game = start("12", Rules::kata().with_tick_limit(limit));
    wait(&mut game, 1);
    assert_eq!(game.outcome(), outcome);
}
