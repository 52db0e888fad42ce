//! What a move turns over, and what choice it leaves.

use outflank_engine::reversi::{self, SquareSet};

use outflank_scenario::source::Values;

use super::Condition;
use super::Measure::Move;
use super::counts::size;
use crate::draft::Evidence;
use crate::spot::Spot;

pub(super) const ALL: &[Condition] = &[
    Condition::new("flips", "flips {n} disc(s)", Move(|_, played| size(played.flips())))
        .hint("Count along every line that the new disc would close.")
        .shown(show_flips),
    Condition::new(
        "directions",
        "flips in {n} direction(s)",
        Move(|_, played| size(played.flips() & SquareSet::from(played.square()).neighbours())),
    )
    .hint("From each empty square, look along the row, the column and both diagonals.")
    .shown(|spot, played, shown| {
        show_flips(spot, played, shown);
        shown.claims.lines = Some((played.rays().count() as u32).into());
    }),
    Condition::new(
        "longest-line",
        "flips {n} disc(s) in its longest line",
        Move(|_, played| played.rays().map(|ray| ray.discs().len() as i32).max().unwrap_or(0)),
    )
    .hint("Look for an unbroken row of discs with one of your own at its far end.")
    .shown(show_flips),
    Condition::new(
        "biggest-flip",
        "flips more discs than any other",
        Move(|spot, played| beats_the_rest(spot, played, |it| size(it.flips()))),
    )
    .hint("Count the flips of each legal move.")
    .shown(|spot, played, shown| {
        show_flips(spot, played, shown);
        shown.asked.most_flips = Some(leaders(spot, |it| size(it.flips())));
    }),
    Condition::new(
        "smallest-flip",
        "flips fewer discs than any other",
        Move(|spot, played| beats_the_rest(spot, played, |it| -size(it.flips()))),
    )
    .hint("Flip as little as you can.")
    .shown(|spot, played, shown| {
        show_flips(spot, played, shown);
        shown.asked.fewest_flips = Some(leaders(spot, |it| -size(it.flips())));
    }),
    Condition::new(
        "quiet",
        "flips no disc that touches an empty square",
        Move(|_, played| is_quiet(played).into()),
    )
    .hint("Look for a quiet move: one that flips only discs on the inside.")
    .shown(|_, played, shown| {
        shown.claims.quiet = Some(is_quiet(played).into());
        shown.mark |= played.flips();
    }),
    Condition::new(
        "fewest-replies",
        "leaves {opponent} fewer moves than any other",
        Move(|spot, played| beats_the_rest(spot, played, |it| -size(replies(it)))),
    )
    .hint("After each move, count where {opponent} could play.")
    .shown(|spot, played, shown| {
        show_replies(spot, played, shown);
        shown.asked.fewest_replies = Some(leaders(spot, |it| -size(replies(it))));
    }),
    Condition::new(
        "new-replies",
        "gives {opponent} {n} new move(s)",
        Move(|spot, played| size(replies(played) - spot.position.moves_for(spot.opponent()))),
    )
    .hint("See where {opponent} could play now, and what each move would add.")
    .shown(show_replies),
    Condition::new(
        "free-move",
        "is on a square where {opponent} could not play",
        Move(|spot, it| (!spot.position.moves_for(spot.opponent()).contains(it.square())).into()),
    )
    .hint("Which of your moves could {opponent} not take away by playing there first?"),
];

/// Where the other side could play after a move.
pub(super) fn replies(played: &reversi::Move) -> SquareSet {
    played.after().moves_for(played.side().opponent())
}

fn is_quiet(played: &reversi::Move) -> bool {
    (played.flips() & played.after().empty_squares().neighbours()).is_empty()
}

fn beats_the_rest(spot: &Spot, played: &reversi::Move, merit: fn(&reversi::Move) -> i32) -> i32 {
    spot.others(played).map(merit).max().is_some_and(|rest| merit(played) > rest).into()
}

/// The moves that no other beats.
fn leaders(spot: &Spot, merit: fn(&reversi::Move) -> i32) -> Values {
    let most = spot.moves.iter().map(merit).max();
    spot.moves.iter().filter(|it| Some(merit(it)) == most).map(reversi::Move::square).collect()
}

fn show_flips(_: &Spot, played: &reversi::Move, shown: &mut Evidence) {
    shown.claims.flips = Some(played.flips().iter().collect());
    shown.mark |= played.flips();
}

fn show_replies(spot: &Spot, played: &reversi::Move, shown: &mut Evidence) {
    shown.mobility(&played.after(), spot.opponent());
}
