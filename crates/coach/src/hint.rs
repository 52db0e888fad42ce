//! A hint in a game: what to look for, before where to play.
//!
//! A clue is something that the good move does and most others do not, counted on the board. It
//! needs no search, and does not claim to be why the move is best.

use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::{
    Chase, corners_offered, is_quiet, newly_stable, region_of, regions, safe_moves, wedged_between,
    wipes_out,
};
use outflank_words::{Message, all, say};

/// With more empty squares the regions have not taken shape, and with fewer only they matter.
const ENDING: u32 = 14;
const LARGEST_REGION: u32 = 5;
const STABLE_DISCS: u32 = 3;

/// The two steps of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to look for. It does not name the move.
    pub clue: Message,
    /// The squares that the clue is about.
    pub marks: SquareSet,
    /// How the move fits the clue, for when it is shown.
    pub fit: Option<Message>,
}

/// `None` unless `good` is legal.
pub fn hint(position: &Position, good: Square) -> Option<Hint> {
    let played = position.play(good).ok()?;
    let choices = position.legal_moves().len() as usize;
    if choices == 1 {
        return Some(Hint { clue: say!("hint-only-move"), marks: SquareSet::EMPTY, fit: None });
    }
    let clues: [fn(&Position, &Move) -> Option<Hint>; _] = [
        wipe_out,
        corner,
        skip,
        defence,
        forced_corner,
        wedge,
        stable_discs,
        odd_region,
        quiet,
        squeeze,
        small_frontier,
        no_corner_given,
    ];
    let telling = clues.into_iter().find_map(|clue| {
        let hint = clue(position, &played)?;
        let alike = position.moves().filter(|other| clue(position, other).is_some()).count();
        (2 * alike <= choices).then_some(hint)
    });
    telling
        .or_else(|| Some(Hint { clue: say!("hint-area"), marks: area(position, good), fit: None }))
}

/// The good move and the legal moves nearest a corner with it: half of them all, rounded up.
fn area(position: &Position, good: Square) -> SquareSet {
    // Measured from the move itself, the marks would point at their middle.
    let edge = |line: u8| if line < 4 { 0 } else { 7 };
    let distance = |square: &Square| {
        square.column().abs_diff(edge(good.column())) + square.row().abs_diff(edge(good.row()))
    };
    let mut others = Vec::from_iter(position.legal_moves() - good.into());
    let wanted = others.len() / 2;
    others.sort_by_key(distance);
    others.into_iter().take(wanted).chain([good]).collect()
}

fn told(clue: Message, fit: Message) -> Hint {
    Hint { clue, marks: SquareSet::EMPTY, fit: Some(fit) }
}

fn is_middle_game(position: &Position) -> bool {
    position.empty_squares().len() > ENDING
}

fn wipe_out(_: &Position, played: &Move) -> Option<Hint> {
    let opponent = played.side().opponent();
    wipes_out(played).then(|| told(say!("hint-wipe-out", opponent), say!("hint-wipe-out-fit")))
}

fn corner(_: &Position, played: &Move) -> Option<Hint> {
    let is_corner = SquareSet::CORNERS.contains(played.square());
    is_corner.then(|| told(say!("hint-corner"), say!("hint-corner-fit")))
}

fn skip(_: &Position, played: &Move) -> Option<Hint> {
    let opponent = played.skipped()?;
    Some(told(say!("hint-skip", opponent), say!("hint-skip-fit", opponent)))
}

fn defence(before: &Position, played: &Move) -> Option<Hint> {
    let opponent = played.side().opponent();
    let marks = before.moves_for(opponent) & SquareSet::CORNERS;
    (!marks.is_empty() && !marks.contains(played.square()) && corners_offered(played).is_empty())
        .then(|| {
            let clue = say!("hint-defence", opponent, corners = all(marks));
            Hint { marks, ..told(clue, say!("hint-no-corner-fit", opponent)) }
        })
}

fn forced_corner(before: &Position, played: &Move) -> Option<Hint> {
    let squares = SquareSet::CORNERS & played.after().empty_squares();
    let is_new = (before.legal_moves() & SquareSet::CORNERS).is_empty();
    let chase = is_new.then_some(Chase { side: played.side(), squares })?;
    let (within, opponent) = (chase.fewest_moves(&played.after(), 2)?, played.side().opponent());
    Some(told(say!("hint-forced-corner"), say!("hint-forced-corner-fit", opponent, within)))
}

fn wedge(_: &Position, played: &Move) -> Option<Hint> {
    let (discs, opponent) = (wedged_between(played), played.side().opponent());
    (!discs.is_empty())
        .then(|| told(say!("hint-wedge", opponent), say!("hint-wedge-fit", discs = all(discs))))
}

fn stable_discs(before: &Position, played: &Move) -> Option<Hint> {
    let discs = all(newly_stable(before, played) & SquareSet::EDGES);
    ((newly_stable(before, played) & SquareSet::EDGES).len() >= STABLE_DISCS)
        .then(|| told(say!("hint-stable"), say!("hint-stable-fit", discs)))
}

fn odd_region(before: &Position, played: &Move) -> Option<Hint> {
    let size = region_of(before, played.square()).len();
    let has_even = regions(before).any(|region| region.len().is_multiple_of(2));
    (!is_middle_game(before) && has_even && size % 2 == 1 && size <= LARGEST_REGION)
        .then(|| told(say!("hint-odd-region"), say!("hint-odd-region-fit", size)))
}

fn quiet(before: &Position, played: &Move) -> Option<Hint> {
    (is_middle_game(before) && is_quiet(played))
        .then(|| told(say!("hint-quiet"), say!("hint-quiet-fit", discs = all(played.flips()))))
}

/// A move's count, if no move's is lower.
fn least(before: &Position, played: &Move, count: impl Fn(&Move) -> u32) -> Option<u32> {
    let own = count(played);
    (is_middle_game(before) && before.moves().all(|other| count(&other) >= own)).then_some(own)
}

fn squeeze(before: &Position, played: &Move) -> Option<Hint> {
    let opponent = played.side().opponent();
    let moves = least(before, played, |other| safe_moves(&other.after(), opponent).len())?;
    Some(told(say!("hint-squeeze", opponent), say!("hint-squeeze-fit", opponent, moves)))
}

fn small_frontier(before: &Position, played: &Move) -> Option<Hint> {
    let discs = least(before, played, |other| other.after().frontier(played.side()).len())?;
    Some(told(say!("hint-frontier"), say!("hint-frontier-fit", discs)))
}

fn no_corner_given(_: &Position, played: &Move) -> Option<Hint> {
    let opponent = played.side().opponent();
    (corners_offered(played).is_empty())
        .then(|| told(say!("hint-no-corner", opponent), say!("hint-no-corner-fit", opponent)))
}
