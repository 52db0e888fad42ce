//! The middle game's ideas: discs, moves and the frontier.

use outflank_engine::reversi::{Position, SquareSet};

use super::{Finding, Idea};
use crate::comparison::{Branch, Comparison};
use crate::words::count;

/// With fewer empty squares, counting moves and frontier discs no longer explains much.
const FEWEST_EMPTIES: u32 = 14;
/// The least differences that are worth a sentence.
const MOVES: i32 = 4;
const DISCS: u32 = 3;

fn is_middle_game(it: &Comparison) -> bool {
    it.before.empty_squares().len() >= FEWEST_EMPTIES
}

fn frontier_after(it: &Comparison, branch: &Branch) -> u32 {
    branch.after().frontier(it.mover).len()
}

/// The flipped discs that touch an empty square.
fn exposed(branch: &Branch) -> SquareSet {
    branch.first.flips() & branch.after().empty_squares().neighbours()
}

/// The line ends with the mover off the board.
pub(super) fn wipe_out(it: &Comparison) -> Option<Finding> {
    let Comparison { mover, opponent, played, better, .. } = it;
    let is_wiped_out = |branch: &Branch| branch.end().squares_of(*mover).is_empty();
    if !is_wiped_out(played) || is_wiped_out(better) {
        return None;
    }
    let (square, evidence) = (played.square(), played.line.len());
    let reason = match played.line[..] {
        [reply] => format!(
            "After {square}, {opponent} can play {} and flip every {mover} disc, which ends the game.",
            reply.square()
        ),
        _ => format!(
            "{square} leads to a wipe-out: {}, {mover} has no discs left {evidence} moves later.",
            it.in_the_line()
        ),
    };
    let contrast = format!("In the line after {}, {mover} stays on the board.", better.square());
    Some(Finding { idea: Idea::WipeOut, reason, contrast, marks: SquareSet::EMPTY, evidence })
}

/// The better move would have taken the opponent off the board.
pub(super) fn missed_wipe_out(it: &Comparison) -> Option<Finding> {
    let Comparison { opponent, played, better, .. } = it;
    let ends = |branch: &Branch| branch.after().squares_of(*opponent).is_empty();
    (ends(better) && !ends(played)).then(|| Finding {
        idea: Idea::MissedWipeOut,
        reason: format!("{} misses a move that flips every {opponent} disc.", played.square()),
        contrast: format!("{} flips them all, and wins at once.", better.square()),
        marks: SquareSet::EMPTY,
        evidence: 0,
    })
}

/// No move flips more, and the extra discs stand on the frontier.
pub(super) fn greed(it: &Comparison) -> Option<Finding> {
    let Comparison { mover, played, better, .. } = it;
    let (flips, fewer) = (played.first.flips().len(), better.first.flips().len());
    let (frontier, smaller) = (frontier_after(it, played), frontier_after(it, better));
    let most = it.before.moves().all(|other| other.flips().len() <= flips);
    let fits = most && flips >= fewer + DISCS && frontier >= smaller + DISCS;
    (is_middle_game(it) && fits).then(|| Finding {
        idea: Idea::Greed,
        reason: format!(
            "{} grabs {flips} discs, the most on offer, and leaves {frontier} {mover} discs on the \
             frontier, where they touch empty squares.",
            played.square()
        ),
        contrast: format!(
            "{} flips only {fewer}, and leaves {smaller} on the frontier.",
            better.square()
        ),
        marks: exposed(played),
        evidence: 0,
    })
}

/// The move leaves the mover short of moves, at once or after the reply.
pub(super) fn mobility(it: &Comparison) -> Option<Finding> {
    let Comparison { mover, opponent, played, better, .. } = it;
    let moves = |position: Position| [*mover, *opponent].map(|side| position.moves_for(side).len());
    let at_once = |branch: &Branch| Some((format!("After {}", branch.square()), branch.after()));
    let answered = |branch: &Branch| {
        let reply = branch.reply()?;
        Some((format!("After {} and the reply {}", branch.square(), reply.square()), reply.after()))
    };
    let lead = |[own, other]: [u32; 2]| own.cast_signed() - other.cast_signed();
    let words = |(after, position): &(String, Position)| {
        let [own, other] = moves(*position);
        format!("{after}, {mover} has {} against {opponent}'s {other}.", count(own, "move"))
    };
    [(at_once(played), at_once(better)), (answered(played), answered(better))]
        .into_iter()
        .enumerate()
        .find_map(|(evidence, (worse, otherwise))| {
            let (worse, otherwise) = (worse?, otherwise?);
            let (short, long) = (lead(moves(worse.1)), lead(moves(otherwise.1)));
            // Nobody is short of moves with nine against ten.
            let [own, other] = moves(worse.1);
            let is_short = short <= -2 && 3 * own <= 2 * other;
            (is_middle_game(it) && is_short && long - short >= MOVES).then(|| Finding {
                idea: Idea::Mobility,
                reason: words(&worse),
                contrast: words(&otherwise),
                marks: SquareSet::EMPTY,
                evidence,
            })
        })
}

/// The move flips outside discs, the better one flips none, and the opponent gains moves by it.
pub(super) fn quiet_move(it: &Comparison) -> Option<Finding> {
    let Comparison { opponent, played, better, .. } = it;
    let [replies, fewer] = [played, better].map(|it| it.after().moves_for(*opponent).len());
    let loud = exposed(played);
    let fits = !loud.is_empty() && exposed(better).is_empty() && replies >= fewer + 3;
    (is_middle_game(it) && fits).then(|| Finding {
        idea: Idea::QuietMove,
        reason: format!(
            "{} is not quiet: it flips {} on the frontier, and leaves {opponent} {replies} moves.",
            played.square(),
            count(loud.len(), "disc"),
        ),
        contrast: format!(
            "{} is quiet: it flips only inner discs, and leaves {opponent} {}.",
            better.square(),
            count(fewer, "move")
        ),
        marks: loud,
        evidence: 0,
    })
}

/// The move leaves the mover with the longer frontier, and much longer than it need be.
pub(super) fn frontier(it: &Comparison) -> Option<Finding> {
    let Comparison { mover, opponent, played, better, .. } = it;
    let sizes = |branch: &Branch| [mover, opponent].map(|&it| branch.after().frontier(it).len());
    let ([own, other], [smaller, larger]) = (sizes(played), sizes(better));
    let fits = own >= other + DISCS && own >= smaller + DISCS;
    (is_middle_game(it) && fits).then(|| Finding {
        idea: Idea::Frontier,
        reason: format!(
            "{} leaves {own} {mover} discs on the frontier, where they touch empty squares, \
             against {opponent}'s {other}.",
            played.square()
        ),
        contrast: format!("{} leaves {smaller} against {larger}.", better.square()),
        marks: played.after().frontier(*mover),
        evidence: 0,
    })
}
