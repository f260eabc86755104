//! All that a failure says, in English and then in Spanish.

use super::adapter::{Entry, Level, Skill};
use super::game::Side::{self, Survivors, Zombies};
use super::game::{Action, Piece, Run, STRANGERS, Survivor, Zombie};
use crate::kata::text::{Text, Words, messages, text};

messages! {
    // Moves.
    a_new_game() "A new game." "Partida nueva."
    survivor_joins(name) "{name} joins as a survivor." "{name} se une como sobreviviente."
    zombie_joins(name) "{name} joins as a zombie." "{name} se une como zombie."
    horde_joins(first, last) "Zombies {first} to {last} join." "Se unen los zombies {first} a {last}."
    survivor_tries_to_join(name) "A survivor named {name} tries to join."
        "Intenta unirse un sobreviviente con el nombre {name}."
    zombie_tries_to_join(name) "A zombie named {name} tries to join."
        "Intenta unirse un zombie con el nombre {name}."
    starts() "The game starts." "Empieza la partida."
    tries_to_start() "The game is told to start, with an empty side."
        "Se intenta empezar la partida con un bando vacío."
    bites(zombie, who) "{zombie} attacks {who}." "{zombie} ataca a {who}."
    tries_to_bite(zombie, who) "{zombie} tries to attack {who}." "{zombie} intenta atacar a {who}."
    is_wounded(zombie) "{zombie} is wounded." "{zombie} resulta herido."
    receives(zombie, wounds) "{zombie} is dealt {wounds}." "{zombie} recibe {wounds}."
    attacks(who, zombie, piece) "{who} attacks {zombie} with {piece}."
        "{who} ataca a {zombie} con {piece}."
    tries_to_attack(who, zombie, piece) "{who} tries to attack {zombie} with {piece}."
        "{who} intenta atacar a {zombie} con {piece}."
    picks_up(who, piece) "{who} picks up {piece}." "{who} recoge {piece}."
    tries_to_pick_up(who, piece) "{who} tries to pick up {piece}." "{who} intenta recoger {piece}."
    tries_to_take_in_hand(who, piece) "{who} tries to take {piece} in hand."
        "{who} intenta empuñar {piece}."
    exchanges(who, old, new) "{who} discards {old} to pick up {new}."
        "{who} descarta {old} para recoger {new}."
    tries_to_exchange(who, old, new) "{who} tries to discard {old} to pick up {new}."
        "{who} intenta descartar {old} para recoger {new}."
    exchanges_often(who, times) "{who} discards the oldest piece to pick up the next, {times} times."
        "{who} descarta la pieza más antigua para recoger la siguiente, {times} veces."
    kills_one(who, zombie, means) "{who} kills {zombie} with {means}." "{who} mata a {zombie} con {means}."
    kills(who, count, first, last, means) "{who} kills {count} zombies, {first} to {last}, with {means}."
        "{who} mata {count} zombies, de {first} a {last}, con {means}."
    picking_up_anew(piece) "{piece}, picking it up anew when it is used up"
        "{piece}, y recoge otra igual cuando se gasta"
    which_deals(piece, wounds) "{piece}, which deals {wounds}" "{piece}, que causa {wounds}"
    one_wound() "1 wound" "1 herida"
    some_wounds(count) "{count} wounds" "{count} heridas"
    another_game() "Meanwhile in a second game, Z1 attacks Ana."
        "Mientras tanto, en una segunda partida, Z1 ataca a Ana."

    // Remarks.
    turns(who) "({who} is now a zombie.)" "({who} ahora es un zombie)."
    turns_into(who, zombie) "({who} is now the zombie {zombie}.)" "({who} ahora es el zombie {zombie})."
    is_a_stranger(name) "({name} is not in the game.)" "({name} no está en la partida)."
    is_dead(name) "({name} is already dead.)" "({name} ya murió)."
    does_not_hold(who, piece) "({who} does not have {piece} in hand.)" "({who} no tiene {piece} en la mano)."
    refused() "(The game refuses.)" "(La partida lo rechaza)."

    // What was checked.
    acceptance() "whether the last move was accepted" "si se aceptó la última jugada"
    whether_over() "whether the game is over" "si la partida ha terminado"
    living_survivors() "the living survivors" "los sobrevivientes vivos"
    zombies_in_play() "the zombies in play" "los zombies en juego"
    all_names() "the names on both sides" "los nombres de los dos bandos"
    wounds_of(who) "{who}'s wounds" "las heridas de {who}"
    whether_in_play(zombie, wounds) "whether {zombie} is still in play (wounds dealt: {wounds})"
        "si {zombie} sigue en juego (heridas causadas: {wounds})"
    wounds_claimed() "the wounds that `wound_zombie` says it dealt"
        "las heridas que `wound_zombie` dice haber causado"
    how_many_declared() "how many pieces `pieces()` declares" "cuántas piezas declara `pieces()`"
    pieces_declared() "the pieces that `pieces()` declares" "las piezas que declara `pieces()`"
    wounds_declared() "the wounds that `pieces()` declares" "las heridas que declara `pieces()`"
    load_of(who) "what {who} carries, in hand and in reserve"
        "lo que lleva {who} entre las manos y la reserva"
    hands_of(who) "what {who} has in hand" "lo que {who} tiene en las manos"
    how_many_carried(who) "how many pieces {who} carries" "cuántas piezas lleva {who}"
    how_many_in_hand(who) "how many pieces {who} has in hand" "cuántas piezas tiene {who} en las manos"
    experience_of(who) "{who}'s experience" "la experiencia de {who}"
    level_of(who, points) "{who}'s level, at {points} experience"
        "el nivel de {who}, con {points} de experiencia"
    game_level() "the game's level" "el nivel de la partida"
    this_history() "the history of this game" "el historial de esta partida"
    first_history() "the first game's history" "el historial de la primera partida"
    first_entry() "the first entry" "la primera entrada"
    times_recorded(entry) "how many times the history has {entry}"
        "cuántas veces aparece {entry} en el historial"
    actions_of(who) "how many actions {who} has a turn" "cuántas acciones tiene {who} por turno"
    tree_of(who) "{who}'s skill tree" "el árbol de habilidades de {who}"
    size_of_the_tree(who) "how many skills {who}'s tree has at Yellow, Orange and Red"
        "cuántas habilidades tiene el árbol de {who} en Amarillo, Naranja y Rojo"
    yellow_skill_of(who) "the Yellow skill of {who}'s tree" "la habilidad de Amarillo del árbol de {who}"
    skills_of(who, points) "{who}'s skills, at {points} experience"
        "las habilidades de {who}, con {points} de experiencia"
    first_trees() "the skill trees of Ana, Bea and Eva" "los árboles de habilidades de Ana, Bea y Eva"

    // What was expected, and what came.
    over_or_not_started() "yes, unless it refuses to start, and so still lets others join"
        "sí, salvo que se niegue a empezar, y entonces aún deja unirse"
    and_one_more(names) "{names} and one more" "{names} y uno más"
    each_name_once() "each name once" "cada nombre una sola vez"
    twice(name) "{name} twice" "{name} dos veces"
    at_least_one() "at least 1" "al menos 1"
    one_that_wounds() "at least one that wounds" "al menos una que hiera"
    no_piece() "none" "ninguna"
    all_different() "a different number for each" "un número distinto por pieza"
    for_both(wounds, one, other) "{wounds} for both {one} and {other}"
        "{wounds} tanto para {one} como para {other}"
    a_start() "Started, with a time" "Started, con una hora"
    no_entry() "an empty history" "un historial vacío"
    no_leftovers() "nothing from other games" "nada de otras partidas"
    so_many_of(count, level, skills) "{count} of {level}'s {skills}" "{count} de {skills}, de {level}"
    as_before(skills) "at least {skills}, as before" "al menos {skills}, como antes"
    a_hoarder() "Hoard in one of them, so that it can be checked" "Hoard en alguno, para poder comprobarla"
    no_hoarder() "Hoard in none" "Hoard en ninguno"
}

