//! The discs that a move exposes: walls, quiet moves and the frontier.

use outflank_engine::reversi::Position;
use outflank_features::{exposed, most_flips, replies};
use outflank_words::{all, say};

use super::finding::Finding;
use super::merit::with_merit;
use super::mobility::worth_of_moves;
use crate::comparison::Comparison;
use crate::idea::Idea;

const SHORTEST_WALL: u32 = 5;
/// With fewer empty squares, most moves are quiet.
const FEWEST_EMPTIES: u32 = 14;
/// The least differences that are worth a sentence.
const FRONTIER_DISCS: u32 = 2;
const GREEDY_FLIPS: u32 = 3;
const FRONTIER_LEAD: i32 = 4;

/// The mover's frontier discs, and the opponent's.
fn sizes(comparison: &Comparison, position: &Position) -> [u32; 2] {
    let (mover, opponent, ..) = comparison.parts();
    [mover, opponent].map(|side| position.frontier(side).len())
}

/// The move flips part of the opponent's wall, and they get new moves beside the breach.
pub(super) fn wall(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let loud = exposed(&played.first);
    let walls = comparison.before.frontier(opponent).regions();
    let wall = walls.filter(|&wall| !(wall & loud).is_empty()).max_by_key(|wall| wall.len())?;
    let breach = wall & loud;
    let new = comparison.opened(played) & played.safe_replies() & breach.neighbours();
    let (moves, fewer) = (played.safe_replies().len(), better.safe_replies().len());
    let fits = comparison.is_middle_game()
        && wall.len() >= SHORTEST_WALL.max(2 * breach.len() + 1)
        && (wall & better.first.flips()).is_empty()
        && !(new - replies(&better.first)).is_empty()
        && moves > fewer
        && loud.len() > exposed(&better.first).len()
        && comparison.opened(played).len() > comparison.opened(better).len();
    fits.then(|| {
        // A breach goes on giving moves after the first ones.
        let discs = 1 + worth_of_moves(fewer, moves.min(fewer + 2 * new.len()));
        let reason =
            say!("coach-breaks-wall", played, opponent, discs = all(breach), moves = all(new));
        let contrast = say!("coach-leaves-wall", better, opponent);
        Finding::new(Idea::Wall, discs, reason, contrast).about(breach | new).contrasting(wall)
    })
}

/// No move flips more, and the extra discs stand on the frontier.
pub(super) fn greed(comparison: &Comparison) -> Option<Finding> {
    let (mover, _, played, better) = comparison.parts();
    let [flips, fewer] = [played, better].map(|branch| branch.first.flips().len());
    let [frontier, smaller] = [played, better].map(|branch| branch.after().frontier(mover).len());
    let most = most_flips(&comparison.before).contains(played.square());
    let fits = most && flips >= fewer + GREEDY_FLIPS && frontier >= smaller + FRONTIER_DISCS;
    (comparison.is_middle_game() && fits).then(|| {
        let reason = say!("coach-greedy", played, flips, frontier, mover);
        let contrast = say!("coach-modest", better, flips = fewer, frontier = smaller);
        let discs = 3 * (frontier - smaller).cast_signed();
        Finding::new(Idea::Greed, discs, reason, contrast).marking(exposed(&played.first))
    })
}

/// The move flips more frontier discs than the better one, and opens more moves.
pub(super) fn loud(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let [loud, softer] = [played, better].map(|branch| exposed(&branch.first));
    let [new, fewer] = [played, better].map(|branch| comparison.opened(branch));
    let extra = loud.len().checked_sub(softer.len()).filter(|&extra| extra > 0)?;

    let gives_more = new.len() > fewer.len();
    let fits = comparison.empties() >= FEWEST_EMPTIES
        && (gives_more || new.len() == fewer.len() && (extra > 1 || softer.is_empty()))
        && (extra > 1 || softer.is_empty() || comparison.extra_replies() >= 0);
    fits.then(|| {
        let discs =
            5 * extra.cast_signed() / 2 + 2 * i32::from(softer.is_empty()) + i32::from(gives_more);
        let reason = say!("coach-exposes", played, discs = all(loud), opponent, moves = all(new));
        let contrast = say!(
            "coach-exposes-fewer",
            better,
            discs = softer.len(),
            opponent,
            moves = fewer.len()
        );
        let finding = Finding::new(Idea::QuietMove, discs, reason, contrast).about(loud);
        let finding = finding.naming(new).contrasting(better.first.flips());
        finding.slight_if(!gives_more || extra == 1 && !softer.is_empty())
    })
}

