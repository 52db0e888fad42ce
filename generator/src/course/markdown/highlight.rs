//! Colours code at build time, with a handful of classes that the stylesheet gives both themes.

use std::sync::LazyLock;

use maud::{Markup, html};
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};
use syntect::util::LinesWithEndings;

/// Larger blocks are shown plain, since some grammars are slow on long input.
const MAX_BYTES: usize = 20_000;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

/// The first scope that matches decides; an empty class leaves the text plain.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "comment"),
        ("entity.name", "name"),
        ("string.unquoted", ""),
        ("string", "string"),
        ("constant", "constant"),
        ("keyword.operator", ""),
        ("keyword", "keyword"),
        ("storage", "keyword"),
    ];
    classes.iter().filter_map(|&(scope, class)| Some((Scope::new(scope).ok()?, class))).collect()
});

/// A whole `<pre>` element. Code in an unknown language is shown plain.
pub(crate) fn highlight(code: &str, language: &str) -> Markup {
    let coloured =
        (!language.is_empty() && code.len() <= MAX_BYTES).then(|| colour(code, language));
    let runs = coloured.flatten().unwrap_or_else(|| vec![("", code.into())]);
    html! {
        // A long line scrolls, and what scrolls must be reachable by keyboard.
        pre tabindex="0" {
            code {
                @for (class, run) in runs {
                    @if class.is_empty() { (run) } @else { span class={ "code-" (class) } { (run) } }
                }
            }
        }
        "\n"
    }
}

/// The code in runs, each with its class.
fn colour(code: &str, language: &str) -> Option<Vec<(&'static str, String)>> {
    let mut parser = ParseState::new(SYNTAXES.find_syntax_by_token(language)?);
    let (mut all, mut scopes) = (Vec::new(), ScopeStack::new());
    for line in LinesWithEndings::from(code) {
        let changes = parser.parse_line(line, &SYNTAXES).ok()?;
        let mut runs: Vec<(&str, String)> = Vec::new();
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            scopes.apply(change).ok()?;
            let class = class_of(&scopes);
            match runs.last_mut() {
                _ if text.is_empty() => {}
                Some((last, run)) if *last == class => run.push_str(text),
                _ => runs.push((class, text.to_owned())),
            }
        }
        all.extend(runs);
    }
    Some(all)
}

fn class_of(scopes: &ScopeStack) -> &'static str {
    let is_open = |wanted: Scope| scopes.as_slice().iter().any(|&scope| wanted.is_prefix_of(scope));
    CLASSES.iter().find(|(scope, _)| is_open(*scope)).map_or("", |(_, class)| class)
}
