//! Stored levels and worlds.

use kata_games::platformer;

use crate::sample::assert_opens_whole;

#[test]
fn a_version_1_platformer_world_opens_whole() {
    assert_opens_whole::<platformer::World>("platformer", 318, 0x6b54_5d3d_e928_f9f0);
}
