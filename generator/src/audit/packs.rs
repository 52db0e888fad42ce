//! Packed puzzles in an audit.

use std::ops::Range;

use outflank_engine::reversi::{Budget, Solver};
use outflank_puzzles::Puzzle;
use outflank_scenario::{Proofs, Valuation};

use super::subjects::{Subject, spaced};
use crate::course::{Course, PuzzlePack};
use crate::problem::Problem;
use crate::progress::each_counted;

/// A pack has too many estimates to repeat each in full, so only one that this doubts is.
const SECOND_OPINION: Budget = Budget::nodes(60_000);

pub(super) fn of(course: &Course, proofs: &Proofs) -> (Vec<Subject>, Vec<Problem>) {
    let entries =
        course.packs.iter().flat_map(|pack| pack.puzzles.iter().map(move |entry| (pack, entry)));
    let entries = Vec::from_iter(entries);
    let found = each_counted(&entries, "Valued", "packed puzzles", |(pack, (puzzle, line))| {
        subject(pack, puzzle, line.clone(), proofs)
    });
    let (subjects, problems): (_, Vec<_>) = found.into_iter().unzip();
    (subjects, problems.into_iter().flatten().collect())
}

fn subject(
    pack: &PuzzlePack,
    puzzle: &Puzzle,
    line: Range<usize>,
    proofs: &Proofs,
) -> (Subject, Option<Problem>) {
    let (answer, cost) = (puzzle.answer(), cost(puzzle, proofs));
    let message = format!("by the computer's estimate, the answer {answer} loses {cost} discs");
    let warning = pack.source.error(line, message).note("Delete this line.").into_warning();
    let themes = puzzle.themes.iter().map(|theme| theme.id());
    let subject = Subject {
        id: puzzle.id.clone(),
        exercise: 1,
        file: warning.file().to_string_lossy().into(),
        line: warning.line(),
        position: spaced(&puzzle.position),
        accept: vec![answer.name().into()],
        drill: false,
        cost,
        exact: puzzle.is_proved(),
        tags: ["puzzle"].into_iter().chain(themes).map(String::from).collect(),
        rating: Some(puzzle.rating),
    };
    (subject, (cost >= Valuation::CLEAR_LOSS).then_some(warning))
}

/// An estimate is searched afresh, and never taken from the pack.
fn cost(puzzle: &Puzzle, proofs: &Proofs) -> i32 {
    let is_confirmed = !puzzle.is_proved() && {
        let values = Solver::new().analyze(&puzzle.position, SECOND_OPINION);
        values.first().is_some_and(|best| best.square() == puzzle.answer())
    };
    if is_confirmed { 0 } else { proofs.values(&puzzle.position).cost(puzzle.answer().into()) }
}
