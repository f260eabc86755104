//! Iteration 5, optional: skills.

use kata_games::zombie::Equipment::{Katana, Molotov};
use kata_games::zombie::Skill::{
    ExtraAction, ExtraMeleeDie, ExtraRangedDie, FreeMove, Hoard, Sniper, Tough,
};
use kata_games::zombie::{Error, Event, Game, Level, Skill, SkillTree, SkillTreeError};
use rstest::rstest;

use super::support::{
    FIVE_PIECES, ORANGE, RED, against_a_horde, ana, ana_with, kill_zombies, name, own_tree,
    refusal, two_a_side, with_skills,
};

#[test]
fn z5_2_a_tree_has_one_skill_at_yellow_two_at_orange_and_three_at_red() {
    let game = with_skills(0);

    let tree = ana(&game).skill_tree().unwrap();

    assert_eq!(tree.at(Level::Blue), []);
    assert_eq!(tree.at(Level::Yellow), [ExtraAction]);
    assert_eq!(tree.at(Level::Orange), [Hoard, Sniper]);
    assert_eq!(tree.at(Level::Red), [Tough, ExtraMeleeDie, ExtraRangedDie]);
}

#[test]
fn z5_2_a_survivor_may_have_a_tree_of_their_own() {
    let mut game = Game::with_skills();

    game.add_survivor_with_tree("Ana", own_tree()).unwrap();
    game.add_survivor("Ben").unwrap();

    let tree = ana(&game).skill_tree().unwrap();
    assert_eq!(
        (tree.at(Level::Orange), tree.at(Level::Red)),
        (&ORANGE[..], &RED[..])
    );
    assert_eq!(
        game.survivors()[1].skill_tree(),
        Some(&SkillTree::default())
    );
}

#[test]
fn z5_2_a_survivor_with_a_tree_joins_as_any_other_does() {
    let join = |game: &mut Game| game.add_survivor_with_tree("Ana", own_tree());
    let mut game = Game::with_skills();
    game.add_zombie("Ana").unwrap();

    assert_eq!(refusal(&game, join), Error::NameTaken(name("Ana")));
    assert_eq!(
        refusal(&with_skills(0), join),
        Error::TooLateToJoin(name("Ana"))
    );
}

#[test]
fn z5_2_a_game_without_skills_has_no_trees() {
    let join = |game: &mut Game| game.add_survivor_with_tree("Ana", own_tree());

    assert_eq!(refusal(&Game::new(), join), Error::SkillsAreOff);
    assert_eq!(ana(&two_a_side()).skill_tree(), None);
}

#[rstest]
#[case([&[][..], &ORANGE, &RED], "level Yellow needs 1, not 0")]
#[case([&[ExtraAction, ExtraMeleeDie][..], &ORANGE, &RED], "level Yellow needs 1, not 2")]
#[case([&[ExtraAction][..], &[Tough], &RED], "level Orange needs 2, not 1")]
#[case([&[ExtraAction][..], &RED, &ORANGE], "level Orange needs 2, not 3")]
#[case([&[ExtraAction][..], &ORANGE, &[Sniper, Hoard]], "level Red needs 3, not 2")]
fn z5_2_a_tree_of_another_shape_is_refused(#[case] levels: [&[Skill]; 3], #[case] cause: &str) {
    let [yellow, orange, red] = levels;

    let reason = SkillTree::new(yellow, orange, red).unwrap_err();

    assert_eq!(
        reason.to_string(),
        format!("the tree has the wrong number of skills: {cause}")
    );
}

#[rstest]
#[case([Tough, Tough], Tough)]
#[case([Tough, ExtraAction], ExtraAction)]
#[case([ExtraRangedDie, Tough], ExtraRangedDie)]
fn z5_2_a_tree_that_repeats_a_skill_is_refused(#[case] orange: [Skill; 2], #[case] skill: Skill) {
    let reason = SkillTree::new(&[ExtraAction], &orange, &RED).unwrap_err();

    assert_eq!(reason, SkillTreeError::Repeated(skill));
    assert_eq!(
        reason.to_string(),
        format!("the tree has the skill {skill} more than once")
    );
}

#[rstest]
#[case(0, &[])]
#[case(6, &[])]
#[case(7, &[ExtraAction])]
#[case(18, &[ExtraAction])]
#[case(19, &[ExtraAction, FreeMove])]
#[case(42, &[ExtraAction, FreeMove])]
#[case(43, &[ExtraAction, FreeMove, Sniper])]
fn z5_3_reaching_a_level_unlocks_its_first_skill(#[case] kills: u8, #[case] skills: &[Skill]) {
    let game = ana_with(own_tree(), kills);

    assert_eq!(ana(&game).skills(), skills);
    assert_eq!(game.survivor("Ben").unwrap().skills(), []);
}

#[test]
fn z5_3_nothing_is_unlocked_in_a_game_without_skills() {
    let mut game = against_a_horde(7);

    kill_zombies(&mut game, "Ana", 7);

    assert_eq!(ana(&game).skills(), []);
}

