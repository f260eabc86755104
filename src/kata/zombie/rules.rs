//! The rules of every iteration, in the words of the briefs.

use crate::kata::rule::Rule;

pub(super) const Z1_1: Rule = Rule {
    id: "z1_1",
    english: "A game holds one or more survivors and zombies.",
    spanish: "Una partida tiene uno o más sobrevivientes y uno o más zombies.",
};
pub(super) const Z1_2: Rule = Rule {
    id: "z1_2",
    english: "A new game has no survivors and no zombies.",
    spanish: "Una partida nueva no tiene sobrevivientes ni zombies.",
};
pub(super) const Z1_3: Rule = Rule {
    id: "z1_3",
    english: "Survivors can join until the game starts, and not afterwards.",
    spanish: "Los sobrevivientes pueden unirse hasta que empieza la partida, pero no después.",
};
pub(super) const Z1_4: Rule = Rule {
    id: "z1_4",
    english: "Zombies can join until the game starts, and not afterwards.",
    spanish: "Los zombies pueden unirse hasta que empieza la partida, pero no después.",
};
pub(super) const Z1_5: Rule = Rule {
    id: "z1_5",
    english: "The game ends the moment either side has nobody left.",
    spanish: "La partida termina en cuanto un bando se queda sin nadie.",
};
pub(super) const Z1_6: Rule = Rule {
    id: "z1_6",
    english: "Every survivor and zombie has a name that is unique in its game.",
    spanish: "Cada sobreviviente y cada zombie tiene un nombre único en su partida.",
};
pub(super) const Z1_7: Rule = Rule {
    id: "z1_7",
    english: "Everyone begins unwounded.",
    spanish: "Todos empiezan sin heridas.",
};
pub(super) const Z1_8: Rule = Rule {
    id: "z1_8",
    english: "A zombie's attack gives a survivor one wound.",
    spanish: "El ataque de un zombie causa una herida a un sobreviviente.",
};
pub(super) const Z1_9: Rule = Rule {
    id: "z1_9",
    english: "At two wounds a survivor dies at once and becomes a zombie.",
    spanish: "Con dos heridas, un sobreviviente muere en el acto y se convierte en zombie.",
};
pub(super) const Z1_10: Rule = Rule {
    id: "z1_10",
    english: "At five wounds a zombie dies at once.",
    spanish: "Con cinco heridas, un zombie muere en el acto.",
};

pub(super) const Z2_1: Rule = Rule {
    id: "z2_1",
    english: "A survivor carries at most five pieces of equipment.",
    spanish: "Un sobreviviente lleva como máximo cinco piezas de equipamiento.",
};
pub(super) const Z2_2: Rule = Rule {
    id: "z2_2",
    english: "At most two pieces are in hand; the others are in reserve.",
    spanish: "Como máximo dos piezas van en las manos; las demás, en la reserva.",
};
pub(super) const Z2_3: Rule = Rule {
    id: "z2_3",
    english: "There are pieces to pick up, such as a baseball bat, a frying pan, a katana, a pistol, bottled water or a Molotov.",
    spanish: "Hay piezas que recoger, como un bate de béisbol, una sartén, una katana, una pistola, agua embotellada o un molotov.",
};
pub(super) const Z2_4: Rule = Rule {
    id: "z2_4",
    english: "A survivor attacks a zombie with a piece that is in hand.",
    spanish: "Un sobreviviente ataca a un zombie con una pieza que tiene en la mano.",
};
pub(super) const Z2_5: Rule = Rule {
    id: "z2_5",
    english: "Each piece deals a different number of wounds.",
    spanish: "Cada pieza causa un número distinto de heridas.",
};
pub(super) const Z2_6: Rule = Rule {
    id: "z2_6",
    english: "Each wound lowers a survivor's carrying capacity by one.",
    spanish: "Cada herida reduce en uno la capacidad de carga de un sobreviviente.",
};
pub(super) const Z2_7: Rule = Rule {
    id: "z2_7",
    english: "When a wound leaves a survivor carrying too much, one piece is discarded for them.",
    spanish: "Si tras una herida un sobreviviente lleva más de lo que puede, se le descarta una pieza.",
};
pub(super) const Z2_8: Rule = Rule {
    id: "z2_8",
    english: "A survivor may discard a piece in order to pick up another.",
    spanish: "Un sobreviviente puede descartar una pieza para recoger otra.",
};