pub(super) fn roster(side: Side) -> Text {
    match side {
        Survivors => living_survivors(),
        Zombies => zombies_in_play(),
    }
}

/// Escaped: an adapter may have chosen it, and it must not pass for a line of ours.
pub(super) fn name(name: &str) -> Text {
    Text::neutral(name.escape_debug().to_string())
}

fn wounds(count: u32) -> Text {
    match count {
        1 => one_wound(),
        _ => some_wounds(&count),
    }
}

pub(super) fn is_dealt(zombie: &str, count: u32) -> Text {
    receives(&name(zombie), &wounds(count))
}

pub(super) fn has_turned(survivor: &str, zombie: &str) -> Text {
    if survivor == zombie {
        turns(&name(survivor))
    } else {
        turns_into(&name(survivor), &name(zombie))
    }
}

pub(super) fn is_absent(who: &str) -> Text {
    if STRANGERS.contains(&who) {
        is_a_stranger(&name(who))
    } else {
        is_dead(&name(who))
    }
}

/// An action that the game may refuse. One that it must accept, or has accepted, is noted bare.
pub(super) struct Tried(pub(super) Action);

impl Words for Tried {
    fn words(&self) -> Text {
        tell(&self.0, false)
    }
}

impl Words for Action {
    fn words(&self) -> Text {
        tell(self, true)
    }
}

