use std::fmt;

/// How well the computer plays. It prints as its name.
///
/// ```
/// use outflank_engine::reversi::Level;
///
/// assert_eq!(Level::new(1), Some(Level::LOWEST));
/// assert_eq!(Level::TOP.to_string(), "Master");
/// assert_eq!(Level::all().count(), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

const NAMES: [(&str, &str); 8] = [
    ("Newcomer", "Grabs discs, and has not noticed the corners."),
    ("Beginner", "Takes a corner when it sees one, and gives them away just as readily."),
    ("Casual", "Is wary of the squares beside a corner, but still loves to flip discs."),
    ("Improver", "Knows a good position, but is easily tempted and does not look ahead."),
    ("Club player", "Keeps its options open, and counts out the last eight moves."),
    ("Strong", "Looks four moves ahead, and plays the last twelve perfectly."),
    ("Expert", "Looks eight moves ahead, and plays the last sixteen perfectly."),
    ("Master", "Plays as well as it can."),
];

impl Level {
    /// The level for a first game.
    pub const LOWEST: Self = Self(1);
    /// The strongest level.
    pub const TOP: Self = Self(NAMES.len() as u8);

    /// The level with this number, counted from 1.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::LOWEST.0 && number <= Self::TOP.0 { Some(Self(number)) } else { None }
    }

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::LOWEST.0..=Self::TOP.0).map(Self)
    }

    /// The level's number, counted from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// A name for a menu.
    pub const fn name(self) -> &'static str {
        NAMES[self.0 as usize - 1].0
    }

    /// A sentence on how this level plays.
    pub const fn description(self) -> &'static str {
        NAMES[self.0 as usize - 1].1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
