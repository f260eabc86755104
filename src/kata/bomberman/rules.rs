//! The rules in the words of the briefs, the numbers that they fix, and the gate.

use crate::kata::declare_rules;

/// How far a blast reaches along a row or a column, whatever its shape.
pub(super) const RADIUS: u32 = 3;
/// The nearest distance at which no shape of blast reaches.
pub(super) const SAFE_DISTANCE: u32 = RADIUS + 1;
/// The ticks from a blast until its flames are out. They last 10, counted from its tick or the next.
pub(super) const TICKS_OF_FLAME: u32 = 11;

/// Each row has a rule's constant, its id, its test and its sentence in both languages.
#[doc(hidden)]
#[macro_export]
macro_rules! __bomberman_rules {
    ($($reader:ident)::+ { $($before:tt)* }) => { $($reader)::+! { $($before)*
        [1 step_1
            B1_1 b1_1 b1_1_he_moves_to_an_empty_cell
                "Bomberman moves to a neighbouring cell that is empty."
                "Bomberman se mueve a una celda vecina que está vacía."
            B1_2 b1_2 b1_2_a_wall_stops_him
                "If a wall is in the cell he moves to, he stays where he is."
                "Si hay una pared en la celda a la que va, se queda donde está."
            B1_3 b1_3 b1_3_an_enemy_kills_him
                "If an enemy is in the cell he moves to, he dies."
                "Si hay un enemigo en la celda a la que va, muere."
        ]
        [2 step_2
            B2_1 b2_1 b2_1_a_bomb_explodes_on_time_and_breaks_melamine
                "He drops a bomb where he stands. It explodes n ticks later and breaks the melamine walls within a radius of 3 cells."
                "Bomberman deja una bomba en su celda. La bomba explota n ticks después y rompe las paredes de melamina en un radio de 3 celdas."
            B2_2 b2_2 b2_2_a_blast_kills_the_enemies_it_touches
                "A bomb kills every enemy that its blast touches."
                "Una bomba mata a todos los enemigos que alcanza su onda expansiva."
            B2_3 b2_3 b2_3_a_blast_never_destroys_steel
                "A bomb never destroys a steel wall."
                "Una bomba nunca destruye una pared de acero."
        ]
        [3 step_3
            B3_1 b3_1 b3_1_bagulaa_drops_the_power_to_throw
                "Bagulaa, killed by a blast, drops the power to throw bombs. A thrown bomb travels n cells and explodes m ticks later."
                "Bagulaa, al morir en una explosión, suelta el poder de lanzar bombas. Una bomba lanzada recorre n celdas y explota m ticks después."
        ]
        [4 step_4
            B4_1 b4_1 b4_1_proto_max_jr_drops_the_power_to_jump
                "Proto Max Jr., killed by a blast, drops the power to jump over any kind of wall."
                "Proto Max Jr., al morir en una explosión, suelta el poder de saltar cualquier tipo de pared."
        ]
        [5 step_5
            B5_1 b5_1 b5_1_proto_max_units_drops_the_power_to_jump_or_throw_several
                "Proto-Max Units, killed by a blast, drops the power to jump or to throw several bombs at a time."
                "Proto-Max Units, al morir en una explosión, suelta el poder de saltar o de lanzar varias bombas a la vez."
        ]
        [6 step_6
            B6_1 b6_1 b6_1_each_bomb_explodes_on_its_own_count
                "He can have several bombs live at once, each exploding on its own count from when it was dropped or thrown."
                "Puede tener varias bombas activas a la vez, y cada una explota según su propia cuenta desde que la dejó o la lanzó."
        ]
    } };
}

__bomberman_rules!(declare_rules {});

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
    ($adapter:ty, $step:tt, $language:ident $(,)?) => {
        $crate::__bomberman_rules!($crate::__gate { (bomberman, $adapter, $language) $step });
    };
    ($($other:tt)*) => {
        compile_error!(
            "write `gate!(Adapter, N)` or `gate!(Adapter, N, Spanish)`, with N from 1 to 6"
        );
    };
}
