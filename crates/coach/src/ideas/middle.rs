//! The middle game's ideas: discs, moves and the frontier.

use outflank_engine::reversi::Move;
use outflank_features::{exposed, is_quiet, most_flips, replies, wipes_out};
use outflank_words::say;

use super::finding::{Finding, Idea};
use crate::comparison::{Branch, Comparison};

/// With fewer empty squares, counting moves and frontier discs no longer explains much.
const FEWEST_EMPTIES: u32 = 14;
/// The least differences that are worth a sentence.
const MOVES: i32 = 4;
const DISCS: u32 = 3;
const REPLIES: u32 = 3;

fn is_middle_game(comparison: &Comparison) -> bool {
    comparison.empties() >= FEWEST_EMPTIES
}

/// The line ends with the mover off the board.
pub(super) fn wipe_out(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let is_wiped_out = |branch: &Branch| branch.end().squares_of(mover).is_empty();
    if !is_wiped_out(played) || is_wiped_out(better) {
        return None;
    }
    let later = played.line.len();
    let reply = played.line.first().filter(|_| later == 1).map(Move::square);
    let reason = match reply {
        Some(reply) => say!("coach-wiped-out-at-once", played, opponent, reply, mover),
        None => say!("coach-wiped-out", played, perfect = played.perfect, mover, later),
    };
    let contrast = say!("coach-stays-on-board", better, mover);
    Some(Finding::new(Idea::WipeOut, reason, contrast).naming(reply).resting_on(later))
}

/// The better move would have taken the opponent off the board.
pub(super) fn missed_wipe_out(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    (wipes_out(&better.first) && !wipes_out(&played.first)).then(|| {
        let reason = say!("coach-misses-wipe-out", played, opponent);
        Finding::new(Idea::MissedWipeOut, reason, say!("coach-wipes-out", better))
    })
}

/// No move flips more, and the extra discs stand on the frontier.
pub(super) fn greed(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let [flips, fewer] = [played, better].map(|branch| branch.first.flips().len());
    let [frontier, smaller] = [played, better].map(|branch| branch.after().frontier(mover).len());
    let most = most_flips(&comparison.before).contains(played.square());
    let fits = most && flips >= fewer + DISCS && frontier >= smaller + DISCS;
    (is_middle_game(comparison) && fits).then(|| {
        let reason = say!("coach-greedy", played, flips, frontier, mover);
        let contrast = say!("coach-modest", better, flips = fewer, frontier = smaller);
        Finding::new(Idea::Greed, reason, contrast).marking(exposed(&played.first))
    })
}

/// The move leaves the mover short of moves, at once or after the reply.
pub(super) fn mobility(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let count = |branch: &Branch, reply: Option<&Move>| {
        let position = reply.unwrap_or(&branch.first).after();
        let [own, other] = [mover, opponent].map(|side| position.moves_for(side).len());
        let words = match reply.map(Move::square) {
            None => say!("coach-mobility", square = branch, mover, own, opponent, other),
            Some(reply) => {
                say!(
                    "coach-mobility-after-reply",
                    square = branch,
                    reply,
                    mover,
                    own,
                    opponent,
                    other
                )
            }
        };
        (own.cast_signed(), other.cast_signed(), words)
    };
    let compare = |reply: Option<&Move>, otherwise: Option<&Move>| {
        let (own, other, reason) = count(played, reply);
        let (more, fewer, contrast) = count(better, otherwise);
        // Nobody is short of moves with nine against ten.
        let is_short = own - other <= -2 && 3 * own <= 2 * other;
        let fits = is_short && (more - fewer) - (own - other) >= MOVES;
        (is_middle_game(comparison) && fits).then(|| {
            Finding::new(Idea::Mobility, reason, contrast)
                .naming(reply.map(Move::square))
                .resting_on(reply.is_some().into())
        })
    };
    compare(None, None).or_else(|| compare(Some(played.reply()?), Some(better.reply()?)))
}

/// The move flips outside discs, the better one flips none, and the opponent gains moves by it.
pub(super) fn quiet_move(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let [moves, fewer] = [played, better].map(|branch| replies(&branch.first).len());
    let fits = !is_quiet(&played.first) && is_quiet(&better.first) && moves >= fewer + REPLIES;
    (is_middle_game(comparison) && fits).then(|| {
        let loud = exposed(&played.first);
        let reason = say!("coach-loud", played, discs = loud.len(), opponent, moves);
        let contrast = say!("coach-quiet", better, opponent, moves = fewer);
        Finding::new(Idea::QuietMove, reason, contrast).marking(loud)
    })
}

/// The move leaves the mover with the longer frontier, and much longer than it need be.
pub(super) fn frontier(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let sizes = |branch: &Branch| [mover, opponent].map(|side| branch.after().frontier(side).len());
    let ([own, other], [smaller, larger]) = (sizes(played), sizes(better));
    let fits = own >= other + DISCS && own >= smaller + DISCS;
    (is_middle_game(comparison) && fits).then(|| {
        let reason = say!("coach-long-frontier", played, own, mover, opponent, other);
        let contrast = say!("coach-short-frontier", better, own = smaller, other = larger);
        Finding::new(Idea::Frontier, reason, contrast).marking(played.after().frontier(mover))
    })
}
