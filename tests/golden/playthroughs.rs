//! One whole game of each kind, chosen to pass through as many rules as it can.

use std::iter::repeat_n;

use kata_games::chrono::DateTime;
use kata_games::{Play, Replay, bomberman, platformer, zombie};

fn record<G: Play>(start: G, actions: impl IntoIterator<Item = G::Action>) -> Replay<G> {
    let mut replay = Replay::new(start);
    for action in actions {
        replay.apply(action).unwrap();
    }
    assert!(replay.game().is_over(), "a playthrough reaches the end");
    replay
}

/// Ana reaches Yellow and turns, and Begoña finishes the job.
#[rustfmt::skip]
pub fn zombie() -> Replay<zombie::Game> {
    use zombie::Action::{AddHorde, AddSurvivor, AddZombie, Attack, Bite, Discard, Exchange, PickUp, Start, Swap};
    use zombie::Equipment::{self, BaseballBat, BottledWater, FryingPan, Katana, Molotov, Pistol};

    let name = |text: &str| text.parse().unwrap();
    let (ana, begona, runner) = (|| name("Ana"), || name("Begoña"), || name("Runner"));
    let crowbar = || Equipment::custom("crowbar", 2).unwrap();
    let attack = |survivor, zombie, equipment| Attack { survivor, zombie, equipment };

    let mut actions = vec![
        AddSurvivor { name: ana() },
        AddSurvivor { name: begona() },
        AddZombie { name: runner() },
        AddHorde { name: name("Walker"), count: 7 },
        Start { at: DateTime::from_timestamp(1_800_000_000, 500).unwrap() },
    ];
    let load = [FryingPan, BottledWater, Molotov, Pistol, BaseballBat];
    actions.extend(load.map(|equipment| PickUp { survivor: ana(), equipment }));
    actions.push(Swap { survivor: ana(), held: BottledWater, reserve: Molotov });
    actions.extend((1..=7).map(|number| attack(ana(), name(&format!("Walker {number}")), Molotov)));
    actions.extend([
        PickUp { survivor: begona(), equipment: crowbar() },
        PickUp { survivor: begona(), equipment: Pistol },
        Bite { zombie: runner(), survivor: ana() },
        Discard { survivor: ana(), equipment: FryingPan },
        Bite { zombie: runner(), survivor: ana() },
        attack(begona(), runner(), crowbar()),
        attack(begona(), runner(), Pistol),
        Bite { zombie: ana(), survivor: begona() },
        Exchange { survivor: begona(), old: Pistol, new: Katana },
        attack(begona(), ana(), Katana),
        attack(begona(), ana(), Katana),
    ]);
    record(zombie::Game::new(), actions)
}

/// Two bombers find powers while an enemy roams, and a chain reaction decides.
pub fn bomberman() -> Replay<bomberman::Game> {
    use bomberman::Action::{Drop, Jump, Move, Throw, Wait};
    use bomberman::Direction::{Down, Left, Right, Up};

    let board = "
        1.%...&.2
        t#.#.#.#j
        .........
        #########
        ....e....
    ";
    let rules = bomberman::Rules::classic()
        .with_fuse(3)
        .with_flame_ticks(1)
        .with_roam_interval(3)
        .with_roam_seed(2026);
    let ticks = [
        [Move(Right), Move(Left)],
        [Drop, Drop],
        [Move(Left), Move(Right)],
        [Move(Down), Move(Down)],
        [Jump(Right), Wait],
        [Wait, Wait],
        [Move(Up), Move(Up)],
        [Move(Right), Move(Left)],
        [Move(Right), Move(Left)],
        [Move(Right), Move(Left)],
        [Move(Right), Move(Left)],
        [Wait, Drop],
        [Drop, Jump(Down)],
        [Move(Left), Move(Left)],
        [Throw(Down), Wait],
    ];
    let game = bomberman::Game::new(board.parse().unwrap(), rules).unwrap();
    record(game, ticks.map(Into::into))
}

/// A scene, an orb, a key on a ledge, and another that all three enemies guard.
#[rustfmt::skip]
pub fn platformer() -> Replay<platformer::World> {
    use platformer::{Ability, Challenge, Input, Level, Position, Power, Scene, Text, World};

    let map = "
        ..................................................
        .......................k..........................
        ......................===.........................
        .@..o......A....c................W......G.....k..D
        ##################################################
    ";
    let warning = Scene::new(Text::new().plain("Three guard the ").red("key"));
    let level = Level::builder(map.parse().unwrap())
        .with_orb(Position::new(4, 3), Power::new(Ability::Attack))
        .with_challenge(Position::new(46, 3), Challenge::DefeatAll)
        .with_scene(warning.with_ticks(20).with_zone(Position::new(2, 3)));
    let holds = [
        (Input::RIGHT, 44), (Input::PICK_UP, 1), (Input::RIGHT, 37), (Input::BLOCK, 12),
        (Input::RIGHT, 14), (Input::ATTACK, 6), (Input::RIGHT, 15), (Input::ATTACK, 6),
        (Input::RIGHT, 93), (Input::RIGHT | Input::JUMP, 30), (Input::RIGHT, 77), (Input::NONE, 75),
        (Input::RIGHT, 6), (Input::ATTACK, 6), (Input::RIGHT, 12), (Input::ATTACK, 6),
        (Input::RIGHT, 19), (Input::ATTACK, 6), (Input::RIGHT, 19), (Input::ACTIVATE, 1),
        (Input::RIGHT, 28), (Input::ATTACK, 6), (Input::NONE, 10), (Input::ATTACK, 6),
        (Input::NONE, 10), (Input::ATTACK, 6), (Input::RIGHT, 5), (Input::ATTACK, 6),
        (Input::RIGHT, 116),
    ];
    let inputs = holds.into_iter().flat_map(|(input, ticks)| repeat_n(input.into(), ticks));
    record(World::new(level.build().unwrap()), inputs)
}
