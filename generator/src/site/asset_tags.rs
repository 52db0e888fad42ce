//! The tags in a page's `<head>` that load what the page needs.
//!
//! The head is written before the body has asked for anything. So a page is rendered with what its
//! template needed last time, and once more if that turns out to be wrong.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};

use maud::{Markup, PreEscaped, html};
use minijinja::Value;

use crate::course::routes::href;
use crate::theme::Assets;

/// If a script cannot be fetched, the page falls back to what it shows without JavaScript.
const ON_ERROR: &str = "document.documentElement.classList.remove('js')";

/// The names of the assets that a page has asked for, in order.
pub(super) type Needs = Vec<String>;

#[derive(Debug, Default)]
pub(super) struct AssetTags {
    /// By template, and by what the page's own text needs.
    last_needs: Mutex<HashMap<(String, Needs), Needs>>,
    /// By the way to the site's root. Most pages need the same as another.
    made: Mutex<HashMap<(String, Needs), Value>>,
}

impl AssetTags {
    pub(super) fn expect(&self, kind: &(String, Needs)) -> Needs {
        lock(&self.last_needs).get(kind).unwrap_or(&kind.1).clone()
    }

    pub(super) fn learn(&self, kind: (String, Needs), needs: Needs) {
        lock(&self.last_needs).insert(kind, needs);
    }

    pub(super) fn get(&self, assets: &Assets, root: &str, needs: Needs) -> Value {
        let make =
            |(root, needs): &(String, Needs)| Value::from_safe_string(tags(assets, root, needs).0);
        lock(&self.made).entry((root.into(), needs)).or_insert_with_key(make).clone()
    }

    /// Everything that any page has needed.
    pub(super) fn all_needs(&self) -> BTreeSet<String> {
        lock(&self.made).keys().flat_map(|(_, needs)| needs).cloned().collect()
    }
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tags(assets: &Assets, root: &str, needs: &[String]) -> Markup {
    let (styles, scripts): (Vec<_>, Vec<_>) =
        needs.iter().map(String::as_str).partition(|name| name.ends_with(".css"));
    let imports = scripts.iter().flat_map(|name| assets.static_imports(name));
    let imports: BTreeSet<_> = imports.filter(|name| !scripts.contains(name)).collect();
    let address = |name| assets.route(name).map(|route| PreEscaped(href(root, route)));
    html! {
        @for style in styles.into_iter().filter_map(address) {
            link rel="stylesheet" href=(style); "\n"
        }
        @for script in scripts.into_iter().filter_map(address) {
            script type="module" onerror=(ON_ERROR) src=(script) {} "\n"
        }
        @for module in imports.into_iter().filter_map(address) {
            link rel="modulepreload" href=(module); "\n"
        }
    }
}
