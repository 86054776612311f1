//! What the controls screen lists.

use keyloom::{ActionInfo, AnyAction, Device, Input, PressMode, RebindError, Slot, Tuning, ValueKind};

use crate::game::{ContextOwner, Game, Player};
use crate::ui::labels;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Bindings,
    Settings,
}

impl Page {
    pub fn next(self) -> Self {
        if self == Self::Bindings { Self::Settings } else { Self::Bindings }
    }
}

pub enum Row {
    Binding(Slot),
    Setting(Setting),
    ResetAll,
}

pub struct Setting {
    action: AnyAction,
    knob: Knob,
}

#[derive(Clone, Copy)]
enum Knob {
    Sensitivity(Device),
    Invert(usize),
    DeadZone,
    Mode,
}

/// The actions that last for as long as they are held. A toggle would make any other need two presses.
const HELD_ACTIONS: [&str; 2] = ["dash", "crouch"];

/// The rows for the pawn that the player steers. There is always at least one.
pub fn list(game: &Game, player: &Player, page: Page) -> Vec<Row> {
    let input = &game.inputs[player.id];
    let mapping = input.mapping();
    let mut slots = input.slots();
    let listed = [Some(ContextOwner::Playground), Some(ContextOwner::Pawn(player.pawn))];
    slots.retain(|slot| listed.contains(&game.context_owner(input, slot.context())));
    slots.sort_by_key(|slot| (labels::is_own(mapping, slot), !input.has_context(slot.context())));
    let mut rows: Vec<_> = match page {
        Page::Bindings => slots.into_iter().map(Row::Binding).collect(),
        Page::Settings => {
            let is_pawns = |action| slots.iter().any(|slot| slot.action() == action && !labels::is_own(mapping, slot));
            let listed = mapping.actions().filter(|info| is_pawns(info.handle()));
            let settings = listed
                .flat_map(|info| knobs(input, &info).iter().map(move |&knob| Setting { action: info.handle(), knob }));
            settings.map(Row::Setting).collect()
        }
    };
    rows.push(Row::ResetAll);
    rows
}

fn knobs(input: &Input, action: &ActionInfo) -> &'static [Knob] {
    use Knob::{DeadZone, Invert, Mode, Sensitivity};
    // A saved mode keeps its row, so that it can be reset.
    let has_mode = HELD_ACTIONS.contains(&action.name()) || input.tuning(action.handle(), None).mode.is_some();
    match action.kind() {
        ValueKind::Bool if has_mode => &[Mode],
        ValueKind::Bool => &[],
        ValueKind::Axis1D => &[Invert(0)],
        ValueKind::Axis2D => &[Sensitivity(Device::Mouse), Sensitivity(Device::Pad), Invert(0), Invert(1), DeadZone],
        _ => &[DeadZone],
    }
}

impl Setting {
    pub fn label(&self, input: &Input) -> String {
        let knob = match self.knob {
            Knob::Sensitivity(Device::Mouse) => "mouse sensitivity",
            Knob::Sensitivity(_) => "stick sensitivity",
            Knob::Invert(0) => "invert left and right",
            Knob::Invert(_) => "invert up and down",
            Knob::DeadZone => "stick dead zone",
            Knob::Mode => "hold or toggle",
        };
        format!("{}: {knob}", labels::action(input.mapping(), self.action))
    }

    pub fn value(&self, input: &Input) -> String {
        let tuning = input.tuning(self.action, self.device());
        match (self.knob, tuning.dead_zone, tuning.mode) {
            (Knob::Sensitivity(_), ..) => format!("{:.1}", tuning.sensitivity),
            (Knob::Invert(axis), ..) => if tuning.invert[axis] { "Yes" } else { "No" }.to_owned(),
            (Knob::DeadZone, Some(zone), _) => format!("{zone:.2}"),
            (Knob::Mode, _, Some(mode)) => format!("{mode:?}"),
            _ => "As mapped".to_owned(),
        }
    }

    /// Turns it this many notches.
    pub fn adjust(&self, input: &mut Input, by: isize) -> Result<(), RebindError> {
        let notch = |value: f32, per_unit: f32| ((value * per_unit).round() + by as f32) / per_unit;
        self.edit(input, |tuning| match self.knob {
            Knob::Sensitivity(_) => tuning.sensitivity = notch(tuning.sensitivity, 10.0).clamp(0.1, 10.0),
            Knob::Invert(axis) => tuning.invert[axis] ^= true,
            Knob::DeadZone => tuning.dead_zone = Some(notch(tuning.dead_zone.unwrap_or(0.15), 20.0).clamp(0.0, 0.9)),
            Knob::Mode => {
                let modes = [None, Some(PressMode::Toggle), Some(PressMode::Hold)];
                let now = modes.iter().position(|&mode| mode == tuning.mode).unwrap_or(0);
                tuning.mode = modes[(now as isize + by).rem_euclid(3) as usize];
            }
        })
    }

    pub fn reset(&self, input: &mut Input) -> Result<(), RebindError> {
        self.edit(input, |tuning| match self.knob {
            Knob::Sensitivity(_) => tuning.sensitivity = Tuning::default().sensitivity,
            Knob::Invert(axis) => tuning.invert[axis] = false,
            Knob::DeadZone => tuning.dead_zone = None,
            Knob::Mode => tuning.mode = None,
        })
    }

    fn edit(&self, input: &mut Input, change: impl FnOnce(&mut Tuning)) -> Result<(), RebindError> {
        let mut tuning = input.tuning(self.action, self.device());
        change(&mut tuning);
        input.set_tuning(self.action, self.device(), tuning)
    }

    fn device(&self) -> Option<Device> {
        if let Knob::Sensitivity(device) = self.knob { Some(device) } else { None }
    }
}
