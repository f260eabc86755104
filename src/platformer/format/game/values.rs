//! The forms of the small public types, which carry no version and so never change.

use serde::{Deserialize, Serialize};

use crate::platformer::format::mirror::{mirror, stored_as};
use crate::platformer::{self as live, OptionsError};

stored_as! {
    live::Campaign => Vec<live::Chapter>,
    live::Chapter => Chapter,
    live::Control => Control,
    live::Controls => Controls,
    live::LevelId => String,
    live::Percent => u8,
    live::Quality => Quality,
    live::Record => Record,
    live::Resolution => (u16, u16),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    id: live::LevelId,
    title: String,
}
mirror!(struct live::Chapter => Chapter { id, title });

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    ticks: u32,
    score: u32,
}
mirror!(struct live::Record => Record { ticks, score });

#[derive(Serialize, Deserialize)]
enum Quality {
    Low,
    Medium,
    High,
}
mirror!(enum live::Quality => Quality { Low, Medium, High });

#[derive(Serialize, Deserialize)]
enum Control {
    Left,
    Right,
    Jump,
    Attack,
    Block,
    PickUp,
    Activate,
    Confirm,
    Pause,
}
mirror!(enum live::Control => Control {
    Left, Right, Jump, Attack, Block, PickUp, Activate, Confirm, Pause,
});

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Controls(Vec<(live::Control, String)>);

impl From<live::Controls> for Controls {
    fn from(controls: live::Controls) -> Self {
        let owned = |(control, key): (_, &str)| (control, key.to_owned());
        Self(controls.bindings().map(owned).collect())
    }
}

impl TryFrom<Controls> for live::Controls {
    type Error = OptionsError;

    fn try_from(Controls(bindings): Controls) -> Result<Self, OptionsError> {
        Self::new(bindings)
    }
}
