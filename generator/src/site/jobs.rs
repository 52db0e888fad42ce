//! Lists the pages of a site, each with its template.

use std::collections::{HashMap, HashSet};

use super::gallery::{self, Gallery};
use super::inputs::Inputs;
use super::{book, worksheet};
use crate::course::{CoursePage, PageKind, book_route, scenario_route};

pub(super) struct Job<'a> {
    pub(super) route: String,
    pub(super) template: &'a str,
    pub(super) page: Option<&'a CoursePage>,
}

/// A scenario's page follows its first lesson, and a worksheet its last, while the boards that
/// they share are still at hand.
pub(super) fn of<'a>(inputs: &'a Inputs, gallery: &Gallery) -> Vec<Job<'a>> {
    let course = &inputs.course;
    let made = |route, template| Job { route, template, page: None };
    let of_scenario = |id| made(scenario_route(id), "scenario.html");
    let proved = course.scenarios.iter().filter(|(_, file)| file.board.is_some());
    let mut unplaced: HashSet<_> = proved.map(|(id, _)| id.as_str()).collect();
    let chapters = course.pages.iter().filter(|page| page.kind == PageKind::Chapter);
    let mut worksheets: HashMap<_, _> = chapters
        .filter_map(|page| Some((&page.folder, worksheet::route(course, &page.route)?)))
        .collect();
    let mut jobs = Vec::new();
    for run in course.pages.chunk_by(|a, b| a.folder == b.folder) {
        for page in run {
            jobs.push(Job {
                route: page.route.clone(),
                template: template(page),
                page: Some(page),
            });
            let shown = page.article.scenario_ids().map(|(id, _)| id);
            jobs.extend(shown.filter(|id| unplaced.remove(id)).map(of_scenario));
        }
        jobs.extend(worksheets.remove(&run[0].folder).map(|route| made(route, "worksheet.html")));
    }
    jobs.extend(unplaced.into_iter().map(of_scenario));
    jobs.extend(course.packs.iter().map(|pack| made(book_route(&pack.name), book::TEMPLATE)));
    let built_in = inputs.theme.pages().filter(|(route, _)| !course.routes.is_claimed(route));
    jobs.extend(built_in.map(|(route, template)| made(route, template)));
    jobs.extend(gallery.later_routes().map(|route| made(route.clone(), gallery::TEMPLATE)));
    // `pages/a.html` and `pages/a/index.html` have one route, and the later takes it.
    let mut routes = HashSet::new();
    jobs.reverse();
    jobs.retain(|job| routes.insert(job.route.clone()));
    jobs.reverse();
    jobs
}

impl Job<'_> {
    /// Whether search can know the page only by what its template says of it.
    pub(super) fn describes_itself(&self) -> bool {
        self.page.is_none() && self.template != "scenario.html" && self.route.ends_with('/')
    }
}

fn template(page: &CoursePage) -> &str {
    let usual = match page.kind {
        PageKind::Home => "pages/index.html",
        PageKind::Chapter => "chapter.html",
        PageKind::Lesson => "lesson.html",
        PageKind::Plain => "page.html",
    };
    page.front_matter.template.as_ref().map_or(usual, |(name, _)| name)
}
