//! The gate at the end of a step.

/// Expands to a named test for every Bomberman rule up to a step, from 1 to 6.
///
/// ```text
/// gate!(Adapter, 2);          // tests b1_1 to b2_3; Adapter implements Step1 and Step2
/// gate!(Adapter, 2, Spanish); // the same, with failures in Spanish
/// ```
///
/// The tests are defined where the line stands, so two gates need a module each.
#[doc(hidden)]
#[macro_export]
macro_rules! __bomberman_gate {
    ($adapter:ty, $step:tt $(,)?) => {
        $crate::__bomberman_gate!($adapter, $step, English);
    };
    ($adapter:ty, 1, $language:ident $(,)?) => {
        $crate::__gate_tests! {
            $crate::kata::bomberman::step_1::<$adapter>(), $language,
            b1_1_he_moves_to_an_empty_cell
            b1_2_a_wall_stops_him
            b1_3_an_enemy_kills_him
        }
    };
    ($adapter:ty, 2, $language:ident $(,)?) => {
        $crate::__bomberman_gate!($adapter, 1, $language);
        $crate::__gate_tests! {
            $crate::kata::bomberman::step_2::<$adapter>(), $language,
            b2_1_a_bomb_explodes_on_time_and_breaks_melamine
            b2_2_a_blast_kills_the_enemies_it_touches
            b2_3_a_blast_never_destroys_steel
        }
    };
    ($adapter:ty, 3, $language:ident $(,)?) => {
        $crate::__bomberman_gate!($adapter, 2, $language);
        $crate::__gate_tests! {
            $crate::kata::bomberman::step_3::<$adapter>(), $language,
            b3_1_bagulaa_drops_the_power_to_throw
        }
    };
    ($adapter:ty, 4, $language:ident $(,)?) => {
        $crate::__bomberman_gate!($adapter, 3, $language);
        $crate::__gate_tests! {
            $crate::kata::bomberman::step_4::<$adapter>(), $language,
            b4_1_proto_max_jr_drops_the_power_to_jump
        }
    };
    ($adapter:ty, 5, $language:ident $(,)?) => {
        $crate::__bomberman_gate!($adapter, 4, $language);
        $crate::__gate_tests! {
            $crate::kata::bomberman::step_5::<$adapter>(), $language,
            b5_1_proto_max_units_drops_the_power_to_jump_or_throw_several
        }
    };
    ($adapter:ty, 6, $language:ident $(,)?) => {
        $crate::__bomberman_gate!($adapter, 5, $language);
        $crate::__gate_tests! {
            $crate::kata::bomberman::step_6::<$adapter>(), $language,
            b6_1_each_bomb_explodes_on_its_own_count
        }
    };
    ($($other:tt)*) => {
        compile_error!(
            "write `gate!(Adapter, N)` or `gate!(Adapter, N, Spanish)`, with N from 1 to 6"
        );
    };
}
