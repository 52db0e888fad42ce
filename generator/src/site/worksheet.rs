//! A chapter's exercises, gathered on one page for printing.

use maud::Render;
use minijinja::{Value, context};
use outflank_lesson::printed::PaperExercise;
use outflank_words::Catalogue;

use crate::course::Course;

const NAME: &str = "worksheet/";

/// Where a chapter's worksheet goes, if it has exercises and no page of its own by that name.
pub(super) fn route(course: &Course, chapter: &str) -> Option<String> {
    let route = format!("{chapter}{NAME}");
    let mut boards = course.lessons_in(chapter).flat_map(|lesson| course.boards_of(lesson));
    (!course.routes.contains(&route) && boards.any(|board| board.scenario.exercises() > 0))
        .then_some(route)
}

struct SheetEntry<'a> {
    lesson: &'a str,
    /// Its board's number in the chapter, then its own turn on that board.
    board: usize,
    turn: (usize, usize),
    exercise: PaperExercise,
}

impl SheetEntry<'_> {
    fn gives_away(&self, other: &Self) -> bool {
        match self.board == other.board {
            true => self.turn > other.turn,
            false => self.exercise.goes_on_from(&other.exercise),
        }
    }
}

/// The questions for the worksheet at `route`, part by part.
pub(super) fn questions(course: &Course, route: &str, root: &str, words: &Catalogue) -> Value {
    let lessons = course.lessons_in(route.strip_suffix(NAME).unwrap_or(route));
    let boards = lessons.flat_map(|page| course.boards_of(page).map(move |board| (page, board)));
    let mut entries = Vec::new();
    for (board, (page, shown)) in boards.enumerate() {
        for (number, exercise) in shown.exercises(route, root, words).into_iter().enumerate() {
            let turn = (exercise.ply, number);
            entries.push(SheetEntry { lesson: &page.title, board, turn, exercise });
        }
    }
    let mut parts = vec![0; entries.len()];
    (0..entries.len()).for_each(|index| settle_part(index, &entries, &mut parts));
    let mut entries = Vec::from_iter(parts.into_iter().zip(entries));
    entries.sort_by_key(|&(part, _)| part);
    let safe = |markup: &dyn Render| Value::from_safe_string(markup.render().0);
    let describe = |((part, SheetEntry { lesson, exercise, .. }), number): (_, usize)| {
        context! {
            number,
            part,
            lesson,
            diagram => safe(&exercise.diagram),
            standing => words.text(&exercise.standing),
            ask => safe(&exercise.ask),
            answers => exercise.answers,
            played => exercise.played,
            explanation => safe(&exercise.explanation),
        }
    };
    entries.into_iter().zip(1..).map(describe).collect()
}

/// A question goes into the part after every question that it gives away. Parts count from 1.
fn settle_part(index: usize, entries: &[SheetEntry<'_>], parts: &mut [usize]) {
    if parts[index] > 0 {
        return;
    }
    // Set first, since two positions of Checkers can each follow the other.
    parts[index] = 1;
    for other in (0..entries.len()).filter(|&other| entries[index].gives_away(&entries[other])) {
        settle_part(other, entries, parts);
        parts[index] = parts[index].max(parts[other] + 1);
    }
}
