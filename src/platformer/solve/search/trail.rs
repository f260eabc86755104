//! The input that led to an attempt. Attempts share as much of it as they have in common.

use std::iter;
use std::rc::Rc;

use crate::platformer::Input;
use crate::platformer::solve::Route;

#[derive(Clone, Default)]
pub struct Trail(Option<Rc<(Trail, Box<[Input]>)>>);

impl Trail {
    pub fn followed_by(&self, inputs: &[Input]) -> Self {
        Self(Some(Rc::new((self.clone(), inputs.into()))))
    }

    pub fn route(&self) -> Route {
        let pieces = iter::successors(self.0.as_deref(), |(before, _)| before.0.as_deref());
        let mut pieces: Vec<&[Input]> = pieces.map(|(_, inputs)| &**inputs).collect();
        pieces.reverse();
        Route {
            inputs: pieces.concat(),
        }
    }
}

/// Piece by piece, as a long one would otherwise overflow the stack.
impl Drop for Trail {
    fn drop(&mut self) {
        while let Some((mut before, _)) = self.0.take().and_then(Rc::into_inner) {
            self.0 = before.0.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_trail_is_dropped_without_overflowing_the_stack() {
        let extend = |trail: Trail, _| trail.followed_by(&[Input::RIGHT]);
        let trail = (0..100_000).fold(Trail::default(), extend);
        assert_eq!(trail.route().ticks(), 100_000);
    }
}
