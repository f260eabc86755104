//! What is unlocked, where Continue goes, and the best results.

use kata_games::platformer::{Campaign, Chapter, Choice, Input, LevelId, Progress, Record};
use rstest::rstest;

use super::host::{
    campaign, campaign_of, choose, hold, id, level_in_play, main_menu_of, main_menu_with, playing,
    serve, stopped_at_the_bridge, walk_to_the_door,
};

fn unlocked<'a>(progress: &Progress, campaign: &'a Campaign) -> Vec<&'a str> {
    let levels = campaign.chapters().iter().map(Chapter::id);
    let unlocked = levels.filter(|level| progress.is_unlocked(level, campaign));
    unlocked.map(LevelId::as_str).collect()
}

fn completed(names: &[&str]) -> Progress {
    let complete =
        |progress: Progress, name: &&str| progress.with_completed(*name, Record::new(1, 1));
    names.iter().fold(Progress::new(), complete)
}

#[rstest]
#[case(&[], &["gate"])]
#[case(&["gate"], &["gate", "bridge"])]
#[case(&["gate", "bridge"], &["gate", "bridge", "keep"])]
fn unlocked_means_completed_plus_the_next_one(#[case] done: &[&str], #[case] open: &[&str]) {
    assert_eq!(unlocked(&completed(done), &campaign()), open);
}

#[test]
fn from_the_door_on_he_has_stopped_at_the_next_level() {
    let mut game = playing();
    walk_to_the_door(&mut game);
    let ticks = game.world().unwrap().statistics().ticks();
    let expected = Progress::new().with_completed("gate", Record::new(ticks, 0));
    assert_eq!(game.progress(), &expected.with_last_played("bridge"));
}

#[rstest]
#[case::a_new_game(&[Choice::NewGame])]
#[case::an_early_level(&[Choice::ChapterSelect, Choice::Chapter(id("gate"))])]
fn playing_again_locks_nothing_and_moves_only_the_last_played(#[case] choices: &[Choice]) {
    let before = completed(&["gate", "bridge"]).with_last_played("keep");
    let mut game = main_menu_with(before.clone());
    choose(&mut game, choices);
    assert_eq!(game.progress(), &before.with_last_played("gate"));
    assert_eq!(
        unlocked(game.progress(), &campaign()),
        ["gate", "bridge", "keep"]
    );
}

#[rstest]
#[case(Record::new(90, 40), Record::new(90, 50))]
#[case(Record::new(110, 60), Record::new(100, 60))]
#[case(Record::new(110, 40), Record::new(100, 50))]
fn the_best_time_and_the_best_score_are_kept_apart(#[case] second: Record, #[case] best: Record) {
    let progress = Progress::new()
        .with_completed("gate", Record::new(100, 50))
        .with_completed("gate", second)
        .with_reached("gate");
    assert_eq!(progress.record(&id("gate")), Some(best));
}

#[test]
fn a_record_is_a_time_and_a_score() {
    let record = Record::new(600, 70);
    assert_eq!((record.ticks(), record.score()), (600, 70));
}

#[test]
fn a_slower_attempt_leaves_the_record() {
    let mut game = playing();
    walk_to_the_door(&mut game);
    let record = game.progress().record(&id("gate"));
    serve(&mut game);
    choose(&mut game, &[Choice::Next]);
    game.toggle_pause().unwrap();
    choose(&mut game, &[Choice::MainMenu, Choice::NewGame]);

    hold(&mut game, Input::NONE, 10);
    walk_to_the_door(&mut game);
    assert_eq!(game.progress().record(&id("gate")), record);
}

#[rstest]
#[case::added(&["road", "gate", "moat", "bridge", "keep"], &["road", "gate", "moat", "bridge"], "bridge")]
#[case::reordered(&["bridge", "keep", "gate"], &["bridge", "gate"], "bridge")]
#[case::his_level_removed(&["gate", "keep"], &["gate", "keep"], "keep")]
#[case::only_completed_ones_left(&["gate"], &["gate"], "gate")]
fn a_save_knows_levels_by_name_when_the_campaign_changes(
    #[case] levels: &[&str],
    #[case] open: &[&str],
    #[case] continues_at: &str,
) {
    let mut game = main_menu_of(campaign_of(levels), Ok(Some(stopped_at_the_bridge())));
    assert_eq!(unlocked(game.progress(), game.campaign()), open);
    choose(&mut game, &[Choice::Continue]);
    assert_eq!(level_in_play(&game), continues_at);
    assert!(
        game.progress()
            .reached()
            .any(|level| *level == id("bridge"))
    );
}

#[test]
fn a_summary_adds_up_the_records_of_this_campaign() {
    let summary = Progress::new()
        .with_completed("gate", Record::new(u32::MAX, 20))
        .with_completed("bridge", Record::new(1, 300))
        .with_completed("removed", Record::new(5, 5))
        .with_last_played("keep")
        .summary(&campaign());
    assert_eq!(summary.continues_at().title(), "KEEP");
    assert_eq!(
        (summary.completed(), summary.ticks(), summary.score()),
        (2, 1 << 32, 320)
    );
}

#[test]
fn merging_loses_nothing_of_either() {
    let other = Progress::new()
        .with_completed("gate", Record::new(900, 70))
        .with_last_played("keep");
    let expected = Progress::new()
        .with_completed("gate", Record::new(600, 70))
        .with_reached("keep")
        .with_last_played("bridge");
    assert_eq!(stopped_at_the_bridge().with_merged(other.clone()), expected);
    assert_eq!(Progress::new().with_merged(other.clone()), other);
}
