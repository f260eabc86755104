//! Who is still alive on one side.

use std::iter;

/// The places in the roster of a side's living, in order. It is a linked list, so that a death
/// costs the same in a game of any size, and going through it spends nothing on the dead.
#[derive(Debug, Clone, Default)]
pub(super) struct Living {
    links: Vec<Link>,
    first: Option<usize>,
    last: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Link {
    previous: Option<usize>,
    next: Option<usize>,
}

impl Living {
    pub(super) fn places(&self) -> impl Iterator<Item = usize> {
        iter::successors(self.first, |&place| self.links[place].next)
    }

    /// Adds the next place of the roster.
    pub(super) fn push(&mut self) {
        let place = Some(self.links.len());
        self.links.push(Link {
            previous: None,
            next: None,
        });
        self.join(self.last, place);
        self.join(place, None);
    }

    pub(super) fn remove(&mut self, place: usize) {
        let Link { previous, next } = self.links[place];
        self.join(previous, next);
    }

    /// Makes two places neighbours. `None` is an end of the list.
    fn join(&mut self, previous: Option<usize>, next: Option<usize>) {
        match previous {
            Some(place) => self.links[place].next = next,
            None => self.first = next,
        }
        match next {
            Some(place) => self.links[place].previous = previous,
            None => self.last = previous,
        }
    }
}
