//! Drives the motors through gilrs's effects, which its thread plays in steps of 50 ms.

use std::time::Duration;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat};
use gilrs::{Gamepad, GamepadId, Gilrs};

pub(super) struct PadMotors {
    gamepad: GamepadId,
    /// It stops as it is dropped.
    _effect: Option<Effect>,
}

impl PadMotors {
    pub(super) fn open(gamepad: &Gamepad<'_>) -> Option<Self> {
        gamepad.is_ff_supported().then(|| Self { gamepad: gamepad.id(), _effect: None })
    }

    pub(super) fn set(&mut self, gilrs: &mut Gilrs, [heavy, light]: [u16; 2], length: Duration) {
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude: heavy }, BaseEffectType::Weak { magnitude: light }] {
            builder.add_effect(BaseEffect { kind, ..BaseEffect::default() });
        }
        builder.gamepads(&[self.gamepad]).repeat(Repeat::For(length.into()));
        // Either step fails only if the pad has gone.
        self._effect = builder.finish(gilrs).ok().filter(|effect| effect.play().is_ok());
    }
}
