//! Inputs whose cost could grow with the square of their size, each at two sizes.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::footprint::Footprint;
use super::measure::table;

/// The files under `content/` of a course of that size.
type Course = fn(usize) -> Vec<(&'static str, String)>;

const INPUTS: [(&str, usize, Course); 3] = [
    ("captions that look like YAML", 50, captions),
    ("links in one caption", 400, links),
    ("glossary terms, and paragraphs that use them", 1_000, glossary),
];

pub(super) fn run(outflank: &Path) -> Result<()> {
    table(&["input", "how many", "wall s", "CPU s", "peak MB"]);
    for (input, least, files) in INPUTS {
        for size in [least, least * 10] {
            let course = tempfile::tempdir()?;
            let content = course.path().join("content");
            fs::create_dir_all(content.join("scenarios"))?;
            for (name, text) in files(size) {
                fs::write(content.join(name), text)?;
            }
            let footprint = Footprint::of(Command::new(outflank).arg("check").arg(course.path()))?;
            println!("| {input} | {size} | {footprint} |");
        }
    }
    Ok(())
}

fn captions(count: usize) -> Vec<(&'static str, String)> {
    let steps = "  - say: \"What to play: think # twice.\"\n".repeat(count);
    vec![("scenarios/long.yaml", format!("title: Long\nsteps:\n{steps}"))]
}

fn links(count: usize) -> Vec<(&'static str, String)> {
    let links = each(count, |name| format!("[it](https://example.org/{name}) "));
    vec![("scenarios/long.yaml", format!("title: Long\nsteps:\n  - say: See {links}\n"))]
}

fn glossary(count: usize) -> Vec<(&'static str, String)> {
    vec![
        ("glossary.md", each(count, |name| format!("## Term{name}\n\nWhat it means.\n\n"))),
        ("lesson.md", each(count, |name| format!("This paragraph speaks of term{name}.\n\n"))),
    ]
}

fn each(count: usize, text: fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}