#[test]
fn z5_4_a_tree_with_another_skill_at_yellow_is_refused() {
    let reason = SkillTree::new(&[Tough], &[ExtraAction, FreeMove], &RED).unwrap_err();

    assert_eq!(reason, SkillTreeError::WrongYellowSkill(Tough));
    assert_eq!(
        reason.to_string(),
        "the Yellow skill must be +1 Action, not Tough"
    );
}

#[rstest]
#[case(6, 3)]
#[case(7, 4)]
#[case(43, 4)]
fn z5_4_from_yellow_on_a_turn_has_four_actions(#[case] kills: u8, #[case] actions: u8) {
    let mut game = ana_with(own_tree(), kills);
    let act = |game: &mut Game| game.exchange("Ana", Molotov, Molotov);
    game.new_turn().unwrap();

    for _ in 0..actions {
        act(&mut game).unwrap();
    }

    assert_eq!(ana(&game).actions_per_turn(), Some(actions));
    assert_eq!(refusal(&game, act), Error::NoActionsLeft(name("Ana")));
}

#[test]
fn z5_4_the_fourth_action_comes_in_the_turn_that_unlocks_it() {
    let mut game = ana_with(own_tree(), 6);
    game.pick_up("Ana", Molotov).unwrap();
    assert_eq!(ana(&game).actions_left(), Some(1));

    kill_zombies(&mut game, "Ana", 1);

    assert_eq!(ana(&game).actions_left(), Some(1));
}

/// Ana has Hoard, and carries her Molotov and the first of five pieces.
fn hoarding(pieces: usize) -> Game {
    let mut game = ana_with(SkillTree::default(), 19);
    for piece in &FIVE_PIECES[..pieces - 1] {
        game.new_turn().unwrap();
        game.pick_up("Ana", piece.clone()).unwrap();
    }
    game
}

#[test]
fn z5_5_hoard_makes_room_for_a_sixth_piece_in_reserve() {
    let game = hoarding(6);

    assert_eq!(ana(&game).in_reserve(), &FIVE_PIECES[1..]);
    assert_eq!(
        refusal(&game, |game| game.pick_up("Ana", Katana)),
        Error::NoRoom {
            survivor: name("Ana"),
            equipment: Katana,
            capacity: 6
        }
    );
}

#[test]
fn z5_5_hoard_does_nothing_until_it_is_unlocked() {
    assert_eq!(ana(&ana_with(own_tree(), 43)).capacity(), 5);
}

#[rstest]
fn z5_5_a_wound_leaves_a_hoarder_five_pieces(#[values(5, 6)] pieces: usize) {
    let mut game = hoarding(pieces);

    game.bite("Walker", "Ana").unwrap();

    assert_eq!(ana(&game).capacity(), 5);
    assert_eq!(ana(&game).equipment()[1..], FIVE_PIECES[..4]);
}

#[test]
fn z5_5_hoard_gives_back_the_room_that_a_wound_took() {
    let mut game = ana_with(SkillTree::default(), 18);
    game.bite("Walker", "Ana").unwrap();
    assert_eq!(ana(&game).capacity(), 4);

    kill_zombies(&mut game, "Ana", 1);

    assert_eq!(ana(&game).capacity(), 5);
}

#[rstest]
#[case(50, &[])]
#[case(60, &[])]
#[case(61, &[Tough])]
#[case(85, &[Tough])]
#[case(86, &[Tough, Hoard])]
#[case(128, &[Tough, Hoard])]
#[case(129, &[Tough, Hoard, ExtraRangedDie])]
#[case(220, &[Tough, Hoard, ExtraRangedDie])]
fn z5_6_past_red_a_survivor_goes_through_the_tree_again(#[case] kills: u8, #[case] more: &[Skill]) {
    let game = ana_with(own_tree(), kills);

    assert_eq!(ana(&game).skills()[3..], *more);
    assert_eq!(ana(&game).level(), Level::Red);
    assert_eq!(ana(&game).actions_per_turn(), Some(4));
}

#[test]
fn z5_7_the_history_records_each_skill_unlocked() {
    let game = ana_with(own_tree(), 130);

    let history = game.history().to_string();

    assert_eq!(
        history
            .lines()
            .filter(|line| line.contains("skill"))
            .collect::<Vec<_>>(),
        [
            r#""Ana" unlocked the skill +1 Action"#,
            r#""Ana" unlocked the skill +1 Free Move Action"#,
            r#""Ana" unlocked the skill Sniper"#,
            r#""Ana" unlocked the skill Tough"#,
            r#""Ana" unlocked the skill Hoard"#,
            r#""Ana" unlocked the skill +1 Die Ranged"#,
        ]
    );
}

#[test]
fn z5_7_a_skill_comes_between_the_survivors_level_and_the_games() {
    let game = ana_with(own_tree(), 7);

    assert_eq!(
        game.events()[2..],
        [
            Event::SurvivorLevelledUp {
                survivor: name("Ana"),
                level: Level::Yellow
            },
            Event::SkillUnlocked {
                survivor: name("Ana"),
                skill: ExtraAction
            },
            Event::GameLevelChanged {
                from: Level::Blue,
                to: Level::Yellow
            },
        ]
    );
}
