//! The facts under `estimate`: what the computer thinks of a position and its moves. Near the end
//! they are exact, and are worded so.

use outflank_engine::reversi::{Position, Square};
use outflank_games::Value;
use outflank_games::reversi::Reversi;
use outflank_words::{Message, all, say};

use super::phrases;
use crate::proofs::Proofs;
use crate::solving::final_score;
use crate::valuation::Valuation;

pub(super) const PREFIX: &str = "estimate.";

pub(crate) fn is_opinion(path: &str) -> bool {
    path.starts_with(PREFIX)
}

/// Those that name no move, after the prefix.
pub(super) const PLAIN: [&str; 3] = ["best", "lead", "loss"];

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Best,
    Lead,
    /// Of this move, or else of the last one.
    Loss(Option<Square>),
    Comparison(Square, Square),
}

pub(crate) struct Opinion {
    /// What goes into the author's sentence.
    phrase: Message,
    /// The same as a statement of its own.
    pub(crate) clause: Message,
    pub(crate) is_exact: bool,
}

impl From<Opinion> for Value {
    fn from(Opinion { phrase, is_exact, .. }: Opinion) -> Self {
        if is_exact { Self::Phrase(phrase) } else { Self::Estimate(say!("opinion-marked", phrase)) }
    }
}

impl Topic {
    pub(super) fn of(path: &str) -> Option<Self> {
        let path = path.strip_prefix(PREFIX)?;
        Some(match path.split_once('.') {
            None if path == "best" => Self::Best,
            None if path == "lead" => Self::Lead,
            None if path == "loss" => Self::Loss(None),
            None => return None,
            Some(("loss", square)) => Self::Loss(Some(square.parse().ok()?)),
            Some((one, other)) => Self::Comparison(one.parse().ok()?, other.parse().ok()?),
        })
    }

    /// The error says why there is no opinion. It never depends on the search.
    pub(super) fn opinion(self, table: &Reversi, proofs: &Proofs) -> Result<Opinion, Message> {
        let last = table.last_move().map(|played| played.square());
        let valued = |moves: &[Square]| {
            let position = position_of(table, moves);
            for &square in moves {
                position.play(square).map_err(|refusal| refusal.message())?;
            }
            position.turn().map(|_| proofs.values(&position)).ok_or_else(|| say!("opinion-over"))
        };
        Ok(match self {
            Self::Best => best(&valued(&[])?),
            Self::Lead => lead(&valued(&[])?),
            Self::Loss(square) => {
                let square = square.or(last).ok_or_else(|| say!("opinion-no-move"))?;
                loss(&valued(&[square])?, square)
            }
            Self::Comparison(one, other) if one == other => {
                return Err(say!("opinion-same-move", name = one));
            }
            Self::Comparison(one, other) => comparison(&valued(&[one, other])?, one, other),
        })
    }
}

/// Words that name the move just played speak of the choice that it was made from.
fn position_of(table: &Reversi, moves: &[Square]) -> Position {
    match table.game().moves() {
        [earlier @ .., last] if moves.contains(&last.square()) => {
            earlier.last().map_or(table.game().start(), |played| played.after())
        }
        _ => table.position(),
    }
}

fn best(values: &Valuation) -> Opinion {
    let (is_exact, mut moves) = (values.is_exact, Vec::from_iter(values.best_moves()));
    // The author's verb could not agree with a number of moves that the next engine changes.
    moves.truncate(if is_exact { usize::MAX } else { 1 });
    let clause = say!("opinion-best", moves = all(moves.clone()), side = values.mover);
    Opinion { phrase: all(moves).into(), clause, is_exact }
}

fn lead(values: &Valuation) -> Opinion {
    let (mover, lead) = (values.mover, values.best());
    let phrase = if values.is_exact {
        say!("opinion-perfect", result = phrases::final_score(final_score(mover, lead)))
    } else if lead.abs() <= Valuation::NOISE {
        say!("opinion-level")
    } else {
        let side = if lead > 0 { mover } else { mover.opponent() };
        say!("opinion-ahead", side, discs = amount(values, lead))
    };
    Opinion { clause: phrase.clone(), phrase, is_exact: values.is_exact }
}

fn loss(values: &Valuation, square: Square) -> Opinion {
    let phrase = match values.loss(square).unwrap_or(0) {
        0 => say!("opinion-nothing"),
        loss => amount(values, loss),
    };
    let clause = say!("opinion-loss", name = square, discs = &phrase);
    Opinion { phrase, clause, is_exact: values.is_exact }
}

fn comparison(values: &Valuation, one: Square, other: Square) -> Opinion {
    let (is_exact, gap) =
        (values.is_exact, values.of(one).unwrap_or(0) - values.of(other).unwrap_or(0));
    let phrase = if gap.abs() <= if is_exact { 0 } else { Valuation::NOISE } {
        say!("opinion-equal", one, other, is_exact)
    } else {
        say!("opinion-unequal", one, other, discs = amount(values, gap), is_better = gap > 0)
    };
    Opinion { clause: phrase.clone(), phrase, is_exact }
}

fn amount(values: &Valuation, discs: i32) -> Message {
    let discs = say!("phrase-discs", count = discs.abs());
    if values.is_exact { discs } else { say!("opinion-about", discs) }
}
