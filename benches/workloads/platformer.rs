//! The work that is measured in the platformer rules.

use super::Workload;

pub const ALL: &[Workload] = &[];
