//! The first release read YAML with libyaml, through `serde_yaml`. What it read must read the same.

use outflank_yaml::{Document, Holds, Node};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_yaml::Value;

const SAMPLE: &str = "\
# A comment
title: One's \"own\" words # and another
tags: [a, 'b c', \"d\\te\"]
shared: &it {x: y, z: [w]}
steps:
- say: Two
    lines
  mark: [a,
    b]
  expect: *it
- say: >-
    Folded
    text

    here
  hint: |
    Kept
     so
  ask: \"Quoted
    twice\"
  replies:
    k:
    l: m
";

/// Where the two differ only in that `serde_yaml` has lost a spelling, they count as the same.
fn is_same(node: &Node<'_>, value: &Value) -> bool {
    match value {
        Value::Null => node.is_blank(),
        Value::String(text) => node.as_str() == Some(text),
        Value::Bool(_) | Value::Number(_) => node.as_str().is_some(),
        Value::Sequence(items) => node.list().is_some_and(|nodes| {
            nodes.len() == items.len() && nodes.iter().zip(items).all(|(a, b)| is_same(a, b))
        }),
        Value::Mapping(keys) => node.entries().is_some_and(|entries| {
            let is_same_pair = |((name, node), (key, value)): (&(_, _), (&Value, _))| {
                let name: &outflank_yaml::Text = name;
                key.as_str().is_none_or(|key| key == name.value) && is_same(node, value)
            };
            entries.len() == keys.len() && entries.iter().zip(keys).all(is_same_pair)
        }),
        Value::Tagged(_) => false,
    }
}

/// Tags, and keys that are no words, were always refused.
fn was_readable(value: &Value) -> bool {
    match value {
        Value::Tagged(_) => false,
        Value::Sequence(items) => items.iter().all(was_readable),
        Value::Mapping(keys) => {
            keys.iter().all(|(key, value)| key.is_string() && was_readable(value))
        }
        _ => true,
    }
}

fn edited(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<Index>(), 0..4_usize, select(pieces)), 1..4);
    edits.prop_map(|edits| {
        let mut text = SAMPLE.to_owned();
        for (at, removed, inserted) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.ceil_char_boundary(start + removed), inserted);
        }
        text
    })
}

const ORDINARY: &[&str] = &[
    "", " ", "  ", "\n", "\n  ", "\t", ": ", ", ", " #", "- ", "'", "\"", "[", "]", "{", "}", "é",
    "黒",
];
const ANY: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    "\t",
    ":",
    ",",
    "#",
    "-",
    "'",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "}",
    "&",
    "*",
    "!",
    "|",
    ">",
    "?",
    "%",
    "---",
    "...",
    "board: |\n   ",
    "é",
    "：",
    "｛",
    "］",
    "、",
    "－",
    "\u{3000}",
    "\u{a0}",
    "\u{feff}",
    "\u{85}",
    "\u{2028}",
];

#[test]
fn spacing_that_only_libyaml_allows_is_read() {
    for text in [
        "a:\n  b: [\n    c\n  ]",
        "a:\n  b: &it {c: d,\ne: [f\n]} # why\ng: *it",
        "a:\n- b: 'one\ntwo'\n- \"three\nfour\"",
        "a: >-# why\n  one\nb: [[c],# why\n  d]",
        "a:\n- b:\n  |\n    one\n  c: d",
    ] {
        let (document, value) =
            (Document::parse(text).unwrap(), serde_yaml::from_str(text).unwrap());
        assert!(is_same(&document.root(), &value), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(5000) })]

    #[test]
    fn what_libyaml_reads_is_read_the_same(text in edited(ORDINARY)) {
        if let Some(value) = serde_yaml::from_str(&text).ok().filter(was_readable) {
            let document = Document::parse(&text);
            prop_assert!(document.as_ref().is_ok_and(|read| is_same(&read.root(), &value)), "{:?}\n{}", document.err(), text);
        }
    }

    #[test]
    fn every_value_and_problem_has_a_place_in_the_text(text in edited(ANY), holds in select(&[0, 1, 2][..])) {
        let holds: fn(&str) -> Holds = [|_: &str| Holds::Text, |_: &str| Holds::Keys, |_: &str| Holds::Notation][holds];
        let problems = Document::parse_knowing(&text, holds).map_or_else(|problem| vec![problem], |document| {
            fault_all(&document.root());
            document.comments();
            document.problems()
        });
        prop_assert!(!problems.is_empty());
        prop_assert!(problems.iter().all(|problem| text.get(problem.span.clone()).is_some()));
    }
}

fn fault_all(node: &Node<'_>) {
    node.prose();
    node.list().iter().flatten().for_each(fault_all);
    node.entries().iter().flatten().for_each(|(_, value)| fault_all(value));
}
