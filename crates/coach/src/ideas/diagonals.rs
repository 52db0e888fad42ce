//! Control of a long diagonal, which makes its X-squares playable.

use outflank_engine::reversi::SquareSet;
use outflank_features::{controlled_diagonals, corners_offered};
use outflank_words::say;

use super::finding::Finding;
use crate::comparison::Comparison;
use crate::idea::Idea;

/// What control is worth to a side that uses it.
const CONTROL: i32 = 9;
/// It is used if the side plays an X-square there within this many moves of the line.
const SOON: usize = 3;

/// After the reply the opponent controls a long diagonal, and uses it. The better move shares it.
pub(super) fn given(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let (reply, instead) = (played.reply()?.square(), better.reply()?.square());
    let squares = controlled_diagonals(&played.answered(), opponent);
    let mut corners = (squares & SquareSet::CORNERS).iter();
    let (first, last) = (corners.next()?, corners.next()?);
    let x_squares = squares & SquareSet::X_SQUARES;
    let later = played.until(opponent, x_squares).filter(|&later| later <= SOON)?;
    let used = &played.line[later - 1];
    let is_used = (corners_offered(used) & squares).is_empty();
    let is_shared = !(better.answered().squares_of(mover) & squares).is_empty()
        && controlled_diagonals(&better.answered(), opponent).is_empty();
    let is_prevented = (comparison.same_reply())
        .is_none_or(|same| controlled_diagonals(&same.after(), opponent).is_empty());
    let keeps_out =
        played.until(mover, squares & SquareSet::CORNERS).is_none_or(|moves| moves > SOON);
    (is_used && is_prevented && keeps_out && is_shared).then(|| {
        let reason = say!("coach-gives-diagonal", played, opponent, first, last, reply, mover);
        let contrast = say!("coach-shares-diagonal", better, reply = instead, mover);
        let finding = Finding::new(Idea::Diagonal, CONTROL, reason, contrast).punished_by(reply);
        let square = used.square();
        let finding = finding.adding(say!("coach-uses-diagonal", opponent, square), None);
        let finding = finding.naming([first, last, square]).marking(squares).contrasting(squares);
        finding.resting_on(later).slight_if(comparison.comes_anyway(square))
    })
}
