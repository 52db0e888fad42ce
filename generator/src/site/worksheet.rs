//! A chapter's exercises, gathered on one page for printing.

use minijinja::{Value, context};

use crate::course::Course;

const NAME: &str = "worksheet/";

/// Where a chapter's worksheet goes, if it has exercises and no page of its own by that name.
pub(super) fn route(course: &Course, chapter: &str) -> Option<String> {
    let route = format!("{chapter}{NAME}");
    let mut boards = course.lessons_in(chapter).flat_map(|lesson| course.boards_of(lesson));
    (!course.routes.contains(&route) && boards.any(|board| board.scenario.exercises() > 0))
        .then_some(route)
}

/// The questions for the worksheet at `route`.
pub(super) fn questions(
    course: &Course,
    route: &str,
    root: &str,
    words: &outflank_words::Catalogue,
) -> Value {
    let safe = |markup: &dyn maud::Render| Value::from_safe_string(markup.render().0);
    let mut questions = Vec::new();
    for lesson in course.lessons_in(route.strip_suffix(NAME).unwrap_or(route)) {
        let asked = course.boards_of(lesson).flat_map(|board| board.exercises(route, root, words));
        questions.extend(asked.map(|question| {
            context! {
                lesson => lesson.title.as_str(),
                diagram => safe(&question.diagram),
                standing => words.text(&question.standing),
                ask => safe(&question.ask),
                answers => question.answers,
                played => question.played,
                explanation => safe(&question.explanation),
            }
        }));
    }
    questions.into()
}
