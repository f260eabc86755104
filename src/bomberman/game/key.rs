//! A number by which a search knows a position again.

use std::hash::{Hash, Hasher};

use super::Game;
use crate::bomberman::Bomb;

impl Game {
    /// A key for a table of positions under one set of rules: games that will play on alike, by the
    /// same actions, share it.
    ///
    /// It leaves out the order of the bombs, the dead, and the clock unless a tick limit or the
    /// collapse reads it. Roaming reads only the ticks to the next step. Unlike the checksum, it may
    /// differ between platforms and releases, so do not store it.
    ///
    /// ```
    /// use kata_games::bomberman::{Action, Direction, Game, Rules};
    ///
    /// let mut game = Game::new("@.".parse()?, Rules::classic())?;
    /// let key = game.position_key();
    /// game.play(Action::Move(Direction::Right))?;
    /// game.play(Action::Move(Direction::Left))?;
    /// assert_eq!(game.position_key(), key);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_key(&self) -> u64 {
        let mut key = Key::new();
        self.field.hash(&mut key);
        for bomber in self.bombers().iter().filter(|bomber| bomber.is_alive) {
            bomber.hash(&mut key);
        }
        let bombs = self.bombs.iter().map(key_of_bomb);
        bombs.fold(0, u64::wrapping_add).hash(&mut key);
        if self.tick_limit().is_some() || self.rules.collapse.is_some() {
            (self.ticks, self.is_over()).hash(&mut key);
        }
        if let Some(interval) = self.rules.roam_interval.filter(|_| !self.is_cleared()) {
            (self.ticks % u64::from(interval), self.random, &self.enemies).hash(&mut key);
        }
        key.finish()
    }
}

fn key_of_bomb(bomb: &Bomb) -> u64 {
    let mut key = Key::new();
    bomb.hash(&mut key);
    key.finish()
}

/// A hasher that spends one multiplication on eight bytes.
struct Key(u64);

impl Key {
    /// 2^64 over the golden ratio.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    fn new() -> Self {
        Self(Self::MULTIPLIER)
    }
}

impl Hasher for Key {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "both halves are used")]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(size_of::<u64>()) {
            let mut word = [0; size_of::<u64>()];
            word[..chunk.len()].copy_from_slice(chunk);
            let product =
                u128::from(self.0 ^ u64::from_le_bytes(word)) * u128::from(Self::MULTIPLIER);
            self.0 = (product >> u64::BITS) as u64 ^ product as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
