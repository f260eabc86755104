//! All that a failure says, in English and then in Spanish.

use super::adapter::Move;
use super::board::{Area, Board, Direction, Symbol, Thing};
use crate::kata::text::{Text, Words, messages, text};
use crate::kata::{Breach, Rule};
use crate::position::Position;

messages! {
    // Moves.
    new_game(start, drawing) "A new game, with Bomberman at {start}:{drawing}"
        "Partida nueva, con Bomberman en {start}:{drawing}"
    walks(way) "He walks {way}." "Camina {way}."
    walks_on(way, times) "He walks {way} {times} times." "Camina {way} {times} veces."
    drops() "He drops a bomb." "Deja una bomba."
    a_tick() "1 tick passes." "Pasa 1 tick."
    ticks(times) "{times} ticks pass." "Pasan {times} ticks."
    tries_to_throw(way) "He tries to throw a bomb {way}." "Intenta lanzar una bomba {way}."
    tries_to_jump(way) "He tries to jump {way}." "Intenta saltar {way}."
    tries_to_throw_two(way) "He tries to throw two bombs, one {way} and one the opposite way."
        "Intenta lanzar dos bombas, una {way} y otra en sentido contrario."
    throws(way, cell, fuse) "He throws a bomb {way}. It should land on {cell}, with a fuse of {fuse}."
        "Lanza una bomba {way}. Debería caer en {cell}, con una mecha de {fuse}."
    dies(name) "({name} dies.)" "({name} muere)."
    // What was checked.
    whether_he_lives() "whether Bomberman is alive" "si Bomberman sigue vivo"
    where_he_is() "where Bomberman is" "dónde está Bomberman"
    whether_a_wall_stands(cell) "whether the wall at {cell} still stands"
        "si la pared de {cell} sigue en pie"
    whether_an_enemy_lives(cell) "whether the enemy at {cell} is alive"
        "si el enemigo de {cell} sigue vivo"
    declared_number(function) "the number that `{function}()` declares"
        "el número que declara `{function}()`"
    what_units_gives() "what he gains by killing Proto-Max Units" "qué gana al matar a Proto-Max Units"
    the_second_bomb() "the second bomb" "la segunda bomba"
    whether_he_has_both() "whether he has jumped the wall and thrown the bomb"
        "si ha saltado la pared y lanzado la bomba"
    // Why something should stand, or should not.
    is_on_the_board() "the board puts it there" "el tablero lo pone ahí"
    was_reached() "a blast has reached it" "ya llegó allí una explosión"
    is_steel() "nothing destroys steel" "nada destruye el acero"
    dead_do_nothing() "the dead do nothing" "los muertos no hacen nada"
    cannot_throw() "he has no power to throw" "no tiene el poder de lanzar"
    jump_breaks_nothing() "a jump breaks no wall" "un salto no rompe ninguna pared"
    no_enemy() "he has met no enemy" "no se ha topado con ningún enemigo"
    no_danger() "he has met no living enemy, no blast should reach him now, and flames last at most 10 ticks"
        "no se ha topado con ningún enemigo vivo, ninguna explosión debería alcanzarlo ahora, y las llamas duran como mucho 10 ticks"
    no_bomb_is_due() "no bomb within reach of it should explode at this time"
        "ninguna bomba que llegue hasta allí debería explotar en este momento"
    is_early(cell) "if the bomb on {cell} did this, it exploded too early"
        "si ha sido la bomba de {cell}, ha explotado antes de tiempo"
    is_late(cell) "if the bomb on {cell} did this, it exploded too late"
        "si ha sido la bomba de {cell}, ha explotado tarde"
    is_too_far(cell) "if the bomb that should be on {cell} did this, it is on another cell, or its blast goes too far"
        "si ha sido la bomba que debería estar en {cell}, está en otra celda o su explosión llega demasiado lejos"
    bomb_is_due(cell) "by now the bomb on {cell} should have exploded and reached it"
        "la bomba de {cell} ya debería haber explotado y llegado hasta allí"
    no_holes() "a radius has no holes, and the same blast spares a wall that is nearer"
        "un radio no tiene huecos, y la misma explosión no rompe una pared más cercana"
    as_when_dropped() "that is what comes of a bomb dropped where this one lands"
        "es lo que pasa con una bomba dejada donde cae esta"
    was_aimed_at() "the bomb was aimed at it, and its blast has got past it"
        "la bomba iba a esa celda, y su explosión ha llegado más allá"
    power_is_no_wall() "he could throw, so the second blast did not burn the power, and had nothing to stop it"
        "pudo lanzar, así que la segunda explosión no quemó el poder, y nada debía detenerla"
    falls_at_other_times() "the second bomb was refused or has vanished, though it explodes if he places it at another time or distance"
        "la segunda bomba se ha rechazado o ha desaparecido, aunque sí explota si la coloca en otro momento o a otra distancia"
    falls_when_alone() "with the same moves but without the other bomb, it has fallen by now"
        "con las mismas jugadas pero sin la otra bomba, a estas alturas ya ha caído"
    second_fuse_is_out(second_fuse) "the second bomb's fuse of {second_fuse} is out, whatever is left of the first's"
        "la mecha de {second_fuse} de la segunda bomba se acabó, quede lo que quede de la primera"
    because(verdict, why) "{verdict}: {why}" "{verdict}: {why}"
    out_of_shape() "elsewhere a blast spares a wall that lies so far off its row and column, and it has one shape, on every side and for walls and enemies alike"
        "en otro lugar una explosión no rompe una pared así de apartada de su fila y su columna, y su forma es una sola, hacia todos los lados y para paredes y enemigos"
    within_the_shape(due) "{due}, since elsewhere a blast breaks a wall that lies so far off its row and column, and it has one shape, on every side and for walls and enemies alike"
        "{due}, porque en otro lugar una explosión rompe una pared así de apartada de su fila y su columna, y su forma es una sola, hacia todos los lados y para paredes y enemigos"
    // What was expected, and what came.
    dead_do_not_move(before) "{before}: the dead do not move" "{before}: los muertos no se mueven"
    keeps_both() "yes: when he kills them one at a time, he keeps both powers"
        "sí: cuando los mata de uno en uno, conserva los dos poderes"
    jump_or_two_throws() "that he jumps walls, or that two bombs thrown together break both walls"
        "que salte paredes, o que dos bombas lanzadas a la vez rompan las dos paredes"
    nothing_new() "nothing new: he does not jump, and Bagulaa's power alone throws two"
        "nada nuevo: no salta, y el poder de Bagulaa ya lanza dos por sí solo"
    one_throw() "a throw that breaks only one of the walls in time, and no jump"
        "un lanzamiento que solo rompe a tiempo una de las paredes, y ningún salto"
    nothing() "nothing: he does not jump, no wall falls in time, and with Bagulaa's power too at most one does"
        "nada: no salta, no cae a tiempo ninguna pared y, sumando el poder de Bagulaa, cae una como mucho"
    only_when_alone() "neither in this game, though he does when Units is the only boss that he kills"
        "ni lo uno ni lo otro en esta partida, aunque sí cuando Units es el único jefe que mata"
    explodes_too() "that it explodes too" "que también explote"
    never_explodes() "it never does, dropped or thrown, with or without powers"
        "nunca explota, ni dejada ni lanzada, ni con poderes ni sin ellos"
    fuse_too_short() "at least 1, since it takes a tick to set a bomb off"
        "al menos 1, porque hace falta un tick para que explote una bomba"
    fuse_too_long(most) "at most {most}, since hundreds of fuses are waited out tick by tick"
        "como mucho {most}, porque se esperan cientos de mechas tick a tick"
    throw_too_short() "at least 1, or a throw cannot be told from a drop"
        "al menos 1, o no se distingue lanzar una bomba de dejarla"
    throw_too_long(most) "at most {most}, since hundreds of boards must have room for a throw"
        "como mucho {most}, porque el lanzamiento debe caber en cientos de tableros"
    no_escape() "time to get away: his own bomb kills him, whether he runs 4 cells or turns a corner"
        "tiempo para alejarse: su propia bomba lo mata, tanto si corre 4 celdas como si dobla una esquina"
    no_cover() "a throw that he outlives: it kills him, whether he stays, steps aside or steps back"
        "un lanzamiento al que sobreviva: muere tanto si se queda como si se aparta o retrocede"
    no_time_for_two() "time to drop two bombs and get away: he dies before the second can be seen to explode"
        "tiempo para dejar dos bombas y alejarse: muere antes de que se vea explotar la segunda"
}

