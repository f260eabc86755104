//! Levels of up to 200 x 16 tiles, joined from pieces each of which can be passed from the left.

use fastrand::Rng;
use kata_games::platformer::{
    Ability, Challenge, EnemyKind, Level, LevelBuilder, Map, Position, Power, Scene, Tile,
};

const HEIGHT: u16 = 16;
/// The most columns that a piece and the end of the level take.
const MARGIN: u16 = 30;

pub fn generate(seed: u64) -> Level {
    let mut course = Course {
        rng: Rng::with_seed(seed),
        columns: Vec::new(),
        row: 12,
        entries: Vec::new(),
    };
    let width = course.rng.u16(80..=200);
    course.ground(1);
    course.put(0, Tile::Start);
    while course.width() + MARGIN <= width {
        course.ground(3);
        let piece = course.rng.choice(PIECES).unwrap();
        piece(&mut course);
    }
    course.ground(width - course.width());
    course.put(0, Tile::Door);
    course.level().build().unwrap()
}

const PIECES: &[fn(&mut Course)] = &[
    Course::step,
    Course::step,
    Course::pit,
    Course::spikes,
    Course::stepping_stones,
    Course::patrol,
    Course::patrol,
    Course::tunnel,
    Course::key_on_a_mast,
    Course::guarded_key,
    Course::key_to_go_back_for,
    Course::orb_and_obstacle,
    Course::resting_place,
];

struct Course {
    rng: Rng,
    columns: Vec<[Tile; HEIGHT as usize]>,
    /// The row in which he walks.
    row: u16,
    entries: Vec<Box<dyn FnOnce(LevelBuilder) -> LevelBuilder>>,
}

impl Course {
    fn step(&mut self) {
        self.row = (self.row + self.rng.u16(0..=8) - 3).clamp(8, 14);
    }

    fn pit(&mut self) {
        let width = self.rng.u16(2..=5);
        self.air(width);
    }

    fn spikes(&mut self) {
        for _ in 0..self.rng.u16(1..=3) {
            self.ground(1);
            self.put(0, Tile::Spikes);
        }
    }

    fn stepping_stones(&mut self) {
        for _ in 0..self.rng.u16(1..=4) {
            let width = self.rng.u16(3..=4);
            self.air(width);
            let height = self.rng.u16(0..=1);
            self.put(height, Tile::Platform);
        }
        self.air(3);
    }

    fn patrol(&mut self) {
        for _ in 0..self.rng.u16(1..=3) {
            self.ground(4);
            self.enemy();
        }
    }

    fn tunnel(&mut self) {
        for column in 0..8 {
            self.ground(1);
            for height in 1..=self.row {
                self.put(height, Tile::Solid);
            }
            if column == 4 {
                self.enemy();
            }
        }
    }

    fn key_on_a_mast(&mut self) {
        self.ground(1);
        self.put(2, Tile::Platform);
        self.ground(2);
        self.put(5, Tile::Platform);
        self.put(8, Tile::Key);
    }

    fn guarded_key(&mut self) {
        let key = self.put(0, Tile::Key);
        self.ground(6);
        let guard = self.enemy();
        self.ground(4);
        self.put(0, Tile::Solid); // So that the guard stays here.
        self.entries.push(Box::new(move |level| {
            let challenge = Challenge::Defeat(guard.to_string());
            level
                .with_enemy_name(guard, guard.to_string())
                .with_challenge(key, challenge)
        }));
    }

    fn key_to_go_back_for(&mut self) {
        let key = self.put(0, Tile::Key);
        self.ground(3);
        self.pit();
        self.ground(8);
        let challenge = Challenge::Reach(self.put(3, Tile::Air).into());
        self.entries
            .push(Box::new(move |level| level.with_challenge(key, challenge)));
    }

    /// A wall of five, or a pit of eight: too much for him without the orb.
    fn orb_and_obstacle(&mut self) {
        let (orb, ability) = (
            self.put(0, Tile::Orb),
            self.rng.choice([Ability::Jump, Ability::Speed]).unwrap(),
        );
        self.ground(7);
        if ability == Ability::Jump {
            for height in 0..5 {
                self.put(height, Tile::Solid);
            }
        } else {
            self.air(8);
        }
        self.entries.push(Box::new(move |level| {
            level.with_orb(orb, Power::new(ability))
        }));
    }

    fn resting_place(&mut self) {
        let scene = Scene::new("A moment's peace.").with_zone(self.put(0, Tile::Checkpoint));
        self.entries.push(Box::new(|level| level.with_scene(scene)));
    }

    fn enemy(&mut self) -> Position {
        let kind = *self.rng.choice(EnemyKind::ALL).unwrap();
        self.put(0, Tile::Enemy(kind))
    }

    fn ground(&mut self, width: u16) {
        for _ in 0..width {
            let mut column = [Tile::Air; HEIGHT as usize];
            column[usize::from(self.row) + 1..].fill(Tile::Solid);
            self.columns.push(column);
        }
    }

    fn air(&mut self, width: u16) {
        self.columns
            .extend((0..width).map(|_| [Tile::Air; HEIGHT as usize]));
    }

    /// Into the last column, so high above the row in which he walks.
    fn put(&mut self, height: u16, tile: Tile) -> Position {
        let at = Position::new(self.width() - 1, self.row - height);
        self.columns[usize::from(at.x)][usize::from(at.y)] = tile;
        at
    }

    fn width(&self) -> u16 {
        self.columns.len().try_into().unwrap()
    }

    fn level(self) -> LevelBuilder {
        let rows = (0..HEIGHT.into())
            .flat_map(|y: usize| self.columns.iter().map(move |column| column[y]));
        let map = Map::from_tiles(self.columns.len(), &rows.collect::<Vec<_>>()).unwrap();
        self.entries
            .into_iter()
            .fold(Level::builder(map), |level, entry| entry(level))
    }
}
