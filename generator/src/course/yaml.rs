//! Reads the generator's own YAML through the scenario crate's guarded reader.

use minijinja::{Value, context};
use outflank_scenario::yaml::{Document, Holds, Node};
use outflank_words::say;

use crate::problem::Problem;
use crate::source::{Extract, Source};

/// Runs `read` on the top value, unless the text is empty or is not YAML.
pub(super) fn read<T>(
    yaml: &Extract,
    source: &Source,
    problems: &mut Vec<Problem>,
    read: impl FnOnce(&Document<'_>) -> Option<T>,
) -> Option<T> {
    let document = Document::parse_knowing(yaml.text(), |key| match key {
        "colors" | "colours" | "dark" | "extra" => Holds::Keys,
        _ => Holds::Text,
    });
    let document = document.map_err(|found| problems.push(yaml.place(source, found))).ok()?;
    let value = if document.root().is_blank() { None } else { read(&document) };
    problems.extend(document.problems().into_iter().map(|found| yaml.place(source, found)));
    value
}

/// Keys and values of the author's choosing, for a template. `None` if they have an error.
pub(crate) fn read_free_form(
    yaml: &Extract,
    source: &Source,
    problems: &mut Vec<Problem>,
) -> Option<Value> {
    let before = problems.len();
    let value = read(yaml, source, problems, |document| free_form_map(&document.root()));
    (!problems[before..].iter().any(Problem::is_error))
        .then(|| value.unwrap_or_else(|| context! {}))
}

pub(super) fn free_form_map(node: &Node<'_>) -> Option<Value> {
    let entries = node.entries()?.into_iter();
    Some(Value::from_pairs(entries.filter_map(|(key, node)| Some((key.value, free_form(&node)?)))))
}

fn free_form(node: &Node<'_>) -> Option<Value> {
    match node.as_str() {
        Some(text) if !node.is_plain() => Some(text.into()),
        Some(text) if text.eq_ignore_ascii_case("true") => Some(true.into()),
        Some(text) if text.eq_ignore_ascii_case("false") => Some(false.into()),
        // It may as well be Norway's code, so neither reading is chosen in silence.
        Some(text) if ["no", "off"].iter().any(|word| word.eq_ignore_ascii_case(text)) => {
            node.findings().warn(&node.place(), say!("yaml-no-is-text", text));
            Some(text.into())
        }
        // `007` is not the number 7.
        Some(text) => match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => Some(number.into()),
            _ => Some(text.into()),
        },
        None if node.is_blank() => {
            if node.name().contains('：') {
                node.findings().warn(&node.place(), say!("yaml-wide-colon"));
            }
            Some(().into())
        }
        None if node.is_map() => free_form_map(node),
        None => node.list()?.iter().map(free_form).collect(),
    }
}

/// A single value that may be left blank, read by `parse`, whose error is a message.
pub(super) fn parsed<T>(
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> impl FnOnce(&Node<'_>) -> Option<T> {
    |node| {
        let text = Some(node).filter(|node| !node.is_blank())?.text()?;
        parse(text.value.trim()).map_or_else(|message| node.error(message), Some)
    }
}
