//! What a tick has to tell.

use super::bomber_id::{BomberSet, MAX_BOMBERS};
use super::{BomberId, Event, Position};

/// The events of a tick, whose bombs did the harm among them, and the cells that blasts reached.
#[derive(Debug, Default)]
pub(super) struct Log {
    pub(super) events: Vec<Event>,
    pub(super) blame: Vec<(BomberId, Event)>,
    pub(super) blasted_cells: Vec<Position>,
}

impl Log {
    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.blame.clear();
        self.blasted_cells.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Asks for each bomber's event, and whether it has happened.
    ///
    /// One that has not is written over, which is quicker than a branch on the toss of a coin.
    #[inline]
    pub(super) fn push_for_each_bomber(&mut self, mut ask: impl FnMut(BomberId) -> (Event, bool)) {
        let start = self.events.len();
        self.events.extend([Event::Cleared; MAX_BOMBERS]);
        let (slots, mut count) = (&mut self.events[start..][..MAX_BOMBERS], 0);
        for bomber in BomberId::ALL {
            let (event, has_happened) = ask(bomber);
            slots[count] = event;
            count += usize::from(has_happened);
        }
        self.events.truncate(start + count);
    }

    pub(super) fn push_harm(&mut self, event: Event, culprits: BomberSet) {
        self.events.push(event);
        for culprit in culprits.iter() {
            self.blame.push((culprit, event));
        }
    }
}

impl Clone for Log {
    fn clone(&self) -> Self {
        Self {
            events: self.events.clone(),
            blame: self.blame.clone(),
            blasted_cells: self.blasted_cells.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.events.clone_from(&source.events);
        self.blame.clone_from(&source.blame);
        self.blasted_cells.clone_from(&source.blasted_cells);
    }
}
