//! The numbers that a count may have: `3`, `3..5`, `3..`, `..5`, `>=3` or `<5`.

use std::str::FromStr;

use outflank_words::{Argument, say};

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

    /// Its words, and the number that they end with.
    pub(crate) fn amount(self) -> Option<(Argument, i32)> {
        let last = self.high.or(self.low)?;
        let words = match (self.low, self.high) {
            (Some(low), Some(high)) if low == high => say!("find-amount-exactly", count = last),
            (Some(low), Some(high)) => say!("find-amount-between", low, high),
            (Some(low), None) => say!("find-amount-at-least", low),
            (None, _) => say!("find-amount-at-most", high = last),
        };
        Some((words.into(), last))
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
