//! The list of what can be done now.

use super::{Action, Equipment, Game, Phase, Survivor, Zombie};
use crate::Play;

impl Game {
    /// Every action that the characters can take now, each once, survivor by survivor.
    ///
    /// The list is lazy, as it grows with the product of the two sides. It leaves out what needs a
    /// value of your choosing: joining, starting and acquiring a custom piece. So it is empty
    /// unless the game is being played. In a game with skills, it ends with [`Action::NewTurn`].
    ///
    /// ```
    /// use kata_games::{Game, Play};
    ///
    /// let mut game = Game::new();
    /// game.add_survivor("Ana")?;
    /// game.add_zombie("Walker")?;
    /// game.start(std::time::SystemTime::now())?;
    ///
    /// // Ana can be bitten, or pick up one of six pieces.
    /// assert_eq!(game.legal_actions().count(), 7);
    /// assert!(game.legal_actions().all(|action| game.check(&action).is_ok()));
    /// # Ok::<(), kata_games::zombie::Error>(())
    /// ```
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let is_playing = self.phase == Phase::Playing;
        let living = self
            .roster
            .living_survivors()
            .take_while(move |_| is_playing);
        let actions = living.flat_map(|survivor| {
            pick_ups(survivor)
                .chain(discards(survivor))
                .chain(exchanges(survivor))
                .chain(swaps(survivor))
                .chain(self.fights(survivor))
        });
        // With skills, a survivor may have no action left.
        let in_this_turn =
            actions.filter(|action| !self.has_skills() || self.check(action).is_ok());
        in_this_turn.chain(self.check_new_turn().is_ok().then_some(Action::NewTurn))
    }

    fn fights(&self, survivor: &Survivor) -> impl Iterator<Item = Action> {
        let living = self.roster.living_zombies();
        living.flat_map(|zombie| attacks(survivor, zombie).chain([bite(zombie, survivor)]))
    }
}

fn pick_ups(survivor: &Survivor) -> impl Iterator<Item = Action> {
    let that_fit = Equipment::BUILT_IN.iter().filter(|_| survivor.has_room());
    that_fit.map(|piece| Action::PickUp {
        survivor: survivor.name().clone(),
        equipment: piece.clone(),
    })
}

fn discards(survivor: &Survivor) -> impl Iterator<Item = Action> {
    distinct(survivor.equipment()).map(|piece| Action::Discard {
        survivor: survivor.name().clone(),
        equipment: piece.clone(),
    })
}

fn exchanges(survivor: &Survivor) -> impl Iterator<Item = Action> {
    pairs(survivor.equipment(), Equipment::BUILT_IN).map(|(old, new)| Action::Exchange {
        survivor: survivor.name().clone(),
        old,
        new,
    })
}

fn swaps(survivor: &Survivor) -> impl Iterator<Item = Action> {
    pairs(survivor.in_hand(), survivor.in_reserve()).map(|(held, reserve)| Action::Swap {
        survivor: survivor.name().clone(),
        held,
        reserve,
    })
}

fn attacks(survivor: &Survivor, zombie: &Zombie) -> impl Iterator<Item = Action> {
    distinct(survivor.in_hand()).map(|piece| Action::Attack {
        survivor: survivor.name().clone(),
        zombie: zombie.name().clone(),
        equipment: piece.clone(),
    })
}

fn bite(zombie: &Zombie, survivor: &Survivor) -> Action {
    Action::Bite {
        zombie: zombie.name().clone(),
        survivor: survivor.name().clone(),
    }
}

/// Every way to take one piece from each list.
fn pairs(
    firsts: &[Equipment],
    seconds: &[Equipment],
) -> impl Iterator<Item = (Equipment, Equipment)> {
    distinct(firsts)
        .flat_map(|first| distinct(seconds).map(|second| (first.clone(), second.clone())))
}

/// The pieces without their repeats, which would give the same action twice.
fn distinct(pieces: &[Equipment]) -> impl Iterator<Item = &Equipment> {
    let numbered = pieces.iter().enumerate();
    numbered.filter_map(|(index, piece)| (!pieces[..index].contains(piece)).then_some(piece))
}
