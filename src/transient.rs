//! What a game holds that is not part of its state.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// An event list, index or cache: it takes no part in its owner's equality or hash.
#[derive(Debug, Default)]
pub(crate) struct Transient<T>(pub(crate) T);

impl<T: Clone> Clone for Transient<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    // The derived one would drop the buffers that a rollback wants to reuse.
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl<T> PartialEq for Transient<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Transient<T> {}

impl<T> Hash for Transient<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<T> Deref for Transient<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Transient<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
