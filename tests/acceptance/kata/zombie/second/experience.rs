//! What iteration 3 adds to the second solution.

use kata_games::kata::zombie::{Entry, Iteration3, Level};

use super::Second;
use crate::kata::zombie::switches::Fault;

fn level_at(experience: u32) -> Level {
    let early = u32::from(Fault::LevelsComeOneEarly.is_on());
    match experience + early {
        0 if Fault::StartsAtYellow.is_on() => Level::Yellow,
        0..=6 => Level::Blue,
        7..=18 => Level::Yellow,
        19..=42 => Level::Orange,
        50.. if Fault::RedWrapsToBlue.is_on() => Level::Blue,
        43.. => Level::Red,
    }
}

impl<const REACHED: usize> Second<REACHED> {
    pub(super) fn reward(&mut self, survivor: &str) {
        let (game_level, level) = (self.game_level(), self.level(survivor));
        let points = 1 + u32::from(Fault::KillIsWorthTwo.is_on());
        let experience = if Fault::ExperienceDoesNotAddUp.is_on() {
            points
        } else {
            self.experience(survivor) + points
        };
        if Fault::OneSurvivorOverwritesTheOthers.is_on() {
            for other in &mut self.survivors {
                other.experience = experience;
            }
        }
        self.survivor_mut(survivor).experience = experience;
        self.best_ever = self.best_ever.max(experience);

        let levelled_up = self.level(survivor) != level;
        if self.game_level() != game_level
            || levelled_up && Fault::EveryLevelUpChangesTheGame.is_on()
        {
            self.record(Entry::GameLevelChanged);
        }
        if levelled_up {
            for _ in 0..=u8::from(Fault::LevelUpIsRecordedTwice.is_on()) {
                let survivor = survivor.to_owned();
                self.record(Entry::LevelledUp { survivor });
            }
        }
    }
}

impl<const REACHED: usize> Iteration3 for Second<REACHED> {
    fn experience(&self, survivor: &str) -> u32 {
        self.survivor(survivor).experience + u32::from(Fault::ExperienceStartsAtOne.is_on())
    }

    fn level(&self, survivor: &str) -> Level {
        level_at(self.experience(survivor))
    }

    fn game_level(&self) -> Level {
        let all = self.survivors.iter().map(|it| it.experience);
        level_at(if Fault::GameLevelNeverFalls.is_on() {
            self.best_ever
        } else if Fault::GameLevelAddsEveryoneUp.is_on() {
            all.sum()
        } else if Fault::GameLevelNeverRises.is_on() {
            0
        } else {
            all.max().unwrap_or(self.best_ever)
        })
    }
}
