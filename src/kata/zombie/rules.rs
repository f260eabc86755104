//! The rules of every iteration, in the words of the briefs, and the gate that has a test for each.

use crate::kata::{Rule, declare_rules};

/// Each row has a rule's constant, its id, its test and its sentence in both languages.
#[doc(hidden)]
#[macro_export]
macro_rules! __zombie_rules {
    ($($reader:ident)::+ { $($before:tt)* }) => { $($reader)::+! { $($before)*
        [1 iteration_1
            Z1_1 z1_1 z1_1_a_game_holds_survivors_and_zombies
                "A game holds one or more survivors and zombies."
                "Una partida tiene uno o más sobrevivientes y uno o más zombies."
            Z1_2 z1_2 z1_2_a_new_game_is_empty
                "A new game has no survivors and no zombies."
                "Una partida nueva no tiene sobrevivientes ni zombies."
            Z1_3 z1_3 z1_3_survivors_join_until_the_start
                "Survivors can join until the game starts, and not afterwards."
                "Los sobrevivientes pueden unirse hasta que empieza la partida, pero no después."
            Z1_4 z1_4 z1_4_zombies_join_until_the_start
                "Zombies can join until the game starts, and not afterwards."
                "Los zombies pueden unirse hasta que empieza la partida, pero no después."
            Z1_5 z1_5 z1_5_the_game_ends_when_a_side_has_nobody_left
                "The game ends the moment either side has nobody left."
                "La partida termina en cuanto un bando se queda sin nadie."
            Z1_6 z1_6 z1_6_names_are_unique
                "Every survivor and zombie has a name that is unique in its game."
                "Cada sobreviviente y cada zombie tiene un nombre único en su partida."
            Z1_7 z1_7 z1_7_everyone_begins_unwounded
                "Everyone begins unwounded."
                "Todos empiezan sin heridas."
            Z1_8 z1_8 z1_8_a_zombie_attack_gives_one_wound
                "A zombie's attack gives a survivor one wound."
                "El ataque de un zombie causa una herida a un sobreviviente."
            Z1_9 z1_9 z1_9_two_wounds_turn_a_survivor_into_a_zombie
                "At two wounds a survivor dies at once and becomes a zombie."
                "Con dos heridas, un sobreviviente muere en el acto y se convierte en zombie."
            Z1_10 z1_10 z1_10_five_wounds_kill_a_zombie
                "At five wounds a zombie dies at once."
                "Con cinco heridas, un zombie muere en el acto."
        ]
        [2 iteration_2
            Z2_1 z2_1 z2_1_a_survivor_carries_at_most_five_pieces
                "A survivor carries at most five pieces of equipment."
                "Un sobreviviente lleva como máximo cinco piezas de equipamiento."
            Z2_2 z2_2 z2_2_at_most_two_pieces_are_in_hand
                "At most two pieces are in hand; the others are in reserve."
                "Como máximo dos piezas van en las manos; las demás, en la reserva."
            Z2_3 z2_3 z2_3_each_piece_can_be_picked_up
                "There are pieces to pick up, such as a baseball bat, a frying pan, a katana, a pistol, bottled water or a Molotov."
                "Hay piezas que recoger, como un bate de béisbol, una sartén, una katana, una pistola, agua embotellada o un molotov."
            Z2_4 z2_4 z2_4_a_survivor_attacks_with_a_piece_in_hand
                "A survivor attacks a zombie with a piece that is in hand."
                "Un sobreviviente ataca a un zombie con una pieza que tiene en la mano."
            Z2_5 z2_5 z2_5_each_piece_deals_different_wounds
                "Each piece deals a different number of wounds."
                "Cada pieza causa un número distinto de heridas."
            Z2_6 z2_6 z2_6_a_wound_lowers_capacity_by_one
                "Each wound lowers a survivor's carrying capacity by one."
                "Cada herida reduce en uno la capacidad de carga de un sobreviviente."
            Z2_7 z2_7 z2_7_a_wound_discards_what_no_longer_fits
                "When a wound leaves a survivor carrying too much, one piece is discarded for them."
                "Si tras una herida un sobreviviente lleva más de lo que puede, se le descarta una pieza."
            Z2_8 z2_8 z2_8_a_piece_can_be_discarded_for_another
                "A survivor may discard a piece in order to pick up another."
                "Un sobreviviente puede descartar una pieza para recoger otra."
        ]
        [3 iteration_3
            Z3_1 z3_1 z3_1_experience_accumulates
                "Experience accumulates as a survivor defeats zombies."
                "Un sobreviviente acumula experiencia a medida que derrota zombies."
            Z3_2 z3_2 z3_2_experience_starts_at_zero
                "Experience starts at 0."
                "La experiencia empieza en 0."
            Z3_3 z3_3 z3_3_every_survivor_has_a_level
                "Every survivor has a current level."
                "Cada sobreviviente tiene su propio nivel."
            Z3_4 z3_4 z3_4_a_survivor_starts_at_blue
                "A survivor's level starts at Blue."
                "Un sobreviviente empieza en el nivel Azul."
            Z3_5 z3_5 z3_5_each_kill_is_worth_one_experience
                "Each kill is worth 1 experience."
                "Cada zombie eliminado da 1 punto de experiencia."
            Z3_6 z3_6 z3_6_the_levels_come_in_order
                "The levels, in order, are Blue, Yellow, Orange and Red."
                "Los niveles son, por orden, Azul, Amarillo, Naranja y Rojo."
            Z3_7 z3_7 z3_7_yellow_comes_at_seven
                "Above 6 experience (so at 7) a survivor is Yellow."
                "Con más de 6 puntos de experiencia (es decir, con 7) se pasa a Amarillo."
            Z3_8 z3_8 z3_8_orange_comes_at_nineteen
                "Above 18 experience (so at 19) a survivor is Orange."
                "Con más de 18 puntos de experiencia (es decir, con 19) se pasa a Naranja."
            Z3_9 z3_9 z3_9_red_comes_at_forty_three
                "Above 42 experience (so at 43) a survivor is Red."
                "Con más de 42 puntos de experiencia (es decir, con 43) se pasa a Rojo."
            Z3_10 z3_10 z3_10_the_game_has_a_level
                "The game has a level too, of the same type as a survivor's."
                "La partida también tiene un nivel, del mismo tipo que el de un sobreviviente."
            Z3_11 z3_11 z3_11_the_game_starts_at_blue
                "The game's level starts at Blue."
                "La partida empieza en el nivel Azul."
            Z3_12 z3_12 z3_12_the_game_has_the_level_of_the_best_living_survivor
                "The game's level always equals the level of the best living survivor."
                "El nivel de la partida es siempre el del mejor sobreviviente vivo."
        ]
        [4 iteration_4
            Z4_1 z4_1 z4_1_the_game_keeps_the_history
                "The game, and not its characters, keeps a history of what happened."
                "La partida, y no sus personajes, guarda un historial de lo ocurrido."
            Z4_2 z4_2 z4_2_the_first_entry_is_the_start
                "The first entry is the time at which the game started."
                "La primera entrada es la hora a la que empezó la partida."
            Z4_3 z4_3 z4_3_each_piece_acquired_is_recorded
                "The history records each piece a survivor acquires."
                "El historial registra cada pieza que consigue un sobreviviente."
            Z4_4 z4_4 z4_4_each_wound_is_recorded
                "The history records each wound a survivor takes."
                "El historial registra cada herida que sufre un sobreviviente."
            Z4_5 z4_5 z4_5_each_death_is_recorded
                "The history records each survivor's death."
                "El historial registra la muerte de cada sobreviviente."
            Z4_6 z4_6 z4_6_each_level_up_is_recorded
                "The history records each survivor's level-up."
                "El historial registra cada subida de nivel de un sobreviviente."
            Z4_7 z4_7 z4_7_each_change_of_game_level_is_recorded
                "The history records each change of the game's level."
                "El historial registra cada cambio de nivel de la partida."
            Z4_8 z4_8 z4_8_the_end_is_recorded
                "The history records the end of the game when the last survivor dies."
                "El historial registra el final de la partida cuando muere el último sobreviviente."
        ]
        [5 iteration_5
            Z5_1 z5_1 z5_1_a_survivor_has_three_actions_a_turn
                "A survivor has three actions a turn."
                "Un sobreviviente tiene tres acciones por turno."
            Z5_2 z5_2 z5_2_each_survivor_has_a_skill_tree
                "Each survivor has a skill tree, perhaps their own: one skill to unlock at Yellow, two at Orange and three at Red."
                "Cada sobreviviente tiene un árbol de habilidades, que puede ser solo suyo: una por desbloquear en Amarillo, dos en Naranja y tres en Rojo."
            Z5_3 z5_3 z5_3_a_new_level_unlocks_one_of_its_skills
                "On first reaching a level, a survivor unlocks one of its skills."
                "Al llegar por primera vez a un nivel, un sobreviviente desbloquea una de las habilidades de ese nivel."
            Z5_4 z5_4 z5_4_yellow_brings_a_fourth_action
                "The Yellow skill is always +1 Action, which makes four a turn."
                "La habilidad de Amarillo es siempre +1 acción, con la que son cuatro por turno."
            Z5_5 z5_5 z5_5_hoard_makes_room_for_one_more_piece
                "The skill Hoard lets a survivor carry one more piece."
                "La habilidad Acaparar permite llevar una pieza más."
            Z5_6 z5_6 z5_6_past_red_the_tree_is_gone_through_again
                "Past 43 experience a survivor stays Red and goes through the tree again: nothing at 50, the other Orange skill at 61, a second Red one at 86, and the last at 129."
                "Pasados los 43 puntos de experiencia, un sobreviviente sigue en Rojo y recorre el árbol de nuevo: nada con 50, la otra habilidad de Naranja con 61, una segunda de Rojo con 86 y la última con 129."
            Z5_7 z5_7 z5_7_each_skill_unlocked_is_recorded
                "The history records each skill unlocked."
                "El historial registra cada habilidad desbloqueada."
        ]
    } };
}

