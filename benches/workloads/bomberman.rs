//! The work that is measured in the bomberman rules.

use super::Workload;

pub const ALL: &[Workload] = &[];
