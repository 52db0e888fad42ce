//! The Reversi claims that can be read off the board.

use outflank_engine::Color::{Black, White};
use outflank_engine::reversi::SquareSet;
use outflank_features::{empty_beside, exposed};
use outflank_games::Value;
use outflank_words::{Message, all, say};

use super::claim::{Case, Ruling};
use super::definition::{Definition, Parts, Shape, Test, define};
use super::offers::{Offering, length};
use super::statement::Statement;
use crate::values::GameKind;

const SKIPPABLE: &[Value] =
    &[Value::Side(Some(Black)), Value::Side(Some(White)), Value::Side(None)];

define! { OF_REVERSI for Some(GameKind::Reversi);
    FLIPS = Definition::new("flips", Shape::CountOrSquares,
            "the step's last move turned exactly these discs, or this many",
            |said| say!("claim-move", predicate = flips(said)))
        .predicate(flips)
        .test(Test::Fact(|_, value| matches!(value, Value::Names(_)).then_some("flipped"), |case, _| {
            let (played, claimed) = (case.last_move()?, case.claimed());
            let (square, discs) = (played.square(), played.flips());
            Some(say!("truth-flips", square, count = discs.len(), discs = all(discs), claimed))
        }))
        .offer(|offering| offering.truth());

    CLOSED_BY = Definition::new("closed_by", Shape::Squares,
            "exactly these discs of the mover closed the lines that the last move turned",
            |said| say!("claim-closed-by", count = said.size(), discs = said.listed()))
        .correct(|case, actual| {
            let square = case.last_move()?.square();
            Some(say!("truth-closed-by", square, actual, claimed = case.claimed()))
        })
        .offer(|offering| offering.truth());

    LINES = Definition::new("lines", Shape::Count, "the last move turned discs in this many directions",
            |said| say!("claim-move", predicate = lines(said)))
        .predicate(lines);

    MOST_FLIPS = Definition::new("most_flips", Shape::Squares, "exactly these legal moves turn the most discs",
            |said| say!("claim-most-flips", moves = said.listed()))
        .offer(singled_out);

    FEWEST_FLIPS = Definition::new("fewest_flips", Shape::Squares,
            "exactly these legal moves turn the fewest discs",
            |said| say!("claim-fewest-flips", moves = said.listed()))
        .offer(singled_out);

    FEWEST_REPLIES = Definition::new("fewest_replies", Shape::Squares,
            "exactly these legal moves leave the other side the fewest moves",
            |said| say!("claim-fewest-replies", moves = said.listed()))
        .offer(singled_out);

    EMPTY = Definition::new("empty", Shape::Count, "this many squares are empty",
            |said| say!("claim-empty", count = said.number()))
        .offer(|offering| offering.truth());

    DISCS = Definition::new("discs", Shape::Count, "that side has this many discs",
            |said| say!("claim-discs", side = said.side(), count = said.number()))
        .by(Parts::Sides)
        .correct(|case, count| Some(say!("truth-discs", side = case.side(), count, claimed = case.claimed())))
        .offer(|offering| offering.truth());

    MOBILITY = Definition::new("mobility", Shape::Count, "that side would have this many moves on its turn",
            |said| say!("claim-mobility", side = said.side(), count = said.number()))
        .by(Parts::Sides)
        .correct(moves)
        .offer(|offering| offering.truth());

    MOVES = Definition::new("moves", Shape::Squares, "that side would have exactly these moves on its turn",
            |said| say!("claim-moves", side = said.side(), moves = said.listed()))
        .by(Parts::Sides)
        .correct(moves);

    COULD_PLAY = Definition::new("could_play", Shape::EachSquare,
            "that side would have each of these moves on its turn, as in a threat",
            |said| say!("claim-could-play", side = said.side(), moves = said.listed()))
        .by(Parts::Sides)
        .test(Test::Glance(|case| could_play(case, true)));

    COULD_NOT_PLAY = Definition::new("could_not_play", Shape::EachSquare,
            "that side would have none of these moves on its turn",
            |said| say!("claim-could-not-play", side = said.side(), moves = said.alternatives()))
        .by(Parts::Sides)
        .test(Test::Glance(|case| could_play(case, false)));

    FRONTIER = Definition::new("frontier", Shape::Count, "this many of that side's discs touch an empty square",
            |said| say!("claim-frontier", side = said.side(), count = said.number()))
        .by(Parts::Sides)
        .correct(|case, count| {
            let (side, discs) = (case.side(), all(case.position().frontier(case.side())));
            Some(say!("truth-frontier", side, count, discs, claimed = case.claimed()))
        })
        .offer(|offering| offering.truth());

    EXPOSED = Definition::new("exposed", Shape::EachSquare, "each of these discs touches an empty square",
            |said| say!("claim-exposed", count = said.size(), discs = said.listed()))
        .test(Test::Glance(|case| exposure(case, true)));

    ENCLOSED = Definition::new("enclosed", Shape::EachSquare, "none of these discs touches an empty square",
            |said| say!("claim-enclosed", count = said.size(), discs = said.listed()))
        .test(Test::Glance(|case| exposure(case, false)));

    QUIET = Definition::new("quiet", Shape::Flag,
            "none of the discs that the last move turned touches an empty square",
            |said| say!("claim-move", predicate = quiet(said)))
        .predicate(quiet)
        .correct(|case, _| {
            let (square, discs) = case.last_move().map(|played| (played.square(), exposed(played)))?;
            Some(say!("truth-quiet", square, count = discs.len(), discs = all(discs)))
        })
        .offer(|offering| offering.truth_if(|quiet| *quiet == Value::Flag(true)));

    REGIONS = Definition::new("regions", Shape::Sizes,
            "the groups of touching empty squares have these sizes, in any order",
            |said| say!("claim-regions", sizes = said.listed()))
        .offer(|offering| offering.truth_if(|sizes| length(sizes) > 1));

    SKIPPED = Definition::new("skipped", Shape::Word(SKIPPABLE),
            "that side's turn was just skipped (`none` if the move ended the game)",
            |said| say!("claim-skipped", side = said.side()))
        .offer(|offering| offering.truth_if(|side| *side != Value::Side(None)));
}

