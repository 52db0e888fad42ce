//! FEN for draughts: the side to move, then each side's squares. `B:W18,K24:B1-4,12`.

use std::fmt;
use std::str::FromStr;

use outflank_words::{narrow_char, say};

use super::position::crowning_row;
use super::square::write_joined;
use super::{Piece, Position, Setup, SetupError, Square};
use crate::Color;
use crate::files::excerpt;

/// Black's pieces are red on many boards, and in many files.
fn split_side(field: &str) -> Option<(Color, &str)> {
    let black = field.strip_prefix(['B', 'R']).map(|rest| (Color::Black, rest));
    black.or_else(|| Some((Color::White, field.strip_prefix('W')?)))
}

impl FromStr for Position {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let malformed = || SetupError(say!("notation-no-fen", text = excerpt(text)));
        let marks = text.chars().filter(|c| !c.is_whitespace());
        let plain: String = marks.map(|c| narrow_char(c).to_ascii_uppercase()).collect();
        // Some programs add move counters, as `:H0:F1`.
        let fields = plain.trim_end_matches('.').split(':').filter(|f| !f.starts_with(['H', 'F']));
        let fields: Option<Vec<_>> = fields.map(split_side).collect();
        let Some(&[(turn, ""), first, second]) = fields.as_deref() else { return Err(malformed()) };
        if first.0 == second.0 {
            return Err(malformed());
        }
        let square = |name: &str| name.parse::<Square>().map_err(|e| SetupError(e.message()));
        let mut pieces = Vec::new();
        for (side, list) in [first, second] {
            for item in list.split(',').filter(|item| !item.is_empty()) {
                let range = item.strip_prefix('K').unwrap_or(item);
                let (low, high) = range.split_once('-').unwrap_or((range, range));
                let (low, high) = (square(low)?, square(high)?);
                if low > high {
                    return Err(malformed());
                }
                // Published problems leave the K off a piece on the far row, which can only be a king.
                let king = |square: Square| {
                    item.starts_with('K') || crowning_row(side) & square.bit() != 0
                };
                let squares = (low.0..=high.0).map(Square);
                pieces.extend(squares.map(|square| (square, Piece { side, king: king(square) })));
            }
        }
        Self::from_setup(&Setup { pieces, turn })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.turn == Color::Black { "B" } else { "W" })?;
        for (side, label) in [(Color::White, ":W"), (Color::Black, ":B")] {
            let crown = |square| if self.kings_of(side).contains(square) { "K" } else { "" };
            f.write_str(label)?;
            write_joined(f, self.squares_of(side).iter().map(|s| format!("{}{s}", crown(s))), ",")?;
        }
        Ok(())
    }
}
