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

    pub(crate) fn move_number(&self) -> u32 {
        61 - self.position.empty_squares().len()
    }

    pub(crate) fn game_after(&self, played: &Move) -> Game {
        let mut game = self.game.clone();
        game.play(played.square()).expect("the move is one of this position's own");
        game
    }

    /// Every move's worth in the computer's opinion, to the nearest disc.
    pub(crate) fn estimates(&self) -> &Scores {
        self.estimates.get_or_init(|| {
            let values = Solver::new().analyze(&self.position, ESTIMATE);
            Scores(
                values.iter().map(|value| (value.square(), value.discs().round() as i32)).collect(),
            )
        })
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.scores.get().is_some()
    }

    /// Every move's worth under perfect play; `None` beyond the proof budget.
    pub(crate) fn scores(&self) -> Option<&Scores> {
        let solve = || {
            let scored = Solver::new().score_moves(&self.position, Budget::PROOF).ok()?;
            Some(Scores(scored.iter().map(|each| (each.square(), each.score())).collect()))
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

    /// How much worse a move is than the best.
    pub(crate) fn cost(&self, played: &Move) -> i32 {
        self.best() - self.of(played)
    }

    /// How much better a move is than any other.
    pub(crate) fn margin(&self, played: &Move) -> i32 {
        self.best_among(!SquareSet::from(played.square())).map_or(0, |rest| self.of(played) - rest)
    }

    fn best_among(&self, squares: SquareSet) -> Option<i32> {
        self.0.iter().filter(|(square, _)| squares.contains(*square)).map(|&(_, lead)| lead).max()
    }
}
