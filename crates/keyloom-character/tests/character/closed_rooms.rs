//! Random closed rooms with every kind of solid, at speeds up to the limit.

use std::time::Duration;

use keyloom_character::{Launch, Mode, OnRootMotion};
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
        legs in prop::collection::vec((prop::array::uniform3(-1.5f32..1.5), -180f32..180.0, 0..12), 16),
    ) {
        let settings = format!(
            "walk_speed = {speed}\nfly_speed = {speed}\nacceleration = {}\ncrouch.enabled = true\nclimbing.jump_off_speed = {speed}",
            speed * 10,
        );
        let mut rig = Rig::new(&settings, [0.0; 3], solids.clone(), &[]);
        for (movement, turn, request) in legs {
            let intent = &mut rig.intent;
            intent.movement = movement;
            intent.look = [turn, turn / 4.0];
            intent.jump = request < 2;
            match request {
                2 => intent.crouch = !intent.crouch,
                3 => intent.roll = true,
                4 | 5 => intent.climb = true,
                6 | 7 => intent.fly = true,
                8 => rig.character.launch(movement.map(|axis| axis * speed as f32), Launch::Set, OnRootMotion::Add),
                _ => {}
            }
            for _ in 0..30 {
                rig.update(Duration::from_millis(8));
                prop_assert!(rig.depth_in_solids() < 0.005, "{} deep, {}", rig.depth_in_solids(), rig.mode());
            }
            prop_assert!(is_inside(&solids, rig.character.body().position()), "it left, {}", rig.mode());
        }

        // Wherever it has ended, it can fly away in some direction.
        rig.character.set_mode(Mode::Flying);
        rig.character.set_control_rotation(0.0, 0.0);
        rig.character.combat_mut().interrupt();
        rig.intent = Default::default();
        let from = rig.position();
        let leaves = (0..27).any(|way| {
            rig.intent.movement = [way % 3, way / 3 % 3, way / 9].map(|axis| axis as f32 - 1.0);
            rig.update(Duration::from_millis(200));
            rig.position().distance(from) > 0.1
        });
        prop_assert!(leaves, "it is stuck at {from}");
    }
}
