//! What is true instead, as clauses.

use outflank_engine::Color;
use outflank_engine::reversi::{Square, SquareSet};
use outflank_words::{Argument, Message, all, say};

use super::outcomes::Ending;
use super::shapes::runs_along;
use super::squares::region_named;
use crate::language::{Phrase, Tag};
use crate::moment::Moment;
use crate::scene::MoveValues;

pub(super) fn name(played: &Moment) -> String {
    played.last().map(|ply| ply.name.clone()).unwrap_or_default()
}

pub(super) fn names(at: &Moment, squares: SquareSet) -> Argument {
    all(squares.iter().map(|square| at.name(square)))
}

pub(super) fn mover(played: &Moment) -> Message {
    let side = played.mover();
    side.map_or_else(|| turn(played), |side| say!("words-mover", side, name = name(played)))
}

pub(super) fn played(played: &Moment) -> Message {
    let side = played.mover();
    side.map_or_else(|| turn(played), |side| say!("words-played", side, name = name(played)))
}

pub(super) fn line(moves: &[Moment]) -> Message {
    say!("words-line", moves = moves.iter().take(8).map(name).collect::<Vec<_>>().join(" "))
}

pub(super) fn answers(moves: &[Moment]) -> Message {
    say!("words-answers", moves = all(moves.iter().map(name)))
}

pub(super) fn refused(moves: &[Moment]) -> Message {
    say!("words-refused", moves = all(moves.iter().map(name)))
}

pub(super) fn moves(at: &Moment, side: Color) -> Message {
    let moves = at.moves_of(side);
    say!("words-moves", side, count = moves.len(), moves = all(moves.iter().map(name)))
}

pub(super) fn fitting_moves(moves: &[Moment]) -> Message {
    say!("words-fitting-moves", count = moves.len(), moves = all(moves.iter().map(name)))
}

pub(super) fn turn(at: &Moment) -> Message {
    at.turn().map_or_else(|| say!("words-over"), |side| say!("words-turn", side))
}

pub(super) fn skip(at: &Moment) -> Message {
    match (at.skipped(), at.turn()) {
        (Some(side), _) => say!("words-skipped", side),
        (_, Some(side)) => moves(at, side),
        _ => turn(at),
    }
}

pub(super) fn flips(played: &Moment) -> Message {
    let taken = played.last().map(|ply| ply.taken).unwrap_or_default();
    let (name, count, squares) = (name(played), taken.len(), names(played, taken));
    match played.is_checkers() {
        true => say!("words-captures", name, count, squares),
        false => say!("words-flips", name, count, squares),
    }
}

pub(super) fn directions(played: &Moment) -> Message {
    let rays = played.last().map(|ply| &ply.rays[..]).unwrap_or_default();
    let line = |ray: &outflank_engine::reversi::Ray| {
        let axes = [(Tag::Row, "row"), (Tag::Column, "column"), (Tag::Diagonal, "diagonal")];
        let axis = axes.into_iter().find(|&(tag, _)| runs_along(tag.into(), ray.direction()));
        let axis = axis.map_or("", |(_, key)| key);
        say!("words-ray", axis, squares = all(ray.discs().iter().copied()))
    };
    say!(
        "words-directions",
        name = name(played),
        count = rays.len(),
        lines = all(rays.iter().map(line))
    )
}

pub(super) fn closers(played: &Moment) -> Message {
    match played.last().filter(|_| !played.is_checkers()) {
        Some(ply) => {
            say!("words-closers", name = &ply.name, squares = names(played, ply.closers()))
        }
        None => self::played(played),
    }
}

pub(super) fn quiet(played: &Moment, exposed: SquareSet) -> Message {
    say!(
        "words-quiet",
        name = name(played),
        count = exposed.len(),
        squares = names(played, exposed)
    )
}

pub(super) fn no_wedge(played: &Moment) -> Message {
    say!("words-no-wedge", name = name(played))
}

pub(super) fn content(at: &Moment, square: Square) -> Message {
    let piece = match () {
        () if !at.is_checkers() => "disc",
        () if at.kings().contains(square) => "king",
        () => "man",
    };
    match (at.name(square), at.owner(square)) {
        (square, Some(side)) => say!("words-holds", square, side, piece),
        (square, None) => say!("words-is-empty", square),
    }
}

