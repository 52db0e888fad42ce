//! Writing a scenario and reading it again changes nothing.

use outflank_scenario::source::Source;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

#[track_caller]
fn read(yaml: &str) -> Source {
    let document = Source::document(yaml).unwrap_or_else(|problem| panic!("{problem:?}\n{yaml}"));
    let source = Source::read(&document);
    assert_eq!(document.error_count(), 0, "{:?}\n{yaml}", document.problems());
    source.unwrap()
}

#[test]
fn the_layout_is_a_person_s() {
    let yaml = r#"title: "1984"
tags: [edges, "one, two"]
board: |
  . X O
  O X .
turn: white
steps:
  - ask: "Look: where?"
    accept: {flips: [e5]}
    replies:
      g7: No, that opens the corner.
      h7:
        say: Nor that.
        show: h8
        expect:
          after: {h8: {flips: 2}}
    play: f5 d6
    say: >-
      A caption that runs on for longer than a line is folded at its spaces, but never inside
      {{ discs.black }} or any other fact.
    expect:
      flips: 2
      discs: {black: 4, white: 1}
      takes: {side: black, squares: [a1], within: 2}
    variations:
      - title: Or this
        steps:
          - say: |-
              One paragraph.

              And another.
"#;
    assert_eq!(read(yaml).to_yaml(), yaml);
}

/// Pieces that mean something to YAML, among ordinary words.
fn text() -> impl Strategy<Value = String> {
    let awkward = "-|?|:|: |,|[|]|{{ | }}|#| #|&|*|!|>|'|\"|%|@|`|~|\\|\n|\n\n|\t|\r| |  |---|...|null|\
                   true|no|007|0x1f|1e3|.inf|<<|é|●|😀|\u{a0}|\u{85}|\u{2028}|\u{feff}|\u{7f}|\0";
    let piece = prop_oneof![
        3 => prop::sample::select(awkward.split('|').chain(["|"]).collect::<Vec<_>>()),
        2 => Just("word "),
        1 => Just("several words that help to fill up a whole line "),
    ];
    prop::collection::vec(piece, 0..7).prop_map(|pieces| pieces.concat())
}

/// The reader trims the end of prose, and refuses a title without words.
fn prose() -> impl Strategy<Value = String> {
    text().prop_map(|text| text.trim_end().to_owned()).prop_filter("blank", |text| !text.is_empty())
}

fn values() -> impl Strategy<Value = Value> {
    prop_oneof![
        text().prop_map(Value::from),
        prop::collection::vec(text(), 0..3).prop_map(Value::from)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(600) })]

    #[test]
    fn any_text_comes_back_from_any_place(words in prose(), key in text(), list in values()) {
        let claims = json!({"legal": list, "squares": {&key: words}, "moves": {"white": list}});
        let step = json!({
            "ask": words, "accept": claims, "replies": {&key: words}, "play": list, "expect": claims,
        });
        let written = json!({
            "title": words, "tags": list, "board": list,
            "steps": [{}, step, {"say": words, "variations": [{"title": words, "steps": [step]}]}],
        });
        let inside = json!({"after": {&key: {"only": {&key: {"legal": list}}}}});
        let reply = json!({"say": words, "show": list, "expect": inside});
        let step = json!({"ask": words, "ask_expect": inside, "replies": {&key: reply}});
        for written in [written, json!({"title": words, "expect": inside, "steps": [step]})] {
            let yaml = serde_json::from_value::<Source>(written.clone()).unwrap().to_yaml();
            prop_assert_eq!(json!(read(&yaml)), written, "{}", yaml);
        }
    }
}
