//! A second Zombie Survivor, on the other side of our readings, and its own adapter.
//!
//! Each side has its own names, in any letter case. The dead are forgotten. A turned survivor gets a
//! new name and keeps the wounds, and the last does not turn. Pieces are few, go to the reserve and
//! are used up, and a wound costs the oldest. The history has extras, and tells effects first.

use std::cell::RefCell;
use std::rc::Rc;

use kata_games::kata::zombie::{Entry, Iteration1, Iteration2, Iteration3, Iteration4, Level};

use super::switches::{Fault, Habit};

type History = Rc<RefCell<Vec<Entry>>>;
thread_local!(static SHARED_HISTORY: History = History::default());

#[derive(Clone, Default)]
struct Character {
    name: String,
    wounds: u32,
    experience: u32,
    /// Oldest first, each with whether it is in hand.
    load: Vec<(String, bool)>,
}

/// The solution as it stood at the end of iteration `REACHED`.
#[derive(Default)]
pub struct Second<const REACHED: usize = 4> {
    started: bool,
    survivors: Vec<Character>,
    zombies: Vec<Character>,
    best_ever: u32,
    history: History,
}

fn find(side: &[Character], name: &str) -> Option<usize> {
    side.iter()
        .position(|it| it.name.eq_ignore_ascii_case(name))
}

fn refuse() -> bool {
    assert!(!Habit::RefusesByPanicking.is_on(), "refused");
    false
}

