//! The Reversi claims that are no simple fact; most take a search.
//! Each search starts afresh and is bounded by nodes, so
//! its verdict is the same on every machine and in any order.

use outflank_engine::reversi::{Budget, Fate, Position, Solver, Square, SquareSet, fate};
use outflank_engine::{ByColor, Color};
use serde::{Deserialize, Serialize};

use super::write_position;
use crate::Proofs;
use crate::verify::Verdict;
use crate::words::{alternatives, count, list};

const TAKES_NODES: u32 = 20_000_000;

pub(crate) enum Proof {
    Stability { square: Square, stable: bool },
    Takes { side: Color, squares: SquareSet, within: u32 },
    Best(SquareSet),
    Winning(SquareSet),
    CouldPlay { side: Color, square: Square, could: bool },
    Exposure { square: Square, exposed: bool },
    Perfect(Vec<(Color, u32)>),
}

impl Proof {
    pub(super) fn judge(&self, position: &Position, proofs: &Proofs) -> Verdict {
        let refutation = match *self {
            Self::Stability { square, stable } => stability(position, square, stable, proofs),
            Self::Takes { side, squares, within } => takes(position, side, squares, within, proofs),
            Self::Best(claimed) => best_moves(position, proofs).map(|(best, margin)| {
                let Some(side) = position.turn() else {
                    return (!claimed.is_empty())
                        .then(|| "the game is over, so no move is best".into());
                };
                let noun = if best.len() == 1 { "move is" } else { "moves are" };
                let ending = ending(score(side, margin));
                (best != claimed)
                    .then(|| format!("the best {noun} {}; perfect play ends {ending}", list(best)))
            }),
            Self::Winning(claimed) => winning_moves(position, proofs).map(|winning| {
                (winning != claimed).then(|| match winning.len() {
                    0 => "no move wins against perfect defence".into(),
                    1 => format!("the only winning move is {}", list(winning)),
                    _ => format!("the winning moves are {}", list(winning)),
                })
            }),
            Self::CouldPlay { side, square, could } => {
                let (moves, not) = (position.moves_for(side), if could { " not" } else { "" });
                Ok((moves.contains(square) != could).then(|| {
                    format!("{side} could{not} play {square}; its moves would be {}", list(moves))
                }))
            }
            Self::Exposure { square, exposed } => Ok(exposure(position, square, exposed)),
            Self::Perfect(ref claimed) => perfect_score(position, proofs).map(|score| {
                let wrong = claimed.iter().any(|&(side, discs)| score[side] != discs);
                wrong.then(|| {
                    format!(
                        "perfect play ends {}, counting empty squares for the winner",
                        ending(score)
                    )
                })
            }),
        };
        refutation
            .map_or_else(Verdict::Undecided, |it| it.map_or(Verdict::Proved, Verdict::Refuted))
    }
}

fn ending(score: ByColor<u32>) -> String {
    format!("Black {}, White {}", score.black, score.white)
}

fn score(mover: Color, margin: i32) -> ByColor<u32> {
    ByColor::from_fn(|side| (32 + if side == mover { margin } else { -margin } / 2).cast_unsigned())
}

pub(super) fn best_moves(position: &Position, proofs: &Proofs) -> Result<(SquareSet, i32), String> {
    if position.turn().is_none() {
        return Ok((SquareSet::EMPTY, 0));
    }
    let answer = proofs.answer(format!("best {}", write_position(position)), || {
        let best = Solver::new().best_moves(position, Budget::PROOF);
        best.map(|best| (best.moves().bits(), best.score())).map_err(|error| error.to_string())
    });
    answer.map(|(moves, margin)| (SquareSet::from_bits(moves), margin))
}

