//! The one way to play that every game shares.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

/// A game as a plain value: an action is checked, then applied, and reports what it caused.
///
/// The same actions on equal games always give equal games and equal events.
///
/// ```
/// use kata_games::Play;
/// use kata_games::platformer::{Input, World};
///
/// /// Works for any game.
/// fn repeat_to_the_end<G: Play>(game: &mut G, action: &G::Action) -> Result<(), G::Error> {
///     while !game.is_over() {
///         game.apply(action)?;
///     }
///     Ok(())
/// }
///
/// let mut world = World::new("@.D\n###".parse()?);
/// repeat_to_the_end(&mut world, &Input::RIGHT.into())?;
/// assert!(world.check(&Input::RIGHT.into()).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Play: Clone + Eq + Hash + Debug + Send + Sync {
    /// What can be asked of the game.
    type Action: Clone + Eq + Hash + Debug + Send + Sync;
    /// Something that an action caused.
    type Event: Clone + Eq + Hash + Debug + Send + Sync;
    /// Why an action is refused.
    type Error: Error + Clone + Eq + Send + Sync + 'static;

    /// Tells whether [`apply`](Self::apply) would accept the action, without playing it.
    ///
    /// # Errors
    /// The very reason that `apply` would give.
    fn check(&self, action: &Self::Action) -> Result<(), Self::Error>;

    /// Plays the action.
    ///
    /// # Errors
    /// The reason for refusing it. A refusal changes nothing, not even [`events`](Self::events).
    fn apply(&mut self, action: &Self::Action) -> Result<(), Self::Error>;

    /// What the last accepted action caused, in order.
    ///
    /// Events are no part of a game's equality, hash, checksum or saved form.
    fn events(&self) -> &[Self::Event];

    /// Whether the game has ended. From then on every action is refused.
    fn is_over(&self) -> bool;
}