__zombie_rules!(declare_rules {});

/// The rules whose breach would explain a breach of this one. With a capacity of six, say, the
/// wounded carry too much as well, and that is no second mistake.
pub(super) fn causes_of(rule: Rule) -> &'static [Rule] {
    match rule {
        Z1_4 => &[Z1_3],
        Z1_9 => &[Z1_8],
        Z2_1 => &[Z2_3],
        Z2_4 => &[Z1_10, Z2_3, Z2_5],
        Z2_6 => &[Z2_1, Z2_3],
        Z2_7 => &[Z2_1, Z2_6],
        Z2_8 => &[Z2_1, Z2_3, Z2_6, Z5_5],
        Z3_1 => &[Z2_4, Z3_5],
        Z3_6 | Z3_7 => &[Z3_3],
        Z3_8 => &[Z3_3, Z3_7],
        Z3_9 => &[Z3_3, Z3_7, Z3_8],
        Z3_12 => &[Z3_11],
        Z4_3 => &[Z2_8, Z4_1],
        Z4_2 | Z4_4 | Z4_5 | Z4_6 | Z4_7 | Z4_8 | Z5_7 => &[Z4_1],
        Z5_4 => &[Z5_1],
        Z5_5 => &[Z2_1, Z2_3, Z2_6, Z2_7],
        Z5_6 => &[Z5_3],
        _ => &[],
    }
}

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
    ($adapter:ty, $iteration:tt, $language:ident $(,)?) => {
        $crate::__zombie_rules!($crate::__gate { (zombie, $adapter, $language) $iteration });
    };
    ($($other:tt)*) => {
        compile_error!(
            "write `gate!(Adapter, N)` or `gate!(Adapter, N, Spanish)`, with N from 1 to 5"
        );
    };
}
