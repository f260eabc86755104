//! Solution A: a Zombie Survivor on the other side of our readings, and its own adapter.
//!
//! Names compare in any letter case. The dead are forgotten. A turned survivor gets a
//! new name and keeps the wounds, and the last does not turn. Pieces are few, go to the reserve and
//! are used up, and a wound costs the oldest. The history has extras, and tells effects first.

mod equipment;
mod experience;
mod skills;

use std::cell::RefCell;
use std::rc::Rc;

use kata_games::kata::zombie::{Entry, Iteration1, Iteration3, Iteration4, Level, Skill};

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
    skills: Vec<Skill>,
    has_turned: bool,
}

/// The solution as it stood at the end of iteration `REACHED`.
#[derive(Default)]
pub struct SolutionA<const REACHED: usize = 5> {
    started: bool,
    survivors: Vec<Character>,
    zombies: Vec<Character>,
    best_ever: u32,
    blows: u32,
    killed_exactly: Vec<String>,
    has_attacked: bool,
    /// How many survivors and zombies it started with.
    sides: (usize, usize),
    history: History,
}

fn find(side: &[Character], name: &str) -> Option<usize> {
    side.iter()
        .position(|it| it.name.eq_ignore_ascii_case(name))
}

fn refuse() -> bool {
    if Fault::RefusalIsLeftToDo.is_on() {
        todo!("say no");
    } else if Fault::RefusalIsUnimplemented.is_on() {
        unimplemented!();
    }
    assert!(!Habit::RefusesByPanicking.is_on(), "refused");
    false
}

