//! The computer player's guess at a quiet position. No proof uses it.

use super::position::crowning_row;
use super::{Position, Square, SquareSet};
use crate::Color;

const MAN: i32 = 100;
const KING: i32 = 140;
/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE: u32 = 0x0066_6600;

/// The position's worth to the side to move, in hundredths of a man.
pub(super) fn evaluate(position: &Position) -> i32 {
    let (mover, opponent) = (position.turn, position.turn.opponent());
    let lead = material(position, mover) - material(position, opponent);
    let pieces = position.empty().count_zeros() as i32;
    let chase = match lead.signum() {
        1 => -distance_to_prey(position, mover),
        -1 => distance_to_prey(position, opponent),
        _ => 0,
    };
    // A lead grows as pieces come off, so the side ahead seeks exchanges.
    lead + lead * 3 / (pieces + 2) + 2 * chase + placement(position, mover, pieces)
        - placement(position, opponent, pieces)
}

fn material(position: &Position, side: Color) -> i32 {
    let kings = position.kings_of(side).len() as i32;
    MAN * (position.squares_of(side).len() as i32 - kings) + KING * kings
}

fn placement(position: &Position, side: Color, pieces: i32) -> i32 {
    let men = position.pieces[side] & !position.kings;
    let centre = 4 * (position.pieces[side] & CENTRE).count_ones() as i32;
    if pieces > 12 {
        // Men left at home keep the opponent from crowning.
        return centre + 8 * (men & crowning_row(side.opponent())).count_ones() as i32;
    }
    let advance = |man: Square| if side == Color::Black { man.row() } else { 7 - man.row() };
    centre + 3 * SquareSet(men).iter().map(|man| i32::from(advance(man))).sum::<i32>()
}

/// How far each of a side's kings is from the nearest opponent, in all.
fn distance_to_prey(position: &Position, side: Color) -> i32 {
    let nearest = |king: Square| {
        let steps = |prey: Square| {
            king.row().abs_diff(prey.row()).max(king.column().abs_diff(prey.column()))
        };
        position.squares_of(side.opponent()).iter().map(steps).min().map_or(0, i32::from)
    };
    position.kings_of(side).iter().map(nearest).sum()
}
