use outflank_explorer::Study;

use crate::visit::{WORDS, open};

#[test]
fn a_scenario_has_the_variations_and_comments() {
    let mut page = open("explore", "moves=f5d6(f6)c3&at=1&note2=Perpendicular+*really*");
    let expected = "\
title: A position from the explorer
from: f5
steps:
  - say: Black has {{ discs.black }} on the board, and White has {{ discs.white }}.
  - play: d6
    say: Perpendicular \\*really\\*
    variations:
      - title: If f6
        steps:
          - play: f6
            expect:
              discs: {black: 3, white: 3}
  - play: c3
    expect:
      discs: {black: 5, white: 2}
";
    assert_eq!(page.export("scenario-here"), expected);
}

/// What the editor makes of the explorer's link to it.
fn edited(fragment: &str) -> (Study, String, Vec<usize>) {
    let (study, problems) = Study::from_link(&open("explore", fragment).link_to("editor/"));
    assert_eq!(problems, []);
    let (source, cursor) = study.draft(&WORDS);
    (study, source.to_yaml(), cursor)
}

#[test]
fn the_editor_is_given_names_comments_and_variations() {
    let (study, yaml, cursor) =
        edited("moves=f5d6c3(c5f4)d3&at=5&black=Ana&white=Bo&event=Club&note2=Usual&rotate=90");
    assert_eq!((study.bare_line(), cursor), (None, vec![1, 0, 1]));
    for kept in
        ["title: Ana – Bo", "summary: Club", "from: f5 d6", "say: Usual", "If c5", "f4", "d3"]
    {
        assert!(yaml.contains(kept), "no `{kept}` in {yaml}");
    }
}

#[test]
fn a_draft_starts_no_earlier_than_it_must() {
    let (study, yaml, cursor) = edited("moves=f5d6c3&at=2");
    assert!(
        study.bare_line().is_none() && yaml.contains("from: f5 d6\n") && yaml.contains("play: c3")
    );
    assert_eq!(cursor, [0]);
    assert_eq!(edited("moves=f5d6c3").0.bare_line().unwrap().to_string(), "f5d6c3");
}
