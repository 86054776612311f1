//! The mouse's buttons.

macro_rules! mouse_buttons {
    ($($button:ident $name:literal,)*) => {
        /// A mouse button.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum MouseButton {
            /// The primary button.
            Left,
            /// The secondary button.
            Right,
            /// The wheel, pressed in.
            Middle,
            /// The rear thumb button.
            Back,
            /// The front thumb button.
            Forward,
            $(#[doc = concat!("`mouse.", $name, "`.")] $button,)*
        }

        /// In the order of [`MouseButton`].
        pub(crate) const MOUSE_BUTTONS: &[(&str, MouseButton)] = &[
            ("left", MouseButton::Left),
            ("right", MouseButton::Right),
            ("middle", MouseButton::Middle),
            ("back", MouseButton::Back),
            ("forward", MouseButton::Forward),
            $(($name, MouseButton::$button),)*
        ];
    };
}

// One variant with a number in it would keep programs from casting a button with `as`.
mouse_buttons! {
    Button6 "button_6", Button7 "button_7", Button8 "button_8", Button9 "button_9", Button10 "button_10",
    Button11 "button_11", Button12 "button_12", Button13 "button_13", Button14 "button_14", Button15 "button_15",
    Button16 "button_16", Button17 "button_17", Button18 "button_18", Button19 "button_19", Button20 "button_20",
    Button21 "button_21", Button22 "button_22", Button23 "button_23", Button24 "button_24", Button25 "button_25",
    Button26 "button_26", Button27 "button_27", Button28 "button_28", Button29 "button_29", Button30 "button_30",
    Button31 "button_31", Button32 "button_32",
}

impl MouseButton {
    /// How many have a word for a name.
    pub(crate) const NAMED: usize = 5;

    /// `mouse.button_N`, for a number from 6 to 32. Systems disagree on the numbers of the first five.
    pub fn numbered(number: u16) -> Option<Self> {
        let index = usize::from(number).checked_sub(1).filter(|&index| index >= Self::NAMED)?;
        MOUSE_BUTTONS.get(index).map(|&(_, button)| button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_buttons_beyond_the_fifth_have_numbers() {
        let expected = [None, None, Some(MouseButton::Button6), Some(MouseButton::Button32), None];
        assert_eq!([0, 5, 6, 32, 33].map(MouseButton::numbered), expected);
    }
}
