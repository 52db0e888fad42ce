//! Proofs of a forced win: every defence is tried, and no position is ever guessed at.

use super::history::History;
use super::{Game, Move, generate};
use crate::{Color, Outcome};

/// How many positions a lesson's proof may visit.
pub const PROOF_NODES: u64 = if cfg!(fuzzing) { 2_000 } else { 50_000_000 };

/// The verdict on a claim that one side forces a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It does. This is the quickest win against the longest defence.
    Proved(Vec<Move>),
    /// It does not: some defence lasts longer, draws or wins.
    Refuted,
    /// The budget ran out first.
    Undecided,
}

/// Whether `side` wins, whatever the defence, in at most `within` moves of its own. Either side may
/// be to move. It visits at most `nodes` positions, so every machine gives the same verdict.
///
/// ```
/// use outflank_engine::Color;
/// use outflank_engine::checkers::{Game, PROOF_NODES, Proof, forced_win};
///
/// let game = Game::new("W:W31,27,19:B17,12,5".parse()?);
/// assert_eq!(forced_win(&game, Color::White, 1, PROOF_NODES), Proof::Refuted);
/// assert!(matches!(forced_win(&game, Color::White, 8, PROOF_NODES), Proof::Proved(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forced_win(game: &Game, side: Color, within: u32, nodes: u64) -> Proof {
    let mut prover = Prover { history: game.history.clone(), side, nodes };
    match prover.line(within) {
        Ok(Some(line)) => Proof::Proved(line),
        Ok(None) => Proof::Refuted,
        Err(OutOfNodes) => Proof::Undecided,
    }
}

struct OutOfNodes;

/// It keeps no table of positions: with draws by repetition, their value depends on the way there.
struct Prover {
    history: History,
    side: Color,
    nodes: u64,
}

impl Prover {
    fn line(&mut self, within: u32) -> Result<Option<Vec<Move>>, OutOfNodes> {
        let Some(mut left) = self.fewest_moves(within)? else { return Ok(None) };
        let mut line = Vec::new();
        while self.history.ending().is_none() {
            let attacks = self.history.position().turn() == self.side;
            left -= u32::from(attacks);
            for candidate in self.history.position().moves() {
                self.history.push(&candidate);
                let is_best =
                    if attacks { self.wins(left)? } else { left == 0 || !self.wins(left - 1)? };
                if is_best {
                    line.push(candidate);
                    break;
                }
                self.history.pop();
            }
        }
        Ok(Some(line))
    }

    fn fewest_moves(&mut self, within: u32) -> Result<Option<u32>, OutOfNodes> {
        for moves in 0..=within {
            if self.wins(moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    fn wins(&mut self, within: u32) -> Result<bool, OutOfNodes> {
        self.nodes = self.nodes.checked_sub(1).ok_or(OutOfNodes)?;
        if let Some(ending) = self.history.ending() {
            return Ok(ending.outcome() == Outcome::Win(self.side));
        }
        let position = self.history.position();
        let attacks = position.turn() == self.side;
        if attacks && within == 0 {
            return Ok(false);
        }
        let mut moves = Vec::new();
        generate::for_each_move(&position, &mut |legal| moves.push(legal));
        if within > 1 {
            // Forcing moves make the smallest trees; a defender first tries not to lose a piece.
            moves.sort_by_cached_key(|legal| {
                let after = legal.after();
                if attacks { generate::count_moves(&after) } else { after.must_capture().into() }
            });
        }
        for candidate in moves {
            self.history.push(&candidate);
            let wins = self.wins(within - u32::from(attacks))?;
            self.history.pop();
            if wins == attacks {
                return Ok(wins);
            }
        }
        Ok(!attacks)
    }
}
