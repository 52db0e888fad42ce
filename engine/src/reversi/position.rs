use std::cmp::Ordering;
use std::fmt;

use outflank_words::{Message, commas, say};

use super::{IllegalMove, Move, Square, SquareSet, bits};
use crate::cause::in_english;
use crate::{ByColor, Color, Outcome};

/// Discs and a side to move, not yet checked. [`Position::from_setup`] makes it playable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Where each side's discs stand.
    pub discs: ByColor<SquareSet>,
    /// The side to move, before any forced skip.
    pub turn: Color,
}

/// A [`Setup`] that gives one square to both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError {
    shared: SquareSet,
}

impl SetupError {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        say!("notation-shared-squares", squares = commas(self.shared))
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_english(&self.message()))
    }
}

impl std::error::Error for SetupError {}

/// A board and whose turn it is. Forced skips have already happened: unless the game is over, the
/// side to move has a legal move.
///
/// ```
/// use outflank_engine::{Color, reversi::Position};
///
/// let position = Position::opening();
/// assert_eq!(position.turn(), Some(Color::Black));
/// assert_eq!(position.legal_moves().to_string(), "d3, c4, f5, e6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    discs: ByColor<SquareSet>,
    turn: Option<Color>,
}

impl Position {
    /// The four discs with which a game begins.
    pub const fn opening() -> Self {
        let (black, white) = (SquareSet(0x0008_1000_0000), SquareSet(0x0010_0800_0000));
        Self { discs: ByColor { black, white }, turn: Some(Color::Black) }
    }

    /// Any arrangement of discs, reachable by play or not. If the side to move has no move, it is
    /// skipped here; compare [`turn`](Self::turn) with the setup's to tell.
    pub fn from_setup(setup: Setup) -> Result<Self, SetupError> {
        let shared = setup.discs.black & setup.discs.white;
        if shared.is_empty() { Ok(Self::settled(setup)) } else { Err(SetupError { shared }) }
    }

    /// Gives the turn to the first side that can use it. Skips and the end both come from here.
    fn settled(Setup { discs, turn }: Setup) -> Self {
        let board = Self { discs, turn: None };
        let can_move = |side: &Color| !board.moves_for(*side).is_empty();
        Self { discs, turn: [turn, turn.opponent()].into_iter().find(can_move) }
    }

    /// The side to move, or `None` once the game is over.
    pub const fn turn(&self) -> Option<Color> {
        self.turn
    }

    /// Where one side's discs stand.
    pub fn squares_of(&self, side: Color) -> SquareSet {
        self.discs[side]
    }

    /// The squares without a disc.
    pub fn empty_squares(&self) -> SquareSet {
        !(self.discs.black | self.discs.white)
    }

    /// The colour of the disc on a square.
    pub fn disc_at(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.discs[side].contains(square))
    }

    /// How many discs each side has on the board.
    pub fn discs(&self) -> ByColor<u32> {
        ByColor::from_fn(|side| self.discs[side].len())
    }

    /// Where the side to move may play. Empty only when the game is over.
    pub fn legal_moves(&self) -> SquareSet {
        self.turn.map_or(SquareSet::EMPTY, |side| self.moves_for(side))
    }

    /// Where a side could play if it were its turn. Their number is that side's mobility.
    pub fn moves_for(&self, side: Color) -> SquareSet {
        SquareSet(bits::legal_moves(self.discs[side].0, self.discs[side.opponent()].0))
    }

    /// A side's discs that touch an empty square.
    pub fn frontier(&self, side: Color) -> SquareSet {
        self.discs[side] & self.empty_squares().neighbours()
    }

    /// Plays a move for the side to move.
    pub fn play(&self, square: Square) -> Result<Move, IllegalMove> {
        let refusal = || IllegalMove::diagnose(self, square);
        let side = self.turn.filter(|_| self.disc_at(square).is_none()).ok_or_else(refusal)?;
        let (mover, opponent) = (self.discs[side], self.discs[side.opponent()]);
        let flips = SquareSet(bits::flips(mover.0, opponent.0, square.0.into()));
        if flips.is_empty() {
            return Err(refusal());
        }
        let mut discs = self.discs;
        discs[side] = mover | flips | square.into();
        discs[side.opponent()] = opponent - flips;
        let after = Self::settled(Setup { discs, turn: side.opponent() });
        Ok(Move { side, square, flips, after })
    }

    /// Every legal move, played, in reading order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        self.legal_moves().iter().filter_map(move |square| position.play(square).ok())
    }

    /// Who won, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let discs = self.discs();
        self.turn.is_none().then(|| match discs.black.cmp(&discs.white) {
            Ordering::Greater => Outcome::Win(Color::Black),
            Ordering::Less => Outcome::Win(Color::White),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// A finished game's score as tournaments record it: the empty squares go to the winner, and
    /// are split in a draw.
    pub fn tournament_score(&self) -> Option<ByColor<u32>> {
        let outcome = self.outcome()?;
        let (discs, empty) = (self.discs(), self.empty_squares().len());
        Some(ByColor::from_fn(|side| match outcome {
            Outcome::Win(winner) if winner == side => discs[side] + empty,
            Outcome::Win(_) => discs[side],
            Outcome::Draw => discs[side] + empty / 2,
        }))
    }
}
