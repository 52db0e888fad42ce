//! A position under examination, which remembers what it cost a search to learn.

use std::sync::OnceLock;

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Game, Move, Position, Solver, Square, SquareSet};

/// Enough to look about six moves ahead.
const ESTIMATE: Budget = Budget::nodes(50_000);

pub(crate) struct Spot {
    /// The game that led here.
    pub(crate) game: Game,
    pub(crate) position: Position,
    pub(crate) mover: Color,
    pub(crate) moves: Vec<Move>,
    scores: OnceLock<Option<Scores>>,
    estimates: OnceLock<Scores>,
}

impl Spot {
    /// The position after a game's first `ply` moves, unless the game is over there.
    pub(crate) fn new(whole: &Game, ply: usize) -> Option<Self> {
        let mut game = whole.clone();
        while game.moves().len() > ply {
            game.undo();
        }
        let position = game.position();
        let (mover, moves) = (position.turn()?, position.moves().collect());
        Some(Self {
            game,
            position,
            mover,
            moves,
            scores: OnceLock::new(),
            estimates: OnceLock::new(),
        })
    }

    pub(crate) fn opponent(&self) -> Color {
        self.mover.opponent()
    }

    pub(crate) fn game_after(&self, played: &Move) -> Game {
        let mut game = self.game.clone();
        game.play(played.square()).expect("the move is one of this position's own");
        game
    }

    /// The legal moves but this one.
    pub(crate) fn others(&self, played: &Move) -> impl Iterator<Item = &Move> {
        let square = played.square();
        self.moves.iter().filter(move |other| other.square() != square)
    }

    /// Every move's worth in the computer's opinion, to the nearest disc.
    pub(crate) fn estimates(&self) -> &Scores {
        self.estimates.get_or_init(|| {
            let values = Solver::new().analyze(&self.position, ESTIMATE);
            Scores(values.iter().map(|it| (it.square(), it.discs().round() as i32)).collect())
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.scores.get().is_some()
    }

    /// Every move's worth under perfect play; `None` beyond the proof budget.
    pub(crate) fn scores(&self) -> Option<&Scores> {
        let solve = || {
            let scored = Solver::new().score_moves(&self.position, Budget::PROOF).ok()?;
            Some(Scores(scored.iter().map(|it| (it.square(), it.score())).collect()))
        };
        self.scores.get_or_init(solve).as_ref()
    }
}

/// The mover's final lead in discs after each legal move.
pub(crate) struct Scores(Vec<(Square, i32)>);

impl Scores {
    pub(crate) fn of(&self, played: &Move) -> i32 {
        self.best_among(played.square().into()).unwrap_or_default()
    }

    pub(crate) fn best(&self) -> i32 {
        self.best_among(SquareSet::ALL).unwrap_or_default()
    }

    pub(crate) fn best_among(&self, squares: SquareSet) -> Option<i32> {
        self.0.iter().filter(|(square, _)| squares.contains(*square)).map(|&(_, it)| it).max()
    }
}

/// Whether a side gets to play one of these squares within so many of its moves, whatever the
/// other does. This only finds candidates: the `takes` claim that it leads to is proved as usual.
pub(crate) fn can_force(position: &Position, side: Color, squares: SquareSet, within: u32) -> bool {
    let goes_on = |played: Move, left| can_force(&played.after(), side, squares, left);
    match position.turn() {
        None => false,
        Some(_) if (squares & position.empty_squares()).is_empty() => false,
        Some(mover) if mover != side => position.moves().all(|reply| goes_on(reply, within)),
        Some(_) if !(position.legal_moves() & squares).is_empty() => true,
        Some(_) => within > 1 && position.moves().any(|played| goes_on(played, within - 1)),
    }
}
