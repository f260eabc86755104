//! The steps that say what must have happened.

use cucumber::gherkin::Step;
use cucumber::then;
use kata_games::bomberman::{Action, Bomber, Direction, Event, Position};

use crate::table::{RULES, Table, drawing};

#[then("he stands here:")]
#[then("queda aquí:")]
fn stands(table: &mut Table, step: &Step) {
    assert_eq!(table.game().to_string().trim(), drawing(step));
}

#[then("he is alive")]
#[then("está vivo")]
fn is_alive(table: &mut Table) {
    assert!(table.bomberman().is_alive());
}

#[then("he is dead")]
#[then("está muerto")]
fn is_dead(table: &mut Table) {
    assert!(!table.bomberman().is_alive());
}

fn walls_and_enemies(table: &Table) -> String {
    table.game().to_string().trim().replace(['@', '*'], ".")
}

#[then("these walls and enemies remain:")]
#[then("quedan estas paredes y estos enemigos:")]
fn remain(table: &mut Table, step: &Step) {
    assert_eq!(walls_and_enemies(table), drawing(step));
}

#[then("no wall or enemy remains")]
#[then("no quedan paredes ni enemigos")]
fn nothing_remains(table: &mut Table) {
    assert_eq!(walls_and_enemies(table).replace(['.', '\n'], ""), "");
}

fn a_throw_is_accepted(table: &Table) -> bool {
    let mut game = table.game().clone();
    game.play(Action::Throw(Direction::Left)).is_ok()
}

#[then("he can throw bombs")]
#[then("puede lanzar bombas")]
fn can_throw(table: &mut Table) {
    assert!(a_throw_is_accepted(table));
}

#[then("he cannot throw bombs")]
#[then("no puede lanzar bombas")]
fn cannot_throw(table: &mut Table) {
    assert!(table.bomberman().is_alive() && !a_throw_is_accepted(table));
}

#[then("it explodes m ticks later, n cells to his right")]
#[then("explota m ticks después, n celdas a su derecha")]
fn explodes_afar(table: &mut Table) {
    let Position { x, y } = table.bomberman().position();
    let due = table.game().ticks() + u64::from(RULES.throw_fuse());
    table.wait_for_every_bomb();

    let landing = Position::new(x + RULES.throw_distance(), y);
    assert_eq!(table.explosions().last(), Some(&(due, landing)));
}

#[then("the wall has not stopped him")]
#[then("la pared no lo ha detenido")]
fn is_past_the_wall(table: &mut Table) {
    let mut cells = table.game().cells();
    let (wall, _) = cells.find(|(_, cell)| cell.terrain().is_wall()).unwrap();
    assert_eq!(table.bomberman().position().x, wall.x + 1);
}

#[then("he has gained the power to jump, or to throw several bombs at a time")]
#[then("ha ganado el poder de saltar o de lanzar varias bombas a la vez")]
fn has_gained_a_use(table: &mut Table) {
    let uses = |bomber: &Bomber| (bomber.can_jump(), bomber.can_throw_several());
    assert_eq!(table.earlier.as_ref().map(uses), Some((false, false)));
    assert_eq!(uses(table.bomberman()), (true, true));
}

#[then("each explodes on its own count, from when it was dropped or thrown")]
#[then("cada una explota según su propia cuenta, desde que se dejó o se lanzó")]
fn each_keeps_its_count(table: &mut Table) {
    let due = |&(tick, event): &(u64, Event)| match event {
        Event::BombThrown { to, .. } => Some((tick + u64::from(RULES.throw_fuse()), to)),
        _ => None,
    };
    let expected: Vec<_> = table.log.iter().filter_map(due).collect();
    table.wait_for_every_bomb();

    assert_eq!(table.explosions(), expected);
}
