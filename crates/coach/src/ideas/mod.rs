//! The ideas that can explain a loss. Each is a function that looks for one difference between
//! the two sides of a [`Comparison`], and says only what it has counted there.

mod corners;
mod diagonals;
mod edges;
mod endgame;
mod finding;
mod frontier;
mod merit;
mod mobility;
mod poison;
mod reply;
mod sacrifice;
mod squares;
mod squeeze;
mod tempo;
mod wedges;

pub(crate) use self::corners::gift;
pub(crate) use self::finding::Finding;
pub(crate) use self::merit::{prizes, shut_corner};
pub(crate) use self::sacrifice::compensation;
use crate::comparison::Comparison;
use crate::idea::Idea;

/// An idea that accounts for less than a seventh of a loss, or of a large one, is left unsaid.
const LEAST_PART: i32 = 7;
const LARGE_LOSS: i32 = 16;

/// Every idea whose facts are true.
pub(crate) fn facts(comparison: &Comparison) -> impl Iterator<Item = Finding> {
    let ideas: [fn(&Comparison) -> Option<Finding>; _] = [
        endgame::wipe_out,
        endgame::missed_wipe_out,
        corners::opened,
        corners::forced,
        corners::lost_beside,
        corners::early_risk,
        corners::passed_up,
        corners::not_attacked,
        wedges::gap,
        wedges::missed,
        squeeze::suffered,
        squeeze::missed,
        edges::lost,
        edges::not_captured,
        edges::kept,
        edges::left,
        diagonals::given,
        reply::denied,
        reply::contested,
        poison::captures,
        poison::quiet,
        poison::only_quiet,
        poison::poisoned,
        squares::new_moves,
        squares::new_region,
        squares::own_access,
        squares::left,
        tempo::free_move,
        tempo::spare_hole,
        tempo::free_reply,
        tempo::wrong_order,
        mobility::given,
        mobility::spent,
        mobility::short,
        mobility::lost,
        frontier::wall,
        frontier::greed,
        frontier::loud,
        frontier::long,
        frontier::long_after_reply,
        frontier::open,
        frontier::outward,
        endgame::parity,
        endgame::skipped,
        endgame::missed_skip,
        endgame::counting,
    ];
    ideas.into_iter().filter_map(|idea| idea(comparison))
}

/// Those of them that hold: the move does not get enough in return.
pub(crate) fn findings(comparison: &Comparison) -> impl Iterator<Item = Finding> {
    let (balance, is_middle_game) = (comparison.balance(), comparison.is_middle_game());
    facts(comparison).filter(move |finding| {
        let [middle_game, ending] = least_balance(finding.idea);
        balance >= if is_middle_game { middle_game } else { ending }
    })
}

/// The more often good players give a thing away on purpose, the more plainly the move's line must
/// go worse before that is blamed. In the ending, somebody has to give something away.
const fn least_balance(idea: Idea) -> [i32; 2] {
    use Idea::{
        Access, Counting, Diagonal, Frontier, Greed, KeySquare, LostCorner, MissedCorner,
        MissedWipeOut, Mobility, Parity, Poison, QuietMove, RiskySquare, Skip, StableDiscs, Tempo,
        Wall, Wedge, WipeOut,
    };
    match idea {
        WipeOut | MissedWipeOut | Counting => [i32::MIN; 2],
        Mobility | QuietMove | Frontier | KeySquare | Tempo | Parity => [-20, -15],
        Access | StableDiscs => [-13, -5],
        RiskySquare | Poison | Skip | Wall => [-3, 2],
        LostCorner | MissedCorner | Wedge | Diagonal | Greed => [0, 13],
    }
}

/// The one that accounts for most of the loss. Of those that account for all, the weightiest.
/// A slight one comes after all the others.
pub(crate) fn likeliest(findings: impl Iterator<Item = Finding>, loss: i32) -> Option<Finding> {
    let least = 100 * loss.min(LARGE_LOSS) / LEAST_PART;
    (findings.filter(|finding| finding.share_of(loss) >= least))
        .min_by_key(|finding| (finding.is_slight, -finding.share_of(loss), -finding.discs))
}
