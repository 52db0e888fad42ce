//! Whether a position makes a puzzle: one clear answer, and a wrong move that tempts.
//!
//! Each look is longer than the last, and most positions fall at the first.

use outflank_engine::reversi::{Budget, Position, Solver, Square, SquareSet};
use outflank_puzzles::{Credit, MOST_PROVED_EMPTIES, Puzzle, id_of};

use crate::panel::{PANEL, View};
use crate::{rating, themes};

/// Every legal move and its value, best first.
type Values = Vec<(Square, i32)>;

/// In the middle game: the nodes of each look, and the discs by which the answer must lead in it.
const GLANCES: [(u64, i32); 2] = [(2_000, 4), (30_000, 6)];
const STUDY: (u64, i32) = (300_000, 7);
const CONFIRMATION: (u64, i32) = (6_000_000, 6);
/// The choice must matter: the answer is not far behind, and the next best is not far ahead.
const WORST_LEAD: i32 = -6;
const BEST_ALTERNATIVE: i32 = 10;

/// With no more empty squares, a proof costs as little as a glance.
const QUICKLY_PROVED: u32 = 11;
/// Every cold build repeats each proof, so a position that needs more nodes is passed over.
const PROOF: Budget = Budget::nodes(4_000_000);

/// The panel's players whose temptations count.
const TEMPTED: usize = 4;

/// A position that looks like a puzzle.
#[derive(Debug)]
pub(crate) struct Candidate {
    pub(crate) position: Position,
    answer: Square,
    credit: Option<Credit>,
}

impl Candidate {
    pub(crate) fn at_a_glance(position: Position, credit: Option<Credit>) -> Option<Self> {
        let empties = position.empty_squares().len();
        // Between two moves, a guess does too well, unless there is little more to the puzzle.
        (position.legal_moves().len() >= if empties < 5 { 2 } else { 3 }).then_some(())?;
        let solver = &mut Solver::new();
        let answer = if empties <= QUICKLY_PROVED {
            decisive(solver, &position)?[0].0
        } else if empties <= MOST_PROVED_EMPTIES {
            seems_decisive(solver, &position, 3_000, 4)?
        } else {
            clear(solver, &position, GLANCES[0])?;
            clear(solver, &position, GLANCES[1])?[0].0
        };
        Some(Self { position, answer, credit })
    }

    pub(crate) fn confirm(self) -> Option<Puzzle> {
        let Self { position, answer, .. } = self;
        let trap = self.trap()?;
        // Self-play has positions to spare, so it keeps only those that teach something.
        (self.credit.is_some() || themes::is_worth_keeping(&position, answer, trap))
            .then_some(())?;
        let (empties, solver) = (position.empty_squares().len(), &mut Solver::new());
        let agrees = |values: &Values| values[0].0 == answer;
        let values = if empties > MOST_PROVED_EMPTIES {
            clear(solver, &position, STUDY).filter(agrees)?;
            clear(solver, &position, CONFIRMATION)
        } else if empties > 15 {
            // The proof must fit its budget with nothing remembered, as it will be in a build.
            seems_decisive(&mut Solver::new(), &position, 100_000, 1)?;
            decisive(solver, &position)
        } else {
            decisive(solver, &position)
        };
        let mut puzzle = Puzzle {
            id: id_of(&position),
            position,
            rating: 0,
            values: values.filter(agrees)?,
            trap,
            themes: Vec::new(),
            credit: self.credit,
        };
        puzzle.themes = themes::themes_of(&puzzle);
        puzzle.rating = rating::of(&rating::successes_with(&puzzle, solver));
        Some(puzzle)
    }

    /// The mistake that a person made here; or else the wrong move that the weaker players like
    /// most, if one of them likes it better than the answer.
    fn trap(&self) -> Option<Square> {
        let played = self.credit.as_ref().and_then(|credit| credit.played);
        if let Some(mistake) = played.filter(|&played| played != self.answer) {
            return Some(mistake);
        }
        let mut solver = Solver::new();
        let mut view = View::new(&self.position, &mut solver);
        let players = Vec::from_iter(PANEL[..TEMPTED].iter().map(|player| view.chances(player)));
        let chances = |square: Square| {
            players.iter().flatten().filter(move |one| one.0 == square).map(|one| one.1)
        };
        let tempts = |&wrong: &Square| {
            chances(wrong).zip(chances(self.answer)).any(|(wrong, right)| wrong > right)
        };
        let wrong = self.position.legal_moves() - SquareSet::from(self.answer);
        (wrong.iter().filter(tempts))
            .max_by(|&one, &other| chances(one).sum::<f64>().total_cmp(&chances(other).sum()))
    }
}

fn estimate(solver: &mut Solver, position: &Position, nodes: u64) -> Values {
    let found = solver.analyze(position, Budget::nodes(nodes));
    found.iter().map(|one| (one.square(), one.discs().round() as i32)).collect()
}

/// The estimates, if one move leads by the margin in a game that is still open.
fn clear(solver: &mut Solver, position: &Position, (nodes, margin): (u64, i32)) -> Option<Values> {
    let values = estimate(solver, position, nodes);
    let (best, next) = (values[0].1, values[1].1);
    (best - next >= margin && best >= WORST_LEAD && next <= BEST_ALTERNATIVE).then_some(values)
}

/// The best move, if the estimates are within `doubt` discs of being [`decisive`].
fn seems_decisive(
    solver: &mut Solver,
    position: &Position,
    nodes: u64,
    doubt: i32,
) -> Option<Square> {
    let values = estimate(solver, position, nodes);
    let ((answer, best), next) = (values[0], values[1].1);
    (best >= -doubt && next <= doubt && best - next >= 4).then_some(answer)
}

/// The proved values, if just one move wins, or just one draws. The longer the ending, the wider the
/// gap must be, since nobody can count a long one to the last disc.
fn decisive(solver: &mut Solver, position: &Position) -> Option<Values> {
    let scored = solver.score_moves(position, PROOF).ok()?;
    let values = Vec::from_iter(scored.iter().map(|one| (one.square(), one.score())));
    let (best, next) = (values[0].1, values[1].1);
    let gap = match position.empty_squares().len() {
        ..=5 => 2,
        6..=10 => 4,
        _ => 6,
    };
    (is_only_move(best, next) && best - next >= gap).then_some(values)
}

/// Whether the best move wins or draws, and the next best does not do as much.
pub(crate) fn is_only_move(best: i32, next: i32) -> bool {
    best >= 0 && next.signum() < best.signum()
}
