//! The numbers that both solutions declare. A test leaves them under its name, as it does a switch.

use std::sync::Mutex;

use crate::switch::test_name;

#[derive(Clone, Copy)]
pub struct Numbers {
    pub fuse: u32,
    pub throw_distance: u32,
    pub throw_fuse: u32,
}

static DECLARED: Mutex<Vec<(String, [u32; 3])>> = Mutex::new(Vec::new());

pub fn declare_numbers(numbers: [u32; 3]) {
    DECLARED.lock().unwrap().push((test_name(), numbers));
}

pub fn numbers() -> Numbers {
    thread_local!(static NUMBERS: Numbers = {
        let (test, declared) = (test_name(), DECLARED.lock().unwrap());
        let own = declared.iter().find(|it| it.0 == test);
        let [fuse, throw_distance, throw_fuse] = own.map_or([7, 5, 4], |it| it.1);
        Numbers { fuse, throw_distance, throw_fuse }
    });
    NUMBERS.with(|numbers| *numbers)
}
