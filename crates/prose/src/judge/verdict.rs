//! What became of one statement, and the two ways in which several make one.

use std::ops::Range;

use outflank_engine::reversi::SquareSet;
use outflank_words::Message;

use crate::moment::Moment;

pub(super) type Verdict = Result<Proof, Fault>;

/// A true statement, and what later words may refer back to.
#[derive(Debug, Default)]
pub(super) struct Proof {
    /// The words fit the position, but were not understood well enough to call them proved.
    pub(super) is_loose: bool,
    pub(super) moves: Vec<Moment>,
    pub(super) squares: SquareSet,
}

#[derive(Debug)]
pub(super) struct Fault {
    pub(super) letters: Range<usize>,
    pub(super) doubt: Doubt,
    pub(super) at: Moment,
}

/// Why a sentence does not pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// With what is true instead, and the fact that would have said it.
    Contradicted(Message, Option<String>),
    /// It is understood, but no search within the budget settles it. With the reason.
    Undecided(Message),
    /// Nothing shows what this number counts.
    Number(u32),
    /// Nothing shows what is said of this square.
    Square(String),
    /// Nothing shows that this side does anything here.
    Side,
    /// No move in hand lies in this part of the board. With where one does.
    Place(Message),
    TooLong(usize),
}

impl Proof {
    pub(super) fn loose() -> Self {
        Self { is_loose: true, ..Self::default() }
    }

    pub(super) fn of_move(played: &Moment) -> Self {
        Self { moves: vec![played.clone()], ..Self::default() }
    }

    pub(super) fn of_squares(squares: SquareSet) -> Self {
        Self { squares, ..Self::default() }
    }

    pub(super) fn loose_if(self, is_loose: bool) -> Self {
        Self { is_loose: self.is_loose || is_loose, ..self }
    }

    pub(super) fn and(mut self, other: Self) -> Self {
        self.is_loose |= other.is_loose;
        self.squares |= other.squares;
        for played in other.moves {
            if !self.moves.contains(&played) {
                self.moves.push(played);
            }
        }
        self
    }
}

impl Fault {
    pub(super) fn new(letters: Range<usize>, at: &Moment, truth: Message) -> Self {
        Self { letters, doubt: Doubt::Contradicted(truth, None), at: at.clone() }
    }

    pub(super) fn undecided(letters: Range<usize>, at: &Moment, reason: Message) -> Self {
        Self { letters, doubt: Doubt::Undecided(reason), at: at.clone() }
    }

    /// Names the fact that gives the true number.
    pub(super) fn with_fact(mut self, path: Option<String>) -> Self {
        if let Doubt::Contradicted(_, fact) = &mut self.doubt {
            *fact = path;
        }
        self
    }

    pub(super) fn is_undecided(&self) -> bool {
        matches!(self.doubt, Doubt::Undecided(_))
    }
}

/// The first reading that is true. Otherwise the first fault, since the likeliest reading comes
/// first. With no reading at all, nothing was said.
pub(super) fn some<T>(
    readings: impl IntoIterator<Item = T>,
    mut judge: impl FnMut(T) -> Verdict,
) -> Verdict {
    let mut first = None;
    for reading in readings {
        match judge(reading) {
            Ok(proof) => return Ok(proof),
            Err(fault) => first = first.or(Some(fault)),
        }
    }
    first.map_or_else(|| Ok(Proof::loose()), Err)
}

pub(super) fn every<T>(
    cases: impl IntoIterator<Item = T>,
    mut judge: impl FnMut(T) -> Verdict,
) -> Verdict {
    cases.into_iter().try_fold(Proof::default(), |proof, case| Ok(proof.and(judge(case)?)))
}

/// A second reading, whose fault is less likely to be the author's than the first one's.
pub(super) fn otherwise(first: Verdict, second: impl FnOnce() -> Verdict) -> Verdict {
    first.or_else(|fault| second().map_err(|_| fault))
}

pub(super) fn require(is_true: bool, fault: impl FnOnce() -> Fault) -> Verdict {
    if is_true { Ok(Proof::default()) } else { Err(fault()) }
}
