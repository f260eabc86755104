//! The gate at the end of an iteration.

/// Expands to a named test for every Zombie Survivor rule up to an iteration, from 1 to 5.
///
/// ```text
/// gate!(Adapter, 2);          // tests z1_1 to z2_8; Adapter implements Iteration1 and Iteration2
/// gate!(Adapter, 2, Spanish); // the same, with failures in Spanish
/// ```
///
/// The tests are defined where the line stands, so two gates need a module each.
#[doc(hidden)]
#[macro_export]
macro_rules! __zombie_gate {
    ($adapter:ty, $iteration:tt $(,)?) => {
        $crate::__zombie_gate!($adapter, $iteration, English);
    };
    ($adapter:ty, 1, $language:ident $(,)?) => {
        $crate::__gate_tests! {
            $crate::kata::zombie::iteration_1::<$adapter>(), $language,
            z1_1_a_game_holds_survivors_and_zombies
            z1_2_a_new_game_is_empty
            z1_3_survivors_join_until_the_start
            z1_4_zombies_join_until_the_start
            z1_5_the_game_ends_when_a_side_has_nobody_left
            z1_6_names_are_unique
            z1_7_everyone_begins_unwounded
            z1_8_a_zombie_attack_gives_one_wound
            z1_9_two_wounds_turn_a_survivor_into_a_zombie
            z1_10_five_wounds_kill_a_zombie
        }
    };
    ($adapter:ty, 2, $language:ident $(,)?) => {
        $crate::__zombie_gate!($adapter, 1, $language);
        $crate::__gate_tests! {
            $crate::kata::zombie::iteration_2::<$adapter>(), $language,
            z2_1_a_survivor_carries_at_most_five_pieces
            z2_2_at_most_two_pieces_are_in_hand
            z2_3_each_piece_can_be_picked_up
            z2_4_a_survivor_attacks_with_a_piece_in_hand
            z2_5_each_piece_deals_different_wounds
            z2_6_a_wound_lowers_capacity_by_one
            z2_7_a_wound_discards_what_no_longer_fits
            z2_8_a_piece_can_be_discarded_for_another
        }
    };
    ($adapter:ty, 3, $language:ident $(,)?) => {
        $crate::__zombie_gate!($adapter, 2, $language);
        $crate::__gate_tests! {
            $crate::kata::zombie::iteration_3::<$adapter>(), $language,
            z3_1_experience_accumulates
            z3_2_experience_starts_at_zero
            z3_3_every_survivor_has_a_level
            z3_4_a_survivor_starts_at_blue
            z3_5_each_kill_is_worth_one_experience
            z3_6_the_levels_come_in_order
            z3_7_yellow_comes_at_seven
            z3_8_orange_comes_at_nineteen
            z3_9_red_comes_at_forty_three
            z3_10_the_game_has_a_level
            z3_11_the_game_starts_at_blue
            z3_12_the_game_has_the_level_of_the_best_living_survivor
        }
    };
    ($adapter:ty, 4, $language:ident $(,)?) => {
        $crate::__zombie_gate!($adapter, 3, $language);
        $crate::__gate_tests! {
            $crate::kata::zombie::iteration_4::<$adapter>(), $language,
            z4_1_the_game_keeps_the_history
            z4_2_the_first_entry_is_the_start
            z4_3_each_piece_acquired_is_recorded
            z4_4_each_wound_is_recorded
            z4_5_each_death_is_recorded
            z4_6_each_level_up_is_recorded
            z4_7_each_change_of_game_level_is_recorded
            z4_8_the_end_is_recorded
        }
    };
    ($adapter:ty, 5, $language:ident $(,)?) => {
        $crate::__zombie_gate!($adapter, 4, $language);
        $crate::__gate_tests! {
            $crate::kata::zombie::iteration_5::<$adapter>(), $language,
            z5_1_a_survivor_has_three_actions_a_turn
            z5_2_each_survivor_has_a_skill_tree
            z5_3_a_new_level_unlocks_one_of_its_skills
            z5_4_yellow_brings_a_fourth_action
            z5_5_hoard_makes_room_for_one_more_piece
            z5_6_past_red_the_tree_is_gone_through_again
            z5_7_each_skill_unlocked_is_recorded
        }
    };
    ($($other:tt)*) => {
        compile_error!(
            "write `gate!(Adapter, N)` or `gate!(Adapter, N, Spanish)`, with N from 1 to 5"
        );
    };
}
