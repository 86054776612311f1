//! How input becomes action events: one module a behaviour, in the notation that `support` describes.

mod chords;
mod combos;
mod contexts;
mod devices;
mod displacements;
mod events;
mod flicks;
mod forced_ends;
mod further_buttons;
mod gates;
mod giving_way;
mod gyro;
mod input_names;
mod modifiers;
mod motions;
mod named_pads;
mod pointing;
mod same_instant;
mod shortcuts;
mod support;
mod time;
mod together;
mod touch;
mod triggers;
mod values;
