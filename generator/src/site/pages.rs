//! Chooses a template for each page, and renders them all in parallel.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::path::Path;
use std::sync::Arc;

use minijinja::{Environment, ErrorKind, Value, context};
use rayon::prelude::*;

use super::glossary::Glossary;
use super::helpers::{self, Canvas};
use super::outline::Outline;
use super::{Inputs, worksheet};
use crate::course::{Page, PageKind, ScenarioFile, scenario_route};
use crate::markdown::Slot;
use crate::problem::Problem;
use crate::text::suggestion;

struct Job<'a> {
    route: String,
    template: &'a str,
    page: Option<&'a Page>,
}

struct Renderer<'a> {
    inputs: &'a Arc<Inputs>,
    outline: &'a Outline,
    environment: Environment<'static>,
    glossary: Glossary,
}

/// The text of every page that could be rendered, by route.
pub(super) fn render_all(
    inputs: &Arc<Inputs>,
    outline: &Outline,
) -> (BTreeMap<String, String>, Vec<Problem>) {
    let mut environment = helpers::environment(inputs);
    outline.globals.iter().for_each(|(name, value)| environment.add_global(*name, value.clone()));
    let renderer =
        Renderer { inputs, outline, environment, glossary: Glossary::of(&inputs.course) };
    let (pages, problems): (Vec<_>, Vec<_>) = jobs(inputs)
        .into_par_iter()
        .map(|job| {
            let mut problems = Vec::new();
            (renderer.render(&job, &mut problems).map(|text| (job.route, text)), problems)
        })
        .unzip();
    (pages.into_iter().flatten().collect(), problems.into_iter().flatten().collect())
}

fn jobs(inputs: &Inputs) -> Vec<Job<'_>> {
    let course = &inputs.course;
    let written = course.pages.iter().map(|page| {
        let usual = match page.kind {
            PageKind::Home => "pages/index.html",
            PageKind::Chapter => "chapter.html",
            PageKind::Lesson => "lesson.html",
            PageKind::Plain => "page.html",
        };
        let chosen = page.front_matter.template.as_ref().map(|(name, _)| name.as_str());
        Job { route: page.route.clone(), template: chosen.unwrap_or(usual), page: Some(page) }
    });
    let proved = course.scenarios.iter().filter(|(_, file)| file.board.is_some());
    let scenarios = proved.map(|(id, _)| (scenario_route(id), "scenario.html"));
    let built_in = inputs.theme.pages().filter(|(route, _)| !course.routes.is_claimed(route));
    let chapters = course.pages.iter().filter(|page| page.kind == PageKind::Chapter);
    let worksheets = chapters
        .filter_map(|page| Some((worksheet::route(course, &page.route)?, "worksheet.html")));
    let made = scenarios.chain(worksheets).chain(built_in).map(|(route, template)| Job {
        route,
        template,
        page: None,
    });
    written.chain(made).collect()
}

impl Renderer<'_> {
    fn render(&self, job: &Job<'_>, problems: &mut Vec<Problem>) -> Option<String> {
        let canvas = Canvas::new(self.inputs, &job.route);
        let own = self.outline.contexts.get(&job.route).cloned();
        let shared = context! {
            route => job.route.as_str(),
            root => canvas.root(),
            _canvas => Value::from_dyn_object(Arc::clone(&canvas)),
            ..own.unwrap_or_else(|| context! {})
        };
        let mut content = String::new();
        if let Some(page) = job.page {
            let mut terms = self.glossary.linker(page);
            content = page.prose.html(
                |text, html| terms.append(text, html),
                |slot| {
                    let filled = self.fill(slot, page, &canvas, &shared);
                    filled.map_err(|problem| problems.push(problem)).unwrap_or_default()
                },
            );
            if let Some((name, span)) = &page.front_matter.template
                && let Some(advice) = self.advice_if_missing(name, "", "")
            {
                let message = format!("there is no template `{name}`");
                problems.push(page.source.error(span.clone(), message).note(advice));
                return None;
            }
        }
        let context = context! { content => Value::from_safe_string(content), ..shared };
        let text =
            self.run(job.template, context).map_err(|problem| problems.push(problem)).ok()?;
        Some(canvas.finish(text, problems))
    }

    fn fill(
        &self,
        slot: &Slot,
        page: &Page,
        canvas: &Canvas,
        shared: &Value,
    ) -> Result<String, Problem> {
        match slot {
            Slot::Diagram(board) => Ok(canvas.stills(board)),
            Slot::Inline { board, anchor } => {
                Ok(canvas.board(board, &format!("{}#{anchor}", page.route), anchor))
            }
            Slot::Scenario { id, anchor, span } => match canvas.scenario(id) {
                Ok(ScenarioFile { board: Some(board), .. }) => Ok(canvas.board(board, id, anchor)),
                // Its own error has been reported; links to it are not broken too.
                Ok(_) => Ok(format!(r#"<div id="{anchor}"></div>"#)),
                Err((message, advice)) => {
                    Err(page.source.error(span.clone(), message).note(advice))
                }
            },
            Slot::Widget { name, arguments, span } => {
                if let Some(advice) = self.advice_if_missing(name, "widgets/", ".html") {
                    let message = format!("there is no widget `{name}`");
                    return Err(page.source.error(span.clone(), message).note(advice));
                }
                let context = context! { args => arguments, ..shared.clone() };
                self.run(&format!("widgets/{name}.html"), context).map_err(|problem| {
                    let line = page.source.line_at(span.start).0;
                    problem.note(format!(
                        "The widget is used at {}:{line}.",
                        page.source.path.display()
                    ))
                })
            }
        }
    }

    fn advice_if_missing(&self, name: &str, folder: &str, extension: &str) -> Option<String> {
        let (templates, file) =
            (&self.inputs.theme.templates, format!("{folder}{name}{extension}"));
        let known =
            templates.keys().filter_map(|it| it.strip_prefix(folder)?.strip_suffix(extension));
        let advice = || suggestion(name, known).unwrap_or(format!("It would be templates/{file}."));
        (!templates.contains_key(&file)).then(advice)
    }

    fn run(&self, template: &str, context: Value) -> Result<String, Problem> {
        let text = self.environment.get_template(template).and_then(|it| it.render(context));
        text.map_err(|error| self.explain(&error, template))
    }

    /// Points at the innermost template involved: that is where the mistake was made.
    fn explain(&self, mut error: &minijinja::Error, template: &str) -> Problem {
        while let Some(inner) = error.source().and_then(|inner| inner.downcast_ref()) {
            error = inner;
        }
        let message = match (error.kind(), error.detail()) {
            (ErrorKind::InvalidOperation, Some(detail)) => detail.to_owned(),
            (kind, Some(detail)) => format!("{kind}: {detail}"),
            (kind, None) => kind.to_string(),
        };
        let name = error.name().unwrap_or(template);
        match self.inputs.theme.templates.get(name) {
            Some(source) => source.error(error.range().unwrap_or_default(), message),
            None => Problem::in_file(&Path::new("templates").join(name), message),
        }
    }
}
