//! The rules as the briefs have them, and the numbers that they fix.

use crate::kata::rule::Rule;

/// How far a blast reaches along a row or a column, whatever its shape.
pub(super) const RADIUS: u32 = 3;
/// The nearest distance at which no shape of blast reaches.
pub(super) const SAFE_DISTANCE: u32 = RADIUS + 1;
/// How long a game may leave flames burning.
pub(super) const TICKS_OF_FLAME: u32 = 10;

pub(super) const B1_1: Rule = Rule {
    id: "b1_1",
    english: "Bomberman moves to a neighbouring cell that is empty.",
    spanish: "Bomberman se mueve a una celda vecina que está vacía.",
};

pub(super) const B1_2: Rule = Rule {
    id: "b1_2",
    english: "If a wall is in the cell he moves to, he stays where he is.",
    spanish: "Si hay una pared en la celda a la que va, se queda donde está.",
};

pub(super) const B1_3: Rule = Rule {
    id: "b1_3",
    english: "If an enemy is in the cell he moves to, he dies.",
    spanish: "Si hay un enemigo en la celda a la que va, muere.",
};

pub(super) const B2_1: Rule = Rule {
    id: "b2_1",
    english: "He drops a bomb where he stands. It explodes n ticks later and breaks the melamine walls within a radius of 3 cells.",
    spanish: "Bomberman deja una bomba en su celda. La bomba explota n ticks después y rompe las paredes de melamina en un radio de 3 celdas.",
};

pub(super) const B2_2: Rule = Rule {
    id: "b2_2",
    english: "A bomb kills every enemy that its blast touches.",
    spanish: "Una bomba mata a todos los enemigos que alcanza su onda expansiva.",
};

pub(super) const B2_3: Rule = Rule {
    id: "b2_3",
    english: "A bomb never destroys a steel wall.",
    spanish: "Una bomba nunca destruye una pared de acero.",
};

pub(super) const B3_1: Rule = Rule {
    id: "b3_1",
    english: "Bagulaa, killed by a blast, drops the power to throw bombs. A thrown bomb travels n cells and explodes m ticks later.",
    spanish: "Bagulaa, al morir en una explosión, suelta el poder de lanzar bombas. Una bomba lanzada recorre n celdas y explota m ticks después.",
};

pub(super) const B4_1: Rule = Rule {
    id: "b4_1",
    english: "Proto Max Jr., killed by a blast, drops the power to jump over any kind of wall.",
    spanish: "Proto Max Jr., al morir en una explosión, suelta el poder de saltar cualquier tipo de pared.",
};

pub(super) const B5_1: Rule = Rule {
    id: "b5_1",
    english: "Proto-Max Units, killed by a blast, drops the power to jump or to throw several bombs at a time.",
    spanish: "Proto-Max Units, al morir en una explosión, suelta el poder de saltar o de lanzar varias bombas a la vez.",
};

pub(super) const B6_1: Rule = Rule {
    id: "b6_1",
    english: "He can have several bombs live at once, each exploding on its own count from when it was dropped or thrown.",
    spanish: "Puede tener varias bombas activas a la vez, y cada una explota según su propia cuenta desde que la dejó o la lanzó.",
};
