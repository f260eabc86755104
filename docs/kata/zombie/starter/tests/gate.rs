//! The gate at the end of a step: `cargo test --test gate`. The first brief explains it.

use kata_games::kata::zombie as kata;

// Put your game inside. For example: struct Adapter(zombie_survivor::Game);
struct Adapter;

impl kata::Iteration1 for Adapter {
    fn new_game() -> Self {
        todo!("a new game")
    }

    // Whether the game accepted. For example: self.0.add_survivor(name).is_ok()
    fn add_survivor(&mut self, name: &str) -> bool {
        todo!("let {name} join as a survivor")
    }

    fn add_zombie(&mut self, name: &str) -> bool {
        todo!("let {name} join as a zombie")
    }

    fn start(&mut self) {
        todo!("start the game")
    }

    // Drop any error. For example: let _ = self.0.bite(zombie, survivor);
    fn bite(&mut self, zombie: &str, survivor: &str) {
        todo!("have {zombie} attack {survivor}")
    }

    // In any way you like. Return how many wounds this call deals: at least 1.
    // The survivor is there in case your design needs someone to do it.
    fn wound_zombie(&mut self, _survivor: &str, zombie: &str) -> u32 {
        todo!("wound {zombie}")
    }

    fn survivors(&self) -> Vec<String> {
        todo!("the names of the living survivors, in any order")
    }

    fn zombies(&self) -> Vec<String> {
        todo!("the names of the zombies not yet killed, in any order")
    }

    fn survivor_wounds(&self, name: &str) -> u32 {
        todo!("the wounds of {name}")
    }

    fn zombie_wounds(&self, name: &str) -> u32 {
        todo!("the wounds of {name}")
    }

    fn is_over(&self) -> bool {
        todo!("whether the game has ended")
    }
}

kata::gate!(Adapter, 1);
