//! What iteration 3 adds to solution A.

use kata_games::kata::zombie::{Entry, Iteration3, Level};

use super::SolutionA;
use crate::zombie::switches::Fault;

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

impl<const REACHED: usize> SolutionA<REACHED> {
    pub(super) fn reward(&mut self, survivor: &str) {
        let (game_level, level) = (self.game_level(), self.level(survivor));
        let points = 1 + u32::from(Fault::KillIsWorthTwo.is_on());
        let experience = if Fault::ExperienceDoesNotAddUp.is_on() {
            points
        } else if Fault::ExperienceStopsAtFifty.is_on() {
            50.min(self.experience(survivor) + points)
        } else {
            self.experience(survivor) + points
        };
        if Fault::OneSurvivorOverwritesTheOthers.is_on() {
            for other in &mut self.survivors {
                other.experience = experience;
            }
        }
        self.survivor_mut(survivor).experience = experience;
        let is_regained = experience <= self.best_ever;
        self.best_ever = self.best_ever.max(experience);

        let levelled_up = self.level(survivor) != level;
        if self.game_level() != game_level
            || levelled_up && Fault::EveryLevelUpChangesTheGame.is_on()
        {
            let is_forgotten = is_regained && Fault::LevelRegainedIsNotRecorded.is_on();
            self.record(if is_forgotten {
                Entry::Other
            } else {
                Entry::GameLevelChanged
            });
        }
        if REACHED >= 5 {
            self.unlock(survivor);
        }
        if levelled_up && Fault::LevelUpHeals.is_on() {
            self.survivor_mut(survivor).wounds = 0;
        }
        let is_wounded = self.survivor(survivor).wounds > 0;
        if levelled_up && !(is_wounded && Fault::WoundedLevelUpIsNotRecorded.is_on()) {
            for _ in 0..=u8::from(Fault::LevelUpIsRecordedTwice.is_on()) {
                let survivor = survivor.to_owned();
                self.record(Entry::LevelledUp { survivor });
            }
        }
    }
}

impl<const REACHED: usize> Iteration3 for SolutionA<REACHED> {
    fn experience(&self, survivor: &str) -> u32 {
        self.survivor(survivor).experience + u32::from(Fault::ExperienceStartsAtOne.is_on())
    }

    fn level(&self, survivor: &str) -> Level {
        let is_lowered = Fault::WoundCostsALevel.is_on() && self.survivor(survivor).wounds > 0;
        level_at(if is_lowered {
            1
        } else {
            self.experience(survivor)
        })
    }

    fn game_level(&self) -> Level {
        let ignored = |wounds| wounds > 0 && Fault::GameLevelIgnoresTheWounded.is_on();
        let all = self
            .survivors
            .iter()
            .map(|it| if ignored(it.wounds) { 0 } else { it.experience });
        level_at(if Fault::GameLevelNeverFalls.is_on() {
            self.best_ever
        } else if Fault::GameLevelAddsEveryoneUp.is_on() {
            all.sum()
        } else if Fault::GameLevelFallsToTheFirst.is_on()
            && all.clone().all(|it| it < self.best_ever)
        {
            self.survivors.first().map_or(0, |it| it.experience)
        } else if Fault::GameLevelNeverRises.is_on() {
            0
        } else {
            all.max().unwrap_or(self.best_ever)
        })
    }
}
