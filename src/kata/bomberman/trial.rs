//! A game under test: each move is noted, and each look at it is named.

use super::adapter::{Step1, Step2, Step3};
use super::board::{Board, Thing};
use super::declared;
use super::direction::{Direction, Offset};
use crate::kata::check::refusable;
use crate::kata::failure::{Verdict, expect};
use crate::kata::log::Log;
use crate::kata::text::{Words, text};

/// How far a blast reaches along a row or a column, whatever its shape.
pub(super) const RADIUS: u32 = 3;
/// The nearest distance at which no shape of blast reaches.
pub(super) const SAFE_DISTANCE: u32 = RADIUS + 1;
/// How long a game may leave flames burning.
const TICKS_OF_FLAME: u32 = 10;

pub(super) struct Trial<'a, A> {
    pub(super) game: A,
    pub(super) log: &'a Log,
    pub(super) board: Board,
}

impl<'a, A: Step1> Trial<'a, A> {
    pub(super) fn on(log: &'a Log, board: Board) -> Self {
        let drawing = format!("\n{board}").replace('\n', "\n       ");
        let start = board.bomberman();
        log.clear();
        log.note(text!(
            "A new game, with Bomberman at {start}:{drawing}",
            "Partida nueva, con Bomberman en {start}:{drawing}"
        ));
        let game = A::new_game(&board);
        Self { game, log, board }
    }

    pub(super) fn walk(&mut self, direction: Direction, cells: u32) {
        self.log.note(match cells {
            1 => text!("He walks {direction}.", "Camina {direction}.", direction),
            _ => text!(
                "He walks {cells} cells {direction}.",
                "Camina {cells} celdas {direction}.",
                direction
            ),
        });
        self.while_alive(cells, |game| game.walk(direction));
    }

    /// Repeats a move, but not once he is dead: the game may then be over.
    pub(super) fn while_alive(&mut self, times: u32, make_move: impl Fn(&mut A)) {
        for _ in 0..times {
            if self.game.is_alive() {
                make_move(&mut self.game);
            }
        }
    }

    pub(super) fn is_at(&self, at: Offset) -> bool {
        self.game.is_alive() && self.game.position() == self.board.position(at)
    }

    pub(super) fn expect_alive(&self, alive: bool) -> Verdict {
        let checked = text!("whether Bomberman is alive", "si Bomberman sigue vivo");
        expect(checked, &alive, &self.game.is_alive())
    }

    pub(super) fn expect_at(&self, at: Offset) -> Verdict {
        self.expect_alive(true)?;
        let checked = text!("where Bomberman is", "dónde está Bomberman");
        expect(checked, &self.board.position(at), &self.game.position())
    }
}

impl<'a, A: Step2> Trial<'a, A> {
    /// A game with room for every blast and for running from it.
    pub(super) fn among(log: &'a Log, things: &[Thing]) -> Self {
        Self::on(log, Board::new(things, 5))
    }

    pub(super) fn drop_bomb(&mut self) {
        self.log.note(text!("He drops a bomb.", "Deja una bomba."));
        self.game.drop_bomb();
    }

    pub(super) fn wait(&mut self, ticks: u32) {
        match ticks {
            0 => {}
            1 => self.log.note(text!("1 tick passes.", "Pasa 1 tick.")),
            _ => self
                .log
                .note(text!("{ticks} ticks pass.", "Pasan {ticks} ticks.")),
        }
        self.while_alive(ticks, A::tick);
    }

    /// Drops a bomb and sees it off from a safe distance, whether or not walking takes time.
    pub(super) fn bomb_and_run(&mut self, escape: Direction) -> Verdict {
        let fuse = declared::fuse::<A>()?;
        self.drop_bomb();
        self.walk(escape, SAFE_DISTANCE);
        self.wait(fuse);
        self.expect_alive(true)
    }

    /// Walks back from [`bomb_and_run`](Self::bomb_and_run) once any flames are out.
    pub(super) fn come_back(&mut self, escape: Direction) {
        self.wait(TICKS_OF_FLAME);
        self.walk(escape.opposite(), SAFE_DISTANCE);
    }

    pub(super) fn has_wall(&self, at: Offset) -> bool {
        self.game.has_wall(self.board.position(at))
    }

    pub(super) fn expect_wall(&self, at: Offset, standing: bool) -> Verdict {
        let cell = self.board.position(at);
        let checked = text!(
            "whether the wall at {cell} still stands",
            "si la pared de {cell} sigue en pie"
        );
        expect(checked, &standing, &self.has_wall(at))
    }

    pub(super) fn expect_enemy(&self, at: Offset, alive: bool) -> Verdict {
        let cell = self.board.position(at);
        let checked = text!(
            "whether the enemy at {cell} is alive",
            "si el enemigo de {cell} sigue vivo"
        );
        expect(checked, &alive, &self.game.has_enemy(cell))
    }
}

impl<'a, A: Step3> Trial<'a, A> {
    /// A game in which he has killed these enemies with one blast, has walked over their cells and
    /// is back at the start. All that happens across `heading`, which is left to the `things`.
    pub(super) fn after_killing(
        log: &'a Log,
        enemies: &[char],
        heading: Direction,
        things: &[Thing],
    ) -> Verdict<Self> {
        let escape = heading.clockwise();
        let lair = escape.opposite();
        let cells = (1..).map(|distance| lair.by(distance));
        let victims: Vec<Thing> = enemies.iter().copied().zip(cells).collect();
        let mut trial = Self::among(log, &[&victims, things].concat());
        if victims.is_empty() {
            return Ok(trial);
        }

        trial.bomb_and_run(escape)?;
        for &(_, at) in &victims {
            trial.expect_enemy(at, false)?;
        }
        trial.come_back(escape);
        for direction in [lair, escape] {
            for _ in &victims {
                trial.walk(direction, 1);
            }
        }
        trial.expect_at(Offset::START)?;
        Ok(trial)
    }

    /// Throws from the start.
    pub(super) fn throw_bomb(&mut self, direction: Direction) -> Verdict {
        let (cells, ticks) = (
            declared::throw_distance::<A>()?,
            declared::throw_fuse::<A>()?,
        );
        let cell = self.board.position(direction.by(cells));
        self.log.note(text!(
            "He throws a bomb {direction}. It should land on {cell} and explode in {ticks} ticks.",
            "Lanza una bomba {direction}. Debería caer en {cell} y explotar dentro de {ticks} ticks.",
            direction
        ));
        self.game.throw_bomb(direction);
        Ok(())
    }

    pub(super) fn try_to_throw(&mut self, direction: Direction) {
        self.log.note(text!(
            "He tries to throw a bomb {direction}.",
            "Intenta lanzar una bomba {direction}.",
            direction
        ));
        refusable(|| self.game.throw_bomb(direction));
    }
}
