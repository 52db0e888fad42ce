//! The ideas that can explain a loss. Each is a function that looks for one difference between
//! the two sides of a [`Comparison`], and says only what it has counted there.

mod corners;
mod edges;
mod endgame;
mod finding;
mod middle;
#[cfg(test)]
mod tests;

use self::finding::Finding;
use crate::comparison::Comparison;

/// Every idea that fits, from the most concrete to the most general.
pub(crate) fn findings(comparison: &Comparison) -> impl Iterator<Item = Finding> {
    let ideas: [fn(&Comparison) -> Option<Finding>; _] = [
        middle::wipe_out,
        middle::missed_wipe_out,
        corners::given_at_once,
        edges::wedge,
        endgame::parity,
        corners::missed,
        edges::unbalanced,
        corners::given_later,
        endgame::counting,
        corners::stable_run,
        middle::greed,
        middle::mobility,
        middle::quiet_move,
        middle::frontier,
    ];
    ideas.into_iter().filter_map(|idea| idea(comparison))
}
