//! The searches behind claims. Each starts afresh and is bounded by nodes, so its answer is the
//! same on every machine and in any order. `None` in the cache is a search that ran out.

use outflank_engine::checkers::{self, PROOF_NODES, Proof, forced_win};
use outflank_engine::reversi::{Budget, Fate, Position, Solver, Square, SquareSet, fate};
use outflank_engine::{ByColor, Color};
use outflank_features::Chase;
use outflank_games::reversi::{names, write_position};
use outflank_words::{Message, say};
use serde::{Deserialize, Serialize};

use crate::proofs::Proofs;

const CHASE_NODES: u32 = if cfg!(fuzzing) { 2_000 } else { 20_000_000 };

#[derive(Serialize, Deserialize)]
pub(crate) enum ProvedFate {
    /// These moves turn it.
    Flips(Vec<String>),
    Stable(Message),
}

impl Proofs {
    /// The best moves under perfect play, and the mover's margin.
    pub(crate) fn best(&self, position: &Position) -> Result<(SquareSet, i32), Message> {
        if position.turn().is_none() {
            return Ok((SquareSet::EMPTY, 0));
        }
        let answer = self.answer(format!("best {}", write_position(position)), || {
            let best = Solver::new().best_moves(position, Budget::PROOF).ok()?;
            Some((best.moves().bits(), best.score()))
        });
        let (moves, margin) = answer.ok_or_else(|| beyond_budget(position))?;
        Ok((SquareSet::from_bits(moves), margin))
    }

    pub(crate) fn winning(&self, position: &Position) -> Result<SquareSet, Message> {
        if position.turn().is_none() {
            return Ok(SquareSet::EMPTY);
        }
        let answer = self.answer(format!("winning {}", write_position(position)), || {
            Some(self.solved_values(position)?.such(|lead| lead > 0).bits())
        });
        answer.map(SquareSet::from_bits).ok_or_else(|| beyond_budget(position))
    }

    /// The final score under perfect play, with empty squares going to the winner.
    pub(crate) fn perfect(&self, position: &Position) -> Result<ByColor<u32>, Message> {
        let Some(mover) = position.turn() else {
            return Ok(position.tournament_score().unwrap_or_default());
        };
        let margin = self.answer(format!("margin {}", write_position(position)), || {
            Solver::new().solve(position, Budget::PROOF).ok().map(|solution| solution.score())
        });
        margin.map(|margin| final_score(mover, margin)).ok_or_else(|| beyond_budget(position))
    }

    pub(crate) fn fate(&self, position: &Position, square: Square) -> Option<ProvedFate> {
        self.answer(format!("fate {square} {}", write_position(position)), || {
            match fate(position, square, Budget::PROOF) {
                Fate::Flips(line) => Some(ProvedFate::Flips(names(line))),
                Fate::Stable(reason) => Some(ProvedFate::Stable(reason.message())),
                Fate::Unknown => None,
            }
        })
    }

    pub(crate) fn takes(&self, position: &Position, chase: Chase, within: u32) -> Option<bool> {
        let (side, squares) = (chase.side.key(), chase.squares.bits());
        let question = format!("takes {side} {squares} {within} {}", write_position(position));
        self.answer(question, || chase.is_forced(position, within, CHASE_NODES))
    }

    pub(crate) fn wins(&self, game: &checkers::Game, side: Color, within: u32) -> Option<bool> {
        // Draws depend on the history, so the whole game is the question.
        self.answer(format!("wins {} {within} {} {game}", side.key(), game.start()), || {
            match forced_win(game, side, within, PROOF_NODES) {
                Proof::Proved(_) => Some(true),
                Proof::Refuted => Some(false),
                Proof::Undecided => None,
            }
        })
    }
}

pub(crate) fn final_score(mover: Color, margin: i32) -> ByColor<u32> {
    ByColor::from_fn(|side| (32 + if side == mover { margin } else { -margin } / 2).cast_unsigned())
}

fn beyond_budget(position: &Position) -> Message {
    say!("undecided-empties", empty = position.empty_squares().len())
}
