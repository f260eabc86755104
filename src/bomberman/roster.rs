//! The bombers of a game.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

use super::bomber_id::{BomberSet, PerBomber};
use super::field::{Layout, Place};
use super::{Bomber, BomberId, Position};

/// One to four bombers. It moves and kills them, so that it always knows who lives and where.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Roster {
    /// Those past `count` are absent.
    bombers: PerBomber<Bomber>,
    count: usize,
    living: BomberSet,
    /// The dead and the absent are on their [`Layout::parking`].
    places: PerBomber<Place>,
}

impl Roster {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            bombers: PerBomber::new(Bomber::absent),
            count: 0,
            living: BomberSet::default(),
            places: PerBomber::new(|bomber| layout.parking(bomber)),
        }
    }

    /// Adds the next bomber, or replaces one who is dead.
    pub(super) fn enter(&mut self, bomber: Bomber, layout: &Layout) {
        self.bombers[bomber.id] = bomber;
        self.count = self.count.max(bomber.id.index() + 1);
        if bomber.is_alive {
            self.living.insert(bomber.id);
            self.places[bomber.id] = layout.place(bomber.position);
        }
    }

    /// Living or dead, in bomber order.
    pub(super) fn all(&self) -> &[Bomber] {
        &self.bombers.0[..self.count]
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    pub(super) fn living(&self) -> BomberSet {
        self.living
    }

    pub(super) fn place(&self, bomber: BomberId) -> Place {
        self.places[bomber]
    }

    /// Puts him on that place, and gives its position. The dead can only stay where they are.
    #[inline]
    pub(super) fn put(&mut self, id: BomberId, place: Place, layout: &Layout) -> Position {
        let (bomber, position) = (&mut self.bombers[id], layout.position(place));
        bomber.position = select_unpredictable(bomber.is_alive, position, bomber.position);
        self.places[id] = place;
        position
    }

    /// Tells whether he was alive.
    pub(super) fn kill(&mut self, bomber: BomberId, layout: &Layout) -> bool {
        self.bombers[bomber].is_alive = false;
        self.places[bomber] = layout.parking(bomber);
        self.living.remove(bomber)
    }
}

impl Index<BomberId> for Roster {
    type Output = Bomber;

    fn index(&self, bomber: BomberId) -> &Bomber {
        &self.bombers[bomber]
    }
}

/// For his powers and his bombs, and not for his life or his position.
impl IndexMut<BomberId> for Roster {
    fn index_mut(&mut self, bomber: BomberId) -> &mut Bomber {
        &mut self.bombers[bomber]
    }
}