pub(super) fn place(at: &Moment, square: Square) -> Message {
    let kinds = [
        (SquareSet::CORNERS, "corner"),
        (SquareSet::X_SQUARES, "x"),
        (SquareSet::C_SQUARES, "c"),
        (SquareSet::EDGES, "edge"),
    ];
    let kind = kinds.into_iter().find(|(squares, _)| squares.contains(square) && !at.is_checkers());
    let (row, column) = (square.row() + 1, square.column() + 1);
    let kind = kind.map_or("other", |(_, key)| key);
    say!("words-place", square = at.name(square), kind, row, column)
}

pub(super) fn exposure(at: &Moment, square: Square) -> Message {
    let empty = SquareSet::from(square).neighbours() & at.empty();
    say!(
        "words-exposure",
        square = at.name(square),
        count = empty.len(),
        squares = names(at, empty)
    )
}

pub(super) fn neighbours(at: &Moment, square: Square) -> Message {
    let around = SquareSet::from(square).neighbours() & (at.empty() | at.filled());
    say!("words-neighbours", square = at.name(square), squares = names(at, around))
}

pub(super) fn empty(at: &Moment) -> Message {
    say!("words-empty", count = at.empty().len())
}

pub(super) fn counts(at: &Moment) -> Message {
    say!("words-counts", black = at.counts().black, white = at.counts().white)
}

pub(super) fn sides(are_moves: bool, side: Color, own: u32, other: u32) -> Message {
    let (black, white) = if side == Color::Black { (own, other) } else { (other, own) };
    if are_moves {
        say!("words-mobilities", black, white)
    } else {
        say!("words-counts", black, white)
    }
}

pub(super) fn earlier(count: u32) -> Message {
    say!("words-earlier", count)
}

pub(super) fn change(before: u32, after: u32) -> Message {
    say!("words-change", before, after)
}

pub(super) fn compared(one: &Moment, count: u32, other: &Moment, other_count: u32) -> Message {
    say!("words-compared", name = name(one), count, other = name(other), other_count)
}

/// The name of the fact that counts just what a description says.
pub(super) fn fact(group: &Phrase, side: Option<Color>, at: &Moment) -> Option<String> {
    let narrower = [Tag::Stable, Tag::Unstable, Tag::Interior, Tag::Flipped, Tag::New, Tag::Marked];
    let is_plain = region_named(group) == SquareSet::ALL && group.parts.is_empty();
    let name = match () {
        () if !is_plain || group.has_any(&narrower) => return None,
        () if group.has(Tag::King) => "kings",
        () if at.is_checkers() => "pieces",
        () if group.has(Tag::Empty) || side.is_none() && group.has(Tag::Square) => {
            return Some("empty".into());
        }
        () if group.has(Tag::Frontier) => "frontier",
        () => "discs",
    };
    Some(format!("{name}.{}", side?.key()))
}

pub(super) fn squares(
    group: &Phrase,
    side: Option<Color>,
    found: SquareSet,
    at: &Moment,
) -> Message {
    let (count, squares) = (found.len(), names(at, found));
    let fact = fact(group, side, at).unwrap_or_default();
    match (fact.split('.').next(), side) {
        (Some("empty"), _) if found == at.empty() => empty(at),
        (Some("discs"), Some(side)) if found == at.of(side) => say!("words-discs", side, count),
        (Some("pieces"), Some(side)) if found == at.of(side) => say!("words-pieces", side, count),
        (_, None) if count > 12 => say!("words-many-squares", count),
        (_, Some(side)) => say!("words-owned", side, count, squares),
        _ => say!("words-fitting-squares", count, squares),
    }
}

pub(super) fn ending(at: &Moment, ending: &Ending) -> Message {
    let over = at.turn().is_none();
    match (ending.winner, ending.scores.first().filter(|_| !at.is_checkers())) {
        (Some(side), Some(score)) => {
            let (own, other) = (score[side], score[side.opponent()]);
            say!("words-win", over, side, own, other, margin = own - other)
        }
        (Some(side), None) => say!("words-checkers-win", over, side),
        (None, _) => say!("words-draw", over),
    }
}

pub(super) fn worth(played: &Moment, own: i32, values: &MoveValues) -> Message {
    let best = values.moves[0].1;
    let moves = values.moves.iter().filter(|&&(_, value)| value == best).map(|&(square, _)| square);
    say!(
        "words-worth",
        name = name(played),
        loss = best - own,
        best = all(moves),
        exact = values.is_exact
    )
}
