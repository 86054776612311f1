//! Random closed rooms with every kind of solid, at speeds up to the limit.

use std::time::Duration;

use keyloom_motion::World;
use proptest::prelude::*;

use crate::rig::*;
use crate::rooms::{is_inside, room};
use crate::seeded::seeded;

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(5, 32) })]

    #[test]
    fn it_never_escapes_sinks_in_or_sticks(
        solids in room(),
        speed in prop::sample::select(vec![3, 10, 30, 100, 300, 1000]),
        style in prop::sample::select(vec!["free", "free", "tilt"]),
        legs in prop::collection::vec((prop::array::uniform3(-1.5f32..1.5), prop::array::uniform3(-1f32..1.0)), 16),
    ) {
        let settings = format!("style = '{style}'\nspeed = {speed}\nvertical_speed = {speed}\nacceleration = 20");
        let mut rig = Rig::new(&settings, [0.0; 3], solids.clone());
        for (movement, [right, up, roll]) in legs {
            rig.intent.movement = movement;
            rig.intent.roll = roll;
            rig.look(right * 180.0, up * 90.0);
            for _ in 0..30 {
                rig.intent.look = [right * 3.0, -up];
                rig.update(Duration::from_millis(8));
                let depth = rig.world.overlap(&rig.drone.shape(), rig.drone.position()).map_or(0.0, |overlap| overlap.depth);
                prop_assert!(depth < 0.005, "{depth} deep");
            }
            prop_assert!(is_inside(&solids, rig.drone.position()), "it left");
        }

        // Wherever it has ended, it can fly away in some direction, though it may have to turn as it did to get there.
        rig.intent = Default::default();
        let from = rig.position();
        let leaves = (0..270).any(|way| {
            rig.look(37.0, if way / 5 % 2 == 0 { 29.0 } else { -29.0 });
            rig.intent.roll = (way / 7 % 3) as f32 - 1.0;
            rig.intent.movement = [way % 3, way / 3 % 3, way / 9 % 3].map(|axis| axis as f32 - 1.0);
            rig.update(Duration::from_millis(300));
            rig.position().distance(from) > 0.1
        });
        prop_assert!(leaves, "it is stuck at {from}");
    }
}
