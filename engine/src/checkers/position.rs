use std::fmt;

use outflank_words::{Message, say};

use super::{Move, Square, SquareSet, generate};
use crate::cause::in_english;
use crate::{ByColor, Color};

/// What stands on a square. It prints as `Black man` or `White king`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Color,
    /// Whether it has been crowned.
    pub king: bool,
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.side, if self.king { "king" } else { "man" })
    }
}

/// Pieces and a side to move, not yet checked. [`Position::from_setup`] makes it playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Every piece, and where it stands.
    pub pieces: Vec<(Square, Piece)>,
    /// The side to move.
    pub turn: Color,
}

/// A [`Setup`] or a FEN that describes no position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(pub(super) Message);

impl SetupError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_english(&self.0))
    }
}

impl std::error::Error for SetupError {}

/// A board and whose turn it is. It parses from FEN and prints as FEN.
///
/// ```
/// use outflank_engine::checkers::Position;
///
/// let position: Position = "W:W26:B22,14,6".parse()?;
/// let [triple] = position.moves()[..] else { panic!("one move") };
/// assert_eq!(triple.to_string(), "26x17x10x1");
/// assert_eq!(triple.after().to_string(), "B:WK1:B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) pieces: ByColor<u32>,
    pub(super) kings: u32,
    pub(super) turn: Color,
}

/// The far row, on which a side's men are crowned.
pub(super) const fn crowning_row(side: Color) -> u32 {
    match side {
        Color::Black => 0xf000_0000,
        Color::White => 0x0000_000f,
    }
}

impl Position {
    /// Black on 1 to 12 and to move, White on 21 to 32.
    pub const fn opening() -> Self {
        Self { pieces: ByColor { black: 0xfff, white: 0xfff << 20 }, kings: 0, turn: Color::Black }
    }

    /// Any arrangement with one piece to a square and no man on the row that would crown it.
    pub fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        let mut position = Self { pieces: ByColor::default(), kings: 0, turn: setup.turn };
        for &(square, piece) in &setup.pieces {
            if position.piece_at(square).is_some() {
                return Err(SetupError(say!("notation-two-pieces", square)));
            }
            if !piece.king && crowning_row(piece.side) & square.bit() != 0 {
                return Err(SetupError(say!("notation-uncrowned", side = piece.side, square)));
            }
            position.pieces[piece.side] |= square.bit();
            position.kings |= if piece.king { square.bit() } else { 0 };
        }
        Ok(position)
    }

    /// The side to move. If it has no move, it has lost.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Color::ALL.into_iter().find(|&side| self.squares_of(side).contains(square))?;
        Some(Piece { side, king: self.kings & square.bit() != 0 })
    }

    /// Where one side's men and kings stand.
    pub fn squares_of(&self, side: Color) -> SquareSet {
        SquareSet(self.pieces[side])
    }

    /// Where one side's kings stand.
    pub fn kings_of(&self, side: Color) -> SquareSet {
        SquareSet(self.pieces[side] & self.kings)
    }

    /// How many men and kings each side has.
    pub fn pieces(&self) -> ByColor<u32> {
        ByColor::from_fn(|side| self.pieces[side].count_ones())
    }

    /// Every legal move, ordered by its squares. If one is a capture, they all are.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        generate::for_each_move(self, &mut |legal| moves.push(legal));
        moves.sort_by(|a, b| a.path().cmp(b.path()));
        moves
    }

    /// The pieces that have a legal move.
    pub fn movable(&self) -> SquareSet {
        let jumpers = generate::jumpers(self);
        SquareSet(if jumpers == 0 { generate::steppers(self) } else { jumpers })
    }

    /// Whether the side to move has a capture, and so must make one.
    pub fn must_capture(&self) -> bool {
        generate::jumpers(self) != 0
    }

    pub(super) const fn empty(&self) -> u32 {
        !(self.pieces.black | self.pieces.white)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
