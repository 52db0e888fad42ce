use std::fmt;

use outflank_words::{Message, any, say};

use super::{Move, Position, Square};
use crate::Color;
use crate::words::write_english;

/// A refused move. It prints as a clause that a beginner can follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    reason: Reason,
    square: Square,
    side: Color,
    candidates: Vec<Move>,
}

/// Why a move is not legal. "The square" is [`IllegalMove::square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The game has been won or drawn.
    GameOver,
    /// No piece stands on the square.
    NoPiece,
    /// The piece on the square is the opponent's.
    NotYours,
    /// The piece on the square has nowhere to go.
    Blocked,
    /// There is a capture, and this is not one.
    MustCapture,
    /// The square to land on holds a piece.
    Taken,
    /// The square to land on is not along a diagonal.
    NotDiagonal,
    /// A man would go backward to the square.
    Backward,
    /// The square to land on is further than one jump.
    TooFar,
    /// The square to be jumped is empty.
    NothingToJump,
    /// The square to be jumped holds the mover's own piece.
    OwnPiece,
    /// The piece on the square has been jumped earlier in this move.
    AlreadyJumped,
    /// The piece stops where it could jump again.
    JumpUnfinished,
    /// The man goes on after being crowned on the square.
    CrowningEndsMove,
    /// The piece goes on after its move ended on the square.
    MoveIsOver,
    /// A plain step is written as a capture.
    NotACapture,
    /// Several jumps fit what was written.
    Ambiguous,
}

impl IllegalMove {
    pub(super) fn new(
        position: &Position,
        reason: Reason,
        square: Square,
        candidates: Vec<Move>,
    ) -> Self {
        Self { reason, square, side: position.turn, candidates }
    }

    /// Explains a path with which no legal move begins, by its first wrong square.
    pub(super) fn diagnose(position: &Position, path: &[Square]) -> Self {
        let refusal = |reason, square| Self::new(position, reason, square, Vec::new());
        let mut moves = position.moves();
        let Some(&from) = path.first().filter(|_| !moves.is_empty()) else {
            return refusal(Reason::GameOver, Square(0));
        };
        match position.piece_at(from) {
            None => return refusal(Reason::NoPiece, from),
            Some(piece) if piece.side != position.turn => return refusal(Reason::NotYours, from),
            Some(_) => {}
        }
        let shared =
            |legal: &Move| legal.path().iter().zip(path).take_while(|(a, b)| a == b).count();
        let good = moves.iter().map(shared).max().unwrap_or(0).max(1);
        let fault = path.get(good).and_then(|&to| hop_fault(position, &path[..good], to));
        if good > 1 {
            moves.retain(|legal| shared(legal) == good);
        }
        match (moves[0], fault) {
            (whole, _) if good > 1 && whole.path().len() == good && whole.crowned() => {
                refusal(Reason::CrowningEndsMove, whole.to())
            }
            (whole, None) if good > 1 && whole.path().len() == good => {
                refusal(Reason::MoveIsOver, whole.to())
            }
            // A jump written by its ends need not lie along one diagonal.
            (_, None | Some((Reason::NotDiagonal | Reason::TooFar, _)))
                if position.must_capture() =>
            {
                let reason = if good > 1 { Reason::JumpUnfinished } else { Reason::MustCapture };
                Self::new(position, reason, from, moves)
            }
            (_, Some((reason, square))) => refusal(reason, square),
            (_, None) => refusal(Reason::Blocked, from),
        }
    }

    /// Why it was refused.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// The square that the reason speaks of, or else the piece that was moved.
    pub fn square(&self) -> Option<Square> {
        (self.reason != Reason::GameOver).then_some(self.square)
    }

    /// The legal moves that the message offers instead, if any.
    pub fn candidates(&self) -> &[Move] {
        &self.candidates
    }
}

/// What is wrong with going on from `so_far` to `to`, apart from a capture being compulsory.
fn hop_fault(position: &Position, so_far: &[Square], to: Square) -> Option<(Reason, Square)> {
    let (&from, &at) = (so_far.first()?, so_far.last()?);
    let distance = at.row().abs_diff(to.row());
    let is_forward = (to.row() > at.row()) == (position.turn == Color::Black);
    if position.piece_at(to).is_some() && (to != from || at == from) {
        return Some((Reason::Taken, to));
    } else if distance == 0 || distance != at.column().abs_diff(to.column()) {
        return Some((Reason::NotDiagonal, to));
    } else if !is_forward && !position.kings_of(position.turn).contains(from) {
        return Some((Reason::Backward, to));
    } else if distance > 2 {
        return Some((Reason::TooFar, to));
    }
    let over = at.between(to)?;
    let is_jumped = so_far.windows(2).any(|hop| hop[0].between(hop[1]) == Some(over));
    match position.piece_at(over) {
        None => Some((Reason::NothingToJump, over)),
        Some(piece) if piece.side == position.turn => Some((Reason::OwnPiece, over)),
        Some(_) => is_jumped.then_some((Reason::AlreadyJumped, over)),
    }
}

impl IllegalMove {
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let Self { square, side, .. } = *self;
        let instead = any(&self.candidates);
        match self.reason {
            Reason::GameOver => say!("checkers-game-over"),
            Reason::NoPiece => say!("checkers-no-piece", square),
            Reason::NotYours => say!("checkers-not-yours", square, side, other = side.opponent()),
            Reason::Blocked => say!("checkers-blocked", square),
            Reason::MustCapture => say!("checkers-must-capture", side, instead),
            Reason::Taken => say!("checkers-taken", square),
            Reason::NotDiagonal => say!("checkers-not-diagonal", square),
            Reason::Backward => say!("checkers-backward", square),
            Reason::TooFar => say!("checkers-too-far", square),
            Reason::NothingToJump => say!("checkers-nothing-to-jump", square),
            Reason::OwnPiece => say!("checkers-own-piece", side, square),
            Reason::AlreadyJumped => say!("checkers-already-jumped", square),
            Reason::JumpUnfinished => say!("checkers-jump-unfinished", side, instead),
            Reason::CrowningEndsMove => say!("checkers-crowning-ends-move", square),
            Reason::MoveIsOver => say!("checkers-move-is-over", square),
            Reason::NotACapture => say!("checkers-not-a-capture", instead),
            Reason::Ambiguous => say!("checkers-ambiguous", instead),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_english(f, &self.message())
    }
}

impl std::error::Error for IllegalMove {}
