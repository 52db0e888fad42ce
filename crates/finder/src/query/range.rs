//! The numbers that a count may have: `3`, `3..5`, `3..`, `..5`, `>=3` or `<5`.

use std::fmt;
use std::str::FromStr;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    pub(crate) low: Option<i32>,
    pub(crate) high: Option<i32>,
}

impl Range {
    pub(crate) const ANY: Self = Self { low: None, high: None };

    pub(crate) const fn between(low: i32, high: i32) -> Self {
        Self { low: Some(low), high: Some(high) }
    }

    pub(crate) fn contains(self, number: i32) -> bool {
        self.low.is_none_or(|low| low <= number) && self.high.is_none_or(|high| number <= high)
    }
}

impl FromStr for Range {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unreadable =
            || format!("`{text}` is not a number or a range; write 3, 3..5, 3.. or ..5");
        let number =
            |part: &str| part.trim().parse::<i16>().map(i32::from).map_err(|_| unreadable());
        let end = |part: &str| if part.is_empty() { Ok(None) } else { number(part).map(Some) };
        let digits = text.trim_start_matches(['<', '>', '=']);
        let (low, high) = match (&text[..text.len() - digits.len()], digits.split_once("..")) {
            (">=", None) => (Some(number(digits)?), None),
            (">", None) => (Some(number(digits)? + 1), None),
            ("<=", None) => (None, Some(number(digits)?)),
            ("<", None) => (None, Some(number(digits)? - 1)),
            ("" | "=", None) => (Some(number(digits)?), Some(number(digits)?)),
            ("" | "=", Some((low, high))) if digits != ".." => (end(low)?, end(high)?),
            _ => return Err(unreadable()),
        };
        match (low, high) {
            (Some(low), Some(high)) if low > high => {
                Err(format!("`{digits}` holds no number; write the smaller end first"))
            }
            _ => Ok(Self { low, high }),
        }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => write!(f, "exactly {low}"),
            (Some(low), Some(high)) => write!(f, "{low} to {high}"),
            (Some(low), None) => write!(f, "at least {low}"),
            (None, Some(high)) => write!(f, "at most {high}"),
            (None, None) => f.write_str("any number of"),
        }
    }
}
