//! Short ways to set a level up and to play it.

use kata_games::platformer::{
    Enemy, EnemyId, EnemyKind, EnemyTuning, Event, Input, Level, LevelBuilder, Position, Tuning,
    World,
};

pub const FIRST: EnemyId = EnemyId::from_index(0);
pub const SECOND: EnemyId = EnemyId::from_index(1);

pub fn at(x: u16, y: u16) -> Position {
    Position::new(x, y)
}

pub fn level(map: &str) -> LevelBuilder {
    Level::builder(map.parse().unwrap())
}

/// One row of tiles on a solid floor.
pub fn corridor(row: &str) -> LevelBuilder {
    level(&format!("{row}\n{}", "#".repeat(row.len())))
}

/// The same with six rows of air above, so that the row is number 6.
pub fn field(row: &str) -> LevelBuilder {
    let sky = format!("{}\n", ".".repeat(row.len())).repeat(6);
    level(&format!("{sky}{row}\n{}", "#".repeat(row.len())))
}

/// The default tuning, with one kind of enemy changed.
pub fn tuned(kind: EnemyKind, change: impl Fn(EnemyTuning) -> EnemyTuning) -> Tuning {
    Tuning::default().with_enemy(kind, change(EnemyTuning::of(kind)))
}

/// Giants that neither walk nor attack.
pub fn dummies() -> Tuning {
    tuned(EnemyKind::Giant, |giant| giant.with_speed(0).with_reach(0))
}

pub trait Start {
    fn start(self) -> World;
}

impl Start for LevelBuilder {
    fn start(self) -> World {
        World::new(self.build().unwrap())
    }
}

pub trait Playing {
    /// Holds the buttons for some ticks, and gives the events of them all.
    fn hold(&mut self, input: Input, ticks: u32) -> Vec<Event>;

    /// Holds the buttons until something is so, and gives the ticks that it took.
    fn until(&mut self, input: Input, done: impl Fn(&World) -> bool) -> u32;

    fn until_event(&mut self, input: Input, event: Event) -> u32;

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        self.hold(Input::NONE, ticks)
    }

    fn tap(&mut self, input: Input) -> Vec<Event> {
        self.hold(input, 1)
    }

    /// The player's left edge.
    fn x(&self) -> i32;

    /// The player's bottom edge.
    fn feet(&self) -> i32;

    fn first_enemy(&self) -> Enemy<'_>;

    /// How high he gets with a jump whose button is held for some ticks.
    fn jump_height(&mut self, ticks_held: u32) -> i32;
}

impl Playing for World {
    fn hold(&mut self, input: Input, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.tick(input);
            events.extend(self.events());
        }
        events
    }

    #[track_caller]
    fn until(&mut self, input: Input, done: impl Fn(&World) -> bool) -> u32 {
        let ticks = (1..5000).find(|_| {
            self.tick(input);
            done(self)
        });
        ticks.unwrap_or_else(|| panic!("it never happened:\n{self}"))
    }

    #[track_caller]
    fn until_event(&mut self, input: Input, event: Event) -> u32 {
        self.until(input, |world| world.events().contains(&event))
    }

    fn x(&self) -> i32 {
        self.player().bounds().left
    }

    fn feet(&self) -> i32 {
        self.player().bounds().bottom
    }

    fn first_enemy(&self) -> Enemy<'_> {
        self.enemy(FIRST).unwrap()
    }

    fn jump_height(&mut self, ticks_held: u32) -> i32 {
        let ground = self.feet();
        let heights = (0..60).map(|tick| {
            self.tick(if tick < ticks_held {
                Input::JUMP
            } else {
                Input::NONE
            });
            ground - self.feet()
        });
        heights.max().unwrap()
    }
}
