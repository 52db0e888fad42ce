//! The catalogue, compiled once for the build and once for the pages' scripts.

use std::sync::LazyLock;

use outflank_words::{Catalogue, english};

use super::Files;
use crate::problem::Problem;
use crate::source::Source;

/// For the terminal, whatever the course's language.
pub(crate) static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::from_rows(english!()));

#[derive(rust_embed::Embed)]
#[folder = "../locales/en"]
struct BuiltIn;

/// Adds the module `words/NAME.ftl.js` for each file, so that a page loads only its own words.
pub(super) fn compile(files: &mut Files, problems: &mut Vec<Problem>) -> Catalogue {
    let (language, mut all) = (outflank_words_fluent::Language::new("en"), Vec::new());
    for name in BuiltIn::iter() {
        let Some(file) = BuiltIn::get(&name) else { continue };
        let path = std::path::Path::new("locales/en").join(&*name);
        let source = Source::new(path.clone(), String::from_utf8_lossy(&file.data).into_owned());
        match language.compile(&source.text) {
            Ok(entries) => {
                let rows: Vec<_> = entries.into_iter().flat_map(|entry| entry.rows).collect();
                let module = format!("export default {};\n", serde_json::json!(rows));
                files.insert(format!("words/{name}.js"), (path, module.into_bytes().into()));
                all.extend(rows);
            }
            Err(fault) => problems.push(source.error(fault.span, fault.cause)),
        }
    }
    Catalogue::from_rows(all)
}
