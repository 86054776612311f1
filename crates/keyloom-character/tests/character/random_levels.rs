use std::time::Duration;

use glam::Vec3;
use keyloom_character::{Launch, OnRootMotion};
use keyloom_motion::{Solid, Water, World};
use proptest::prelude::*;

use crate::rig::*;
use crate::seeded::seeded;

fn solid() -> impl Strategy<Value = Solid> {
    let center = (-5f32..5.0, -0.5f32..2.5, -5f32..5.0).prop_map(<[f32; 3]>::from);
    (center, prop::array::uniform3(0.05f32..4.0), -90f32..90.0, -90f32..90.0, 0..8).prop_map(
        |(center, size, yaw, pitch, kind)| match kind {
            0 => Solid::sphere(center, size[0] / 2.0),
            1 => Solid::cylinder(center, size[0] / 2.0, size[1]).pitch(pitch),
            2..5 => Solid::cuboid(center, size).yaw(yaw),
            _ => Solid::cuboid(center, size).yaw(yaw).pitch(pitch),
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 200, ..seeded(3, 48) })]

    #[test]
    fn never_inside_or_through_a_solid_never_nan_and_stamina_in_range(
        solids in prop::collection::vec(solid(), 20),
        legs in prop::collection::vec((prop::array::uniform3(-1.5f32..1.5), -90f32..90.0, 0..14, 1u64..9), 24),
    ) {
        let water = Water::new([3.0, 1.0, 3.0], [4.0, 2.0, 4.0]);
        let mut rig = Rig::new("combat.dash_drain = 9", [0.0, STANDING, 0.0], solids.into_iter().chain([floor()]), &[water]);
        rig.update(Duration::from_secs(1));
        for (movement, turn, request, millis) in legs {
            let intent = &mut rig.intent;
            (intent.movement, intent.look, intent.jump) = (movement, [turn, turn / 4.0], request < 2);
            match request {
                2 | 3 => intent.dash = !intent.dash,
                4 => intent.roll = true,
                5 => intent.attack = true,
                6 | 7 => intent.climb = true,
                8 => intent.fly = true,
                9 => rig.character.launch(movement.map(|axis| axis * 10.0), Launch::Add, OnRootMotion::Interrupt),
                _ => {}
            }
            // No frame holds two steps, so the centre's path is seen whole.
            for _ in 0..50 {
                let before = rig.character.body().position();
                rig.update(Duration::from_millis(millis));
                let (direction, distance) = (Vec3::from(rig.character.body().position()) - Vec3::from(before)).normalize_and_length();
                prop_assert!(rig.character.pose().is_finite() && rig.velocity().is_finite());
                prop_assert!((0.0..=10.0).contains(&rig.stamina()));
                prop_assert!(rig.depth_in_solids() < 0.003, "{} deep, {}", rig.depth_in_solids(), rig.mode());
                prop_assert!(distance < 0.8, "a leap of {distance}, {}", rig.mode());
                prop_assert_eq!(rig.world.cast_ray(before, direction.into(), distance), None);
            }
        }
    }
}
