//! The pieces that an adapter declares.

use super::adapter::Iteration2;
use crate::kata::failure::{Mismatch, Verdict, expect_within};
use crate::kata::text::text;

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) name: &'static str,
    pub(super) wounds: u32,
}

/// A declaration that the checks can play with.
pub(super) struct Pieces {
    pub(super) all: Vec<Piece>,
    /// The piece that deals most wounds, which is at least one.
    pub(super) weapon: Piece,
}

impl Pieces {
    pub(super) fn declared_by<A: Iteration2>() -> Verdict<Self> {
        let all: Vec<_> = A::pieces()
            .into_iter()
            .map(|(name, wounds)| Piece { name, wounds })
            .collect();
        let checked = text!(
            "how many pieces `pieces()` declares",
            "cuántas piezas declara `pieces()`"
        );
        expect_within(checked, 1..=100, all.len())?;

        let checked = text!(
            "the pieces that `pieces()` declares",
            "las piezas que declara `pieces()`"
        );
        if let Some([Piece { name, .. }, _]) = two_alike(&all, |piece| piece.name) {
            let expected = text!("each name once", "cada nombre una sola vez");
            let got = text!("{name:?} twice", "{name:?} dos veces");
            return Err(Mismatch::new(checked, &expected, &got));
        }
        let wounding = all.iter().copied().filter(|piece| piece.wounds > 0);
        let weapon = wounding.max_by_key(|piece| piece.wounds).ok_or_else(|| {
            let expected = text!("at least one that wounds", "al menos una que hiera");
            Mismatch::new(checked, &expected, &text!("none", "ninguna"))
        })?;
        Ok(Self { all, weapon })
    }

    /// The name of the piece to hand out after `earlier` others: a new one while there are any.
    pub(super) fn nth(&self, earlier: usize) -> &'static str {
        self.all[earlier % self.all.len()].name
    }

    pub(super) fn first(&self, count: usize) -> Vec<&'static str> {
        (0..count).map(|earlier| self.nth(earlier)).collect()
    }
}

/// The first two pieces that share a feature.
pub(super) fn two_alike<T: Eq>(pieces: &[Piece], feature: fn(&Piece) -> T) -> Option<[Piece; 2]> {
    pieces.iter().enumerate().find_map(|(index, later)| {
        let mut earlier = pieces[..index].iter();
        let twin = earlier.find(|piece| feature(piece) == feature(later))?;
        Some([*twin, *later])
    })
}
