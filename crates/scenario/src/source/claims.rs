use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{Entries, PerSide, Side, Values};
use crate::yaml::{Placed, Text};

/// Statements about a position. Only a proved one passes.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Claims {
    /// These are exactly the legal moves.
    pub legal: Option<Values>,
    /// Each of these is legal; others may be too.
    pub playable: Option<Values>,
    /// None of these is legal.
    pub illegal: Option<Values>,
    /// What these squares hold, as `{a1: white, b1-f1: empty}`.
    #[schemars(with = "Option<BTreeMap<String, String>>")]
    pub squares: Option<Entries>,
    /// This side is to move.
    #[schemars(with = "Option<Side>")]
    pub turn: Option<Text>,
    /// The game is over with this winner; `none` if it goes on.
    #[schemars(extend("enum" = ["black", "white", "draw", "none"]))]
    pub result: Option<Text>,
    /// Claims that hold after other moves, as `{h2 h1: {flips: 3}}`. `any` stands for each legal
    /// move.
    #[schemars(with = "Option<BTreeMap<String, Claims>>")]
    pub after: Option<Entries<Claims>>,
    /// Claims that hold after these legal moves and no others, as `{a3: {quiet: true}}`. `none`
    /// says that no move makes them hold.
    #[schemars(with = "Option<BTreeMap<String, Claims>>")]
    pub only: Option<Entries<Claims>>,

    /// Reversi: the step's last move turned exactly these discs, or this many.
    pub flips: Option<Values>,
    /// Reversi: exactly these discs of the mover closed the lines that the last move turned.
    pub closed_by: Option<Values>,
    /// Reversi: the last move turned discs in this many directions.
    pub lines: Option<Placed<u32>>,
    /// Reversi: exactly these legal moves turn the most discs.
    pub most_flips: Option<Values>,
    /// Reversi: exactly these legal moves turn the fewest discs.
    pub fewest_flips: Option<Values>,
    /// Reversi: exactly these legal moves leave the other side the fewest moves.
    pub fewest_replies: Option<Values>,
    /// Reversi: this many squares are empty.
    pub empty: Option<Placed<u32>>,
    /// Reversi: the discs on the board.
    pub discs: Option<PerSide<Placed<u32>>>,
    /// Reversi: how many moves a side would have if it were its turn.
    pub mobility: Option<PerSide<Placed<u32>>>,
    /// Reversi: exactly the moves that a side would have if it were its turn.
    pub moves: Option<PerSide<Values>>,
    /// Reversi: a side could play each of these if it were its turn, and perhaps others.
    pub could_play: Option<PerSide<Values>>,
    /// Reversi: a side could play none of these if it were its turn.
    pub could_not_play: Option<PerSide<Values>>,
    /// Reversi: how many of a side's discs touch an empty square.
    pub frontier: Option<PerSide<Placed<u32>>>,
    /// Reversi: each of these discs touches an empty square.
    pub exposed: Option<Values>,
    /// Reversi: none of these discs touches an empty square.
    pub enclosed: Option<Values>,
    /// Reversi: whether none of the discs that the step's last move turned touches an empty square.
    pub quiet: Option<Placed<bool>>,
    /// Reversi: the sizes of the groups of touching empty squares, in any order.
    pub regions: Option<Values>,
    /// Reversi: this side's turn was just skipped.
    #[schemars(extend("enum" = ["black", "white", "none"]))]
    pub skipped: Option<Text>,
    /// Reversi: no legal continuation turns any of these discs.
    pub stable: Option<Values>,
    /// Reversi: for each of these discs, some legal continuation turns it.
    pub unstable: Option<Values>,
    /// Reversi: a side gets to play one of these squares, whatever the other does.
    pub takes: Option<Placed<Takes>>,
    /// Reversi: these are exactly the best moves under perfect play.
    pub best: Option<Values>,
    /// Reversi: exactly these moves win against perfect defence.
    pub winning: Option<Values>,
    /// Reversi: the final score under perfect play, with empty squares going to the winner.
    pub perfect: Option<PerSide<Placed<u32>>>,

    /// Checkers: the step's last move captured exactly this many pieces, or those on this list of
    /// squares.
    pub captures: Option<Values>,
    /// Checkers: whether the step's last move crowned a man.
    pub crowned: Option<Placed<bool>>,
    /// Checkers: the pieces on the board, men and kings together.
    pub pieces: Option<PerSide<Placed<u32>>>,
    /// Checkers: the kings on the board.
    pub kings: Option<PerSide<Placed<u32>>>,
    /// Checkers: a side wins, whatever the other does.
    pub wins: Option<Placed<Forced>>,
}

/// Who forces something, and how soon.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Forced {
    pub side: Side,
    /// At most this many of that side's own moves.
    pub within: u32,
}

/// Who gets which square, and how soon.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Takes {
    pub side: Side,
    /// Any one of these will do.
    pub squares: Values,
    /// At most this many of that side's own moves, the taking one included.
    pub within: u32,
}
