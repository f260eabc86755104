//! How he outlives his own bombs.
//!
//! With a short fuse or a short throw that depends on the design: he may be immune, walk in no
//! time, or step out of a cross. So the ways are rehearsed, in games that no failure tells.

use std::ops::Add;

use super::adapter::{Step2, Step3};
use super::declared;
use super::direction::{Direction, Offset};
use super::rules::SAFE_DISTANCE;
use super::symbol::Symbol::{Bagulaa, Empty};
use super::trial::Trial;
use crate::kata::failure::Verdict;
use crate::kata::log::Log;
use crate::kata::panics::refusable;
use crate::kata::text::text;

/// A way to walk, and for how many cells.
pub(super) type Stretch = (Direction, u32);
pub(super) type Route = Vec<Stretch>;

/// The way from a bomb that he has just dropped, setting out toward `escape`.
pub(super) fn from_a_drop<A: Step2>(escape: Direction) -> Verdict<Route> {
    let fuse = declared::fuse::<A>()?;
    let straight = vec![(escape, SAFE_DISTANCE)];
    if fuse > SAFE_DISTANCE {
        return Ok(straight);
    }
    for route in [straight, vec![(escape, 1), (escape.clockwise(), 1)]] {
        let log = Log::default();
        let mut trial = Trial::<A>::among(&log, &[]);
        trial.drop_bomb();
        if saves_him(trial, &route, fuse) {
            return Ok(route);
        }
    }
    let needed = text!(
        "time to get away: his own bomb kills him, whether he runs 4 cells or turns a corner",
        "tiempo para alejarse: su propia bomba lo mata, tanto si corre 4 celdas como si dobla una esquina"
    );
    Err(declared::unplayable("fuse", &needed, fuse))
}

/// The way from a bomb that he has just thrown. It is empty if he is safe where he stands.
pub(super) fn from_a_throw<A: Step3>(thrown: Direction) -> Verdict<Route> {
    let distance = declared::throw_distance::<A>()?;
    if distance >= SAFE_DISTANCE {
        return Ok(Route::new());
    }
    let aside = (1..=SAFE_DISTANCE).map(|cells| vec![(thrown.clockwise(), cells)]);
    let back = vec![(thrown.opposite(), SAFE_DISTANCE - distance)];
    for route in [Route::new()].into_iter().chain(aside).chain([back]) {
        let log = Log::default();
        let landing = [(Empty, thrown.by(distance))];
        let mut trial = Trial::<A>::after_killing(&log, &[Bagulaa], thrown, &landing)?;
        trial.throw_bomb(thrown)?;
        if saves_him(trial, &route, declared::throw_fuse::<A>()?) {
            return Ok(route);
        }
    }
    let needed = text!(
        "a throw that he outlives: it kills him, whether he stays, steps aside or steps back",
        "un lanzamiento al que sobreviva: muere tanto si se queda como si se aparta o retrocede"
    );
    Err(declared::unplayable("throw_distance", &needed, distance))
}

fn saves_him<A: Step2>(mut trial: Trial<'_, A>, route: &[Stretch], fuse: u32) -> bool {
    // Flames may bar his way.
    refusable(|| trial.follow(route));
    trial.wait(fuse);
    let stretches = route.iter().map(|&(way, cells)| way.by(cells));
    trial.is_at(stretches.fold(Offset::START, Offset::add))
}
