//! A drawing of part of the board, matched at every corner and in both mirror images.

use std::str::FromStr;

use outflank_engine::reversi::{Square, SquareSet};
use outflank_features::images;

use crate::spot::Spot;

/// The mover's disc, the opponent's, either's, an empty square, and the square to play.
const SYMBOLS: [char; 5] = ['X', 'O', '*', '.', '+'];

/// The squares of each symbol, under each symmetry.
pub(crate) struct Pattern([[SquareSet; 5]; 8]);

/// One place where a pattern fits.
pub(crate) struct Fit {
    pub(crate) squares: SquareSet,
    /// The legal moves among its `+` squares.
    pub(crate) moves: SquareSet,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut sets = [SquareSet::EMPTY; 5];
        for (row, line) in text.trim().split(['/', '\n']).enumerate() {
            for (column, symbol) in line.chars().filter(|c| !c.is_whitespace()).enumerate() {
                let square = Square::new(column.min(8) as u8, row.min(8) as u8).ok_or(
                    "a pattern has at most eight rows of eight squares, with / between rows",
                )?;
                match SYMBOLS.iter().position(|known| known.eq_ignore_ascii_case(&symbol)) {
                    Some(index) => sets[index] |= square.into(),
                    None if symbol == '?' => {}
                    None => {
                        return Err(format!(
                            "`{symbol}` on {square} means nothing; use X for the mover, O for the \
                             opponent, * for either, . for empty, + for the move and ? for anything"
                        ));
                    }
                }
            }
        }
        if sets.iter().all(|set| set.is_empty()) {
            return Err("this pattern says nothing about any square".into());
        }
        let turned = sets.map(images);
        Ok(Self(std::array::from_fn(|symmetry| turned.map(|all| all[symmetry]))))
    }
}

impl Pattern {
    pub(crate) fn names_a_move(&self) -> bool {
        !self.0[0][4].is_empty()
    }

    pub(crate) fn fits(&self, spot: &Spot) -> impl Iterator<Item = Fit> {
        let (position, empty) = (spot.position, spot.position.empty_squares());
        let [own, other] = [spot.mover, spot.opponent()].map(|side| position.squares_of(side));
        self.0.iter().filter_map(move |sets| {
            let actual = [own, other, !empty, empty, empty];
            let moves = sets[4] & position.legal_moves();
            let fits = sets.iter().zip(actual).all(|(&wanted, found)| (wanted - found).is_empty());
            (fits && moves.is_empty() == sets[4].is_empty())
                .then(|| Fit { squares: sets.iter().copied().flatten().collect(), moves })
        })
    }
}
