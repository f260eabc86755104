//! Several bombs at once.

use super::*;

#[test]
fn b6_1_each_bomb_explodes_on_its_own_count() {
    let mut game = start("@t.....", immune());
    play(&mut game, &[DROP, RIGHT, DROP, THROW_RIGHT]);
    let fuses: Vec<u16> = game.bombs().iter().map(Bomb::fuse).collect();
    assert_eq!(fuses, [2, 4, 3]);

    wait(&mut game, 1);
    for x in [0, 5, 1] {
        wait(&mut game, 1);
        let line = format!("a bomb of bomber 1 exploded at ({x}, 0)");
        assert_eq!(story(&game), [line]);
    }
}

#[test]
fn b6_1_he_has_three_and_gets_each_back_when_it_explodes() {
    let mut game = start("@...", immune().with_fuse(6));
    play(&mut game, &[DROP, RIGHT, DROP, RIGHT, DROP, RIGHT]);
    let bombs = |game: &Game| {
        let bomber = game.bombers()[0];
        (bomber.bombs_live(), bomber.bombs_available())
    };
    assert_eq!(bombs(&game), (3, 0));
    assert_refused(&mut game, DROP, Refusal::NoBombLeft);

    wait(&mut game, 1);
    assert_eq!(bombs(&game), (2, 1));
    play(&mut game, &[DROP]);
    assert_drawn(&game, ".**@");
}