fn join(
    side: &mut Vec<Character>,
    others: &[Character],
    name: &str,
    wounds: u32,
    twins: Fault,
) -> bool {
    let others = if Fault::SidesShareNames.is_on() {
        &[]
    } else {
        others
    };
    let mut name = name.to_owned();
    match find(side, &name).or(find(others, &name)) {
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

impl<const REACHED: usize> SolutionA<REACHED> {
    fn survivor(&self, name: &str) -> &Character {
        &self.survivors[find(&self.survivors, name).unwrap()]
    }

    fn survivor_mut(&mut self, name: &str) -> &mut Character {
        let index = find(&self.survivors, name).unwrap();
        &mut self.survivors[index]
    }

    fn record(&self, entry: Entry) {
        let mut history = self.history.borrow_mut();
        history.push(entry);
        if Fault::HistoryKeepsTheLatest.is_on() && history.len() > 256 {
            history.remove(1);
        }
    }

    fn record_unless(&self, fault: Fault, entry: Entry) {
        if !fault.is_on() {
            self.record(entry);
        }
    }

    fn capacity(&self, survivor: &str) -> usize {
        let cost = if Fault::WoundCostsTwoPlaces.is_on() {
            2
        } else {
            usize::from(!Fault::WoundCostsNothing.is_on())
        };
        let wounds = usize::try_from(self.survivor(survivor).wounds).unwrap();
        5 + usize::from(Fault::CarriesSix.is_on()) + self.hoarded_places(survivor) - cost * wounds
    }

    fn hurt(&mut self, zombie: &str, wounds: u32) -> bool {
        let index = find(&self.zombies, zombie).unwrap();
        assert!(
            !(Fault::WoundingTheTurnedPanics.is_on() && self.zombies[index].has_turned),
            "oops"
        );
        self.zombies[index].wounds = self.zombies[index].wounds.saturating_add(wounds);
        let fatal = 5 + u32::from(Fault::ZombiesTakeSix.is_on())
            - u32::from(Fault::ZombiesTakeFour.is_on());
        let dies = if Fault::ZombiesDieAtExactlyFive.is_on() {
            self.zombies[index].wounds == fatal
        } else {
            self.zombies[index].wounds >= fatal
        };
        if dies {
            if self.zombies.remove(index).wounds == 5 {
                self.killed_exactly.push(zombie.to_owned());
            }
            if Fault::ZombieDeathIsRecordedAsASurvivors.is_on() {
                self.record(Entry::Died {
                    survivor: zombie.to_owned(),
                });
            }
        }
        self.record(Entry::Other);
        dies
    }

    fn die(&mut self, survivor: String) {
        let level = self.game_level();
        let dead = self
            .survivors
            .remove(find(&self.survivors, &survivor).unwrap());
        let is_too_late =
            Fault::OnlyTheFirstToDieTurns.is_on() && self.zombies.iter().any(|it| it.has_turned);
        if self.survivors.is_empty() || Fault::EndIsRecordedAtEachDeath.is_on() {
            self.record_unless(Fault::EndIsNotRecorded, Entry::Ended);
        }
        if !self.survivors.is_empty() && !Fault::NobodyTurns.is_on() && !is_too_late {
            let name = if Habit::TurnedKeepTheirNameAndCanBeBitten.is_on() {
                survivor.clone()
            } else if Fault::TurnedZombiesShareAName.is_on() {
                "Somebody".to_owned()
            } else {
                format!("The late {survivor}")
            };
            self.zombies.push(Character {
                name,
                wounds: dead.wounds - u32::from(Fault::TurnedZombieHasOneWound.is_on()),
                has_turned: true,
                ..dead
            });
        }
        if Fault::TurningHealsTheOthers.is_on() {
            self.survivors.iter_mut().for_each(|it| it.wounds = 0);
        }
        if Fault::DeathErasesEarlierWounds.is_on() {
            self.history.borrow_mut().retain(
                |entry| !matches!(entry, Entry::Wounded { survivor: other } if *other != survivor),
            );
        }
        if Fault::DeathRestampsTheStart.is_on() {
            self.history.borrow_mut()[0] = Entry::Started {
                time: "dusk".to_owned(),
            };
        }
        if self.game_level() != level {
            self.record_unless(Fault::FallOfLevelIsNotRecorded, Entry::GameLevelChanged);
        }
        if Fault::FallOfTwoLevelsIsRecordedTwice.is_on()
            && (level, self.game_level()) == (Level::Red, Level::Yellow)
        {
            self.record(Entry::GameLevelChanged);
        }
        if Fault::HistoryDiesWithItsSurvivor.is_on() {
            let mut history = self.history.borrow_mut();
            history.retain(|entry| !matches!(entry, Entry::Acquired { .. }));
        }
        self.record_unless(Fault::DeathIsNotRecorded, Entry::Died { survivor });
    }
}

impl<const REACHED: usize> Iteration1 for SolutionA<REACHED> {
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
        while Fault::ATakenNameHangs.is_on() && find(&self.survivors, name).is_some() {
            std::thread::park();
        }
        if Fault::HoldsSixSurvivors.is_on() && self.survivors.len() == 6 {
            return refuse();
        } else if Fault::HoldsOneSurvivor.is_on() {
            self.survivors.clear();
        }
        self.record(Entry::Other);
        let wounds = Fault::SurvivorsBeginWounded.is_on().into();
        join(
            &mut self.survivors,
            &self.zombies,
            name,
            wounds,
            Fault::SurvivorsShareNames,
        )
    }

    fn add_zombie(&mut self, name: &str) -> bool {
        let has_reopened = Fault::JoiningReopensAtTheEnd.is_on() && self.is_over();
        if self.started && !Fault::ZombiesJoinLate.is_on() && !has_reopened {
            return refuse();
        }
        if Fault::RefusedNameEvictsItsOwner.is_on()
            && let Some(owner) = find(&self.survivors, name)
        {
            self.survivors.remove(owner);
            return refuse();
        }
        let wounds = Fault::ZombiesBeginWounded.is_on().into();
        join(
            &mut self.zombies,
            &self.survivors,
            name,
            wounds,
            Fault::ZombiesShareNames,
        )
    }

    fn start(&mut self) {
        if self.survivors.is_empty() || self.zombies.is_empty() {
            if Habit::LosesItsGameToARefusedStart.is_on() {
                (*self, self.started) = (Self::default(), true);
                return;
            } else if Habit::RefusesToStartWithAnEmptySide.is_on() {
                refuse();
                return;
            }
        }
        self.sides = (self.survivors.len(), self.zombies.len());
        self.started = true;
        if let Some(fourth) = self.survivors.get_mut(3) {
            fourth.wounds += u32::from(Fault::FourthSurvivorBeginsWounded.is_on());
        }
    }

    fn bite(&mut self, zombie: &str, name: &str) {
        let survivor = name.to_owned();
        match find(&self.zombies, zombie).map(|index| &mut self.zombies[index]) {
            Some(biter) if Fault::TurnedZombieCannotBite.is_on() && biter.has_turned => return,
            Some(biter) if Fault::BiteHealsTheBiter.is_on() => biter.wounds = 0,
            Some(_) => {}
            None if Fault::KilledZombieBites.is_on() && zombie != "Z0" => {}
            None if Fault::AStrangerBites.is_on() && zombie == "Z0" => {}
            None => {
                if Fault::RefusedBiteIsRecorded.is_on() {
                    self.record(Entry::Wounded { survivor });
                }
                refuse();
                return;
            }
        }
        if find(&self.zombies, name).is_some() {
            self.hurt(name, 1);
            return;
        }
        if find(&self.survivors, name).is_none() {
            if Fault::TheDeadDieAgain.is_on() {
                self.record(Entry::Died { survivor });
                self.record(Entry::Ended);
            } else if Fault::TheDeadTurnAgain.is_on() {
                self.zombies.push(Character::default());
            }
            refuse();
            return;
        }
        if Habit::PrintsEachBite.is_on() {
            println!("{zombie} bites {name}");
        }
        let is_fatal = self.survivor(name).wounds > 0;
        if is_fatal && Fault::AFatalBiteHangs.is_on() {
            loop {
                std::thread::park();
            }
        } else if is_fatal && Fault::AFatalBiteExits.is_on() {
            std::process::exit(0);
        } else if is_fatal && Fault::AFatalBiteRecursesForEver.is_on() {
            self.bite(zombie, name);
        }
        let bitten = self.survivor_mut(name);
        bitten.wounds += u32::from(!Fault::BiteDoesNothing.is_on());
        if bitten.wounds >= 2 + u32::from(Fault::SurvivorsTakeThree.is_on()) {
            self.die(survivor.clone());
            self.record_unless(Fault::FatalWoundIsNotRecorded, Entry::Wounded { survivor });
            return;
        }
        let is_armed = self.survivor(name).load.iter().any(|it| it.1);
        let is_strict =
            Fault::FourPiecesLoseOne.is_on() || Fault::FourPiecesLoseOneIfArmed.is_on() && is_armed;
        let room = self.capacity(name) - usize::from(is_strict);
        let room = if Fault::AWoundShedsWhatHoardHolds.is_on() {
            4
        } else {
            room
        };
        let load = &mut self.survivor_mut(name).load;
        if load.len() > room && !Fault::WoundDiscardsNothing.is_on() {
            load.remove(0);
        }
        if Fault::WoundEmptiesAnothersHands.is_on() {
            self.survivors[0]
                .load
                .iter_mut()
                .for_each(|it| it.1 = false);
        }
        self.record(Entry::Wounded { survivor });
    }

    fn wound_zombie(&mut self, _survivor: &str, zombie: &str) -> u32 {
        self.blows += 1;
        assert!(!Habit::RunsOutOfBlows.is_on() || self.blows <= 10);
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
        assert!(!Fault::AskingForWoundsPanics.is_on());
        self.survivor(name).wounds
    }

    fn zombie_wounds(&self, name: &str) -> u32 {
        self.zombies[find(&self.zombies, name).unwrap()].wounds
    }

    fn is_over(&self) -> bool {
        let never_ends = match self.sides {
            _ if !self.started => true,
            (0, 0) => Fault::GoesOnWithNobody.is_on() || Habit::LosesItsGameToARefusedStart.is_on(),
            (0, _) => Fault::GoesOnIfStartedWithoutSurvivors.is_on(),
            (_, 0) => Fault::GoesOnIfStartedWithoutZombies.is_on(),
            _ => false,
        };
        if never_ends {
            return false;
        }
        let counts = |it: &Character| !(it.has_turned && Fault::TurnedZombiesDoNotCount.is_on());
        let goes_on = Fault::GoesOnWithoutZombies.is_on()
            || Fault::AttackNeverEndsTheGame.is_on() && self.has_attacked;
        self.survivors.is_empty() && !Fault::GoesOnWithoutSurvivors.is_on()
            || !self.zombies.iter().any(counts) && !goes_on
    }
}

impl Iteration4 for SolutionA {
    fn history(&self) -> Vec<Entry> {
        let history = self.history.borrow().clone();
        let has_a_wound = || history.iter().any(|it| matches!(it, Entry::Wounded { .. }));
        if Fault::HistoryIsEmpty.is_on()
            || Fault::HistoryIsEmptyUntilAWound.is_on() && !has_a_wound()
        {
            return Vec::new();
        }
        history
    }
}
