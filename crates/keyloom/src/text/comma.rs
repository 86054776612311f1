//! A comma in a number, which marks the decimals in some countries and the thousands in others.

use super::Problem;

/// The mistake, if `number` is one but for its commas. Its advice keeps the value that was meant.
pub(crate) fn comma_in_number(number: &str, unit: &str) -> Option<Problem> {
    if !number.contains(',') {
        return None;
    }
    let written = format!("{number}{unit}");
    let decimal_comma = || Problem::new(format!("`{written}` has a decimal comma"));
    let separator = || Problem::new(format!("`{written}` has a comma between its thousands"));
    Some(match (plain(number, ',', '.'), plain(number, '.', ',')) {
        (None, None) => return None,
        (None, Some(decimal)) => decimal_comma().help(format!("use a point: `{decimal}{unit}`")),
        (Some(whole), Some(decimal)) if !decimal.ends_with(".000") => {
            let decimal = decimal.trim_end_matches('0');
            Problem::new(format!("the comma in `{written}` could mark thousands or decimals"))
                .help(format!("write `{whole}{unit}`, or for a decimal `{decimal}{unit}`"))
        }
        (Some(whole), _) => separator().help(format!("leave it out: `{whole}{unit}`")),
    })
}

/// The number with a point and no separators, if it is well formed with these two marks.
fn plain(number: &str, thousands: char, decimals: char) -> Option<String> {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once(decimals).unwrap_or((unsigned, "0"));
    let groups: Vec<_> = whole.split(thousands).collect();
    let is_grouped = match groups[..] {
        [] | [_] => true,
        [first, ref rest @ ..] => {
            (1..=3).contains(&first.len()) && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3)
        }
    };
    let is_number = is_grouped && groups.into_iter().all(is_digits) && is_digits(fraction) && !fraction.is_empty();
    is_number.then(|| number.replace(thousands, "").replace(decimals, "."))
}

#[cfg(test)]
mod tests {
    use super::comma_in_number;

    #[test]
    fn the_advice_keeps_the_value() {
        for (number, help) in [
            ("0,5", "use a point: `0.5ms`"),
            ("0,250", "use a point: `0.250ms`"),
            ("-12,25", "use a point: `-12.25ms`"),
            ("1234,567", "use a point: `1234.567ms`"),
            ("1.000,5", "use a point: `1000.5ms`"),
            ("1,000", "leave it out: `1000ms`"),
            ("60,000", "leave it out: `60000ms`"),
            ("1,000.5", "leave it out: `1000.5ms`"),
            ("1,250,000", "leave it out: `1250000ms`"),
            ("1,500", "write `1500ms`, or for a decimal `1.5ms`"),
        ] {
            assert_eq!(comma_in_number(number, "ms").unwrap().help.unwrap(), help);
        }
    }

    #[test]
    fn what_is_no_number_gets_no_advice() {
        for text in ["1.5", "1,2,3", "1,", ",", "a,b", "0.5,0.5"] {
            assert_eq!(comma_in_number(text, ""), None, "{text}");
        }
    }
}
