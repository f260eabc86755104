//! What must hold after every action.

use kata_games::Play;
use kata_games::platformer::{
    Action, Condition, Enemy, Event, Magic, Position, Projectile, Rect, TILE, Tile, World,
};

use super::pairs::Begun;

/// Plays the actions, checks each that is accepted, and gives all the events.
pub fn play(mut world: World, actions: &[impl Into<Action> + Copy]) -> Vec<Event> {
    let longest_paralysis = longest_paralysis(&world);
    let mut ticks_paralysed = 0;
    let mut events = Vec::new();
    let mut begun = Begun::in_a(&world);
    for action in actions.iter().map(|&action| action.into()) {
        let before = world.clone();
        if world.apply(&action).is_err() {
            continue;
        }
        events.extend(world.events());

        begun.follow(&world);
        no_body_is_inside_a_solid(&world);
        if !matches!(action, Action::Tick(_)) {
            continue;
        }
        he_has_passed_through_no_living_enemy(&before, &world);
        match world.condition() {
            Condition::Paralysed if before.scene().is_none() => ticks_paralysed += 1,
            Condition::Paralysed | Condition::InScene => {}
            _ => ticks_paralysed = 0,
        }
        // The tick in which he is knocked into a scene does not count towards the paralysis.
        assert!(
            ticks_paralysed <= longest_paralysis + 1,
            "paralysis goes on:\n{world}"
        );
        assert!(world.player().health() <= world.level().tuning().health());
    }
    events
}

fn longest_paralysis(world: &World) -> u32 {
    let ticks = world
        .level()
        .enemies()
        .iter()
        .map(|post| match post.tuning().magic() {
            Some(Magic::Paralysis { ticks }) => ticks.into(),
            _ => 0,
        });
    ticks.max().unwrap_or(0)
}

fn no_body_is_inside_a_solid(world: &World) {
    let map = world.level().map();
    let enemies = world.enemies().map(Enemy::bounds);
    let projectiles = world.projectiles().iter().map(Projectile::bounds);
    for bounds in enemies.chain(projectiles).chain([world.player().bounds()]) {
        assert!(
            bounds.left >= 0 && bounds.top >= 0 && bounds.right <= i32::from(map.width()) * TILE
        );
        let tiles = |from: i32, to: i32| {
            (from / TILE..=(to - 1) / TILE).map(|tile| u16::try_from(tile).unwrap())
        };
        for y in tiles(bounds.top, bounds.bottom) {
            for x in tiles(bounds.left, bounds.right) {
                assert_ne!(
                    world.tile(Position::new(x, y)),
                    Some(Tile::Solid),
                    "{bounds:?} in\n{world}"
                );
            }
        }
    }
}

fn he_has_passed_through_no_living_enemy(before: &World, after: &World) {
    let respawned = !before.player().is_alive() && after.player().is_alive();
    let (he_was, he_is) = (before.player().bounds(), after.player().bounds());
    for enemy in after.enemies().filter(|enemy| enemy.is_alive()) {
        let (it_was, it_is) = (before.enemy(enemy.id()).unwrap().bounds(), enemy.bounds());
        assert!(!he_is.overlaps(it_is), "he is inside {enemy:?}");
        if !respawned {
            assert!(
                !crossed([he_was, he_is], [it_was, it_is]),
                "he passed through {enemy:?}"
            );
            let turned = |boxes: [Rect; 2]| boxes.map(transposed);
            assert!(
                !crossed(turned([he_was, he_is]), turned([it_was, it_is])),
                "he fell through {enemy:?}"
            );
        }
    }
}

/// Whether two boxes changed sides although neither went up or down, and so round the other.
fn crossed([he_was, he_is]: [Rect; 2], [it_was, it_is]: [Rect; 2]) -> bool {
    let stayed_level = he_was.top == he_is.top
        && it_was.top == it_is.top
        && he_is.top < it_is.bottom
        && it_is.top < he_is.bottom;
    stayed_level && (he_was.left < it_was.left) != (he_is.left < it_is.left)
}

fn transposed(
    Rect {
        left,
        top,
        right,
        bottom,
    }: Rect,
) -> Rect {
    Rect {
        left: top,
        top: left,
        right: bottom,
        bottom: right,
    }
}
