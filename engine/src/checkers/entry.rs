//! From what a player clicks or writes to a legal move.

use super::{IllegalMove, Move, Position, Reason, Route, Square, SquareSet};

/// How far a move has come, as it is entered a square at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The piece has further to go.
    Partial(PartialMove),
    /// The squares make a whole move.
    Complete(Move),
}

/// The legal beginning of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialMove {
    next: SquareSet,
    jumped: SquareSet,
}

impl PartialMove {
    /// The squares that may be entered next.
    pub const fn next(&self) -> SquareSet {
        self.next
    }

    /// The pieces jumped so far. They stay on the board until the move is over.
    pub const fn jumped(&self) -> SquareSet {
        self.jumped
    }
}

impl Position {
    /// Checks the squares entered so far: none, then the piece, then each landing.
    ///
    /// ```
    /// use outflank_engine::checkers::{Position, Progress, Route};
    ///
    /// let position: Position = "W:W26:B22,14".parse()?;
    /// let route: Route = "26x17".parse()?;
    /// let Progress::Partial(jump) = position.enter(route.squares())? else { panic!("more to go") };
    /// assert_eq!((jump.jumped().to_string(), jump.next().to_string()), ("22".into(), "10".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn enter(&self, path: &[Square]) -> Result<Progress, IllegalMove> {
        let mut moves = self.moves();
        moves.retain(|legal| legal.path().starts_with(path));
        match moves[..] {
            [] => Err(IllegalMove::diagnose(self, path)),
            [only] if only.path() == path => Ok(Progress::Complete(only)),
            _ => Ok(Progress::Partial(PartialMove {
                next: moves
                    .iter()
                    .filter_map(|legal| legal.path().get(path.len()))
                    .copied()
                    .collect(),
                jumped: path.windows(2).filter_map(|hop| hop[0].between(hop[1])).collect(),
            })),
        }
    }

    /// The legal move that a route names. A jump may leave out landings, if only one jump fits.
    pub fn play(&self, route: &Route) -> Result<Move, IllegalMove> {
        let squares = route.squares();
        let refusal = |reason, moves| IllegalMove::new(self, reason, squares[0], moves);
        let mut moves = self.moves();
        if let Some(&exact) = moves.iter().find(|legal| legal.path() == squares) {
            let is_honest = !route.says_capture || self.must_capture();
            return if is_honest {
                Ok(exact)
            } else {
                Err(refusal(Reason::NotACapture, vec![exact]))
            };
        }
        moves.retain(|legal| legal.from() == squares[0] && passes_through(legal, squares));
        let (fitting, longer): (Vec<_>, _) =
            moves.into_iter().partition(|legal| squares.last() == Some(&legal.to()));
        match fitting[..] {
            [only] => Ok(only),
            [] if longer.is_empty() => Err(IllegalMove::diagnose(self, squares)),
            [] => Err(refusal(Reason::JumpUnfinished, longer)),
            _ => Err(refusal(Reason::Ambiguous, fitting)),
        }
    }
}

fn passes_through(legal: &Move, squares: &[Square]) -> bool {
    let mut path = legal.path().iter();
    squares.iter().all(|square| path.any(|landing| landing == square))
}
