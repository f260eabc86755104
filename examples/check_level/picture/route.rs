//! The line that the player's middle follows, with a cross where he dies.

use kata_games::platformer::solve::Route;
use kata_games::platformer::{Event, Level, TILE, World};

use super::canvas::{CELL, Canvas};

pub fn draw(canvas: &mut Canvas, level: &Level, route: &Route) {
    let mut world = World::new(level.clone());
    let mut steps = vec![format!("M{}", middle(&world))];
    for &input in route.inputs() {
        world.tick(input);
        steps.push(
            match world
                .events()
                .iter()
                .find(|event| matches!(event, Event::Died { .. } | Event::Respawned { .. }))
            {
                Some(Event::Died { .. }) => {
                    format!("L{}m-5-5 10 10m0-10-10 10m5-5", middle(&world))
                }
                Some(_) => format!("M{}", middle(&world)),
                None => format!("L{}", middle(&world)),
            },
        );
    }
    steps.dedup();
    canvas.add(format_args!(
        r##"<path id="route" d="{}" fill="none" stroke="#ff6d00" stroke-width="2" stroke-linejoin="round" opacity=".8"/>"##,
        steps.concat()
    ));
}

fn middle(world: &World) -> String {
    let body = world.player().bounds();
    let pixels = |one: i32, other: i32| one.midpoint(other) * CELL / TILE;
    format!(
        "{} {}",
        pixels(body.left, body.right),
        pixels(body.top, body.bottom)
    )
}