fn flips(said: &Statement) -> Message {
    match said.count() {
        Some(count) => say!("claim-flips-count", count),
        None => say!("claim-flips", discs = said.listed()),
    }
}

fn lines(said: &Statement) -> Message {
    say!("claim-lines", count = said.number())
}

fn quiet(said: &Statement) -> Message {
    say!("claim-quiet", quiet = said.word())
}

/// A comparison of the moves says something only when it singles one out.
fn singled_out(offering: &Offering<'_>) -> Vec<Statement> {
    let has_choice = offering.position().is_some_and(|position| position.legal_moves().len() > 1);
    offering.truth_if(|moves| has_choice && length(moves) == 1)
}

fn moves(case: &Case<'_>, _: Value) -> Option<Message> {
    let (side, moves) = (case.side(), case.position().moves_for(case.side()));
    Some(say!(
        "truth-moves",
        side,
        count = moves.len(),
        moves = all(moves),
        claimed = case.claimed()
    ))
}

fn could_play(case: &Case<'_>, claimed: bool) -> Ruling {
    let (side, square) = (case.side(), case.square());
    let moves = case.position().moves_for(side);
    let could = moves.contains(square);
    Ruling::unless(could != claimed, || {
        say!("truth-could-play", could, side, square, moves = all(moves))
    })
}

fn exposure(case: &Case<'_>, claimed: bool) -> Ruling {
    let (position, square) = (case.position(), case.square());
    if position.disc_at(square).is_none() {
        return Ruling::Refuted(say!("truth-no-disc", square));
    }
    let empty = empty_beside(&position, square);
    let is_exposed = empty != SquareSet::EMPTY;
    Ruling::unless(is_exposed != claimed, || say!("truth-touches", square, empty = all(empty)))
}
