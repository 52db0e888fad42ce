//! The facts that need no search. Captions quote them and claims are compared with them.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, SquareSet};

use super::Reversi;
use crate::words::{self, list};

pub(super) fn fact(table: &Reversi, name: &str) -> Option<String> {
    let position = table.position();
    let (name, detail) = name.split_once('.').map_or((name, None), |(name, it)| (name, Some(it)));
    let side = || Color::ALL.into_iter().find(|side| Some(side.key()) == detail);

    let size = |squares: SquareSet| squares.len().to_string();
    Some(match (name, detail) {
        ("discs", _) => size(position.squares_of(side()?)),
        ("mobility", _) => size(position.moves_for(side()?)),
        ("frontier", _) => size(position.frontier(side()?)),
        ("moves", _) => list(position.moves_for(side()?)),
        ("squares", Some(square)) => {
            position.disc_at(square.parse().ok()?).map_or("empty".into(), |side| side.to_string())
        }
        ("legal", None) => list(position.legal_moves()),
        ("empty", None) => size(position.empty_squares()),
        ("regions", None) => sizes(position.empty_squares().regions().map(SquareSet::len)),
        ("turn", None) => words::side(position.turn()),
        ("skipped", None) => words::side(table.skipped()),
        ("result", None) => words::result(position.outcome()),
        ("move", None) => table.last_move()?.square().to_string(),
        ("flips", None) => size(table.last_move()?.flips()),
        ("flipped", None) => list(table.last_move()?.flips()),
        ("closed_by", None) => {
            list(table.last_move()?.rays().map(|ray| ray.anchor()).collect::<SquareSet>())
        }
        ("lines", None) => table.last_move()?.rays().count().to_string(),
        ("most_flips", None) => list(least(&position, |it| 64 - it.flips().len())),
        ("fewest_flips", None) => list(least(&position, |it| it.flips().len())),
        ("fewest_replies", None) => {
            list(least(&position, |it| it.after().moves_for(it.side().opponent()).len()))
        }
        ("quiet", None) => exposed(table)?.is_empty().to_string(),
        _ => return None,
    })
}

/// The legal moves with the lowest measure.
fn least(position: &Position, measure: fn(&Move) -> u32) -> SquareSet {
    let lowest = position.moves().map(|played| measure(&played)).min();
    position.moves().filter(|it| Some(measure(it)) == lowest).map(|it| it.square()).collect()
}

/// Sizes from the smallest up.
pub(super) fn sizes(sizes: impl Iterator<Item = u32>) -> String {
    // At most 16 values: inserting in order spares the browser module a sort routine.
    let mut sorted = Vec::new();
    sizes.for_each(|size| sorted.insert(sorted.partition_point(|&other| other < size), size));
    list(sorted)
}

/// The discs that the last move turned and that touch an empty square.
pub(super) fn exposed(table: &Reversi) -> Option<SquareSet> {
    Some(table.last_move()?.flips() & table.position().empty_squares().neighbours())
}
