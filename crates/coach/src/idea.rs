//! The ideas by name: what a store, a link and a reader's list of weaknesses hold.

use outflank_words::{Argument, Message, say};
use serde::{Deserialize, Serialize};

/// Each row is an idea, its id, its lesson, its name, its advice, and the messages that give it
/// as a reason. Readers' stores hold the ids and the reasons, so neither may change.
macro_rules! ideas {
    ($($idea:ident = $id:literal, $lesson:literal, $name:literal, $advice:literal, $reasons:expr;)*) => {
        /// Why a move was worse than another.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Idea {
            $(#[serde(rename = $id)] $idea,)*
        }

        impl Idea {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$idea),*];

            pub const fn id(self) -> &'static str {
                match self { $(Self::$idea => $id,)* }
            }

            /// The route of the bundled course's lesson on it. Another course may have no such page.
            pub const fn lesson(self) -> &'static str {
                match self { $(Self::$idea => $lesson,)* }
            }

            /// A few words, for a heading.
            pub fn name(self) -> Message {
                match self { $(Self::$idea => say!($name),)* }
            }

            /// One thing to work on, in a sentence.
            pub fn advice(self) -> Message {
                match self { $(Self::$idea => say!($advice),)* }
            }

            const fn reasons(self) -> &'static [&'static str] {
                match self { $(Self::$idea => &$reasons,)* }
            }
        }
    };
}

ideas! {
    WipeOut = "wipe-out", "middle-game/wipe-outs/", "idea-wipe-out", "idea-wipe-out-advice",
        ["coach-wiped-out-at-once", "coach-wiped-out"];
    MissedWipeOut = "missed-wipe-out", "middle-game/wipe-outs/",
        "idea-missed-wipe-out", "idea-missed-wipe-out-advice",
        ["coach-misses-wipe-out", "coach-misses-later-wipe-out"];
    RiskySquare = "risky-square", "corners/x-and-c-squares/",
        "idea-risky-square", "idea-risky-square-advice",
        ["coach-risky-opens-corner", "coach-risky-loses-corner", "coach-risky-forces-corner",
         "coach-early-x-square", "coach-needless-c-square"];
    LostCorner = "lost-corner", "corners/forcing-a-corner/",
        "idea-lost-corner", "idea-lost-corner-advice",
        ["coach-leaves-corner-open", "coach-opens-corner", "coach-loses-corner",
         "coach-flip-opens-corner", "coach-forces-corner", "coach-allows-threat"];
    MissedCorner = "missed-corner", "corners/corners-stay/",
        "idea-missed-corner", "idea-missed-corner-advice",
        ["coach-misses-corner", "coach-passes-up-corner", "coach-misses-forced-corner",
         "coach-lets-corner-slip", "coach-misses-threat"];
    StableDiscs = "stable-discs", "corners/corners-stay/",
        "idea-stable-discs", "idea-stable-discs-advice",
        ["coach-allows-stable", "coach-loses-edge", "coach-loses-edge-to",
         "coach-misses-edge", "coach-gives-edge-discs", "coach-gives-discs", "coach-leaves-discs",
         "coach-misses-capture"];
    Wedge = "wedge", "edges/wedges/", "idea-wedge", "idea-wedge-advice",
        ["coach-allows-wedge", "coach-leaves-gap", "coach-unbalances-edge",
         "coach-hasty-corner", "coach-misses-wedge"];
    Diagonal = "diagonal", "edges/diagonal-control/", "idea-diagonal", "idea-diagonal-advice",
        ["coach-gives-diagonal"];
    Parity = "parity", "endgame/parity/", "idea-parity", "idea-parity-advice",
        ["coach-gives-parity", "coach-enters-even-region", "coach-leaves-odd-region",
         "coach-loses-last-move", "coach-loses-final-move", "coach-loses-region"];
    Counting = "counting", "endgame/counting/", "idea-counting", "idea-counting-advice",
        ["coach-can-be-counted", "coach-ends-at"];
    Skip = "skip", "middle-game/running-out-of-moves/", "idea-skip", "idea-skip-advice",
        ["coach-gets-skipped", "coach-misses-skip", "coach-runs-out"];
    Greed = "greed", "middle-game/more-is-not-ahead/", "idea-greed", "idea-greed-advice",
        ["coach-greedy"];
    Mobility = "mobility", "middle-game/mobility/", "idea-mobility", "idea-mobility-advice",
        ["coach-mobility", "coach-mobility-after-reply", "coach-gives-moves",
         "coach-costs-moves", "coach-spends-moves", "coach-squeezed", "coach-misses-squeeze",
         "coach-reply-takes-moves", "coach-same-reply-moves"];
    QuietMove = "quiet-move", "middle-game/quiet-moves/",
        "idea-quiet-move", "idea-quiet-move-advice",
        ["coach-loud", "coach-exposes", "coach-leaves-quiet-move", "coach-no-quiet-move",
         "coach-opens-up"];
    Frontier = "frontier", "middle-game/frontier/", "idea-frontier", "idea-frontier-advice",
        ["coach-long-frontier", "coach-long-frontier-after", "coach-reaches-out"];
    Wall = "wall", "middle-game/walls/", "idea-wall", "idea-wall-advice",
        ["coach-breaks-wall"];
    Access = "access", "access/denying-access/", "idea-access", "idea-access-advice",
        ["coach-gives-access", "coach-opens-moves", "coach-lacks-access",
         "coach-flip-opens-reply", "coach-opens-region"];
    Poison = "poison", "access/poisoned-discs/", "idea-poison", "idea-poison-advice",
        ["coach-leaves-strong-move", "coach-leaves-easy-move"];
    KeySquare = "key-square", "edges/tempo/", "idea-key-square", "idea-key-square-advice",
        ["coach-leaves-square", "coach-leaves-hole", "coach-leaves-square-for-later"];
    Tempo = "tempo", "edges/tempo/", "idea-tempo", "idea-tempo-advice",
        ["coach-spends-free-move", "coach-wrong-order", "coach-spends-corner",
         "coach-spoils-own-move", "coach-misses-spare-move", "coach-leaves-free-move"];
}

impl Idea {
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|idea| idea.id() == id)
    }

    /// The idea that a saved explanation gives, alone or among other sentences.
    pub fn of_message(message: &Message) -> Option<Self> {
        let own = Self::ALL.into_iter().find(|idea| idea.reasons().contains(&message.id()));
        own.or_else(|| Self::of_argument(message.argument("argument")?))
    }

    fn of_argument(argument: &Argument) -> Option<Self> {
        match argument {
            Argument::Phrase(message) => Self::of_message(message),
            Argument::List(_, items) => items.iter().find_map(Self::of_argument),
            Argument::Number(_) | Argument::Text(_) => None,
        }
    }
}