fn tell(action: &Action, is_sure: bool) -> Text {
    let [who, zombie] = &[action.survivor(), action.zombie()].map(|it| name(it.unwrap_or("")));
    match (action, is_sure) {
        (Action::Join(Survivors, it), true) => survivor_joins(&name(it)),
        (Action::Join(Survivors, it), false) => survivor_tries_to_join(&name(it)),
        (Action::Join(Zombies, it), true) => zombie_joins(&name(it)),
        (Action::Join(Zombies, it), false) => zombie_tries_to_join(&name(it)),
        (Action::Start, true) => starts(),
        (Action::Start, false) => tries_to_start(),
        (Action::Bite(..), true) => bites(zombie, who),
        (Action::Bite(..), false) => tries_to_bite(zombie, who),
        (Action::Wound(..), _) => is_wounded(zombie),
        (Action::Attack(.., piece), true) => attacks(who, zombie, piece),
        (Action::Attack(.., piece), false) => tries_to_attack(who, zombie, piece),
        (Action::PickUp(_, piece), true) => picks_up(who, piece),
        (Action::PickUp(_, piece), false) => tries_to_pick_up(who, piece),
        (Action::TakeInHand(_, piece), _) => tries_to_take_in_hand(who, piece),
        (Action::Exchange(_, old, new), true) => exchanges(who, old, new),
        (Action::Exchange(_, old, new), false) => tries_to_exchange(who, old, new),
        (Action::Kills(run), _) => run.words(),
    }
}

impl Words for Run {
    fn words(&self) -> Text {
        let (who, count) = (&name(&self.survivor), &self.victims.len());
        let means = &match self.pick_ups {
            0 => self.weapon.words(),
            _ => picking_up_anew(&self.weapon),
        };
        match &self.victims[..] {
            [first, .., last] => kills(who, count, &name(first), &name(last), means),
            one => kills_one(who, &name(&one.concat()), means),
        }
    }
}

impl Words for Piece {
    fn words(&self) -> Text {
        which_deals(&self.name, &wounds(self.wounds))
    }
}

impl Words for Survivor {
    fn words(&self) -> Text {
        name(&self.name)
    }
}

impl Words for Zombie {
    fn words(&self) -> Text {
        name(&self.name)
    }
}

/// As the adapter spells it.
impl Words for Skill {
    fn words(&self) -> Text {
        Text::neutral(format!("{self:?}"))
    }
}

impl Words for Level {
    fn words(&self) -> Text {
        match self {
            Self::Blue => text!("Blue", "Azul"),
            Self::Yellow => text!("Yellow", "Amarillo"),
            Self::Orange => text!("Orange", "Naranja"),
            Self::Red => text!("Red", "Rojo"),
        }
    }
}

/// As the adapter spells it, which is where the pair will look.
impl Words for Entry {
    fn words(&self) -> Text {
        Text::neutral(format!("{self:?}"))
    }
}
