//! A guess at how far he is from his next errand. A bad one costs time, and never a wrong answer.

use std::collections::BTreeMap;

use super::attempt::Attempt;
use super::errands::Errands;
use super::field::{FAR, Field};
use crate::platformer::solve::bound::{Blows, CARRYING, Layout, Leap, Spot, end_of_fall, gives};
use crate::platformer::{Ability, Power, Zone};

/// He goes for an orb only if it saves more than this.
const ORB: u32 = 200;
/// The most errands that he has in mind at once.
const ERRANDS: usize = 256;
/// The most tiles, over all the fields that are kept.
const ROOM: usize = 2 << 20;

pub struct Guide<'a> {
    layout: &'a Layout<'a>,
    errands: &'a Errands,
    to_the_start: Field<'a>,
    /// For a stage, with no power or with the one at this index of [`CARRYING`].
    fields: BTreeMap<(u64, Option<usize>), Field<'a>>,
    /// The steps that the fields have taken since this was last reset.
    pub work: u64,
}

impl<'a> Guide<'a> {
    pub fn new(layout: &'a Layout<'a>, errands: &'a Errands) -> Self {
        let map = layout.level.map();
        let start = Spot::within(end_of_fall(map.start(), map));
        let leap = Leap::new(layout.level, &[], Blows::Ignored);
        Self {
            layout,
            errands,
            to_the_start: Field::new(layout, leap, &[(0, start)]),
            fields: BTreeMap::new(),
            work: 0,
        }
    }

    pub fn distance(&mut self, attempt: &Attempt) -> u32 {
        let player = attempt.world.player();
        let (spot, is_falling) = (attempt.spot(), attempt.velocity().1 > 0);
        let powers = [
            player.stored_power(),
            player.active_power().map(|(power, _)| power),
        ];
        let carrying = |power: Power| {
            CARRYING
                .iter()
                .position(|&ability| ability == power.ability())
        };
        let mut distance = self.measure(attempt, None, spot, is_falling);
        for power in powers.into_iter().flatten().filter_map(carrying) {
            distance = distance.min(self.measure(attempt, Some(power), spot, is_falling));
        }
        distance
    }

    fn measure(
        &mut self,
        attempt: &Attempt,
        power: Option<usize>,
        from: Spot,
        is_falling: bool,
    ) -> u32 {
        let key = (attempt.stage, power);
        let mut field = self
            .fields
            .remove(&key)
            .unwrap_or_else(|| self.field(attempt, power));
        let distance = field.distance(from, is_falling, &mut self.work);
        if self.fields.len() > 3 + ROOM / self.layout.level.map().as_slice().len() {
            self.fields.clear();
        }
        self.fields.insert(key, field);
        distance
    }

    fn field(&mut self, attempt: &Attempt, power: Option<usize>) -> Field<'a> {
        let mut goals = self.errands_in_order(attempt);
        if power.is_none() {
            goals.extend(self.orbs(attempt));
        }
        let spots = |(delay, zone)| Spot::touching(zone).map(move |spot| (delay, spot));
        let goals: Vec<(u32, Spot)> = goals.into_iter().flat_map(spots).collect();
        self.work += goals.len() as u64;
        let ability: Option<Ability> = power.map(|power| CARRYING[power]);
        let leap = Leap::new(self.layout.level, ability.as_slice(), Blows::Ignored);
        Field::new(self.layout, leap, &goals)
    }

    /// Each is put off by how far it is back to the start, so that he leaves none behind.
    fn errands_in_order(&mut self, attempt: &Attempt) -> Vec<(u32, Zone)> {
        let places = self.errands.places(attempt);
        if places.len() == 1 || attempt.world.is_door_open() {
            return places.into_iter().map(|place| (0, place)).collect();
        }
        let mut with_way_back = |place: Zone| {
            let spot = Spot::touching(place).find(|&spot| self.layout.is_free(spot))?;
            Some((
                self.to_the_start.distance(spot, false, &mut self.work),
                place,
            ))
        };
        let mut errands: Vec<(u32, Zone)> =
            places.into_iter().filter_map(&mut with_way_back).collect();
        errands.sort_by_key(|&(way_back, _)| way_back);
        errands.truncate(ERRANDS);
        let least = errands.first().map_or(0, |&(way_back, _)| way_back);
        for (way_back, _) in &mut errands {
            *way_back = (*way_back - least).min(FAR / 2);
        }
        errands
    }

    /// Each orb that takes him further, with the distance on from it.
    fn orbs(&mut self, attempt: &Attempt) -> Vec<(u32, Zone)> {
        let mut orbs = Vec::new();
        for (power, ability) in CARRYING.into_iter().enumerate() {
            for orb in attempt.world.items().filter(|item| gives(item, ability)) {
                let onward =
                    self.measure(attempt, Some(power), Spot::within(orb.position()), false);
                orbs.push((ORB + onward, orb.position().into()));
            }
        }
        orbs
    }
}
