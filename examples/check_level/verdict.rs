//! What solving a level has shown.

use std::fmt;
use std::time::Duration;

use kata_games::platformer::solve::{Route, Unsolved, Warning};

const FIVE_MINUTES: Duration = Duration::from_secs(5 * 60);

pub struct Verdict {
    pub route: Result<Route, Unsolved>,
    pub warnings: Vec<Warning>,
}

impl Verdict {
    pub fn passes(&self) -> bool {
        self.route
            .as_ref()
            .is_ok_and(|route| route.duration() < FIVE_MINUTES)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = match &self.route {
            Ok(route) => route.duration(),
            Err(why) => return why.fmt(f),
        };
        let (seconds, tenths) = (time.as_secs(), time.subsec_millis() / 100);
        write!(
            f,
            "finishes in {}:{:02}.{tenths}, ",
            seconds / 60,
            seconds % 60
        )?;
        f.write_str(if self.passes() {
            "under five minutes"
        } else {
            "NOT under five minutes, though there may be a quicker route"
        })
    }
}