/// The move leaves the mover a longer frontier than it need be, and the opponent's shorter.
pub(super) fn long(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let [[own, other], [smaller, larger]] =
        [played, better].map(|branch| sizes(comparison, &branch.after()));
    let fits = own >= smaller + FRONTIER_DISCS && other <= larger + 1;
    (comparison.is_middle_game() && fits).then(|| {
        let reason = say!("coach-long-frontier", played, own, mover, opponent, other);
        let contrast = say!("coach-short-frontier", better, own = smaller, other = larger);
        Finding::new(Idea::Frontier, 2 * (own - smaller).cast_signed(), reason, contrast)
            .marking(played.after().frontier(mover))
            .contrasting(better.after().frontier(mover))
    })
}

/// The same once each move has had its reply.
pub(super) fn long_after_reply(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let ((line, worse), (instead, otherwise)) = (played.in_turn(1)?, better.in_turn(1)?);
    let [[own, other], [smaller, larger]] =
        [worse, otherwise].map(|position| sizes(comparison, &position));
    let discs = (own + larger).cast_signed() - (smaller + other).cast_signed();
    (comparison.is_middle_game() && discs >= FRONTIER_LEAD && own > smaller + 1).then(|| {
        let (reply, line) = (line[0], all(line));
        let reason = say!("coach-long-frontier-after", played, line, own, mover, opponent, other);
        let (line, own, other) = (all(instead), smaller, larger);
        let contrast =
            say!("coach-short-frontier-after", better, line, mover, own, opponent, other);
        let finding = Finding::new(Idea::Frontier, discs, reason, contrast).punished_by(reply);
        let finding = finding.marking(worse.frontier(mover)).resting_on(1).seen_after(3);
        with_merit(comparison, finding.slight_if(true))
    })
}

/// The discs that the move flips touch many more empty squares.
pub(super) fn open(comparison: &Comparison) -> Option<Finding> {
    let (_, opponent, played, better) = comparison.parts();
    let [many, few] = [played, better]
        .map(|branch| branch.first.flips().neighbours() & branch.after().empty_squares());
    let extra = many.len().checked_sub(few.len()).filter(|&extra| extra >= 2)?;
    let fits =
        comparison.is_middle_game() && exposed(&played.first).len() >= exposed(&better.first).len();
    fits.then(|| {
        let (discs, squares) = (all(played.first.flips()), many.len());
        let reason = say!("coach-opens-up", played, discs, squares, opponent);

        let contrast = say!(
            "coach-opens-less",
            better,
            discs = all(better.first.flips()),
            squares = few.len()
        );
        let finding = Finding::new(Idea::QuietMove, 1 + extra.cast_signed(), reason, contrast);
        let finding = finding.naming(played.first.flips()).marking(many).contrasting(few);
        finding.seen_after(1).slight_if(comparison.extra_replies() < 0)
    })
}

/// The move brings the mover's discs beside many empty squares that they did not touch.
pub(super) fn outward(comparison: &Comparison) -> Option<Finding> {
    let (mover, opponent, played, better) = comparison.parts();
    let beside =
        |position: &Position| position.squares_of(mover).neighbours() & position.empty_squares();
    let [new, fewer] =
        [played, better].map(|branch| beside(&branch.after()) - beside(&comparison.before));
    let extra = new.len().checked_sub(fewer.len())?;
    let fits = comparison.is_middle_game()
        && extra >= 2
        && exposed(&played.first).len() >= exposed(&better.first).len()
        && comparison.opened(played).len() >= comparison.opened(better).len();
    fits.then(|| {
        let reason = say!("coach-reaches-out", played, mover, squares = all(new), opponent);
        let contrast = say!("coach-stays-in", better, mover, squares = fewer.len());
        let finding = Finding::new(Idea::Frontier, 1 + extra.cast_signed(), reason, contrast);
        finding.about(new).contrasting(fewer).seen_after(3).slight_if(extra < 4)
    })
}