/// A thing that should stand has fallen, or one that should not is still there.
pub(super) fn wrong_thing(
    rule: Rule,
    area: Area,
    (symbol, cell): Thing,
    stands: bool,
    why: &Text,
) -> Box<Breach> {
    let checked = if symbol.is_wall() {
        whether_a_wall_stands(&area.position(cell))
    } else {
        whether_an_enemy_lives(&area.position(cell))
    };
    Breach::of(rule, checked, &because(&!stands, why), &stands)
}

/// Refuses a number, with what the checks need of it and why.
pub(super) fn unplayable(rule: Rule, function: &str, needed: &Text, number: u32) -> Box<Breach> {
    let checked = declared_number(&Text::neutral(function.into()));
    Breach::of(rule, checked, needed, &number)
}

/// Of a boss, or else of Bomberman.
pub(super) fn death_of(symbol: Symbol) -> Text {
    let name = match symbol {
        Symbol::Bagulaa => "Bagulaa",
        Symbol::ProtoMaxJr => "Proto Max Jr.",
        Symbol::ProtoMaxUnits => "Proto-Max Units",
        _ => "Bomberman",
    };
    dies(&Text::neutral(name.into()))
}

/// A move as a failure tells it.
pub(super) enum Note {
    NewGame(Board),
    Move(Move, u32),
    /// One that is sure to be made: where it lands, and its fuse.
    Throw(Direction, Position, u32),
}

impl Words for Note {
    fn words(&self) -> Text {
        match *self {
            Self::NewGame(ref board) => {
                let drawing = format!("\n{board}").replace('\n', "\n       ");
                new_game(&board.bomberman(), &Text::neutral(drawing))
            }
            Self::Move(Move::Walk(way), 1) => walks(&way),
            Self::Move(Move::Walk(way), times) => walks_on(&way, &times),
            Self::Move(Move::Drop, _) => drops(),
            Self::Move(Move::Tick, 1) => a_tick(),
            Self::Move(Move::Tick, times) => ticks(&times),
            Self::Move(Move::Throw(way), _) => tries_to_throw(&way),
            Self::Move(Move::Jump(way), _) => tries_to_jump(&way),
            Self::Move(Move::ThrowTwo(way), _) => tries_to_throw_two(&way),
            Self::Throw(way, cell, fuse) => throws(&way, &cell, &fuse),
        }
    }
}

impl Words for Direction {
    fn words(&self) -> Text {
        match self {
            Self::Up => text!("up", "hacia arriba"),
            Self::Down => text!("down", "hacia abajo"),
            Self::Left => text!("left", "hacia la izquierda"),
            Self::Right => text!("right", "hacia la derecha"),
        }
    }
}
