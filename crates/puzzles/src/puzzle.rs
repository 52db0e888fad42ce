use outflank_engine::Color;
use outflank_engine::reversi::{Position, Square};

use crate::theme::Theme;

/// Up to here the build proves every move's value. With more empty squares they are estimates.
pub const MOST_PROVED_EMPTIES: u32 = 20;

/// A position in which one move is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// See [`id_of`].
    pub id: String,
    pub position: Position,
    /// On the Elo scale: a solver with this rating succeeds half the time.
    pub rating: u32,
    /// Every legal move, with the mover's final lead after it, best first. There are two or more.
    pub values: Vec<(Square, i32)>,
    /// The wrong move that tempts most.
    pub trap: Square,
    /// The most telling comes first.
    pub themes: Vec<Theme>,
    pub credit: Option<Credit>,
}

/// The real game that a puzzle comes from. What its file did not say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    /// The move that was made there, unless the record stops first.
    pub played: Option<Square>,
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleGoal {
    Win,
    Draw,
    /// The best move, by the computer's estimate.
    Best,
}

impl Puzzle {
    pub fn mover(&self) -> Color {
        self.position.turn().unwrap_or(Color::Black)
    }

    pub fn answer(&self) -> Square {
        self.values[0].0
    }

    /// The mover's final lead after the answer.
    pub fn lead(&self) -> i32 {
        self.values[0].1
    }

    /// The same after any legal move.
    pub fn value(&self, square: Square) -> Option<i32> {
        self.values.iter().find(|value| value.0 == square).map(|value| value.1)
    }

    /// Whether it is an endgame, whose values the build proves.
    pub fn is_proved(&self) -> bool {
        self.position.empty_squares().len() <= MOST_PROVED_EMPTIES
    }

    pub fn goal(&self) -> PuzzleGoal {
        match (self.is_proved(), self.lead()) {
            (false, _) => PuzzleGoal::Best,
            (true, 0) => PuzzleGoal::Draw,
            (true, _) => PuzzleGoal::Win,
        }
    }
}

/// Eight letters and digits that depend on the position alone. Links and readers' stores hold them,
/// so this function must never change.
pub fn id_of(position: &Position) -> String {
    const ALPHABET: &[u8; 32] = b"234567abcdefghijklmnopqrstuvwxyz";
    // The finaliser of SplitMix64, in which every bit of the input reaches every bit of the output.
    let stir = |bits: u64| {
        let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    let [black, white] = [Color::Black, Color::White].map(|side| position.squares_of(side).bits());
    let turn = u64::from(position.turn() == Some(Color::White));
    let hash = stir(stir(stir(black) ^ white) ^ turn);
    (0..8).map(|digit| char::from(ALPHABET[(hash >> (5 * digit)) as usize % 32])).collect()
}
