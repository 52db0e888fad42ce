use std::fmt;
use std::str::FromStr;

use outflank_bridge::UnknownAction;

/// A place in a story. It is written `LINE.STOP.REWOUND`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub(crate) line: usize,
    pub(crate) stop: usize,
    /// How many of the stop's moves are still to be played.
    pub(crate) rewound: usize,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.line, self.stop, self.rewound)
    }
}

impl FromStr for Cursor {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let mut numbers = text.split('.');
        let mut next =
            || numbers.next().and_then(|number| number.parse().ok()).ok_or(UnknownAction);
        Ok(Self { line: next()?, stop: next()?, rewound: next()? })
    }
}
