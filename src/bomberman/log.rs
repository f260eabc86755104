//! What a tick has to tell.

use super::bomber_id::BomberSet;
use super::{BomberId, Event};

/// The events of a tick, and whose bombs did the harm among them.
#[derive(Debug, Default)]
pub(super) struct Log {
    pub(super) events: Vec<Event>,
    pub(super) blame: Vec<(BomberId, Event)>,
}

impl Log {
    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.blame.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Takes the event back if it did not happen, which is quicker than a branch on a coin's toss.
    #[inline]
    pub(super) fn push_if(&mut self, has_happened: bool, event: Event) {
        let length = self.events.len() + usize::from(has_happened);
        self.events.push(event);
        self.events.truncate(length);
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
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.events.clone_from(&source.events);
        self.blame.clone_from(&source.blame);
    }
}
