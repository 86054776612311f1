//! The controllers' stored settings. A file that leaves a key out means its default, so those are held too.

use keyloom_character::CharacterSettings;
use keyloom_drone::DroneSettings;
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// Each key that is stored has that value in `written`, which may have further keys.
fn assert_has(written: &Value, stored: &Value, key: &str) {
    match (written, stored) {
        (Value::Table(written), Value::Table(stored)) => {
            for (key, value) in stored {
                assert_has(written.get(key).unwrap_or_else(|| panic!("`{key}` is lost")), value, key);
            }
        }
        (Value::Array(written), Value::Array(stored)) => {
            assert_eq!(written.len(), stored.len(), "{key}");
            for (written, stored) in written.iter().zip(stored) {
                assert_has(written, stored, key);
            }
        }
        (Value::Float(written), Value::Float(stored)) => assert_eq!(*written as f32, *stored as f32, "{key}"),
        (Value::Float(written), Value::Integer(stored)) => assert_eq!(*written, *stored as f64, "{key}"),
        _ => assert_eq!(written, stored, "{key}"),
    }
}

fn assert_are(settings: impl Serialize, stored: &str) {
    assert_has(&Value::try_from(settings).unwrap(), &stored.parse::<Table>().unwrap().into(), "");
}

fn assert_opens_whole<S: DeserializeOwned + Serialize>(stored: &str) {
    assert_are(toml::from_str::<S>(stored).unwrap(), stored);
}

#[test]
fn a_file_with_every_key_opens_whole() {
    assert_opens_whole::<DroneSettings>(include_str!("stored/drone-settings.toml"));
    assert_opens_whole::<CharacterSettings>(include_str!("stored/character-settings.toml"));
}

#[test]
fn an_empty_file_means_the_same_defaults() {
    let drone: DroneSettings = toml::from_str("").unwrap();
    assert_are(drone, include_str!("stored/drone-defaults.toml"));
    assert_eq!([drone.tilt_pitch_angle, drone.tilt_pitch_rate, drone.tilt_roll_angle, drone.tilt_roll_rate], [None; 4]);

    let character: CharacterSettings = toml::from_str("").unwrap();
    assert_are(character, include_str!("stored/character-defaults.toml"));
}
