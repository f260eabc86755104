//! The work that is measured in the zombie rules.

use super::Workload;

pub const ALL: &[Workload] = &[];