pub(super) const Z3_1: Rule = Rule {
    id: "z3_1",
    english: "Experience accumulates as a survivor defeats zombies.",
    spanish: "Un sobreviviente acumula experiencia a medida que derrota zombies.",
};
pub(super) const Z3_2: Rule = Rule {
    id: "z3_2",
    english: "Experience starts at 0.",
    spanish: "La experiencia empieza en 0.",
};
pub(super) const Z3_3: Rule = Rule {
    id: "z3_3",
    english: "Every survivor has a current level.",
    spanish: "Cada sobreviviente tiene su propio nivel.",
};
pub(super) const Z3_4: Rule = Rule {
    id: "z3_4",
    english: "A survivor's level starts at Blue.",
    spanish: "Un sobreviviente empieza en el nivel Azul.",
};
pub(super) const Z3_5: Rule = Rule {
    id: "z3_5",
    english: "Each kill is worth 1 experience.",
    spanish: "Cada zombie eliminado da 1 punto de experiencia.",
};
pub(super) const Z3_6: Rule = Rule {
    id: "z3_6",
    english: "The levels, in order, are Blue, Yellow, Orange and Red.",
    spanish: "Los niveles son, por orden, Azul, Amarillo, Naranja y Rojo.",
};
pub(super) const Z3_7: Rule = Rule {
    id: "z3_7",
    english: "Above 6 experience (so at 7) a survivor is Yellow.",
    spanish: "Con más de 6 puntos de experiencia (es decir, con 7) se pasa a Amarillo.",
};
pub(super) const Z3_8: Rule = Rule {
    id: "z3_8",
    english: "Above 18 experience (so at 19) a survivor is Orange.",
    spanish: "Con más de 18 puntos de experiencia (es decir, con 19) se pasa a Naranja.",
};
pub(super) const Z3_9: Rule = Rule {
    id: "z3_9",
    english: "Above 42 experience (so at 43) a survivor is Red.",
    spanish: "Con más de 42 puntos de experiencia (es decir, con 43) se pasa a Rojo.",
};
pub(super) const Z3_10: Rule = Rule {
    id: "z3_10",
    english: "The game has a level too, of the same type as a survivor's.",
    spanish: "La partida también tiene un nivel, del mismo tipo que el de un sobreviviente.",
};
pub(super) const Z3_11: Rule = Rule {
    id: "z3_11",
    english: "The game's level starts at Blue.",
    spanish: "La partida empieza en el nivel Azul.",
};
pub(super) const Z3_12: Rule = Rule {
    id: "z3_12",
    english: "The game's level always equals the level of the best living survivor.",
    spanish: "El nivel de la partida es siempre el del mejor sobreviviente vivo.",
};

pub(super) const Z4_1: Rule = Rule {
    id: "z4_1",
    english: "The game, and not its characters, keeps a history of what happened.",
    spanish: "La partida, y no sus personajes, guarda un historial de lo ocurrido.",
};
pub(super) const Z4_2: Rule = Rule {
    id: "z4_2",
    english: "The first entry is the time at which the game started.",
    spanish: "La primera entrada es la hora a la que empezó la partida.",
};
pub(super) const Z4_3: Rule = Rule {
    id: "z4_3",
    english: "The history records each piece a survivor acquires.",
    spanish: "El historial registra cada pieza que consigue un sobreviviente.",
};
pub(super) const Z4_4: Rule = Rule {
    id: "z4_4",
    english: "The history records each wound a survivor takes.",
    spanish: "El historial registra cada herida que sufre un sobreviviente.",
};
pub(super) const Z4_5: Rule = Rule {
    id: "z4_5",
    english: "The history records each survivor's death.",
    spanish: "El historial registra la muerte de cada sobreviviente.",
};
pub(super) const Z4_6: Rule = Rule {
    id: "z4_6",
    english: "The history records each survivor's level-up.",
    spanish: "El historial registra cada subida de nivel de un sobreviviente.",
};
pub(super) const Z4_7: Rule = Rule {
    id: "z4_7",
    english: "The history records each change of the game's level.",
    spanish: "El historial registra cada cambio de nivel de la partida.",
};
pub(super) const Z4_8: Rule = Rule {
    id: "z4_8",
    english: "The history records the end of the game when the last survivor dies.",
    spanish: "El historial registra el final de la partida cuando muere el último sobreviviente.",
};

pub(super) const Z5_1: Rule = Rule {
    id: "z5_1",
    english: "A survivor has three actions a turn.",
    spanish: "Un sobreviviente tiene tres acciones por turno.",
};
pub(super) const Z5_2: Rule = Rule {
    id: "z5_2",
    english: "Each survivor has a skill tree, perhaps their own: one skill to unlock at Yellow, two at Orange and three at Red.",
    spanish: "Cada sobreviviente tiene un árbol de habilidades, que puede ser solo suyo: una por desbloquear en Amarillo, dos en Naranja y tres en Rojo.",
};
pub(super) const Z5_3: Rule = Rule {
    id: "z5_3",
    english: "On first reaching a level, a survivor unlocks one of its skills.",
    spanish: "Al llegar por primera vez a un nivel, un sobreviviente desbloquea una de las habilidades de ese nivel.",
};
pub(super) const Z5_4: Rule = Rule {
    id: "z5_4",
    english: "The Yellow skill is always +1 Action, which makes four a turn.",
    spanish: "La habilidad de Amarillo es siempre +1 acción, con la que son cuatro por turno.",
};
pub(super) const Z5_5: Rule = Rule {
    id: "z5_5",
    english: "The skill Hoard lets a survivor carry one more piece.",
    spanish: "La habilidad Acaparar permite llevar una pieza más.",
};
pub(super) const Z5_6: Rule = Rule {
    id: "z5_6",
    english: "Past 43 experience a survivor stays Red and goes through the tree again: nothing at 50, the other Orange skill at 61, a second Red one at 86, and the last at 129.",
    spanish: "Pasados los 43 puntos de experiencia, un sobreviviente sigue en Rojo y recorre el árbol de nuevo: nada con 50, la otra habilidad de Naranja con 61, una segunda de Rojo con 86 y la última con 129.",
};
pub(super) const Z5_7: Rule = Rule {
    id: "z5_7",
    english: "The history records each skill unlocked.",
    spanish: "El historial registra cada habilidad desbloqueada.",
};
