//! The themes by name. `outflank-miner` has the test that each must pass.

use outflank_words::{Message, say};

/// Each row is a theme, its id, its name and its lesson. Packs, links and stores hold the ids.
macro_rules! themes {
    ($($theme:ident = $id:literal, $name:literal, $lesson:literal;)*) => {
        /// What a puzzle teaches: a fact about its answer, or about its trap.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Theme { $($theme,)* }

        impl Theme {
            /// In the order of the bundled course.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$theme),*].into_iter()
            }

            pub const fn id(self) -> &'static str {
                match self { $(Self::$theme => $id,)* }
            }

            pub fn name(self) -> Message {
                match self { $(Self::$theme => say!($name),)* }
            }

            /// The route of the bundled course's lesson on it. Another course may have no such page.
            pub const fn lesson(self) -> &'static str {
                match self { $(Self::$theme => $lesson,)* }
            }
        }
    };
}

themes! {
    Corner = "corner", "theme-corner", "corners/corners-stay/";
    ForceCorner = "force-corner", "theme-force-corner", "corners/forcing-a-corner/";
    Sacrifice = "sacrifice", "theme-sacrifice", "corners/giving-up-a-corner/";
    GuardCorner = "guard-corner", "theme-guard-corner", "corners/forcing-a-corner/";
    RiskySquare = "risky-square", "theme-risky-square", "corners/x-and-c-squares/";
    StableDiscs = "stable-discs", "theme-stable-discs", "corners/corners-stay/";
    Greed = "greed", "theme-greed", "middle-game/more-is-not-ahead/";
    Mobility = "mobility", "theme-mobility", "middle-game/mobility/";
    Frontier = "frontier", "theme-frontier", "middle-game/frontier/";
    QuietMove = "quiet-move", "theme-quiet-move", "middle-game/quiet-moves/";
    Skip = "skip", "theme-skip", "middle-game/running-out-of-moves/";
    Tempo = "tempo", "theme-tempo", "edges/tempo/";
    Wedge = "wedge", "theme-wedge", "edges/wedges/";
    UnbalancedEdge = "unbalanced-edge", "theme-unbalanced-edge", "edges/unbalanced-edges/";
    Diagonal = "diagonal", "theme-diagonal", "edges/diagonal-control/";
    StonerTrap = "stoner-trap", "theme-stoner-trap", "edges/the-stoner-trap/";
    Swindle = "swindle", "theme-swindle", "edges/swindles/";
    Parity = "parity", "theme-parity", "endgame/parity/";
    Counting = "counting", "theme-counting", "endgame/counting/";
}

impl Theme {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|theme| theme.id() == id)
    }
}
