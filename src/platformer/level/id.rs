//! Names for the things in a level that stay the same for as long as it is played.

macro_rules! ids {
    ($($(#[$doc:meta])+ $name:ident;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u16);

        impl $name {
            /// The id of the one at this index, counted from 0.
            pub const fn from_index(index: u16) -> Self {
                Self(index)
            }

            /// Its place in the level's list.
            pub fn index(self) -> usize {
                self.0.into()
            }

            /// Every id in order, to be zipped with the level's list.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                (0..u16::MAX).map(Self)
            }
        }
    )+};
}

ids! {
    /// An enemy of a level. Enemies are numbered in the map's reading order.
    EnemyId;
    /// A key, orb or checkpoint of a level. Items are numbered in the map's reading order.
    ItemId;
    /// A scene of a level. Scenes are numbered in the order in which they were added.
    SceneId;
}
