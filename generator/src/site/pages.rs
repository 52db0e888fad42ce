//! Renders every page, in parallel.

use std::collections::BTreeMap;
use std::error::Error as _;
use std::path::Path;
use std::sync::Arc;

use maud::{Markup, PreEscaped};
use minijinja::{Environment, ErrorKind, Template, Value};
use rayon::prelude::*;

use super::asset_tags::AssetTags;
use super::context::{Context, Globals};
use super::helpers::{self, CANVAS, Canvas};
use super::inputs::Inputs;
use super::jobs::{self, Job};
use super::outline::Outline;
use super::search::Blurb;
use crate::course::{CoursePage, Gap, ScenarioFile};
use crate::problem::Problem;
use crate::text::suggestion;

/// Each stage runs over this many pages before the next: enough to keep its code in the processor's
/// caches, and few enough that the pages stay there too.
const BATCH: usize = 12;
/// Room for a page, which would otherwise be copied each time that it outgrew its buffer.
const USUAL_PAGE_BYTES: usize = 32 << 10;

/// The route of each page that was made.
pub(super) type Rendered = BTreeMap<String, Option<Blurb>>;

/// A page that lacks only its template.
struct Unfinished<'a> {
    job: &'a Job<'a>,
    canvas: Arc<Canvas>,
    context: Value,
}

struct Renderer<'a> {
    inputs: &'a Arc<Inputs>,
    outline: &'a Outline,
    environment: Environment<'static>,
    globals: Globals,
    asset_tags: AssetTags,
}

/// Gives `put` the route and the text of every wanted page that can be rendered.
pub(super) fn render_all(
    inputs: &Arc<Inputs>,
    outline: &Outline,
    is_wanted: &dyn Fn(&str) -> bool,
    put: &(dyn Fn(&str, Vec<u8>) + Sync),
) -> (Rendered, Vec<Problem>) {
    let mut environment = helpers::environment(inputs);
    outline.globals.iter().for_each(|(name, value)| environment.add_global(*name, value.clone()));
    let globals = environment.globals().map(|(name, value)| (name.to_owned(), value));
    let (globals, asset_tags) = (Arc::new(globals.collect()), AssetTags::default());
    let renderer = Renderer { inputs, outline, environment, globals, asset_tags };
    let render_batch = |jobs: &[Job<'_>]| {
        let mut problems = Vec::new();
        let drafts: Vec<_> =
            jobs.iter().filter_map(|job| renderer.draft(job, &mut problems)).collect();
        let finish = |draft: Unfinished<'_>| {
            Some((
                draft.job.route.clone(),
                renderer.finish(&draft).map_err(|problem| problems.push(problem)).ok()?,
            ))
        };
        let pages: Vec<_> = drafts.into_iter().filter_map(finish).collect();
        let mut routes = Vec::new();
        for (route, (text, blurb)) in pages {
            put(&route, text);
            routes.push((route, blurb));
        }
        (routes, problems)
    };
    let mut jobs = jobs::of(inputs, &outline.gallery);
    jobs.retain(|job| is_wanted(&job.route));
    let (routes, problems): (Vec<_>, Vec<_>) = jobs.par_chunks(BATCH).map(render_batch).unzip();
    let needs = renderer.asset_tags.all_needs();
    let missing = needs.iter().flat_map(|name| inputs.theme.assets.missing_imports(name)).cloned();
    (
        routes.into_iter().flatten().collect(),
        problems.into_iter().flatten().chain(missing).collect(),
    )
}

