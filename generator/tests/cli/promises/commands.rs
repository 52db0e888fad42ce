//! Commands, their flags, and the keys of their JSON.

use serde_json::Value;

use super::{Offer, assert_kept};
use crate::course::Course;

#[test]
fn commands_and_flags_are_kept() {
    let (course, mut offer) = (Course::with(&[]), Offer::new());
    describe_command(&course, &[], &mut offer);
    let conditions = course.ok(&["find", "--conditions"]);
    let names = entries(&conditions).into_iter().map(|entry| entry.head);
    offer.extend(names.map(|name| format!("outflank find {name}")));
    assert_kept("commands.txt", &offer);
}

#[test]
fn json_keys_are_kept() {
    const ENDING: &str = "X-OOXXO--OOXXXXXO-XXXOOX-XXXX-O-XXXXXOOXOXOOOXOXOOOO-OXXOOOXXXXX X";
    let course = Course::with(&[
        ("content/a.md", "[a](/b.md)\n"),
        ("games.pgn", "[Black \"A\"]\n\n1. f5 d6 *\n\n[Black \"B\"]\n\n1. f5 a1 *\n"),
        ("game.pdn", "[GameType \"21\"]\n\n1. 11-15 22-18 *\n"),
        ("ending.obf", &format!("{ENDING};\n")),
        ("bad.obf", "XO X;\n"),
    ]);
    let mut offer = Offer::new();
    for command in [
        "check",
        "build",
        "replay games.pgn",
        "replay game.pdn",
        "replay ending.obf",
        "solve ending.obf --all",
        "solve bad.obf",
        "analyze f5d6 --level 2 --all",
        "analyze f5a1",
        "perft 2",
    ] {
        let output = course.run(&command.split(' ').chain(["--json"]).collect::<Vec<_>>());
        offer.insert(format!("{command}: exits {}", output.status.code().unwrap()));
        for line in String::from_utf8(output.stdout).unwrap().lines() {
            describe_json(&format!("{command}: "), &line.parse().unwrap(), &mut offer);
        }
    }
    assert_kept("json.txt", &offer);
}

fn describe_json(path: &str, value: &Value, offer: &mut Offer) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "true or false",
        Value::Number(_) => "a number",
        Value::String(_) => "text",
        Value::Array(items) => {
            items.iter().for_each(|item| describe_json(&format!("{path}[]"), item, offer));
            "a list"
        }
        Value::Object(fields) => {
            return fields
                .iter()
                .for_each(|(key, field)| describe_json(&format!("{path}.{key}"), field, offer));
        }
    };
    offer.insert(format!("{path} is {kind}"));
}

fn describe_command(course: &Course, words: &[&str], offer: &mut Offer) {
    let command = [&["outflank"], words].concat().join(" ");
    offer.insert(command.clone());
    let mut arguments = 0;
    for entry in entries(&course.ok(&[words, &["-h"]].concat())) {
        let subjects: Vec<String> = match entry.section.as_str() {
            "Commands:" if entry.head != "help" => {
                describe_command(course, &[words, &[&entry.head]].concat(), offer);
                continue;
            }
            "Arguments:" => {
                arguments += 1;
                let subject = format!("{command} ARGUMENT{arguments}");
                let is_optional = entry.head.starts_with('[');
                offer.extend(is_optional.then(|| format!("{subject} may be left out")));
                offer.extend(entry.head.ends_with("...").then(|| format!("{subject} may repeat")));
                vec![subject]
            }
            _ if entry.head.starts_with('-') => {
                let value = if entry.head.contains('<') { " VALUE" } else { "" };
                let flags = entry.head.split([',', ' ']).filter(|word| word.starts_with('-'));
                flags.map(|flag| format!("{command} {flag}{value}")).collect()
            }
            _ => continue,
        };
        for subject in subjects {
            let choices = entry.note("possible values").into_iter().flat_map(|all| all.split(", "));
            offer.extend(choices.map(|choice| format!("{subject} may be {choice}")));
            // A default of several words is a description, which may be reworded.
            let default = entry.note("default").filter(|default| !default.contains(' '));
            offer.extend(default.map(|default| format!("{subject} is {default} by default")));
            offer.insert(subject);
        }
    }
}

/// An indented line of help, with the lines that continue it.
struct Entry {
    section: String,
    head: String,
    text: String,
}

impl Entry {
    fn note(&self, name: &str) -> Option<&str> {
        Some(self.text.split_once(&format!("[{name}: "))?.1.split_once(']')?.0)
    }
}

fn entries(help: &str) -> Vec<Entry> {
    let (mut section, mut entries) = ("", Vec::<Entry>::new());
    for line in help.lines() {
        let words = line.trim();
        match (line.len() - line.trim_start().len(), entries.last_mut()) {
            (0, _) => section = words,
            (7.., Some(entry)) => entry.text += &format!(" {words}"),
            _ => {
                let (head, text) = words.split_once("  ").unwrap_or((words, ""));
                entries.push(Entry {
                    section: section.into(),
                    head: head.into(),
                    text: text.into(),
                });
            }
        }
    }
    entries
}
