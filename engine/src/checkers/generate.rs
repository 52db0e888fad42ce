//! The legal moves, found on 32-bit boards in which bit 0 is square 1.

use super::{Move, Position, SquareSet};
use crate::Color;

const EVEN_ROWS: u32 = 0x0f0f_0f0f;
const ODD_ROWS: u32 = !EVEN_ROWS;
const LEFT_EDGE: u32 = 0x1010_1010;
const RIGHT_EDGE: u32 = 0x0808_0808;

#[derive(Clone, Copy)]
enum Diagonal {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Diagonal {
    const ALL: [Self; 4] = [Self::UpLeft, Self::UpRight, Self::DownLeft, Self::DownRight];

    /// Every square of a set, one step on. Even rows stand one column to the right of odd ones.
    const fn step(self, set: u32) -> u32 {
        let (even, odd) = (set & EVEN_ROWS, set & ODD_ROWS);
        match self {
            Self::UpLeft => even >> 4 | (odd & !LEFT_EDGE) >> 5,
            Self::UpRight => (even & !RIGHT_EDGE) >> 3 | odd >> 4,
            Self::DownLeft => even << 4 | (odd & !LEFT_EDGE) << 3,
            Self::DownRight => (even & !RIGHT_EDGE) << 5 | odd << 4,
        }
    }

    const fn step_back(self, set: u32) -> u32 {
        Self::ALL[3 - self as usize].step(set)
    }

    /// The mover's pieces that may go this way.
    fn pieces(self, position: &Position) -> u32 {
        let is_down = matches!(self, Self::DownLeft | Self::DownRight);
        let is_forward = is_down == (position.turn == Color::Black);
        position.pieces[position.turn] & if is_forward { u32::MAX } else { position.kings }
    }
}

/// The mover's pieces that can capture.
pub(super) fn jumpers(position: &Position) -> u32 {
    let opponents = position.pieces[position.turn.opponent()];
    Diagonal::ALL.into_iter().fold(0, |found, way| {
        found | way.step_back(way.step_back(position.empty()) & opponents) & way.pieces(position)
    })
}

/// The mover's pieces that have an empty square to step to.
pub(super) fn steppers(position: &Position) -> u32 {
    let free = |way: Diagonal| way.step_back(position.empty()) & way.pieces(position);
    Diagonal::ALL.into_iter().fold(0, |found, way| found | free(way))
}

pub(super) fn count_moves(position: &Position) -> u32 {
    if jumpers(position) == 0 {
        let steps =
            |way: Diagonal| (way.step(way.pieces(position)) & position.empty()).count_ones();
        return Diagonal::ALL.into_iter().map(steps).sum();
    }
    let mut count = 0;
    for_each_move(position, &mut |_| count += 1);
    count
}

pub(super) fn for_each_move(position: &Position, visit: &mut impl FnMut(Move)) {
    let jumpers = jumpers(position);
    if jumpers != 0 {
        return SquareSet(jumpers)
            .iter()
            .for_each(|from| jump_on(Move::lift(*position, from), visit));
    }
    for way in Diagonal::ALL {
        for from in SquareSet(way.step_back(position.empty()) & way.pieces(position)).iter() {
            visit(Move::lift(*position, from).hop(way.step(from.bit()), 0));
        }
    }
}

/// Visits every way to finish a jump. A man on the far row has no way forward, and is only crowned
/// once the move is over, which is why crowning ends a move.
fn jump_on(so_far: Move, visit: &mut impl FnMut(Move)) {
    let (position, from) = (so_far.before(), so_far.from().bit());
    let targets = position.pieces[position.turn.opponent()] & !so_far.captured().0;
    let mut is_finished = true;
    for way in Diagonal::ALL {
        let over = way.step(so_far.to().bit()) & targets;
        let landing = way.step(over) & (position.empty() | from);
        if landing != 0 && way.pieces(&position) & from != 0 {
            is_finished = false;
            jump_on(so_far.hop(landing, over), visit);
        }
    }
    if is_finished {
        visit(so_far);
    }
}