pub(super) fn winning_moves(position: &Position, proofs: &Proofs) -> Result<SquareSet, String> {
    if position.turn().is_none() {
        return Ok(SquareSet::EMPTY);
    }
    let answer = proofs.answer(format!("winning {}", write_position(position)), || {
        let scored =
            Solver::new().score_moves(position, Budget::PROOF).map_err(|it| it.to_string())?;
        let winning = scored.iter().filter(|it| it.score() > 0).map(|it| it.square());
        Ok(winning.collect::<SquareSet>().bits())
    });
    answer.map(SquareSet::from_bits)
}

fn exposure(position: &Position, square: Square, exposed: bool) -> Option<String> {
    let beside = SquareSet::from(square).neighbours() & position.empty_squares();
    match (position.disc_at(square), beside.is_empty()) {
        (None, _) => Some(format!("{square} is empty, so there is no disc there")),
        (_, true) => exposed.then(|| format!("{square} touches no empty square")),
        (_, false) => (!exposed).then(|| format!("{square} touches the empty {}", list(beside))),
    }
}

pub(super) fn perfect_score(position: &Position, proofs: &Proofs) -> Result<ByColor<u32>, String> {
    let Some(mover) = position.turn() else {
        return Ok(position.tournament_score().unwrap_or_default());
    };
    let margin = proofs.answer(format!("margin {}", write_position(position)), || {
        let solution = Solver::new().solve(position, Budget::PROOF);
        solution.map(|solution| solution.score()).map_err(|error| error.to_string())
    });
    margin.map(|margin| score(mover, margin))
}

#[derive(Serialize, Deserialize)]
enum KnownFate {
    Flips(String),
    Stable(String),
    Unknown,
}

fn stability(
    position: &Position,
    square: Square,
    stable: bool,
    proofs: &Proofs,
) -> Result<Option<String>, String> {
    if position.disc_at(square).is_none() {
        return Ok(Some(format!("{square} is empty, so there is no disc to turn")));
    }
    let known =
        proofs.answer(format!("fate {square} {}", write_position(position)), || {
            match fate(position, square, Budget::PROOF) {
                Fate::Flips(line) => KnownFate::Flips(super::names(line).join(" ")),
                Fate::Stable(reason) => KnownFate::Stable(reason.to_string()),
                _ => KnownFate::Unknown,
            }
        });
    match known {
        KnownFate::Flips(line) => {
            Ok(stable.then(|| format!("{square} is not stable: playing {line} turns it")))
        }
        KnownFate::Stable(reason) => {
            Ok((!stable).then(|| format!("{square} is stable. {}", reason.trim_end_matches('.'))))
        }
        KnownFate::Unknown => Err(format!(
            "within the proof budget, no line turns {square} and no proof shows that none can"
        )),
    }
}

fn takes(
    position: &Position,
    side: Color,
    squares: SquareSet,
    within: u32,
    proofs: &Proofs,
) -> Result<Option<String>, String> {
    let question = format!("takes {side} {} {within} {}", squares.bits(), write_position(position));
    let forced = proofs
        .answer(question, || Chase { side, squares, nodes: TAKES_NODES }.forced(position, within));
    let forced =
        forced.ok_or_else(|| format!("{within} moves ahead is beyond the proof budget"))?;
    let squares = alternatives(squares);
    Ok((!forced).then(|| {
        format!("{side} cannot force a move on {squares} within {}", count(within, "move"))
    }))
}

/// The search for whether one side gets to play one of some squares against any defence.
struct Chase {
    side: Color,
    squares: SquareSet,
    nodes: u32,
}

impl Chase {
    /// `None` when the nodes run out.
    fn forced(&mut self, position: &Position, within: u32) -> Option<bool> {
        self.nodes = self.nodes.checked_sub(1)?;
        let open = self.squares & position.empty_squares();
        let Some(mover) = position.turn().filter(|_| within > 0 && !open.is_empty()) else {
            return Some(false);
        };
        let chasing = mover == self.side;
        if chasing && !(position.legal_moves() & open).is_empty() {
            return Some(true);
        }
        for played in position.moves() {
            if self.forced(&played.after(), within - u32::from(chasing))? == chasing {
                return Some(chasing);
            }
        }
        Some(!chasing)
    }
}
