use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

/// A setting that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsError {
    field: String,
    problem: String,
}

impl SettingsError {
    /// `problem` finishes the sentence that the field's name begins: "must be at least 1, but is 0".
    pub fn new(field: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { field: field.into(), problem: problem.into() }
    }

    /// The path of the field, such as `camera.length`.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// Passes when every number is finite.
    ///
    /// # Errors
    /// An error for `field` otherwise.
    pub fn check_finite(field: &str, numbers: &[f32]) -> Result<(), Self> {
        match numbers.iter().find(|number| !number.is_finite()) {
            Some(number) => Err(Self::new(field, format!("must be finite, but has {number}"))),
            None => Ok(()),
        }
    }

    #[doc(hidden)]
    pub fn inside(self, table: &str) -> Self {
        Self { field: format!("{table}.{}", self.field), ..self }
    }
}

impl fmt::Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` {}", self.field, self.problem)
    }
}

impl std::error::Error for SettingsError {}

/// A field of a `settings!` struct. Only for Keyloom's own controllers.
pub trait Setting {
    /// Passes when the value is within the range, if it is a number at all.
    fn check(&self, _field: &str, _range: RangeInclusive<f32>) -> Result<(), SettingsError> {
        Ok(())
    }

    /// Reads the value from a file.
    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error>
    where
        Self: Deserialize<'de>,
    {
        Self::deserialize(deserializer)
    }
}

impl Setting for f32 {
    fn check(&self, field: &str, range: RangeInclusive<f32>) -> Result<(), SettingsError> {
        if range.contains(self) {
            return Ok(());
        }
        Err(SettingsError::new(field, format!("must be from {} to {}, but is {self}", range.start(), range.end())))
    }
}

impl Setting for bool {}

impl Setting for Option<f32> {
    fn check(&self, field: &str, range: RangeInclusive<f32>) -> Result<(), SettingsError> {
        self.map_or(Ok(()), |number| number.check(field, range))
    }
}

impl Setting for [f32; 3] {
    fn check(&self, field: &str, range: RangeInclusive<f32>) -> Result<(), SettingsError> {
        self.iter().try_for_each(|number| number.check(field, range.clone()))
    }

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(3, ThreeNumbers)
    }
}

/// Refuses a fourth number, which serde's own array drops from TOML. `[1,5, 2, 3]`, with its decimal comma, has four.
struct ThreeNumbers;

impl<'de> Visitor<'de> for ThreeNumbers {
    type Value = [f32; 3];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of three numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<[f32; 3], A::Error> {
        let mut numbers = [0.0; 3];
        for (count, number) in numbers.iter_mut().enumerate() {
            *number = list.next_element()?.ok_or_else(|| Error::invalid_length(count, &self))?;
        }
        let mut count = numbers.len();
        while list.next_element::<IgnoredAny>()?.is_some() {
            count += 1;
        }
        if count == numbers.len() { Ok(numbers) } else { Err(Error::invalid_length(count, &self)) }
    }
}

/// Declares a settings struct with each field's default and range in one place. Only for Keyloom's own controllers.
///
/// Each field is checked as it is read, so that a format with spans points at the very line.
#[doc(hidden)]
#[macro_export]
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $( $(#[$field_meta:meta])* $field:ident: $type:ty = $default:expr $(, $range:expr)?; )*
        }
        $(also $check:path;)?
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, ::serde::Serialize)]
        #[non_exhaustive]
        pub struct $name {
            $(
                $(#[$field_meta])*
                #[doc = ""]
                #[doc = concat!("Default `", stringify!($default), "`" $(, ", range `", stringify!($range), "`")?, ".")]
                pub $field: $type,
            )*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $name {
            /// Checks every field. Deserializing does this too.
            ///
            /// # Errors
            /// Names the first field that is out of its range.
            pub fn validate(&self) -> Result<(), $crate::SettingsError> {
                $( $crate::Setting::check(&self.$field, stringify!($field), $crate::settings!(@range $($range)?))?; )*
                $( $check(self)?; )?
                Ok(())
            }
        }

        impl $crate::Setting for $name {
            fn check(&self, field: &str, _: ::std::ops::RangeInclusive<f32>) -> Result<(), $crate::SettingsError> {
                self.validate().map_err(|error| error.inside(field))
            }
        }

        const _: () = {
            use ::serde::de::{Deserialize, Deserializer, Error};
            $(
                #[allow(non_camel_case_types)]
                struct $field {
                    value: $type,
                }

                impl Default for $field {
                    fn default() -> Self {
                        Self { value: $default }
                    }
                }

                impl<'de> Deserialize<'de> for $field {
                    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                        let value = <$type as $crate::Setting>::read(deserializer)?;
                        $crate::Setting::check(&value, stringify!($field), $crate::settings!(@range $($range)?))
                            .map_err(Error::custom)?;
                        Ok(Self { value })
                    }
                }
            )*

            #[derive(Default, ::serde::Deserialize)]
            #[serde(default, deny_unknown_fields, expecting = "a table of settings")]
            struct Fields {
                $($field: $field,)*
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let fields = Fields::deserialize(deserializer)?;
                    let settings = Self { $($field: fields.$field.value,)* };
                    settings.validate().map_err(Error::custom)?;
                    Ok(settings)
                }
            }
        };
    };
    (@range $range:expr) => { $range };
    (@range) => { f32::MIN..=f32::MAX };
}
