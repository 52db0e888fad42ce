//! What `search.json` lists.

use serde_json::Value;

use crate::course::Course;

/// The address and label of each entry that holds this word.
fn hits(course: &Course, word: &str) -> Vec<String> {
    let index: Value = course.read("site/search.json").parse().unwrap();
    let field = |entry: &Value, name| entry[name].as_str().unwrap().to_owned();
    let holds = |entry: &&Value| {
        ["title", "summary", "text"]
            .iter()
            .any(|name| field(entry, *name).to_lowercase().contains(word))
    };
    let found = index["entries"].as_array().unwrap().iter().filter(holds);
    found.map(|entry| format!("{} {}", field(entry, "url"), field(entry, "label"))).collect()
}

#[test]
fn pages_without_markdown_are_found_by_what_their_templates_say() {
    let course = Course::with(&[
        ("content/c/a.md", "```scenario\ntitle: T\nsteps: [{ask: Which?, play: f5}]\n```"),
        (
            "templates/pages/rota.html",
            "{% extends 'base.html' %}{% set title = 'Rota' %}{% set keywords = ['Tuesdays'] %}",
        ),
    ])
    .built();
    assert_eq!(hits(&course, "othello"), ["about/ Page"]);
    assert_eq!(hits(&course, "worksheet"), ["c/worksheet/ Page"]);
    assert_eq!(hits(&course, "tuesdays"), ["rota/ Page"]);
    assert_eq!(hits(&course, "not found"), [""; 0]);
}

#[test]
fn a_hit_in_the_glossary_leads_to_its_term() {
    let text = "# Terms\n\nPreamble.\n\n## Wall\n\nZebra.\n\n### More\n\nYak.\n\n## Échange\n\nXerus.\n\n##";
    let course =
        Course::with(&[("content/glossary.md", &format!("---\nlesson: false\n---\n{text}"))])
            .built();
    assert_eq!(hits(&course, "preamble"), ["glossary/ Page"]);
    assert_eq!(hits(&course, "zebra"), ["glossary/#wall Glossary"]);
    assert_eq!(hits(&course, "yak"), ["glossary/#wall Glossary"]);
    assert_eq!(hits(&course, "xerus"), ["glossary/#%C3%A9change Glossary"]);
}
