//! Two bombs in quick succession, and what becomes of the second.

use super::adapter::Step6;
use super::direction::Direction::{Down, Left, Right, Up};
use super::moves::Delivery::{self, Thrown};
use super::rules::{RADIUS, SAFE_DISTANCE};
use super::symbol::Symbol::{self, Melamine};
use super::trial::Trial;
use super::{cover, declared};
use crate::kata::failure::{Mismatch, Verdict};
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::text;

/// He kills the enemies, places a bomb, pauses, walks on, places another and runs.
#[derive(Clone, Copy)]
pub(super) struct TwoBombs {
    enemies: &'static [Symbol],
    deliveries: [Delivery; 2],
    pause: u32,
    cells: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SecondBomb {
    Explodes,
    NeverExplodes,
    /// The first was gone by the time that he had placed it.
    FollowsTheFirst,
    /// The first has killed him, or may have set it off in flight.
    IsNotSeen,
}

impl TwoBombs {
    /// As close as two bombs can be.
    pub(super) fn new(enemies: &'static [Symbol], deliveries: [Delivery; 2]) -> Self {
        Self {
            enemies,
            deliveries,
            pause: 0,
            cells: 1,
        }
    }

    /// Whether he can have both. A game may refuse the second, but it is a mismatch if that bomb
    /// explodes only when it is not due with the first, or not within its reach.
    pub(super) fn is_always_possible<A: Step6>(self, log: &Log) -> Verdict<bool> {
        let [first, second] = self.deliveries.map(declared::fuse_of::<A>);
        let lead = first?.saturating_sub(second?);
        let close_by = [0, 1, lead.saturating_sub(1), lead].map(|pause| (pause, 1));
        let (mut is_possible, mut lost) = (false, None);
        for (pause, cells) in [(1, SAFE_DISTANCE)].into_iter().chain(close_by) {
            let bombs = Self {
                pause,
                cells,
                ..self
            };
            match bombs.play::<A>(log)? {
                SecondBomb::Explodes => is_possible = true,
                SecondBomb::NeverExplodes => lost = Some(bombs),
                SecondBomb::FollowsTheFirst | SecondBomb::IsNotSeen => {}
            }
        }
        let Some(lost) = lost.filter(|_| is_possible) else {
            return Ok(is_possible);
        };
        lost.play::<A>(log)?;
        Err(Mismatch::new(
            text!("the second bomb", "la segunda bomba"),
            &text!(
                "that it breaks the wall on the right, as it does when placed at another time or distance",
                "que rompa la pared de la derecha, como hace si se coloca en otro momento o a otra distancia"
            ),
            &text!(
                "it has not exploded when its time is up",
                "no ha explotado al cumplirse su tiempo"
            ),
        ))
    }

    pub(super) fn play<A: Step6>(self, log: &Log) -> Verdict<SecondBomb> {
        let distance = declared::throw_distance::<A>()?;
        let longest = declared::longest_fuse::<A>()?;
        let [back, ahead] = self
            .deliveries
            .map(|it| if it == Thrown { distance } else { 0 });
        // The first bomb lies just out of reach of the start.
        let walls = [
            Right.by(SAFE_DISTANCE) + Down.by(RADIUS),
            Right.by(SAFE_DISTANCE + back + self.cells + ahead + RADIUS),
        ];
        // These fall if the first sets off the second in flight.
        let beside_the_flight = || walls[0].line(Right, if ahead > 0 { RADIUS } else { 0 });
        let things: Vec<_> = beside_the_flight()
            .chain(walls)
            .map(|at| (Melamine, at))
            .collect();
        let mut trial = Trial::<A>::after_killing(log, self.enemies, Right, &things)?;
        trial.walk(Right, SAFE_DISTANCE + back);
        trial.try_to_place(self.deliveries[0], Left);
        trial.wait(self.pause);
        refusable(|| trial.walk(Right, self.cells));
        if trial.game.is_alive() {
            trial.try_to_place(self.deliveries[1], Right);
        }
        if trial.game.is_alive() && !trial.has_wall(walls[0]) {
            return Ok(SecondBomb::FollowsTheFirst);
        }
        let route = cover::from_a_drop::<A>(Up)?;
        refusable(|| trial.follow(&route));
        trial.wait(longest);
        let has_fallen = || !trial.has_wall(walls[1]) && trial.stands(trial.board.bystander());
        Ok(match refusable(has_fallen) {
            Some(true) => SecondBomb::Explodes,
            _ if trial.game.is_alive() && beside_the_flight().all(|at| trial.has_wall(at)) => {
                SecondBomb::NeverExplodes
            }
            _ => SecondBomb::IsNotSeen,
        })
    }
}
