//! What a move turns over, and what choice it leaves.

use outflank_engine::reversi::{Move, Position, Setup, SquareSet};
use outflank_engine::{ByColor, Color};

/// The same discs with this side to move, if it has a move.
pub fn with_turn(position: &Position, turn: Color) -> Option<Position> {
    let discs = ByColor::from_fn(|side| position.squares_of(side));
    Position::from_setup(Setup { discs, turn })
        .ok()
        .filter(|position| position.turn() == Some(turn))
}

/// Where the other side could play after a move. It is empty if that side is skipped.
pub fn replies(played: &Move) -> SquareSet {
    played.after().moves_for(played.side().opponent())
}

/// The mover's discs at the far ends of the lines that a move turned.
pub fn closers(played: &Move) -> SquareSet {
    played.rays().map(|ray| ray.anchor()).collect()
}

/// Whether a move leaves the other side no disc.
pub fn wipes_out(played: &Move) -> bool {
    played.after().squares_of(played.side().opponent()).is_empty()
}

/// The legal moves that flip at least as many discs as any other.
pub fn most_flips(position: &Position) -> SquareSet {
    least(position, |played| 64 - played.flips().len())
}

/// The legal moves that flip no more discs than any other.
pub fn fewest_flips(position: &Position) -> SquareSet {
    least(position, |played| played.flips().len())
}

/// The legal moves that leave no more replies than any other.
pub fn fewest_replies(position: &Position) -> SquareSet {
    least(position, |played| replies(played).len())
}

fn least(position: &Position, measure: fn(&Move) -> u32) -> SquareSet {
    let lowest = position.moves().map(|played| measure(&played)).min();
    let moves = position.moves().filter(|played| Some(measure(played)) == lowest);
    moves.map(|played| played.square()).collect()
}