impl Renderer<'_> {
    fn draft<'a>(&self, job: &'a Job<'a>, problems: &mut Vec<Problem>) -> Option<Unfinished<'a>> {
        let canvas = Canvas::new(self.inputs, &job.route);
        let own = self.outline.contexts.get(&job.route).cloned();
        let shared = own
            .unwrap_or_default()
            .among(&self.globals)
            .with("route", job.route.as_str())
            .with("root", canvas.root())
            .with(CANVAS, Value::from_dyn_object(Arc::clone(&canvas)));
        let mut content = Markup::default();
        if let Some(page) = job.page {
            content = page.article.html(&self.inputs.theme.words, |gap| {
                let filled = self.fill(gap, page, &canvas, &shared);
                filled.map_err(|problem| problems.push(problem)).unwrap_or_default()
            });
            if page.article.names_squares {
                canvas.need_pointer();
            }
            if let Some((name, span)) = &page.front_matter.template
                && let Some(advice) = self.advice_if_missing(name, "", "")
            {
                let message = format!("there is no template `{name}`");
                problems.push(page.source.error(span.clone(), message).note(advice));
                return None;
            }
        }
        let context =
            Value::from_object(shared.with("content", Value::from_safe_string(content.0)));
        Some(Unfinished { job, canvas, context })
    }

    fn finish(&self, draft: &Unfinished<'_>) -> Result<(Vec<u8>, Option<Blurb>), Problem> {
        let Unfinished { job, canvas, context } = draft;
        let run_with = |needs| {
            canvas.set_tags(self.asset_tags.get(&self.inputs.theme.assets, &canvas.root, needs));
            self.run(job.template, |template| {
                let mut text = Vec::with_capacity(USUAL_PAGE_BYTES);
                let page = template.render_captured_to(context.clone(), &mut text)?;
                let blurb = job.describes_itself().then(|| Blurb::of(page.state())).flatten();
                Ok((text, blurb))
            })
        };
        let kind = (job.template.to_owned(), canvas.needs());
        let expected = self.asset_tags.expect(&kind);
        let text = run_with(expected.clone());
        if canvas.needs() == expected {
            return text;
        }
        self.asset_tags.learn(kind, canvas.needs());
        run_with(canvas.needs())
    }

    fn fill(
        &self,
        gap: &Gap,
        page: &CoursePage,
        canvas: &Canvas,
        shared: &Context,
    ) -> Result<Markup, Problem> {
        match gap {
            Gap::Diagram { board, anchor } => Ok(canvas.stills(board, anchor)),
            Gap::Inline { board, anchor, .. } => {
                Ok(canvas.board(board, &format!("{}#{anchor}", page.route), anchor))
            }
            Gap::Scenario { id, anchor, span } => match canvas.scenario(id) {
                Ok(ScenarioFile { board: Some(board), .. }) => Ok(canvas.board(board, id, anchor)),
                // Its own error has been reported.
                Ok(_) => Ok(Markup::default()),
                Err((message, advice)) => {
                    Err(page.source.error(span.clone(), message).note(advice))
                }
            },
            Gap::Widget { name, arguments, span } => {
                let name = self.widget_as_saved(name).unwrap_or(name);
                if let Some(advice) = self.advice_if_missing(name, "widgets/", ".html") {
                    let message = format!("there is no widget `{name}`");
                    return Err(page.source.error(span.clone(), message).note(advice));
                }
                let context = Value::from_object(shared.clone().with("args", arguments.clone()));
                self.run(&format!("widgets/{name}.html"), |template| template.render(context))
                    .map(PreEscaped)
                    .map_err(|problem| {
                        let line = page.source.line_at(span.start).0;
                        problem.note(format!(
                            "The widget is used at {}:{line}.",
                            page.source.path.display()
                        ))
                    })
            }
        }
    }

    /// A block's name is read in small letters, but its file may have capitals.
    fn widget_as_saved(&self, name: &str) -> Option<&str> {
        let files = self.inputs.theme.templates.keys();
        let saved = files.filter_map(|file| file.strip_prefix("widgets/")?.strip_suffix(".html"));
        // Small letters sort last, so an exact name wins.
        saved.rev().find(|saved| saved.to_lowercase() == name)
    }

    fn advice_if_missing(&self, name: &str, folder: &str, extension: &str) -> Option<String> {
        let (templates, file) =
            (&self.inputs.theme.templates, format!("{folder}{name}{extension}"));
        let known =
            templates.keys().filter_map(|name| name.strip_prefix(folder)?.strip_suffix(extension));
        let advice = || suggestion(name, known).unwrap_or(format!("It would be templates/{file}."));
        (!templates.contains_key(&file)).then(advice)
    }

    fn run<T>(
        &self,
        name: &str,
        render: impl FnOnce(Template<'_, '_>) -> Result<T, minijinja::Error>,
    ) -> Result<T, Problem> {
        self.environment
            .get_template(name)
            .and_then(render)
            .map_err(|error| self.explain(&error, name))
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
