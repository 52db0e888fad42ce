//! The exercises and puzzles that an audit lists.

use std::borrow::Cow;

use outflank_engine::reversi::Position;
use outflank_games::reversi::{names, write_position};
use outflank_scenario::{AuditedExercise, Proofs, Reader};
use serde::Serialize;

use crate::course::{Course, Gap};
use crate::problem::Problem;
use crate::progress::each_counted;
use crate::source::{Extract, Source};

/// One exercise or puzzle, as `--json` prints it.
#[derive(Debug, Serialize)]
pub(crate) struct Subject {
    /// As saved progress knows its board.
    pub(crate) id: String,
    /// Among that board's exercises, from 1.
    pub(crate) exercise: usize,
    pub(crate) file: String,
    pub(crate) line: usize,
    pub(crate) position: String,
    pub(crate) accept: Vec<String>,
    pub(crate) drill: bool,
    /// The discs that its worst right answer loses against the best move.
    pub(crate) cost: i32,
    pub(crate) exact: bool,
    pub(crate) tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<u32>,
}

/// A scenario's text, in a file of its own or in a lesson.
struct Board<'a> {
    id: String,
    source: &'a Source,
    yaml: Cow<'a, Extract>,
}

/// Scenario files by id, then the boards written in lessons.
pub(super) fn of(
    course: &Course,
    reader: &Reader<'_>,
    proofs: &Proofs,
) -> (Vec<Subject>, Vec<Problem>) {
    let files = course.scenarios.iter().filter(|(_, file)| !file.source.text.is_empty());
    let files = files.map(|(id, file)| {
        let yaml = Cow::Owned(Extract::of(&file.source, 0..file.source.text.len()));
        Board { id: id.clone(), source: &file.source, yaml }
    });
    let inline = course.pages.iter().flat_map(|page| {
        page.article.gaps().iter().filter_map(|gap| {
            let Gap::Inline { anchor, yaml, .. } = gap else { return None };
            let id = format!("{}#{anchor}", page.route);
            Some(Board { id, source: &page.source, yaml: Cow::Borrowed(yaml) })
        })
    });
    let boards: Vec<_> = files.chain(inline).collect();
    let found = each_counted(&boards, "Valued the exercises of", "boards", |board| {
        let audit = outflank_scenario::audit(
            board.yaml.text(),
            reader.at(course.settings.strictness),
            proofs,
        );
        let subject = |exercise| board.subject(exercise, &audit.tags);
        let subjects: Vec<_> = audit.exercises.iter().map(subject).collect();
        let placed = |problem| board.yaml.place(board.source, problem);
        (subjects, Vec::from_iter(audit.problems.into_iter().map(placed)))
    });
    let (subjects, problems): (Vec<_>, Vec<_>) = found.into_iter().unzip();
    (subjects.into_iter().flatten().collect(), problems.concat())
}

impl Board<'_> {
    fn subject(&self, exercise: &AuditedExercise, tags: &[String]) -> Subject {
        let place = self.source.error(self.yaml.span_in_source(exercise.span.clone()), "");
        Subject {
            id: self.id.clone(),
            exercise: exercise.number,
            file: place.file().to_string_lossy().into(),
            line: place.line(),
            position: spaced(&exercise.position),
            accept: names(exercise.accept),
            drill: exercise.is_drill,
            cost: exercise.cost,
            exact: exercise.is_exact,
            tags: tags.to_vec(),
            rating: (tags.iter().any(|tag| tag == "puzzle"))
                .then(|| outflank_miner::rating::of_one_move(&exercise.position, exercise.accept)),
        }
    }
}

/// The 64 squares, a space, and the side to move.
pub(super) fn spaced(position: &Position) -> String {
    let mut text = write_position(position);
    text.insert(64, ' ');
    text
}
