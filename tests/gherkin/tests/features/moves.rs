//! The steps that set a game up and play it.

use cucumber::gherkin::Step;
use cucumber::{given, when};
use kata_games::bomberman::{Action, Direction, EnemyKind, Game};

use crate::table::{RULES, Table, Way, drawing};

#[given("the board:")]
#[given("el tablero:")]
fn lay_out(table: &mut Table, step: &Step) {
    table.game = Some(Game::new(drawing(step).parse().unwrap(), RULES).unwrap());
}

#[when(expr = "Bomberman moves {way}")]
#[when(expr = "Bomberman se mueve hacia {way}")]
fn walk(table: &mut Table, way: Way) {
    table.play(Action::Move(way.0));
}

#[when(expr = "he runs {int} cells {way}")]
#[when(expr = "corre {int} celdas hacia {way}")]
fn run(table: &mut Table, cells: u16, way: Way) {
    table.repeat(Action::Move(way.0), cells);
}

#[when(expr = "he jumps {way}")]
#[when(expr = "salta hacia {way}")]
fn jump(table: &mut Table, way: Way) {
    table.play(Action::Jump(way.0));
}

#[when("he drops a bomb")]
#[when("deja una bomba")]
fn drop_bomb(table: &mut Table) {
    table.play(Action::Drop);
}

#[when(expr = "he throws a bomb {way}")]
#[when(expr = "lanza una bomba hacia {way}")]
fn throw(table: &mut Table, way: Way) {
    table.play(Action::Throw(way.0));
}

#[when("he drops or throws a bomb")]
#[when("deja o lanza una bomba")]
fn place_one(table: &mut Table) {
    table.log.clear();
    table.play(Action::Throw(Direction::Left));
}

#[when("before it explodes, he drops or throws another out of its reach")]
#[when("antes de que explote, deja o lanza otra fuera de su alcance")]
fn place_another(table: &mut Table) {
    table.play(Action::Throw(Direction::Right));
    assert_eq!(table.game().bombs().len(), 2);
}

#[when("one more tick passes")]
#[when("pasa un tick más")]
fn wait(table: &mut Table) {
    table.play(Action::Wait);
}

#[when("all but one of its n ticks pass")]
#[when("pasan sus n ticks menos uno")]
fn wait_for_most_of_the_fuse(table: &mut Table) {
    table.repeat(Action::Wait, RULES.fuse() - 1);
}

#[when("its n ticks pass")]
#[when("pasan sus n ticks")]
fn wait_for_the_fuse(table: &mut Table) {
    table.repeat(Action::Wait, RULES.fuse());
}

#[when("the smoke clears")]
#[when("se disipa el humo")]
fn wait_for_every_bomb(table: &mut Table) {
    table.wait_for_every_bomb();
}

/// The boss stands to his right, on an open row.
#[given(regex = "^he has blown up (.+) and taken the power$")]
#[given(regex = "^que ha hecho volar a (.+) y ha tomado su poder$")]
#[when(regex = "^he blows up (.+) and takes the power$")]
#[when(regex = "^hace volar a (.+) y toma su poder$")]
fn win_a_power(table: &mut Table, name: String) {
    let kind = match name.as_str() {
        "Bagulaa" => EnemyKind::Bagulaa,
        "Proto Max Jr." => EnemyKind::ProtoMaxJr,
        "Proto-Max Units" => EnemyKind::ProtoMaxUnits,
        _ => panic!("{name} is no boss"),
    };
    let mut enemies = table.game().enemies().iter();
    let boss = enemies.find(|enemy| enemy.kind() == kind).unwrap();
    let gap = boss.position().x - table.bomberman().position().x - 1;
    let cover = RULES.range() + 1;

    table.earlier = Some(*table.bomberman());
    table.repeat(Action::Move(Direction::Right), gap);
    table.play(Action::Drop);
    table.repeat(Action::Move(Direction::Left), cover);
    table.wait_for_every_bomb();
    table.repeat(Action::Move(Direction::Right), cover + 1);
}
