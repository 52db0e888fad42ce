//! Running out of safe moves, which is how most corners and edges come to be lost.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Square, SquareSet};
use outflank_features::{corners_opened, safe_moves};
use outflank_words::{Message, all, say};

use super::edges::lost_edge;
use super::finding::Finding;
use crate::comparison::{Branch, Comparison};
use crate::idea::Idea;

/// What it is worth, in discs.
const SQUEEZE: i32 = 14;
/// A reader can follow this many moves to it, and foresee this many.
const FURTHEST: usize = 5;
const NEAR: usize = 3;
/// With fewer empty squares, running out of safe moves is simply how games end.
const FEWEST_EMPTIES: u32 = 8;

/// A side has no safe move, and its best opens a corner that the other side takes.
#[derive(Clone, Copy)]
struct Squeeze {
    /// How many moves of the line come first.
    later: usize,
    forced: Square,
    corner: Square,
}

fn squeeze(branch: &Branch, side: Color) -> Option<Squeeze> {
    branch.moves().zip(&branch.line).take(FURTHEST + 1).enumerate().find_map(
        |(later, (last, next))| {
            let before = last.after();
            let is_out = next.side() == side && safe_moves(&before, side).is_empty();
            let is_taken =
                |&corner: &Square| is_out && branch.until(side.opponent(), corner).is_some();
            let corner = corners_opened(&before, next).iter().find(is_taken)?;
            Some(Squeeze { later, forced: next.square(), corner })
        },
    )
}

/// Whether the corner, or an edge with it, is what the two lines differ by.
fn decides(comparison: &Comparison, corner: Square) -> bool {
    let (.., played, better) = comparison.parts();
    let is_lost = |corners: SquareSet| played.lead_on(corners) < better.lead_on(corners);
    comparison.empties() >= FEWEST_EMPTIES
        && (is_lost(corner.into()) && is_lost(SquareSet::CORNERS)
            || lost_edge(comparison, corner).is_some())
}

fn squeezes(comparison: &Comparison, Squeeze { later, forced, corner }: Squeeze) -> Message {
    let (_, opponent, _, better) = comparison.parts();
    say!("coach-squeezes", better, line = all(better.opening(later)), opponent, forced, corner)
}

/// The mover runs out. After the better move the opponent does, or the mover has a move to spare.
pub(super) fn suffered(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let Squeeze { later, forced, corner } = squeeze(played, mover).filter(|found| {
        decides(comparison, found.corner) && !comparison.comes_anyway(found.corner)
    })?;
    let own = squeeze(better, mover).map_or(usize::MAX, |own| own.later);
    let contrast = match squeeze(better, opponent).filter(|theirs| theirs.later < own) {
        Some(theirs) => squeezes(comparison, theirs),
        None => {
            let (line, position) = better.in_turn(later).filter(|_| own > later)?;
            let moves = Some(safe_moves(&position, mover)).filter(|moves| !moves.is_empty())?;
            say!("coach-has-safe-move", better, line = all(line), mover, moves = all(moves))
        }
    };
    let line = all(played.opening(later));
    let reason = say!("coach-squeezed", played, mover, line, forced, corner);
    let finding = Finding::new(Idea::Mobility, SQUEEZE, reason, contrast).about([forced, corner]);
    let finding = finding.naming(played.opening(later)).punished_by(played.reply()?.square());
    let finding = finding.resting_on(played.until(opponent, corner)?);
    Some(finding.seen_after(1 + later).slight_if(later > NEAR))
}

/// The better move would have run the opponent out.
pub(super) fn missed(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let found = squeeze(better, opponent).filter(|found| decides(comparison, found.corner))?;
    let mut soon = played.moves().take(found.later + 1).map(Move::after);
    let has_choice =
        soon.all(|at| at.turn() != Some(opponent) || !safe_moves(&at, opponent).is_empty());
    (found.later <= NEAR
        && played.reply().is_some()
        && has_choice
        && squeeze(played, opponent).is_none())
    .then(|| {
        let reason = say!("coach-misses-squeeze", played, opponent);
        let finding = Finding::new(Idea::Mobility, SQUEEZE, reason, squeezes(comparison, found));
        let finding = finding.contrasting([found.forced, found.corner]);
        finding.resting_on(found.later + 2).seen_after(2 + found.later)
    })
}
