//! A trigger of the game's own, configured from the mapping: an active reload, let go inside a window of time.

use std::error::Error;
use std::time::Duration;

use keyloom::{CustomTrigger, Harness, Mapping, TriggerInput, TriggerState};

const MAPPING: &str = r#"
[actions]
reload = { type = "bool", triggers = [{ "mygame.sweet_spot" = { from_ms = 300, until_ms = 400 } }] }

[contexts.game]
active = true
bindings.reload = "r"
"#;

#[derive(Clone, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct SweetSpot {
    from_ms: u64,
    until_ms: u64,
    #[serde(skip)]
    pressed_at: Option<Duration>,
}

impl CustomTrigger for SweetSpot {
    fn update(&mut self, input: &TriggerInput) -> TriggerState {
        if input.pressed {
            self.pressed_at = Some(input.now);
        }
        let Some(pressed_at) = self.pressed_at else { return TriggerState::None };
        let held = input.now - pressed_at;
        if input.actuated && held < Duration::from_millis(self.until_ms) {
            return TriggerState::Ongoing;
        }
        self.pressed_at = None;
        let is_in_time = input.released && held >= Duration::from_millis(self.from_ms);
        if is_in_time { TriggerState::FireAndEnd } else { TriggerState::None }
    }

    /// With this, the window closes at its exact time and not at the end of some frame.
    fn deadline(&self) -> Option<Duration> {
        Some(self.pressed_at? + Duration::from_millis(self.until_ms))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let map = Mapping::builder().trigger::<SweetSpot>("mygame.sweet_spot").toml("controls.toml", MAPPING).build()?;
    for held_ms in [200, 350, 500] {
        let test = Harness::new(&map).press("r").wait_ms(held_ms).release("r");
        test.assert_same_edges_at_any_frame_rate();
        println!("held for {held_ms} ms:\n{}", test.trace().edges());
    }
    Ok(())
}
