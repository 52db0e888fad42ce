//! Shapes along an edge.

use outflank_engine::Color;
use outflank_engine::reversi::{Direction, Move, Position, Square, SquareSet};

/// An edge, read from one of its corners. The examples are for the top edge, read from a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge([Square; 8]);

impl Edge {
    /// Each edge from each of its ends.
    pub const ALL: [Self; 8] = {
        use Direction::{Down, Left, Right, Up};
        [
            Self::new(0, 0, Right),
            Self::new(0, 0, Down),
            Self::new(7, 0, Down),
            Self::new(7, 0, Left),
            Self::new(0, 7, Up),
            Self::new(0, 7, Right),
            Self::new(7, 7, Up),
            Self::new(7, 7, Left),
        ]
    };

    const fn new(column: u8, row: u8, way: Direction) -> Self {
        let mut squares = [Square::new(column, row).unwrap(); 8];
        let mut index = 1;
        while index < squares.len() {
            squares[index] = squares[index - 1].step(way).unwrap();
            index += 1;
        }
        Self(squares)
    }

    /// a1 to h1.
    pub const fn in_order(self) -> [Square; 8] {
        self.0
    }

    pub fn squares(self) -> SquareSet {
        self.0.into_iter().collect()
    }

    /// b2 and g2.
    pub fn x_squares(self) -> [SquareSet; 2] {
        [self.0[0], self.0[7]].map(|end| SquareSet::from(end).neighbours() & SquareSet::X_SQUARES)
    }

    /// b1 to f1.
    pub fn unbalanced_run(self) -> SquareSet {
        self.0[1..6].iter().copied().collect()
    }

    /// Whether a side holds b1 to f1, and the rest of the edge is empty.
    pub fn is_unbalanced(self, position: &Position, side: Color) -> bool {
        self.holds_only(position, side, self.unbalanced_run())
    }

    /// Whether a side holds b1 to g1, and both corners are empty.
    pub fn is_balanced(self, position: &Position, side: Color) -> bool {
        self.holds_only(position, side, self.squares() - SquareSet::CORNERS)
    }

    fn holds_only(self, position: &Position, side: Color, run: SquareSet) -> bool {
        (run - position.squares_of(side)).is_empty()
            && self.squares() - position.empty_squares() == run
    }
}

/// The two squares beside an edge square along its edge, if `side` holds both.
pub fn flanking(position: &Position, square: Square, side: Color) -> SquareSet {
    let along = match (square.column(), square.row()) {
        (_, 0 | 7) => Direction::Right,
        (0 | 7, _) => Direction::Down,
        _ => return SquareSet::EMPTY,
    };
    let beside: SquareSet =
        [along, along.opposite()].into_iter().filter_map(|way| square.step(way)).collect();
    if (beside & position.squares_of(side)).len() == 2 { beside } else { SquareSet::EMPTY }
}

/// The other side's two edge discs that a move stands between. It is a wedge unless this is empty.
pub fn wedged_between(played: &Move) -> SquareSet {
    flanking(&played.after(), played.square(), played.side().opponent())
}

/// The other side's unbalanced edge that a move attacks, from the X-square at its open end.
pub fn attacked_edge(played: &Move) -> Option<Edge> {
    // A move on an X-square flips nothing on an edge, so the edge is as it was before.
    let is_attacked = |edge: &Edge| {
        edge.x_squares()[1].contains(played.square())
            && edge.is_unbalanced(&played.after(), played.side().opponent())
    };
    Edge::ALL.into_iter().find(is_attacked)
}
