//! The tags in a page's `<head>` that load what the page needs.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use crate::course::routes::href;
use crate::problem::Problem;
use crate::theme::Assets;

/// If a script cannot be fetched, the page falls back to what it shows without JavaScript.
const SCRIPT_OPENING: &str =
    r#"<script type="module" onerror="document.documentElement.classList.remove('js')" src=""#;

/// A page's way to the site's root, and the names of the assets that it asked for.
type Order = (String, Vec<String>);

/// Most pages need the same as another, so each set of tags is made once.
#[derive(Debug, Default)]
pub(super) struct AssetTags(Mutex<HashMap<Order, Arc<str>>>);

impl AssetTags {
    /// An import that is missing is reported for the first page that needs it.
    pub(super) fn get(
        &self,
        assets: &Assets,
        order: Order,
        problems: &mut Vec<Problem>,
    ) -> Arc<str> {
        let mut made = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(made.entry(order).or_insert_with_key(|(root, needs)| {
            problems.extend(needs.iter().flat_map(|name| assets.missing_imports(name)).cloned());
            tags(assets, root, needs).into()
        }))
    }
}

fn tags(assets: &Assets, root: &str, needs: &[String]) -> String {
    let (styles, scripts): (Vec<_>, Vec<_>) =
        needs.iter().map(String::as_str).partition(|name| name.ends_with(".css"));
    let imports = scripts.iter().flat_map(|name| assets.static_imports(name));
    let imports: BTreeSet<_> = imports.filter(|name| !scripts.contains(name)).collect();
    let mut tags = String::new();
    let mut add = |names: &mut dyn Iterator<Item = &str>, before: &str, after: &str| {
        for route in names.filter_map(|name| assets.route(name)) {
            tags.extend([before, &href(root, route), after]);
        }
    };
    add(&mut styles.into_iter(), "<link rel=\"stylesheet\" href=\"", "\">\n");
    add(&mut scripts.into_iter(), SCRIPT_OPENING, "\"></script>\n");
    add(&mut imports.into_iter(), "<link rel=\"modulepreload\" href=\"", "\">\n");
    tags
}
