//! The functions that templates can call. docs/templates.md describes them.

use std::sync::{Arc, Mutex};

use maud::Markup;
use minijinja::value::{Object, Rest};
use minijinja::{Environment, Error, ErrorKind, State, UndefinedBehavior, Value};

use super::asset_tags::{Needs, lock};
use super::inputs::Inputs;
use super::languages::folder_of;
use super::{fragments, say, worksheet};
use crate::course::routes::{LinkBase, href, root_from};
use crate::course::{ProvedBoard, ScenarioFile, highlight};
use crate::text::{escape, suggestion};

/// The name under which helpers find the [`Canvas`] in a template's context.
pub(super) const CANVAS: &str = "_canvas";

/// The page being rendered.
#[derive(Debug)]
pub(super) struct Canvas {
    inputs: Arc<Inputs>,
    pub(super) route: String,
    pub(super) root: String,
    needs: Mutex<Needs>,
    /// What `asset_tags()` gives.
    tags: Mutex<Value>,
}

impl Object for Canvas {}

impl Canvas {
    pub(super) fn new(inputs: &Arc<Inputs>, route: &str) -> Arc<Self> {
        // A host shows this page at any depth, so no relative path can lead from it to the root.
        let root = match route {
            "404.html" if inputs.is_preview || inputs.course.settings.base_url.is_none() => {
                format!("/{}", folder_of(&inputs.course))
            }
            "404.html" => escape(inputs.course.settings.base_path()),
            _ => root_from(route),
        };
        let (inputs, route) = (Arc::clone(inputs), route.into());
        Arc::new(Self { inputs, route, root, needs: Mutex::default(), tags: Mutex::default() })
    }

    pub(super) fn root(&self) -> Value {
        Value::from_safe_string(self.root.clone())
    }

    pub(super) fn board(&self, board: &ProvedBoard, id: &str, anchor: &str) -> Markup {
        self.need("styles/board.css");
        self.need(board.scenario.script());
        let Inputs { course, theme, .. } = &*self.inputs;
        board.html(id, anchor, &self.route, &self.root, &theme.words, course.edition.as_ref())
    }

    pub(super) fn stills(&self, board: &ProvedBoard, anchor: &str) -> Markup {
        self.need("styles/board.css");
        self.need_pointer();
        board.stills(anchor, &self.route, &self.root, &self.inputs.theme.words)
    }

    /// For names of squares outside a live board, which would load the script itself.
    pub(super) fn need_pointer(&self) {
        self.need("js/board/names.js");
    }

    /// The scenario file with this id, or a message and advice for the author.
    pub(super) fn scenario(&self, id: &str) -> Result<&ScenarioFile, (String, String)> {
        let scenarios = &self.inputs.course.scenarios;
        scenarios.get(id).ok_or_else(|| {
            let advice = suggestion(id, scenarios.keys().map(String::as_str));
            let advice = advice.unwrap_or(format!("It would be content/scenarios/{id}.yaml."));
            (format!("there is no scenario with the id `{id}`"), advice)
        })
    }

    pub(super) fn needs(&self) -> Needs {
        lock(&self.needs).clone()
    }

    pub(super) fn set_tags(&self, tags: Value) {
        *lock(&self.tags) = tags;
    }

    fn need(&self, name: &str) {
        let mut needs = lock(&self.needs);
        if !needs.iter().any(|needed| needed == name) {
            needs.push(name.into());
        }
    }

    fn asset_route(&self, name: &str) -> Result<&str, Error> {
        let assets = &self.inputs.theme.assets;
        assets.route(name).ok_or_else(|| {
            let advice = suggestion(name, assets.names()).unwrap_or_default();
            mistake(format!("there is no asset `{name}`. {advice}"))
        })
    }

    fn url(&self, root: &str, link: &str) -> Result<Value, Error> {
        let routes = &self.inputs.course.routes;
        // Worksheets and the gallery's later pages are not among the routes, but may name themselves.
        if link == self.route || routes.contains(link) && !routes.is_shared(link) {
            return Ok(Value::from_safe_string(href(root, link)));
        }
        let url = match routes.resolve(link, LinkBase::TOP) {
            Ok(Some(target)) => href(root, &target.route) + &escape(&target.suffix),
            Ok(None) => escape(link),
            Err(broken) => {
                let advice = routes.advice(&broken).unwrap_or_default();
                return Err(mistake(format!("broken link: the site has no `{link}`. {advice}")));
            }
        };
        Ok(Value::from_safe_string(url))
    }
}

