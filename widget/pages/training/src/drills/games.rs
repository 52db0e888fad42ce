//! Positions for the drills, from quick games that look like people's.

use fastrand::Rng;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};

const CORNERS: SquareSet = SquareSet::from_bits(0x8100_0000_0000_0081);

/// A position with this many empty squares, in a game that is not over.
pub(super) fn position_with(empty: u32, random: &mut Rng) -> Position {
    let mut position = Position::opening();
    while position.empty_squares().len() > empty || position.turn().is_none() {
        position =
            likely_move(&position, random).map_or(Position::opening(), |played| played.after());
    }
    position
}

/// It likes corners, shuns their neighbours, and leaves few replies.
pub(super) fn likely_move(position: &Position, random: &mut Rng) -> Option<Move> {
    let risky = (CORNERS & position.empty_squares()).neighbours();
    position.moves().min_by_key(|played| {
        let replies = played.after().moves_for(played.side().opponent()).len();
        let place = match played.square() {
            square if CORNERS.contains(square) => 0,
            square if risky.contains(square) => 16,
            _ => 8,
        };
        replies + place + random.u32(..7)
    })
}

/// Perfect play to the end, and Black's lead after it. Every line is tried: the engine's solver
/// would bring its tables into a page that never has more than eight empty squares.
pub(super) fn perfect_line(position: &Position) -> (i32, Vec<Square>) {
    let Some(mover) = position.turn() else {
        let score = position.tournament_score().unwrap_or(position.discs());
        return (score.black.cast_signed() - score.white.cast_signed(), Vec::new());
    };
    let lines = position.moves().map(|played| {
        let (lead, mut line) = perfect_line(&played.after());
        line.insert(0, played.square());
        (lead, line)
    });
    let sign = if mover == outflank_engine::Color::Black { 1 } else { -1 };
    lines.max_by_key(|(lead, _)| sign * lead).unwrap_or_default()
}
