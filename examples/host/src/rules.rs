//! Coins, hearts and springs, made of a level's markers and the world's actions.
//!
//! The world remembers which markers remain, so nothing is kept here, and a save, a replay or a
//! rollback has it all.

use kata_games::platformer::{Action, Event, Marker, World};

const COIN_POINTS: u32 = 50;
const HEART_HEALTH: u16 = 3;
/// It lifts him nearly eight tiles.
const SPRING_SPEED: i32 = 480;

#[derive(Clone, Copy)]
pub enum Prop {
    Coin,
    Heart,
    Spring,
}

impl Prop {
    pub fn of(marker: &Marker) -> Option<Self> {
        match marker.name() {
            "coin" => Some(Self::Coin),
            "heart" => Some(Self::Heart),
            "spring" => Some(Self::Spring),
            _ => None,
        }
    }
}

/// What comes of the tick that the world has just played.
pub fn after_tick(world: &World) -> Vec<Action> {
    let mut actions = Vec::new();
    for &event in world.events() {
        if let Event::MarkerEntered { marker } = event
            && world.player().is_alive()
        {
            let take = Action::RemoveMarker(marker);
            match Prop::of(&world.level().markers()[marker.index()]) {
                Some(Prop::Coin) => actions.extend([Action::AddScore(COIN_POINTS), take]),
                Some(Prop::Heart) => actions.extend([Action::Heal(HEART_HEALTH), take]),
                Some(Prop::Spring) => {
                    let (x, _) = world.player().velocity();
                    actions.push(Action::Launch {
                        x,
                        y: -SPRING_SPEED,
                    });
                }
                None => {}
            }
        }
    }
    actions
}