pub(super) fn environment(inputs: &Arc<Inputs>) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_debug(true);
    environment.set_auto_reload(false);
    say::add_to(&mut environment, inputs);
    let shared = Arc::clone(inputs);
    environment.add_filter("tag_name", move |tag: &str| shared.tag_name(tag));
    let shared = Arc::clone(inputs);
    environment.add_filter("marked", move |label: Value| {
        let marked =
            shared.course.edition.as_ref().and_then(|edition| edition.marked(label.as_str()?));
        marked.map_or(label, |html| Value::from_safe_string(html.0))
    });
    fragments::add_to(&mut environment, inputs);
    let inputs = Arc::clone(inputs);
    environment.set_loader(move |name| {
        Ok(inputs.theme.templates.get(name).map(|source| source.text.clone()))
    });
    environment.add_function("url", url);
    environment.add_function("full_url", full_url);
    environment.add_function("versions", versions);
    environment.add_function("untranslated", untranslated);
    environment.add_function("has_page", has_page);
    environment.add_function("is_built_in", is_built_in);
    environment.add_function("asset", asset);
    environment.add_function("full_asset", full_asset);
    environment.add_function("asset_text", asset_text);
    environment.add_function("load", load);
    environment.add_function("asset_tags", asset_tags);
    environment.add_function("board", board);
    environment.add_function("questions", questions);
    environment.add_function("recursive_flip_source", recursive_flip_source);
    environment.add_filter("highlight", |code: &str, language: &str| {
        Value::from_safe_string(highlight(code, language).0)
    });
    environment
}

fn url(state: &State, link: &str) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    canvas.url(&canvas.root, link)
}

fn full_url(state: &State, link: &str) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    match &canvas.inputs.course.settings.base_url {
        Some(base_url) => canvas.url(&escape(base_url), link),
        None => Ok(Value::from(())),
    }
}

fn versions(state: &State) -> Result<Value, Error> {
    let Canvas { inputs, route, root, .. } = &*canvas(state)?;
    Ok(inputs.languages.iter().map(|other| other.version(&inputs.course, route, root)).collect())
}

fn untranslated(state: &State) -> Result<usize, Error> {
    let Canvas { inputs, route, .. } = &*canvas(state)?;
    let edition = inputs.course.edition.as_ref();
    Ok(edition.and_then(|edition| edition.untranslated.get(route).copied()).unwrap_or(0))
}

fn has_page(state: &State, route: &str) -> Result<bool, Error> {
    Ok(canvas(state)?.inputs.course.routes.contains(route))
}

fn is_built_in(state: &State, route: &str) -> Result<bool, Error> {
    let routes = &canvas(state)?.inputs.course.routes;
    Ok(routes.contains(route) && !routes.is_claimed(route))
}

fn asset(state: &State, name: &str) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    Ok(Value::from_safe_string(href(&canvas.root, canvas.asset_route(name)?)))
}

fn full_asset(state: &State, name: &str) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    let route = canvas.asset_route(name)?;
    let base_url = canvas.inputs.course.settings.base_url.as_deref();
    Ok(base_url.map(|base_url| Value::from_safe_string(href(&escape(base_url), route))).into())
}

fn asset_text(state: &State, name: &str) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    canvas.asset_route(name)?;
    let bytes = canvas.inputs.theme.assets.bytes(name).unwrap_or_default();
    Ok(Value::from_safe_string(String::from_utf8_lossy(bytes).into_owned()))
}

fn load(state: &State, names: Rest<String>) -> Result<&'static str, Error> {
    let canvas = canvas(state)?;
    for name in names.iter() {
        canvas.asset_route(name)?;
        canvas.need(name);
    }
    Ok("")
}

fn asset_tags(state: &State) -> Result<Value, Error> {
    Ok(lock(&canvas(state)?.tags).clone())
}

fn board(state: &State, id: &str) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    let file =
        canvas.scenario(id).map_err(|(what, advice)| mistake(format!("{what}. {advice}")))?;
    let html = file.board.as_ref().map(|board| canvas.board(board, id, &format!("board-{id}")));
    Ok(Value::from_safe_string(html.unwrap_or_default().0))
}

fn questions(state: &State) -> Result<Value, Error> {
    let canvas = canvas(state)?;
    Ok(worksheet::questions(
        &canvas.inputs.course,
        &canvas.route,
        &canvas.root,
        &canvas.inputs.theme.words,
    ))
}

/// The function that the engine really runs, so that the lesson on it cannot drift.
fn recursive_flip_source() -> String {
    let lines = include_str!("../../../engine/src/reversi/recursive.rs").lines();
    let lines = lines.skip_while(|line| !line.starts_with("// ANCHOR:")).skip(1);
    lines
        .take_while(|line| !line.starts_with("// ANCHOR_END:"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn canvas(state: &State) -> Result<Arc<Canvas>, Error> {
    let canvas = state.lookup(CANVAS).and_then(|value| value.downcast_object());
    canvas.ok_or_else(|| mistake(format!("`{CANVAS}` is reserved and must not be set")))
}

fn mistake(message: String) -> Error {
    Error::new(ErrorKind::InvalidOperation, message.trim_end().to_owned())
}