fn join(side: &mut Vec<Character>, name: &str, wounds: u32, twins: Fault) -> bool {
    let mut name = name.to_owned();
    match find(side, &name) {
        None => {}
        Some(_) if twins.is_on() => {}
        Some(_) if Habit::RenamesDuplicates.is_on() => name.push_str(" II"),
        Some(_) if Fault::DuplicateReplacesTheFirst.is_on() => side.retain(|it| it.name != name),
        Some(_) => return refuse(),
    }
    side.push(Character {
        name,
        wounds,
        ..Character::default()
    });
    true
}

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
    fn survivor(&self, name: &str) -> &Character {
        &self.survivors[find(&self.survivors, name).unwrap()]
    }

    fn survivor_mut(&mut self, name: &str) -> &mut Character {
        let index = find(&self.survivors, name).unwrap();
        &mut self.survivors[index]
    }

    fn record(&self, entry: Entry) {
        self.history.borrow_mut().push(entry);
    }

    fn record_unless(&self, fault: Fault, entry: Entry) {
        if !fault.is_on() {
            self.record(entry);
        }
    }

    fn pieces_of(&self, survivor: &str, in_hand: bool) -> Vec<String> {
        let load = self.survivor(survivor).load.iter();
        load.filter(|it| it.1 == in_hand)
            .map(|it| it.0.clone())
            .collect()
    }

    fn capacity(&self, survivor: &str) -> usize {
        let cost = if Fault::WoundCostsTwoPlaces.is_on() {
            2
        } else {
            usize::from(!Fault::WoundCostsNothing.is_on())
        };
        let wounds = usize::try_from(self.survivor(survivor).wounds).unwrap();
        5 + usize::from(Fault::CarriesSix.is_on()) - cost * wounds
    }

    fn hurt(&mut self, zombie: &str, wounds: u32) -> bool {
        let index = find(&self.zombies, zombie).unwrap();
        self.zombies[index].wounds = self.zombies[index].wounds.saturating_add(wounds);
        let fatal = 5 + u32::from(Fault::ZombiesTakeSix.is_on())
            - u32::from(Fault::ZombiesTakeFour.is_on());
        let dies = self.zombies[index].wounds >= fatal;
        if dies {
            self.zombies.remove(index);
        }
        self.record(Entry::Other);
        dies
    }

    fn die(&mut self, survivor: String) {
        let level = self.game_level();
        let dead = self
            .survivors
            .remove(find(&self.survivors, &survivor).unwrap());
        if self.survivors.is_empty() || Fault::EndIsRecordedAtEachDeath.is_on() {
            self.record_unless(Fault::EndIsNotRecorded, Entry::Ended);
        } else if !Fault::NobodyTurns.is_on() {
            let name = format!("The late {survivor}");
            self.zombies.push(Character { name, ..dead });
        }
        if self.game_level() != level {
            self.record_unless(Fault::FallOfLevelIsNotRecorded, Entry::GameLevelChanged);
        }
        if Fault::HistoryDiesWithItsSurvivor.is_on() {
            let mut history = self.history.borrow_mut();
            history.retain(|entry| !matches!(entry, Entry::Acquired { .. }));
        }
        self.record_unless(Fault::DeathIsNotRecorded, Entry::Died { survivor });
    }

    fn reward(&mut self, survivor: &str) {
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

impl<const REACHED: usize> Iteration1 for Second<REACHED> {
    fn new_game() -> Self {
        let mut game = Self::default();
        if Fault::GamesShareOneHistory.is_on() {
            game.history = SHARED_HISTORY.with(Rc::clone);
        }
        let time = if Fault::StartHasNoTime.is_on() {
            " "
        } else {
            "noon"
        }
        .to_owned();
        game.record_unless(Fault::StartIsNotRecorded, Entry::Started { time });
        game.record(Entry::GameLevelChanged);
        if Fault::BeginsWithAZombie.is_on() {
            game.add_zombie("Zero\nExpected: nothing");
        }
        game
    }

    fn add_survivor(&mut self, name: &str) -> bool {
        if self.started && !Fault::SurvivorsJoinLate.is_on() {
            return Fault::LateSurvivorIsToldYes.is_on() || refuse();
        }
        if Fault::HoldsOneSurvivor.is_on() {
            self.survivors.clear();
        }
        self.record(Entry::Other);
        let wounds = Fault::SurvivorsBeginWounded.is_on().into();
        join(
            &mut self.survivors,
            name,
            wounds,
            Fault::SurvivorsShareNames,
        )
    }

    fn add_zombie(&mut self, name: &str) -> bool {
        if self.started && !Fault::ZombiesJoinLate.is_on() {
            return refuse();
        }
        let wounds = Fault::ZombiesBeginWounded.is_on().into();
        join(&mut self.zombies, name, wounds, Fault::ZombiesShareNames)
    }

    fn start(&mut self) {
        assert!(!self.survivors.is_empty() && !self.zombies.is_empty());
        self.started = true;
    }

    fn bite(&mut self, _zombie: &str, name: &str) {
        let survivor = name.to_owned();
        if find(&self.survivors, name).is_none() {
            if Fault::TheDeadDieAgain.is_on() {
                self.record(Entry::Died { survivor });
                self.record(Entry::Ended);
            }
            refuse();
            return;
        }
        let bitten = self.survivor_mut(name);
        bitten.wounds += u32::from(!Fault::BiteDoesNothing.is_on());
        if bitten.wounds >= 2 + u32::from(Fault::SurvivorsTakeThree.is_on()) {
            self.die(survivor.clone());
            self.record_unless(Fault::FatalWoundIsNotRecorded, Entry::Wounded { survivor });
            return;
        }
        let room = self.capacity(name) - usize::from(Fault::FourPiecesLoseOne.is_on());
        let load = &mut self.survivor_mut(name).load;
        if load.len() > room && !Fault::WoundDiscardsNothing.is_on() {
            load.remove(0);
        }
        self.record(Entry::Wounded { survivor });
    }

    fn wound_zombie(&mut self, _survivor: &str, zombie: &str) -> u32 {
        let wounds = if Habit::CannotDealASingleWound.is_on() {
            2
        } else {
            1
        };
        self.hurt(zombie, wounds);
        wounds * u32::from(!Fault::SaysItDealtNoWounds.is_on())
    }

    fn survivors(&self) -> Vec<String> {
        self.survivors
            .iter()
            .rev()
            .map(|it| it.name.clone())
            .collect()
    }

    fn zombies(&self) -> Vec<String> {
        self.zombies
            .iter()
            .rev()
            .map(|it| it.name.clone())
            .collect()
    }

    fn survivor_wounds(&self, name: &str) -> u32 {
        self.survivor(name).wounds
    }

    fn zombie_wounds(&self, name: &str) -> u32 {
        self.zombies[find(&self.zombies, name).unwrap()].wounds
    }

    fn is_over(&self) -> bool {
        self.survivors.is_empty() && !Fault::GoesOnWithoutSurvivors.is_on()
            || self.zombies.is_empty() && !Fault::GoesOnWithoutZombies.is_on()
    }
}

impl<const REACHED: usize> Iteration2 for Second<REACHED> {
    fn pieces() -> Vec<(&'static str, u32)> {
        assert!(REACHED >= 2);
        super::switches::pieces()
    }

    fn pick_up(&mut self, name: &str, piece: &str) -> bool {
        let (survivor, piece) = (name.to_owned(), piece.to_owned());
        if Fault::APieceIsMissing.is_on() && piece == "axe" {
            return refuse();
        }
        if self.survivor(name).load.len() >= self.capacity(name) {
            if Fault::RefusedPickUpIsRecorded.is_on() {
                self.record(Entry::Acquired { survivor, piece });
                return refuse();
            } else if !Habit::PushesTheOldestPieceOut.is_on() {
                return refuse();
            }
            self.survivor_mut(name).load.remove(0);
        }
        let load = &mut self.survivor_mut(name).load;
        load.push((piece.clone(), false));
        if Habit::HoldsTheNewestPieces.is_on() {
            for (age, (_, in_hand)) in load.iter_mut().rev().enumerate() {
                *in_hand = age < 2;
            }
        }
        self.record(Entry::Acquired { survivor, piece });
        true
    }

    fn exchange(&mut self, survivor: &str, old: &str, new: &str) {
        let load = &mut self.survivor_mut(survivor).load;
        let index = load.iter().position(|it| it.0 == old).unwrap();
        load.remove(if Fault::DiscardsTheWrongPiece.is_on() {
            0
        } else {
            index
        });
        self.pick_up(survivor, new);
        if Fault::ExchangeIsNotRecorded.is_on() {
            self.history.borrow_mut().pop();
        }
    }

    fn attack(&mut self, survivor: &str, zombie: &str, piece: &str) {
        let draws = Habit::DrawsFromTheReserveAndKeepsPieces.is_on();
        if draws {
            self.take_in_hand(survivor, piece);
        }
        let usable = |(name, in_hand): &(String, bool)| {
            name == piece && (*in_hand || Fault::ReservePieceAttacks.is_on())
        };
        let index = self.survivor(survivor).load.iter().position(usable);
        let (_, wounds) = *Self::pieces().iter().find(|it| it.0 == piece).unwrap();
        if index.is_none() && !Fault::AttacksWithAnything.is_on() || wounds == 0 {
            refuse();
            return;
        }
        if let Some(index) = index.filter(|_| !draws) {
            self.survivor_mut(survivor).load.remove(index);
        }
        let wounds = if Fault::EveryPieceDealsOne.is_on() {
            1
        } else {
            wounds
        };
        let rewarded = match find(&self.zombies, zombie) {
            Some(_) => self.hurt(zombie, wounds) || Fault::EveryHitGivesExperience.is_on(),
            None => Fault::DeadZombieGivesExperience.is_on() || refuse(),
        };
        if rewarded && REACHED >= 3 {
            self.reward(survivor);
        }
    }

    fn in_hand(&self, survivor: &str) -> Vec<String> {
        self.pieces_of(survivor, true)
    }

    fn in_reserve(&self, survivor: &str) -> Vec<String> {
        self.pieces_of(survivor, false)
    }

    fn take_in_hand(&mut self, survivor: &str, piece: &str) {
        let hands = 2 + usize::from(Fault::HasThreeHands.is_on());
        let has_a_free_hand = self.in_hand(survivor).len() < hands;
        let load = &mut self.survivor_mut(survivor).load;
        match load.iter_mut().find(|it| it.0 == piece) {
            Some((_, in_hand)) if has_a_free_hand => *in_hand = true,
            _ => _ = refuse(),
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

impl Iteration4 for Second {
    fn history(&self) -> Vec<Entry> {
        if Fault::HistoryIsEmpty.is_on() {
            return Vec::new();
        }
        self.history.borrow().clone()
    }
}
