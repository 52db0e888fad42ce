//! A chapter's exercises, gathered on one page for printing.

use minijinja::{Value, context};

use crate::course::{Course, Page};

const NAME: &str = "worksheet/";

/// The lessons directly in the chapter at this route.
fn lessons<'a>(course: &'a Course, chapter: &str) -> impl Iterator<Item = &'a Page> {
    let folder = course.pages.iter().find(|page| page.route == chapter).map(|page| &page.folder);
    course.lessons().filter(move |lesson| Some(&lesson.folder) == folder)
}

/// Where a chapter's worksheet goes, if it has exercises and no page of its own by that name.
pub(super) fn route(course: &Course, chapter: &str) -> Option<String> {
    let route = format!("{chapter}{NAME}");
    let mut boards = lessons(course, chapter).flat_map(|lesson| course.boards_of(lesson));
    (!course.routes.contains(&route) && boards.any(|board| board.scenario.exercises() > 0))
        .then_some(route)
}

/// The questions for the worksheet at `route`.
pub(super) fn questions(course: &Course, route: &str, root: &str) -> Value {
    let safe = Value::from_safe_string;
    let mut questions = Vec::new();
    for lesson in lessons(course, route.strip_suffix(NAME).unwrap_or(route)) {
        let asked = course.boards_of(lesson).flat_map(|board| board.questions(route, root));
        questions.extend(asked.map(|question| {
            context! {
                lesson => lesson.title.as_str(),
                diagram => safe(question.diagram),
                standing => question.standing,
                ask => safe(question.ask),
                answers => question.answers,
                played => question.played,
                explanation => safe(question.explanation),
            }
        }));
    }
    questions.into()
}
