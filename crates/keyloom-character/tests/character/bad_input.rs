use std::sync::Arc;
use std::time::Duration;

use keyloom_character::{Character, CharacterSettings, Facing, Focus, Launch, Mode, OnRootMotion};
use keyloom_motion::Pose;

use crate::rig::*;

#[test]
fn bad_settings_name_their_field() {
    for (text, message) in [
        ("mass = 0", "`mass` must be from 0.001 to 1000000000, but is 0"),
        ("mass = -80", "`mass` must be"),
        ("gravity = inf", "`gravity` must be"),
        ("radius = 1", "`height` must be at least twice `radius` (1), but is 1.76"),
        ("step_height = 2", "`step_height` must be less than `height`"),
        ("[combat]\nroll_time = 0", "`roll_time` must be"),
        ("[climbing]\nsped = 1", "unknown field `sped`"),
    ] {
        let error = toml::from_str::<CharacterSettings>(text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn settings_poses_and_planes_from_code_are_checked_too() {
    let mut settings = CharacterSettings::default();
    settings.combat.max_stamina = f32::NAN;
    assert_eq!(Character::new(settings, Pose::default()).unwrap_err().field(), "combat.max_stamina");
    let mut character = Rig::on_floor().character;
    assert!(character.set_settings(settings).is_err());
    assert_eq!(character.teleport(Pose::at([f32::NAN; 3])).unwrap_err().field(), "position");
    assert_eq!(character.constrain_to_plane(Some([0.0; 3])).unwrap_err().field(), "normal");
    settings.combat.max_stamina = 4.0;
    character.set_settings(settings).unwrap();
    assert_eq!(character.combat().stamina(), 4.0);
}

#[test]
fn bad_numbers_never_reach_the_pose() {
    for bad in [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN_POSITIVE] {
        for mode in [Mode::Walking, Mode::Flying, Mode::NavWalking, Mode::Custom("missing")] {
            let mut rig = Rig::on_floor();
            rig.character.start_nav_walking(Arc::new(move |_| Some(bad)));
            rig.character.set_mode(mode);
            for (round, dt) in [0, 1, 20_000_000, 20_000_000, 500_000_000].into_iter().enumerate() {
                (rig.intent.movement, rig.intent.look, rig.intent.roll) = ([bad; 3], [bad; 2], round == 3);
                let character = &mut rig.character;
                character.add_force([bad, 0.0, bad]);
                character.add_impulse([bad, 0.0, bad], OnRootMotion::Add);
                character.add_root_motion([bad; 3]);
                character.set_control_rotation(bad, bad);
                character.set_facing([Facing::Yaw(bad), Facing::Focus(Some(Focus::Pawn([bad; 3])))][round % 2]);
                if round == 4 {
                    character.launch([bad; 3], Launch::Add, OnRootMotion::Interrupt);
                }
                rig.update(Duration::from_nanos(dt));
                assert!(rig.character.camera_mount().is_finite() && rig.character.pose().is_finite(), "{bad} {mode}");
                assert!(rig.velocity().is_finite() && rig.position().length() < 1e7, "{bad} {mode}");
            }
        }
    }
}
